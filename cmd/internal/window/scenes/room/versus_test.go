package room_test

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/room"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/rollback"
	"github.com/ghostline-game/ghostline/online/rooms/roomstest"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

func TestAMatchRotatesLevelsEndsOnAPodiumAndKeepsEachRound(t *testing.T) {
	n := roomstest.New(t, 1, wire.Rules{Mode: wire.Versus}, corridor(t, "North"), corridor(t, "South"))
	v := enter(t, n)
	v.Expect("room-alone", "Room A234567", "Waiting to start", "https://club.example/#room=A234567", "Ping 1")
	bo := friend(n, "Bo", 30)
	v.Tick(30)
	v.Expect("room-lobby", "Bo", "you, maker", "Start")
	v.Tap(ebiten.KeyEnter)
	v.Hold(ebiten.KeyArrowRight)
	v.Tick(60)
	v.Expect("room-countdown", "Round 1: North")
	v.until("the round ends", func() bool { return bo.Round.Phase == wire.Results })
	v.Tick(60)
	v.Expect("room-table", "1st", "Next: South in")
	v.until("the match ends", func() bool { return bo.Round.Champion != 0 })
	v.Tick(360)
	v.Expect("room-podium", "Ada wins the match!")
	v.until("the lobby", func() bool { return bo.Round.Phase == wire.Lobby })
	v.Expect("room-again", "Start")

	for i, round := range n.Played {
		own := round.Commands[0]
		if own != racetest.Move(0, 1) || round.Level().Name != []string{"North", "South"}[i%2] {
			t.Errorf("round %d is on %s, and begins with %+v: want the held key on the first tick", i+1, round.Level().Name, own)
		}
	}
	for _, kept := range v.saved("versus", 3) {
		if !slices.ContainsFunc(n.Played, func(r *replays.Replay) bool { return r.Result == kept.Result }) {
			t.Errorf("the referee has no round with %+v", kept.Result)
		}
	}
}

// racing is Ada, the maker, at the start of a round on a long lane against Bo, who stands still.
func racing(t *testing.T) (*visit, *roomstest.Machine) {
	n := roomstest.New(t, 1, wire.Rules{Mode: wire.Versus, Players: 2}, racetest.Lane(t))
	v := enter(t, n)
	bo := friend(n, "Bo", rollback.MaxRound)
	v.until("the start", bo.Racing)
	return v, bo
}

func TestTheMenuLetsGoOfTheRunnerAndDoesNotPauseTheRace(t *testing.T) {
	v, bo := racing(t)
	v.Hold(ebiten.KeyArrowRight)
	v.Tick(30)
	v.Tap(ebiten.KeyEscape)
	v.Expect("room-menu", "The race does not pause.", "Back to the lobby")
	v.Tick(12 * domain.TicksPerSecond)
	if ada := bo.Peer.World().Runners[0]; ada.StickX != 0 || ada.FinishedAt > 0 || bo.Peer.Left(0) > 0 || bo.Members[0].Away {
		t.Errorf("under the menu, Ada is %+v and her runner %+v", bo.Members[0], ada)
	}
	v.Tap(ebiten.KeyEscape)
	v.until("she finishes", func() bool { return bo.Peer.Confirmed().World().Finished() })
	v.Expect("room-closing", "Ada wins the round")
}

func TestALostLineAndAnAbsentRivalAreShownAndMend(t *testing.T) {
	v, bo := racing(t)
	bo.Drop(3 * time.Second)
	v.Tick(60)
	v.Expect("room-rival-away", "Bo is away")
	v.machine.Stall(2 * time.Second)
	v.Tick(60)
	v.Expect("room-stalled", "The room is not answering")
	v.machine.Drop(3 * time.Second)
	v.Expect("room-lost", "The connection is lost")
	v.Tick(5 * domain.TicksPerSecond)
	if frame := v.Frame(); frame.Sees("The connection is lost") || frame.Sees("is away") {
		t.Error("the warnings stay")
	}
	v.Hold(ebiten.KeyArrowRight)
	v.until("the round ends", func() bool { return bo.Round.Phase == wire.Results })
	v.Tick(30)
	if kept := v.saved("versus", 1)[0]; kept.Result != v.network.Played[0].Result || kept.Result.Times[0] == 0 {
		t.Errorf("after coming back the round is %+v", kept.Result)
	}
}

