package viewer

import (
	"image"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/game/internal/scenes/stage"
	"github.com/ghostline-game/ghostline/cmd/game/internal/store"
	"github.com/ghostline-game/ghostline/cmd/game/internal/windowtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/screentest"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/replays"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

// rig is a stage with a viewer on it, fed made-up hardware.
type rig struct {
	*stage.Stage
	*Viewer
	t        testing.TB
	hardware input.Snapshot
}

// watch returns a rig whose viewer has just loaded some runs.
func watch(t testing.TB, runs ...*replays.Replay) *rig {
	r := mount(t, New(Config{Exports: filepath.Join(t.TempDir(), "exports")}, runs...))
	r.until("the race to load", func() bool { return r.cast != nil })
	return r
}

func mount(t testing.TB, v *Viewer) *rig {
	s := stage.New(store.DefaultSettings(), func(store.Settings) error { return nil }, &sound.Player{})
	r := &rig{Stage: s, Viewer: v, t: t}
	r.hardware.Pads = []input.PadState{{Model: input.Model{Layout: input.StandardPad}}}
	r.Push(v)
	t.Cleanup(func() { _ = s.Finish() })
	return r
}

func (r *rig) tick(n int) {
	for range n {
		r.Input.Feed(&r.hardware)
		r.Step()
	}
}

// until ticks while something goes on in the background.
func (r *rig) until(what string, done func() bool) {
	r.t.Helper()
	for start := time.Now(); !done(); time.Sleep(time.Millisecond) {
		if r.tick(1); time.Since(start) > 2*time.Minute {
			r.t.Fatal("gave up waiting for " + what)
		}
	}
}

func (r *rig) press(sw *input.Switch) {
	*sw = input.Switch{Down: true, Struck: true}
	r.tick(1)
	sw.Struck = false
}

func (r *rig) tap(keys ...ebiten.Key) {
	for _, key := range keys {
		r.press(&r.hardware.Keys[key])
		r.hardware.Keys[key].Down = false
		r.tick(1)
	}
}

func (r *rig) tapPad(buttons ...ebiten.StandardGamepadButton) {
	for _, button := range buttons {
		for _, down := range []bool{true, false} {
			r.hardware.Pads[0].Buttons[button] = down
			r.tick(1)
		}
	}
}

func (r *rig) left() *input.Switch { return &r.hardware.MouseButtons[ebiten.MouseButtonLeft] }

func (r *rig) click(at image.Point) {
	r.hardware.Cursor = at
	r.press(r.left())
	r.left().Down = false
	r.tick(1)
}

func (r *rig) clickButton(action input.Action) {
	for _, b := range buttons {
		if b.action == action {
			r.click(b.area.Min.Add(b.area.Size().Div(2)))
		}
	}
}

func (r *rig) world() *domain.World { return r.cast.Race.Followed.World() }

// expect draws a frame and checks that it shows some texts.
func (r *rig) expect(shot string, texts ...string) screentest.Frame {
	r.t.Helper()
	frame := screentest.Render(r.t, r.Stage.Draw)
	frame.Shot(r.t, "viewer-"+shot)
	for _, text := range texts {
		if !frame.Sees(text) {
			r.t.Errorf("%s: %q does not show", shot, text)
		}
	}
	return frame
}
