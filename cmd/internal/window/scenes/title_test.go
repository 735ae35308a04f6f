package scenes_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
)

func TestANewcomerIsRunningWithinTwoPresses(t *testing.T) {
	for device, presses := range map[string]func(g *windowtest.Game) (first, second func()){
		"keys": func(g *windowtest.Game) (first, second func()) {
			return func() { g.Tap(ebiten.KeyEnter) }, func() { g.Hold(ebiten.KeyArrowRight) }
		},
		"pad": func(g *windowtest.Game) (first, second func()) {
			pad := g.PlugPad()
			return func() { pad.Tap(windowtest.FaceBottom) }, func() { pad.Hold(windowtest.DpadRight) }
		},
	} {
		t.Run(device, func(t *testing.T) {
			home := t.TempDir()
			g := windowtest.Start(t, home)
			first, second := presses(g)
			first()
			g.WaitFor("Move to start the clock")
			second()
			g.Tick(30)
			run := bugReport(t, g, home)
			if run.BuiltIn != "first-light" || run.Result.Ticks < 30 || run.Commands[0].X <= 0 {
				t.Errorf("the run is of %q, with %v in %d ticks", run.BuiltIn, run.Commands, run.Result.Ticks)
			}
		})
	}
}

func TestAMouseAloneCanLeaveALevelThatItOpened(t *testing.T) {
	f := newFriends(t)
	title := f.Top()
	if f.ClickText("Play", "Pause", "Leave"); f.Top() != title {
		t.Errorf("the top scene is a %T", f.Top())
	}
}

func TestOnePersonCanStartVersusAtOnce(t *testing.T) {
	f := newFriends(t)
	f.ClickText("Race", "Versus")
	f.WaitFor("Start against a bot")
	f.Expect("versus-alone", "Jump", "Dash", "Respawn")
	f.Tap(ebiten.KeyEnter)
	f.WaitFor("Round 1")
}

func TestBackFromAScreenIsTheSubmenuThatOpenedIt(t *testing.T) {
	f := newFriends(t)
	f.ClickText("Profile", "Replays")
	f.WaitFor("Bug reports")
	f.Tap(ebiten.KeyEscape, ebiten.KeyArrowDown, ebiten.KeyEnter)
	f.WaitFor("Trails")
	f.Tap(ebiten.KeyEscape, ebiten.KeyEscape)
	f.WaitFor("Options")
}
