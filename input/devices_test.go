package input_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/input"
)

func TestAHeldMenuKeyFiresOnceAndThenRepeats(t *testing.T) {
	r := newRig()
	r.press(ebiten.KeyArrowDown)
	var pressed, repeated []int
	for update := range 30 {
		r.update()
		if r.Pressed(input.MenuDown) {
			pressed = append(pressed, update)
		}
		if r.Repeated(input.MenuDown) {
			repeated = append(repeated, update)
		}
	}
	if !slices.Equal(pressed, []int{0}) || !slices.Equal(repeated, []int{0, 20, 24, 28}) {
		t.Errorf("pressed at %v, repeated at %v", pressed, repeated)
	}
}

func TestMenusIgnoreRebinding(t *testing.T) {
	r := newRig()
	r.bind(t, keyboard, input.Jump, "ArrowUp")
	r.tap(ebiten.KeyArrowUp)
	r.update()
	if !r.Pressed(input.Jump) || !r.Pressed(input.MenuUp) || r.Pressed(input.MenuConfirm) {
		t.Error("the new jump key should jump and move up a menu, but not confirm")
	}
	r.tap(ebiten.KeySpace)
	r.update()
	if r.Pressed(input.Jump) || !r.Pressed(input.MenuConfirm) {
		t.Error("the old jump key should confirm and not jump")
	}
}

func TestShortcutChordsDoNotReachMenus(t *testing.T) {
	r := newRig()
	r.press(ebiten.KeyAltLeft, ebiten.KeyEnter)
	r.update()
	if r.Pressed(input.MenuConfirm) || !r.KeyPressed(ebiten.KeyEnter) || !r.KeyHeld(ebiten.KeyAlt) {
		t.Error("Alt+Enter should be readable as keys and confirm nothing")
	}
}

func TestAStickAtAnAngleMovesAMenuOneWay(t *testing.T) {
	r := newRig()
	pad := r.pad(r.plug(xbox))
	pad.Axes[0], pad.Axes[1] = 0.6, 0.8
	r.update()
	if !r.Pressed(input.MenuDown) || r.Pressed(input.MenuRight) {
		t.Error("only the nearer direction should be pressed")
	}
	for _, tremble := range []float64{0.5, 0.8, 0.45, 0.7} {
		pad.Axes[0], pad.Axes[1] = 0, tremble
		r.update()
		if r.Pressed(input.MenuDown) {
			t.Errorf("trembling to %v pressed again", tremble)
		}
	}
}

func TestPressToJoinKnowsWhichPadPressed(t *testing.T) {
	r := newRig()
	r.plug(xbox)
	r.pad(r.plug(xbox)).Buttons[faceBottom] = true
	r.update()
	if got := r.PressedBy(input.MenuConfirm); got != r.All()[2] {
		t.Errorf("pressed by device %d, want 2", slices.Index(r.All(), got))
	}
}

func TestLosingThePadInUseIsReportedOnceAndPluggingItBackJustWorks(t *testing.T) {
	r := newRig()
	id := r.plug(xbox)
	r.pad(id).Buttons[faceBottom] = true
	r.update()
	device := r.Last()

	r.unplug(id)
	r.update()
	if !r.PadLost() || device.Connected() || device.Held(input.Jump) || r.Last() != r.Keyboard() {
		t.Fatal("the pad should be lost and idle, and prompts back on the keyboard")
	}
	r.update()
	if r.PadLost() {
		t.Error("the loss was reported twice")
	}

	r.pad(r.plug(xbox)).Buttons[faceBottom] = true
	r.update()
	if !device.Connected() || !device.Pressed(input.Jump) {
		t.Error("the same Device should work again under the pad's new id")
	}
}

func TestLosingAnIdlePadDoesNotInterrupt(t *testing.T) {
	r := newRig()
	id := r.plug(xbox)
	r.pad(id).Buttons[faceBottom] = true
	r.update()
	r.press(ebiten.KeyD)
	for range 700 {
		r.update()
	}
	r.unplug(id)
	r.update()
	if r.PadLost() {
		t.Error("a pad that was put down long ago went to sleep and interrupted the keyboard")
	}
}

