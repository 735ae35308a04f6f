package options_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/input"
)

var (
	keyboard    = input.Model{}
	standardPad = input.Model{Layout: input.StandardPad, ID: "01", Name: "Wireless Controller"}
	rawPad      = input.Model{Layout: input.RawPad, ID: "02", Name: "USB Joystick"}
)

// onJumpKeys opens the keyboard's table and selects jump's first key.
func onJumpKeys(t *testing.T) *rig {
	r := newRig(t)
	r.Tap(nextTab, enter, down, down, down, down)
	return r
}

func TestKeysAreReplacedAddedAndCleared(t *testing.T) {
	r := onJumpKeys(t)
	r.Tap(enter, ebiten.KeyB)
	r.expectBound(keyboard, input.Jump, "B C")
	r.Tap(right, right, right, enter, enter)
	r.expectBound(keyboard, input.Jump, "B C Enter")
	r.Tap(left, ebiten.KeyDelete)
	r.expectBound(keyboard, input.Jump, "B Enter")
	if r.Input.Label(input.Jump) != "B" {
		t.Error("prompts do not show the new key")
	}
	r.Settings = r.saved()
	r.expectBound(keyboard, input.Jump, "B Enter")
}

func TestAConflictIsResolvedAsThePlayerChooses(t *testing.T) {
	for answer, want := range []struct{ jump, dash string }{
		{"X C", "Space K"}, {"X C", "K"}, {"X C", "X K"}, {"Space C", "X K"},
	} {
		r := onJumpKeys(t)
		r.Tap(enter, ebiten.KeyX)
		for range answer {
			r.Tap(down)
		}
		r.Tap(enter)
		r.expectBound(keyboard, input.Jump, want.jump)
		r.expectBound(keyboard, input.Dash, want.dash)
	}
}

func TestCaptureEndsOnEscapeOrByWaiting(t *testing.T) {
	r := onJumpKeys(t)
	table := r.Top()
	r.Tap(enter, escape, ebiten.KeyB, enter)
	r.Tick(5 * 60)
	r.Tap(ebiten.KeyB)
	r.expectBound(keyboard, input.Jump, "Space C")
	if r.Top() != table {
		t.Error("the table is not showing")
	}
}

func TestRestoringDefaultsAsksFirst(t *testing.T) {
	r := onJumpKeys(t)
	r.Tap(enter, ebiten.KeyB, ebiten.KeyTab, enter)
	r.expectBound(keyboard, input.Jump, "B C")
	r.Tap(ebiten.KeyTab, up, enter)
	r.expectBound(keyboard, input.Jump, "Space C")
}

func TestAPadAloneRebindsItselfButNotItsPauseButton(t *testing.T) {
	const (
		confirm, back = ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadButtonRightRight
		padDown       = ebiten.StandardGamepadButtonLeftBottom
	)
	r := newRig(t, input.PadState{Model: standardPad})
	r.TapPad(ebiten.StandardGamepadButtonFrontTopRight, padDown, confirm, padDown, padDown, padDown, padDown)
	r.TapPad(confirm, ebiten.StandardGamepadButtonCenterRight)
	r.expectBound(standardPad, input.Jump, "FaceBottom")
	r.TapPad(back, confirm)
	r.expectBound(standardPad, input.Jump, "FaceRight")
	r.expectBound(standardPad, input.Dash, "FaceBottom R2")
	r.TapPad(back, back)
	if r.Top() != nil {
		t.Error("the menus' own back button stopped working")
	}
}

func TestARawPadsTriggerIsBoundByItsPullAndSavedForThatModel(t *testing.T) {
	r := newRig(t, input.PadState{Model: rawPad, Axes: [input.MaxAxes]float64{2: -1, 5: -1}})
	r.TapPad(5)
	r.flick(1, 1)
	r.TapPad(0)
	for range 4 {
		r.flick(1, 1)
	}
	r.TapPad(0)
	r.Tick(30)
	r.flick(5, 1)
	r.Settings = r.saved()
	r.expectBound(rawPad, input.Jump, "Axis5+")
	r.expectBound(input.Model{Layout: input.RawPad, ID: "03"}, input.Jump, "Button0")
}

func TestTheMouseRebindsASlotAndASharedKeyIsFlagged(t *testing.T) {
	r := newRig(t)
	r.ClickText("Controls")
	r.ClickText("Default")
	slot := r.find("K")
	r.ClickText("K")
	r.find("Press a key")
	r.Frame().Shot(t, "rebind-capture")
	r.Tap(ebiten.KeyF)
	r.find("F is bound to Use item")
	r.Frame().Shot(t, "rebind-conflict")
	r.ClickText("Use it for both")
	r.find("F is also Use item")
	r.Hardware.Cursor = slot.Min
	r.Frame().Shot(t, "rebind-keyboard")
	r.ClickText("×")
	r.expectBound(keyboard, input.Dash, "X")
	r.ClickText("Frost")
	r.ClickText("Press a key") // A click cancels.
	r.ClickText("Clear")
	r.ClickText("Clear")
	r.find("Frost has no control")
}

func TestAPadsTableShowsWhatIsPrintedOnItsButtons(t *testing.T) {
	r := newRig(t, input.PadState{Model: standardPad})
	r.ClickText("Controls")
	r.ClickText(standardPad.Name)
	r.find("D-pad left")
	r.Frame().Shot(t, "rebind-pad")
	r.Tap(up)
	r.find("Export frame")
	r.Frame().Shot(t, "rebind-pad-viewer")
}

func TestAHalfTakesAKeyFromTheOtherHalfAndNotFromTheWholeKeyboard(t *testing.T) {
	r := newRig(t)
	r.Tap(nextTab, ebiten.KeyArrowUp, enter)
	r.Tap(down, down, down, down, enter, ebiten.KeyE)
	r.ClickText("Take it")
	r.Settings = r.saved()
	r.expectBound(input.Halves[1], input.Jump, "E")
	r.expectBound(input.Halves[0], input.Interact, "")
	r.expectBound(keyboard, input.Interact, "E")
}
