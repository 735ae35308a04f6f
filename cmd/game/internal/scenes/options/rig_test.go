package options_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/game/internal/scenes/options"
	"github.com/ghostline-game/ghostline/cmd/game/internal/scenes/stage"
	"github.com/ghostline-game/ghostline/cmd/game/internal/store"
	"github.com/ghostline-game/ghostline/cmd/game/internal/windowtest"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/screentest"
	"github.com/ghostline-game/ghostline/render/sound"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

const (
	up, down, left, right = ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight
	enter, escape         = ebiten.KeyEnter, ebiten.KeyEscape
	nextTab               = ebiten.KeyE
)

// rig is the options screen on a stage that saves to a scratch folder and is fed made-up hardware.
type rig struct {
	*stage.Stage
	t        *testing.T
	home     string
	hardware input.Snapshot
}

func newRig(t *testing.T, pads ...input.PadState) *rig {
	r := &rig{t: t, home: t.TempDir(), hardware: input.Snapshot{Pads: pads}}
	t.Setenv("GHOSTLINE_HOME", r.home)
	file := r.open()
	r.Stage = stage.New(file.Settings, file.Saver(), &sound.Player{})
	t.Cleanup(func() { _ = r.Finish() }) // No save may outlive the folder.
	r.Push(options.New(r.Stage))
	r.tick(1)
	return r
}

func (r *rig) open() *store.SettingsFile {
	r.t.Helper()
	file, err := store.OpenSettings(r.home)
	if err != nil {
		r.t.Fatal(err)
	}
	return file
}

// saved ends the game and returns the settings that the next one would start with.
func (r *rig) saved() store.Settings {
	r.t.Helper()
	if err := r.Finish(); err != nil {
		r.t.Error(err)
	}
	return r.open().Settings
}

func (r *rig) tick(n int) {
	for range n {
		r.Input.Feed(&r.hardware)
		r.Step()
	}
}

func (r *rig) strike(sw *input.Switch) {
	for _, *sw = range []input.Switch{{Down: true, Struck: true}, {}} {
		r.tick(1)
	}
}

func (r *rig) tap(keys ...ebiten.Key) {
	for _, key := range keys {
		r.strike(&r.hardware.Keys[key])
	}
}

func (r *rig) tapPad(buttons ...ebiten.StandardGamepadButton) {
	for _, button := range buttons {
		for _, r.hardware.Pads[0].Buttons[button] = range []bool{true, false} {
			r.tick(1)
		}
	}
}

// flick moves an axis of the first pad and lets it spring back.
func (r *rig) flick(axis int, to float64) {
	position := &r.hardware.Pads[0].Axes[axis]
	for _, *position = range []float64{to, *position} {
		r.tick(1)
	}
}

func (r *rig) frame() screentest.Frame {
	r.t.Helper()
	r.tick(15) // until the wipe has passed
	return screentest.Render(r.t, r.Draw)
}

func (r *rig) find(text string) image.Rectangle {
	r.t.Helper()
	area, ok := r.frame().Find(text)
	if !ok {
		r.t.Fatalf("the screen does not show %q", text)
	}
	return area
}

func (r *rig) click(text string) {
	r.t.Helper()
	area := r.find(text)
	r.hardware.Cursor = area.Min.Add(area.Size().Div(2))
	r.strike(&r.hardware.MouseButtons[ebiten.MouseButtonLeft])
}

func (r *rig) expectBound(model input.Model, a input.Action, want string) {
	r.t.Helper()
	scheme := r.Settings.Input.Bindings.Scheme(model)
	if got := fmt.Sprint(scheme.Controls(a)); got != "["+want+"]" {
		r.t.Errorf("%s is bound to %s, want [%s]", a, got, want)
	}
}
