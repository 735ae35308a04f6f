package room_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/accounts"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/online/rooms/guest"
	"github.com/ghostline-game/ghostline/online/rooms/roomstest"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

// attacker joins, waits for some frames of the round, and then plays the same commands over and over.
func attacker(n *roomstest.Network, name string, wait int, commands ...domain.Command) *roomstest.Machine {
	m := n.Join(wire.Hello{Runner: replays.Runner{Name: name}}, slow)
	m.IgnoreRivals = true
	var run *replays.Recorder
	var script *domain.Script
	m.Frame = func(guest.Update) {
		if !m.Racing() {
			return
		}
		if wait--; wait >= 0 {
			return
		}
		if run == nil || run.Over() {
			run, script = replays.NewRecorder(m.Setup()), domain.NewScript(commands)
		}
		run.Step(script)
		m.Follow(run)
	}
	return m
}

func TestTimeAttackKeepsOnlyFinishesAsRecordsWithNoAssistsOrRewinding(t *testing.T) {
	course := corridor(t, "North")
	n := roomstest.New(t, 1, wire.Rules{Mode: wire.TimeAttack, Minutes: 1, Players: 2}, course, corridor(t, "South"))
	v := enter(t, n)
	v.Settings.Assists.Speed, v.Settings.Assists.Invincible = 50, true
	bo := attacker(n, "Bo", 0, racetest.Move(40, 1))
	v.until("the start", bo.Racing)
	v.Tick(60)
	v.Expect("attack-waiting", "Move to start your clock", "0:59 left")
	v.ClickText("Menu", "Resume")
	release := v.Hold(ebiten.KeyArrowRight)
	v.Tick(60)
	v.Tap(ebiten.KeyBackspace)
	v.Hold(ebiten.KeyR)
	v.until("a time", func() bool { return bo.Members[0].Best > 0 })
	release()
	v.Expect("attack-finish", "You are #1 of 2")
	v.until("the results", func() bool { return bo.Round.Phase == wire.Results })
	v.Tick(60)
	best := bo.Members[0].Best
	v.Expect("attack-results", "North", "Bo", "1 win", best.String(), "Next: South in")
	v.until("the next round", func() bool { return bo.Round.Number == 2 })
	v.Expect("attack-next", "Round 2: South")

	v.saved("solo", 1)
	standing, err := v.Library.Standing(t.Context(), campaign.NewTrack(course), false)
	if alone := racetest.Sprint(course, "Ada", 0).Result.Time(); err != nil || standing.Best.Time != best || best != alone {
		t.Errorf("the record is %v (%v), the room has %v, and the same run alone takes %v", standing.Best.Time, err, best, alone)
	}
}

func TestAFullRoomShowsItsTableAndASpectatorFollowsAnybody(t *testing.T) {
	course := racetest.Lane(t)
	n := roomstest.New(t, 1, wire.Rules{Mode: wire.TimeAttack, Minutes: 1}, course)
	v := enter(t, n)
	for i := range wire.MaxMembers - 1 {
		jump := domain.Command{Tick: domain.Tick(70 + i*7%150), Kind: domain.Jump, Arg: domain.Press}
		attacker(n, fmt.Sprint("Runner ", i+2), i*37%200, racetest.Move(domain.Tick(i%60), 1), jump)
	}
	v.Tick(30)
	v.Expect("attack-crowd-lobby", "256 players", "189 more")
	v.Tap(ebiten.KeyEnter)
	v.until("the start", n.Machines[1].Racing)
	v.Tick(6 * domain.TicksPerSecond)
	release := v.Hold(ebiten.KeyArrowRight)
	v.Tick(120)
	v.Expect("attack-crowd", "256 players", "Runner 2")
	release()

	v.Tap(ebiten.KeyEscape)
	v.Tap(slices.Repeat([]ebiten.Key{ebiten.KeyArrowDown}, 4)...)
	v.Tap(ebiten.KeyEnter)
	v.Tick(30)
	table := n.Machines[1].Table(nil)
	v.Expect("attack-watching", "Watching "+table[0].Runner.Name)
	v.Tap(ebiten.KeyArrowRight)
	v.Expect("attack-watching-next", "Watching "+table[1].Runner.Name)
	if !n.Machines[1].Members[0].Watching {
		t.Error("the room still has her as a runner")
	}
}

func TestARecordMadeInTimeAttackIsToldAndGoesOnTheServersBoard(t *testing.T) {
	server, hall := hostingtest.Start(t), hostingtest.Corridor(t, "Hall", 12)
	listing := server.SignUp("Maker").Share(hostingtest.Walk(hall, 100))
	n := roomstest.New(t, 1, wire.Rules{Mode: wire.TimeAttack, Minutes: 1, Players: 2}, hall.Course)
	v, bo := enter(t, n), attacker(n, "Bo", 0)
	librarytest.Save(t, v.Library, hall, hostingtest.Walk(hall, 200))
	account, err := accounts.Open(v.Home, server.Client)
	hostingtest.Must(t, err)
	account, err = account.SignUp(t.Context(), "Ada", "")
	hostingtest.Must(t, err)
	v.UseAccount(account)
	v.Settings.SendRecords = true

	v.until("the start", bo.Racing)
	v.Tick(30)
	release := v.Hold(ebiten.KeyArrowRight)
	v.until("a time", func() bool { return bo.Members[0].Best > 0 })
	release()
	best := bo.Members[0].Best
	v.BeforeTick = nil // the network waits for the disk and the server
	v.WaitFor("New record on Hall: " + best.String())
	v.Until("the record to lead the board", func() bool {
		page, err := server.Client.Page(t.Context(), protocol.PageQuery{Level: listing.Level})
		hostingtest.Must(t, err)
		return page.Entries[0].Player == "Ada" && page.Entries[0].Ticks == best
	})
}