func TestARawAxisRestingAtOneEndIsNotHeld(t *testing.T) {
	r := newRig()
	pad := r.pad(r.plug(generic))
	pad.Axes[1] = -1
	r.update()
	if r.Held(input.Up) || r.Held(input.MenuUp) || r.Last().IsPad() {
		t.Fatal("an axis that never moved acts as held")
	}
	pad.Axes[1] = 1
	r.update()
	if !r.Pressed(input.MenuDown) {
		t.Error("the axis should work once it moves")
	}
}

func TestARawPadsMovementControlsSteerMenusUnlessMenusNeedThem(t *testing.T) {
	r := newRig()
	r.bind(t, generic, input.Down, "Button14", "Button0")
	pad := r.pad(r.plug(generic))
	pad.Buttons[14] = true
	r.update()
	if !r.Pressed(input.MenuDown) {
		t.Error("the D-pad button bound to down should move down a menu")
	}
	pad.Buttons[0] = true
	r.update()
	if r.Pressed(input.MenuDown) || !r.Pressed(input.MenuConfirm) {
		t.Error("the confirm button should only confirm")
	}
}

func TestBindingsApplyToOnePadModel(t *testing.T) {
	r := newRig()
	r.bind(t, sony, input.Jump, "L3")
	r.pad(r.plug(sony)).Buttons[ebiten.StandardGamepadButtonLeftStick] = true
	r.pad(r.plug(xbox)).Buttons[ebiten.StandardGamepadButtonLeftStick] = true
	r.update()
	if !r.All()[1].Pressed(input.Jump) || r.All()[2].Pressed(input.Jump) {
		t.Error("only the rebound model should jump")
	}
}

func TestPromptsFollowTheDeviceLastUsed(t *testing.T) {
	const sign = "{move}, {Jump}, {bug_report}, {nonsense}"
	r := newRig()
	r.update()
	expect := func(want string) {
		t.Helper()
		r.update()
		if got := r.Expand(sign); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	expect("Arrows, Space, F8, {nonsense}")
	for _, pad := range []struct {
		model input.Model
		jump  string
	}{{xbox, "A"}, {generic, "Button 0"}, {sony, "Cross"}} {
		r.pad(r.plug(pad.model)).Buttons[2] = true
		expect("Stick, " + pad.jump + ", (unbound), {nonsense}")
	}
	r.hardware.Cursor = image.Pt(9, 9)
	expect("Stick, Cross, (unbound), {nonsense}")
	r.bind(t, keyboard, input.Left, "ShiftLeft")
	r.hardware.MouseButtons[ebiten.MouseButtonLeft].Struck = true
	expect("L Shift/Right, Space, F8, {nonsense}")
}

func TestAClickInsideOneUpdateIsSeen(t *testing.T) {
	r := newRig()
	r.hardware.MouseButtons[ebiten.MouseButtonLeft].Struck = true
	r.update()
	if left := r.Mouse().Left; !left.Pressed || !left.Released || !r.AnyPressed() {
		t.Errorf("the click reads as %+v", left)
	}
	r.update()
	if left := r.Mouse().Left; left != (input.MouseButton{}) {
		t.Errorf("after the click the button reads as %+v", left)
	}
}

func TestTouchpadScrollingAddsUpToNotches(t *testing.T) {
	r := newRig()
	notches := 0
	for range 9 {
		r.hardware.Wheel = -0.25
		r.update()
		notches += r.Mouse().Wheel
	}
	if notches != -2 {
		t.Errorf("got %d notches, want -2", notches)
	}
}

func TestAMalformedPadMappingNamesTheVariable(t *testing.T) {
	t.Setenv("SDL_GAMECONTROLLERCONFIG", generic.ID+",USB Joystick,a:b2,b:b1,leftx:a0,lefty:a1,")
	if err := input.NewDevices().LoadPadMappings(); err != nil {
		t.Error(err)
	}
	t.Setenv("SDL_GAMECONTROLLERCONFIG", "nonsense")
	if err := input.NewDevices().LoadPadMappings(); err == nil || !strings.Contains(err.Error(), "SDL_GAMECONTROLLERCONFIG") {
		t.Errorf("got %v", err)
	}
}
