package scenes_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
)

func TestAFriendsFileAloneStartsARaceOnItsOwnLevel(t *testing.T) {
	_, data := friendsRun(t)
	file := filepath.Join(t.TempDir(), "friend.replay")
	if err := os.WriteFile(file, data, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{{file}, {"play", file}, {"play", "--ghost", file}} {
		g := windowtest.Start(t, t.TempDir(), args...)
		g.WaitFor("Hurdle")
		g.Tick(30)
		g.Tap(ebiten.KeySpace)
		g.WaitFor("Zoë")
		g.Shot("friend")
		g.Stop()
	}
}

func TestALevelsSlipsAreNamedWhereverItIsOpened(t *testing.T) {
	home := homeWithLevel(t, "theme = 'foundy'\n"+hurdle)
	files, _ := filepath.Glob(filepath.Join(home, "levels", "*"))
	for name, args := range map[string][]string{"play": files, "edit": {"edit", files[0]}} {
		g := windowtest.Start(t, home, args...)
		g.WaitFor("foundry")
		g.Tick(10)
		g.Shot("warning-" + name)
		if result := g.Signal(os.Interrupt); !strings.Contains(result.Stderr, ".toml:1: unknown theme") {
			t.Errorf("%s printed %+v", name, result)
		}
	}
	g := windowtest.Start(t, home)
	g.WaitFor("Levels")
	g.ClickText("Levels")
	g.WaitFor("Your levels")
	g.ClickText("Your levels")
	g.WaitFor("foundry")
	g.Tick(30)
	g.Shot("warning-select")
	g.Tap(ebiten.KeyArrowRight)
	g.WaitFor("1 warning")
}
