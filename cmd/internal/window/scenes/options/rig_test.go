package options_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/options"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
	"github.com/ghostline-game/ghostline/input"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

const (
	up, down, left, right = ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight
	enter, escape         = ebiten.KeyEnter, ebiten.KeyEscape
	nextTab               = ebiten.KeyE
)

// rig is a stage with the options screen on it.
type rig struct{ *stagetest.Rig }

func newRig(t *testing.T, pads ...input.PadState) *rig {
	r := &rig{stagetest.New(t)}
	r.Hardware.Pads = pads
	t.Setenv("GHOSTLINE_HOME", r.Home.Folder)
	r.Push(options.New(r.Stage))
	r.Tick(1)
	return r
}

// saved ends the game and returns the settings that the next one would start with.
func (r *rig) saved() settings.Settings {
	r.T.Helper()
	if err := r.Finish(); err != nil {
		r.T.Error(err)
	}
	file, err := settings.Open(r.Home)
	if err != nil {
		r.T.Fatal(err)
	}
	return file.Settings
}

// flick moves an axis of the first pad and lets it spring back.
func (r *rig) flick(axis int, to float64) {
	position := &r.Hardware.Pads[0].Axes[axis]
	for _, *position = range []float64{to, *position} {
		r.Tick(1)
	}
}

func (r *rig) find(text string) image.Rectangle {
	r.T.Helper()
	area, ok := r.Frame().Find(text)
	if !ok {
		r.T.Fatalf("the screen does not show %q", text)
	}
	return area
}

func (r *rig) expectBound(model input.Model, a input.Action, want string) {
	r.T.Helper()
	scheme := r.Settings.Input.Bindings.Scheme(model)
	if got := fmt.Sprint(scheme.Controls(a)); got != "["+want+"]" {
		r.T.Errorf("%s is bound to %s, want [%s]", a, got, want)
	}
}
