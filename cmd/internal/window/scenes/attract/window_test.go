package attract

import (
	"os"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
	"github.com/ghostline-game/ghostline/domain"
)

func TestIdlingLeadsToRacingBotsAndAKeyOrAPadReturns(t *testing.T) {
	home := t.TempDir()
	g := windowtest.Start(t, home)
	pad := g.PlugPad()
	for _, leave := range []func(){func() { g.Tap(ebiten.KeyJ) }, func() { pad.Tap(windowtest.FaceBottom) }} {
		g.Tick(14 * domain.TicksPerSecond)
		if !g.Sees("Options") {
			t.Fatal("the title screen went before 15 s")
		}
		g.Tick(domain.TicksPerSecond + 15)
		g.Shot("attract-planning")
		g.WaitFor(invitation)
		g.Tick(fadeTicks)
		g.WaitUntil("a gap to open", func() bool { return g.Sees("+0.") || g.Sees("+1.") })
		g.Shot("attract-race")
		leave()
		g.WaitFor("Options")
	}
	g.Stop()
	if files, _ := os.ReadDir(home); len(files) > 0 {
		t.Errorf("%s was saved", files[0].Name())
	}
}

func TestDemoGoesStraightToTheBots(t *testing.T) {
	if result := windowtest.Run(t, t.TempDir(), "demo"); result.Status != 2 || !strings.Contains(result.Stderr, "no display") {
		t.Errorf("with no display: %+v", result)
	}
	g := windowtest.Start(t, t.TempDir(), "demo")
	g.WaitFor(invitation)
	g.WaitFor("Moss bot")
}
