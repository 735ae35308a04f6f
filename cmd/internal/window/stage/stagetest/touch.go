package stagetest

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/screentest"
)

// Phone makes the rig a phone with no pad, whose page has a size in points.
func (r *Rig) Phone(width, height int) {
	r.Hardware.TouchFirst, r.Hardware.Pads = true, nil
	r.Input.Fit(width, height)
	r.Input.Feed(&r.Hardware)
}

// Touch has a finger do something, and runs a tick.
func (r *Rig) Touch(finger int, phase input.TouchPhase, at image.Point) {
	r.Hardware.Touches = append(r.Hardware.Touches, input.Touch{Finger: finger, Phase: phase, At: at})
	r.Tick(1)
}

// Swipe lands a finger on the first point and lifts it, at rest, from the last. With one point it is a tap.
func (r *Rig) Swipe(from image.Point, through ...image.Point) {
	const finger, restTicks = 9, 8
	r.Touch(finger, input.TouchBegan, from)
	for _, from = range through {
		r.Touch(finger, input.TouchMoved, from)
		r.Tick(restTicks)
	}
	r.Touch(finger, input.TouchEnded, from)
}

// TouchText waits for a text to show and taps its middle.
func (r *Rig) TouchText(text string) {
	r.T.Helper()
	area := r.WaitFor(text)
	r.Swipe(area.Min.Add(area.Size().Div(2)))
}

// TouchButton is where the touch control for an action is.
func (r *Rig) TouchButton(action input.Action) image.Point {
	r.T.Helper()
	for _, b := range r.Input.TouchControls().Buttons {
		if b.Action == action {
			return b.Centre
		}
	}
	r.T.Fatalf("no touch button is %s", action)
	return image.Point{}
}

// Surface is Frame with whatever surrounds the picture.
func (r *Rig) Surface() screentest.Frame {
	r.T.Helper()
	screentest.NeedDisplay(r.T)
	r.Tick(wipeTicks)
	screen := ebiten.NewImage(r.Input.Surface().Dx(), r.Input.Surface().Dy())
	defer screen.Deallocate()
	r.Draw(screen)
	return screentest.Read(screen)
}
