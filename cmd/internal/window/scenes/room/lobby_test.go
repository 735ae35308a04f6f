package room_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/room"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/online/rooms/guest"
	"github.com/ghostline-game/ghostline/online/rooms/roomstest"
	"github.com/ghostline-game/ghostline/online/rooms/socket"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
)

func TestAHostSetsUpARoomByMouseAndLeavingClosesIt(t *testing.T) {
	t.Setenv("GHOSTLINE_HOST_ADDRESS", "127.0.0.1")
	r := stagetest.New(t)
	r.Settings.Name = "Ada"
	librarytest.Track(t, r.Library.LevelsFolder(), "yard", librarytest.Corridor(".S..G."))
	r.Push(stagetest.Blank{})
	room.HostItems(r.Stage)[0].Do()
	r.ClickText("Copy the invitation")
	r.Until("the invitation", func() bool { return *r.Copied.Load() != "" })
	code, site, err := wire.ParseCode(*r.Copied.Load())
	if err != nil || !strings.HasPrefix(site, "http://127.0.0.1:") {
		t.Fatalf("the invitation is %q: %v", *r.Copied.Load(), err)
	}
	bo := guest.New(time.Now(), campaign.Shipped(), wire.Hello{Code: code, Runner: replays.Runner{Name: "Bo"}}, socket.Dialer(site))
	r.BeforeTick = func() { bo.Update(time.Now(), nil) }

	r.ClickText("Add a bot", "Add it")
	r.Until("a bot", func() bool { return len(bo.Members) == 3 })
	r.ClickText("in turn", "Play one level", "Your levels")
	r.WaitFor("yard")
	r.Tap(ebiten.KeyEnter)
	r.Until("one level", func() bool { return len(bo.Plan.Levels) == 1 })
	r.ClickText("yard", "Add a level")
	r.Tap(ebiten.KeyEnter)
	r.Until("two levels", func() bool { return len(bo.Plan.Levels) == 2 })
	r.ClickText("Mode", "Locked")
	r.Until("the rules", func() bool { return bo.Plan.Locked && bo.Plan.Mode == wire.TimeAttack })
	r.Expect("room-host", "The room is locked", "Minutes")
	if !slices.Equal(bo.Plan.Levels, []string{"yard", "First Light"}) {
		t.Errorf("the levels are %q", bo.Plan.Levels)
	}
	r.ClickText("Players")
	r.Expect("room-players", "you, maker")
	r.Tap(ebiten.KeyArrowUp, ebiten.KeyEnter)
	r.ClickText("Remove from the room")
	r.Until("one to go", func() bool { return len(bo.Members) == 2 || bo.Err != nil })
	if bo.Err != nil || !bo.Members[1].IsPerson() {
		t.Fatalf("the members are %+v, and Bo has %v", bo.Members, bo.Err)
	}

	r.Tap(ebiten.KeyEscape)
	r.ClickText("Leave the room")
	r.Until("the room to close", func() bool { return bo.Err != nil })
	if !strings.Contains(bo.Err.Error(), "the host has closed the room") {
		t.Error(bo.Err)
	}
}

func TestAFingerStartsRunsAndLeaves(t *testing.T) {
	n := roomstest.New(t, 1, wire.Rules{Mode: wire.TimeAttack, Minutes: 1}, corridor(t, "North"))
	v := enter(t, n)
	v.Phone(844, 390)
	bo := attacker(n, "Bo", 0)
	v.Tick(30)
	v.Surface().Shot(t, "room-phone-lobby")
	v.TouchText("Start")
	v.until("the start", bo.Racing)
	v.Tick(40)
	v.Touch(1, input.TouchBegan, image.Pt(100, 280))
	v.Touch(1, input.TouchMoved, image.Pt(160, 280))
	v.until("a time", func() bool { return bo.Members[0].Best > 0 })
	v.Surface().Shot(t, "room-phone-attack")
	v.Touch(1, input.TouchEnded, image.Pt(160, 280))
	v.Swipe(v.TouchButton(input.Pause))
	v.Surface().Shot(t, "room-phone-menu")
	v.TouchText("Leave the room")
	v.until("she has gone", func() bool { return len(bo.Members) == 1 })
}
