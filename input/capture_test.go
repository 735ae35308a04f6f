package input_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/input"
)

func expectCaptured(t *testing.T, r *rig, capture *input.Capture, want string) {
	t.Helper()
	r.update()
	if got, _ := capture.Control(); got.String() != want {
		t.Errorf("captured %q, want %q", got, want)
	}
}

func TestCaptureIgnoresATriggerAtRestAndTakesItsPull(t *testing.T) {
	r := newRig()
	pad := r.pad(r.plug(generic))
	r.update()
	pad.Axes[2] = -1
	r.update()
	capture := r.Capture(generic)
	for _, position := range []float64{-1, -0.9, -0.2, -1, 0.1} {
		pad.Axes[2] = position
		expectCaptured(t, r, capture, "")
	}
	pad.Axes[2] = 1
	expectCaptured(t, r, capture, "Axis2+")
}

func TestCaptureIgnoresThePressThatStartedIt(t *testing.T) {
	r := newRig()
	r.press(ebiten.KeyEnter)
	r.update()
	capture := r.Capture(keyboard)
	if _, ok := capture.Control(); ok {
		t.Error("captured the confirming press")
	}
	expectCaptured(t, r, capture, "")
	r.tap(ebiten.KeyShiftRight)
	expectCaptured(t, r, capture, "ShiftRight")
}

func TestCaptureListensOnlyToItsModel(t *testing.T) {
	r := newRig()
	other, own := r.plug(xbox), r.plug(sony)
	r.update()
	capture := r.Capture(sony)
	r.tap(ebiten.KeyB)
	r.pad(other).Buttons[faceRight] = true
	expectCaptured(t, r, capture, "")
	r.pad(own).Axes[3] = -0.9
	expectCaptured(t, r, capture, "RightStickUp")
}
