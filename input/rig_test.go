package input_test

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/input"
)

var (
	keyboard = input.Model{}
	xbox     = input.Model{Layout: input.StandardPad, ID: "030000005e0400008e02000010010000", Name: "Xbox 360"}
	sony     = input.Model{Layout: input.StandardPad, ID: "030000004c050000c405000011010000", Name: "DualShock 4"}
	generic  = input.Model{Layout: input.RawPad, ID: "03000000790000000600000010010000", Name: "USB Joystick"}
)

const (
	faceBottom = ebiten.StandardGamepadButtonRightBottom
	faceRight  = ebiten.StandardGamepadButtonRightRight
)

// rig is a desk of pretend hardware. Changes take effect at the next update.
type rig struct {
	*input.Devices
	hardware input.Snapshot
	nextPad  ebiten.GamepadID
}

func newRig() *rig { return &rig{Devices: input.NewDevices()} }

func (r *rig) update() {
	r.Feed(&r.hardware)
	for i := range r.hardware.Keys {
		r.hardware.Keys[i].Struck = false
	}
	for i := range r.hardware.MouseButtons {
		r.hardware.MouseButtons[i].Struck = false
	}
	r.hardware.Wheel, r.hardware.Touches = 0, nil
}

func (r *rig) press(keys ...ebiten.Key) {
	for _, key := range keys {
		r.hardware.Keys[key] = input.Switch{Down: true, Struck: true}
	}
}

func (r *rig) release(keys ...ebiten.Key) {
	for _, key := range keys {
		r.hardware.Keys[key].Down = false
	}
}

func (r *rig) tap(keys ...ebiten.Key) {
	r.press(keys...)
	r.release(keys...)
}

func (r *rig) plug(model input.Model) ebiten.GamepadID {
	r.nextPad++
	r.hardware.Pads = append(r.hardware.Pads, input.PadState{ID: r.nextPad, Model: model})
	return r.nextPad
}

func (r *rig) padIndex(id ebiten.GamepadID) int {
	return slices.IndexFunc(r.hardware.Pads, func(pad input.PadState) bool { return pad.ID == id })
}

func (r *rig) pad(id ebiten.GamepadID) *input.PadState { return &r.hardware.Pads[r.padIndex(id)] }

func (r *rig) unplug(id ebiten.GamepadID) {
	i := r.padIndex(id)
	r.hardware.Pads = slices.Delete(r.hardware.Pads, i, i+1)
}

// bind gives one action of one model these controls, and everything else its defaults.
func (r *rig) bind(t *testing.T, model input.Model, a input.Action, names ...string) {
	t.Helper()
	scheme := input.DefaultScheme(model.Layout)
	if err := scheme.Set(a, controls(t, model.Layout, names...)); err != nil {
		t.Fatal(err)
	}
	r.Configure(input.Config{Bindings: input.Bindings{}.With(model, scheme), DeadZone: input.DefaultDeadZone})
}

func controls(t *testing.T, layout input.Layout, names ...string) []input.Control {
	t.Helper()
	var list []input.Control
	for _, name := range names {
		c, err := input.ParseControl(layout, name)
		if err != nil {
			t.Fatal(err)
		}
		list = append(list, c)
	}
	return list
}