func TestARoundThatTheRoomSawOtherwiseIsKeptAsAReport(t *testing.T) {
	v, _ := racing(t)
	v.Tick(30)
	v.machine.Received = func(message []byte) []byte {
		news, err := wire.ReadNews(message)
		if err != nil {
			return message
		}
		news.Hash, v.machine.Received = news.Hash+1, nil
		return wire.NewsBytes(news)
	}
	v.Tick(60)
	if report := v.saved("reports", 1)[0]; report.Trace == nil {
		t.Error("the report has no trace")
	}
}

func TestFollowingALinkLeavesTheRoomUnlessItIsTheSameOne(t *testing.T) {
	v, bo := racing(t)
	first, venue := v.Top(), room.Venue{Dial: v.machine.Dial, Now: v.machine.Clock}
	v.Push(room.New(v.Stage, venue, roomstest.Code))
	if v.Tick(30); v.Top() != first || len(bo.Members) != 2 {
		t.Fatalf("after its own link the room has %+v", bo.Members)
	}
	venue.Dial = roomstest.New(t, 2, wire.Rules{Mode: wire.Versus}, racetest.Lane(t)).Plug(slow, nil).Dial
	v.Push(room.New(v.Stage, venue, "A765432"))
	v.Tick(30)
	v.Tap(ebiten.KeyEscape)
	if v.Tick(2); v.Top() != (stagetest.Blank{}) || len(bo.Members) != 1 {
		t.Errorf("after another's link the screen is %T, and the room has %+v", v.Top(), bo.Members)
	}
}

func TestALateComerWatchesWhomTheyChooseAndCanBeRemoved(t *testing.T) {
	n := roomstest.New(t, 1, wire.Rules{Mode: wire.Versus, Players: 2}, racetest.Gauntlet(t))
	bo := friend(n, "Bo", rollback.MaxRound)
	n.Until("Bo is in", bo.Connected)
	friend(n, "Cy\n\x1b", 0)
	n.Run(8 * time.Second)
	v := enter(t, n)
	v.Expect("room-watching", "Watching Bo. You run in the next round.")
	v.TapPad(ebiten.StandardGamepadButtonFrontTopRight)
	v.Expect("room-watching-next", `Watching Cy\n\x1b`)
	bo.Ask(wire.Request{Remove: 3})
	v.Tick(30)
	v.Expect("room-removed", "The room's maker has removed you.")
}

func TestAWinnerWhoLeavesALockedRoomIsWarnedAndKeepsTheRound(t *testing.T) {
	n := roomstest.New(t, 1, wire.Rules{Mode: wire.Versus}, corridor(t, "North"))
	v := enter(t, n)
	bo := friend(n, "Bo", rollback.MaxRound)
	v.Tick(30)
	v.ClickText("Locked", "Start")
	v.until("the start", bo.Racing)
	v.Hold(ebiten.KeyArrowRight)
	v.until("the win", bo.Peer.Confirmed().World().Finished)
	v.Tick(30)
	v.Tap(ebiten.KeyEscape)
	v.ClickText("Leave the room")
	v.Expect("room-leave", "you cannot come back")
	if len(n.Played) > 0 {
		t.Fatal("the round ended before she left")
	}
	v.ClickText("Leave the room")
	if kept := v.saved("versus", 1)[0]; kept.Result.Finishers() != 1 {
		t.Errorf("the round that she kept has %+v", kept.Result)
	}
}
