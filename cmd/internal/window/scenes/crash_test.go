package scenes_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
)

// plantPanic makes later builds use a copy of Step that panics on a dash with an item at tick 40.
func plantPanic(t *testing.T) {
	t.Helper()
	original, err := filepath.Abs("../../../../domain/step.go")
	if err != nil {
		t.Fatal(err)
	}
	source, err := os.ReadFile(original)
	if err != nil {
		t.Fatal(err)
	}
	planted := regexp.MustCompile(`(?m)^func \(w \*World\) Step\(.*\{$`).ReplaceAll(source,
		[]byte(`${0} if w.Tick == 40 && len(commands) == 2 && commands[1].Arg == Heal { panic("planted") }`))
	step, list := filepath.Join(t.TempDir(), "step.go"), filepath.Join(t.TempDir(), "overlay.json")
	overlay, err := json.Marshal(map[string]map[string]string{"Replace": {original: step}})
	if err != nil {
		t.Fatal(err)
	}
	for path, data := range map[string][]byte{step: planted, list: overlay} {
		if err := os.WriteFile(path, data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("GOFLAGS", "-buildvcs=false -overlay="+list)
}

func TestAPanicInPlaySavesAReportThatReproducesIt(t *testing.T) {
	plantPanic(t)
	const plantedGame = "../../../game" // another name for the game, so that it is built afresh
	home := t.TempDir()
	g := windowtest.StartProgram(t, plantedGame, home, "play", writeLevel(t, hurdle))
	g.Hold(ebiten.KeyArrowRight)
	g.Tick(40)
	g.Hold(ebiten.KeyX, ebiten.KeyF)
	crash := g.Wait()

	reports, err := filepath.Glob(filepath.Join(home, "runs", "reports", "*", "*.replay"))
	if err != nil || len(reports) != 1 || crash.Status == 0 || !strings.Contains(crash.Stderr, reports[0]) {
		t.Fatalf("the crash left reports %v (%v) and ended with %+v", reports, err, crash)
	}
	logs, err := filepath.Glob(filepath.Join(home, "logs", "*.log"))
	if err != nil || len(logs) != 1 || !strings.Contains(crash.Stderr, logs[0]) {
		t.Errorf("the crash left logs %v (%v) and ended with %+v", logs, err, crash)
	}
	again := windowtest.RunProgram(t, plantedGame, home, "verify", reports[0])
	if again.Status != 1 || !strings.Contains(again.Stdout, "planted") || !strings.Contains(again.Stdout, "tick 41") {
		t.Errorf("verifying the report gave %+v, want the planted panic at tick 41", again)
	}
}
