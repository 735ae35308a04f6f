package input_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/input"
)

func TestAPadCountsForNothingWhileAnotherWindowHasTheFocus(t *testing.T) {
	r := newRig()
	pad := r.pad(r.plug(xbox))
	idle := func(when string) {
		t.Helper()
		r.update()
		if x, _ := r.Tilt(); x != 0 || r.AnyPressed() || r.Held(input.MenuConfirm) || r.Held(input.Dash) ||
			r.Repeated(input.MenuRight) || r.Last().IsPad() || r.PadLost() || len(r.All()) != 2 {
			t.Fatal("the pad counted " + when)
		}
	}
	r.hardware.Unfocused = true
	pad.Buttons[faceBottom], pad.Axes[0], pad.Triggers[1] = true, 1, 1
	for range 30 {
		idle("in the background")
	}
	r.hardware.Unfocused = false
	for range 30 {
		idle("for what was held when the focus came back")
	}
	pad.Buttons[faceBottom] = false
	r.update()
	pad.Buttons[faceBottom] = true
	if r.update(); !r.Pressed(input.MenuConfirm) {
		t.Error("a new press did not count")
	}
}

func TestATriggerIgnoresARestingFingerAndPressesOnceForATremblingOne(t *testing.T) {
	for trigger, action := range []input.Action{input.UseItem, input.Dash} {
		r := newRig()
		pad := r.pad(r.plug(xbox))
		for i, step := range []struct {
			pull          float64
			pressed, held bool
		}{{0.13, false, false}, {0.28, false, false}, {0.31, true, true}, {0.22, false, true}, {0.31, false, true}, {0.18, false, false}, {1, true, true}} {
			pad.Triggers[trigger] = step.pull
			if r.update(); r.Pressed(action) != step.pressed || r.Held(action) != step.held {
				t.Errorf("trigger %d, step %d: pressed %v, held %v", trigger, i, r.Pressed(action), r.Held(action))
			}
		}
	}
}

func TestAPadNamedWithAStarIsCalledPadAndKeepsItsBindings(t *testing.T) {
	star := input.Model{Layout: input.StandardPad, ID: "05000000ac0500000100000000006d01", Name: "*"}
	if star.Title() != "Pad" || !(input.Model{Layout: input.StandardPad, Name: "*"}).Covers(star) {
		t.Errorf("it is called %q", star.Title())
	}
}

func TestPromptsShowWhatIsPrintedOnAKeyUnlessTheFontLacksIt(t *testing.T) {
	for printed, want := range map[string]string{
		"y": "Y", "é": "É", "я": "Я", "ζ": "Ζ", ";": ";", "": "Z", "ז": "Z", "ئ": "Z", "ผ": "Z", "ั": "Z", "ә": "Z",
	} {
		r := newRig()
		r.hardware.KeyName = func(ebiten.Key) string { return printed }
		if r.update(); r.Label(input.Attack) != want || r.Label(input.Jump) != "Space" {
			t.Errorf("a key marked %q is called %q, and the space bar %q", printed, r.Label(input.Attack), r.Label(input.Jump))
		}
	}
}
