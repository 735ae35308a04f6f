// Package stagetest runs a scene inside a test's own process, on a stage with a
// scratch home and made-up hardware. Only tests import it.
package stagetest

import (
	"context"
	"image"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/screentest"
	"github.com/ghostline-game/ghostline/render/sound"
)

const (
	patience  = 2 * time.Minute
	wipeTicks = 15
)

// Rig is a stage with a keyboard, a mouse and one standard pad. Its methods fail
// the test rather than return errors, and those that read the screen need a display.
type Rig struct {
	*stage.Stage
	T        testing.TB
	Hardware input.Snapshot
	// Copied is the text on the rig's clipboard.
	Copied atomic.Pointer[string]
	// BeforeTick, if set, moves on whatever else is simulated, such as a network.
	BeforeTick func()

	step func() // Step, unless frames are being timed
}

// Blank is a scene that does nothing, to lie beneath the one under test.
type Blank struct{}

// Update ignores all input.
func (Blank) Update(*stage.Stage) {}

// Draw draws nothing.
func (Blank) Draw(*stage.Stage) {}

// New returns a rig with no scene yet. Warnings that are left when the test ends do not fail it.
func New(t testing.TB) *Rig {
	r, home := &Rig{T: t}, storage.OnDisk(t.TempDir())
	r.Hardware.Pads = []input.PadState{{Model: input.Model{Layout: input.StandardPad}}}
	file, err := settings.Open(home)
	if err != nil {
		t.Fatal(err)
	}
	r.Stage = stage.New(file.Settings, file.Saver(), &sound.Player{})
	r.Home, r.Library, r.step = home, library.New(home), r.Step
	r.Copied.Store(new(string))
	r.Clipboard = stage.Clipboard{
		Copy: func(text string) error {
			r.Copied.Store(&text)
			return nil
		},
		Paste: func(context.Context) (string, error) { return *r.Copied.Load(), nil },
	}
	t.Cleanup(func() { _ = r.Finish() }) // No job may outlive the folder.
	return r
}

// Tick runs n Updates. Strikes, typing, touches and the wheel last for only the first.
func (r *Rig) Tick(n int) {
	for range n {
		if r.BeforeTick != nil {
			r.BeforeTick()
		}
		r.Input.Feed(&r.Hardware)
		r.step()
		r.Hardware.Typed, r.Hardware.Touches, r.Hardware.Wheel = nil, nil, 0
		for _, switches := range [][]input.Switch{r.Hardware.Keys[:], r.Hardware.MouseButtons[:]} {
			for i := range switches {
				switches[i].Struck = false
			}
		}
	}
}

// Until ticks, giving jobs time to run, until done returns true.
func (r *Rig) Until(what string, done func() bool) {
	r.T.Helper()
	for deadline := time.Now().Add(patience); !done(); r.Tick(1) {
		if time.Now().After(deadline) {
			r.T.Fatalf("waited in vain for %s", what)
		}
		time.Sleep(time.Millisecond)
	}
}

func (r *Rig) hold(switches ...*input.Switch) (release func()) {
	set := func(to input.Switch) {
		for _, sw := range switches {
			*sw = to
		}
		r.Tick(1)
	}
	set(input.Switch{Down: true, Struck: true})
	return func() { set(input.Switch{}) }
}

// Hold presses keys together. It takes a tick, and so does releasing them.
func (r *Rig) Hold(keys ...ebiten.Key) (release func()) {
	var switches []*input.Switch
	for _, key := range keys {
		switches = append(switches, &r.Hardware.Keys[key])
	}
	return r.hold(switches...)
}

// HoldMouse is Hold for a button of the mouse.
func (r *Rig) HoldMouse(button ebiten.MouseButton) (release func()) {
	return r.hold(&r.Hardware.MouseButtons[button])
}

// Tap presses each key in turn.
func (r *Rig) Tap(keys ...ebiten.Key) {
	for _, key := range keys {
		r.Hold(key)()
	}
}

// Type enters text in one tick.
func (r *Rig) Type(text string) {
	r.Hardware.Typed = []rune(text)
	r.Tick(1)
}

// PasteText copies a text, and presses Ctrl+V.
func (r *Rig) PasteText(text string) {
	r.Copied.Store(&text)
	r.Hold(ebiten.KeyControlLeft, ebiten.KeyV)()
}

// TapPad presses each button in turn.
func (r *Rig) TapPad(buttons ...ebiten.StandardGamepadButton) {
	for _, button := range buttons {
		for _, r.Hardware.Pads[0].Buttons[button] = range []bool{true, false} {
			r.Tick(1)
		}
	}
}

// Click clicks the middle of an area.
func (r *Rig) Click(area image.Rectangle) { r.ClickAt(area.Min.Add(area.Size().Div(2))) }

// ClickAt clicks a point.
func (r *Rig) ClickAt(at image.Point) {
	r.Hardware.Cursor = at
	r.HoldMouse(ebiten.MouseButtonLeft)()
}

// Frame is the screen once any transition has passed.
func (r *Rig) Frame() screentest.Frame {
	r.T.Helper()
	r.Tick(wipeTicks)
	return screentest.Render(r.T, r.Draw)
}

// WaitFor ticks until the screen shows a text, and returns where.
func (r *Rig) WaitFor(text string) (area image.Rectangle) {
	r.T.Helper()
	r.Until(text+" to show", func() (found bool) {
		area, found = r.Frame().Find(text)
		return found
	})
	return area
}

// ClickText waits for each text in turn, and clicks it.
func (r *Rig) ClickText(texts ...string) {
	r.T.Helper()
	for _, text := range texts {
		r.Click(r.WaitFor(text))
	}
}

// Expect checks that the screen shows some texts, and keeps it as a named shot.
func (r *Rig) Expect(shot string, texts ...string) {
	r.T.Helper()
	frame := r.Frame()
	frame.Shot(r.T, shot)
	for _, text := range texts {
		if !frame.Sees(text) {
			r.T.Errorf("%s does not show %q", shot, text)
		}
	}
}
