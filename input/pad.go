package input

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// An axis acts as a button from pressTilt until it falls below releaseTilt.
const (
	pressTilt   = 0.55
	releaseTilt = 0.35
	// wakeTravel is how far a raw axis must move before it is believed.
	wakeTravel = 0.25
)

// padLink is what a Device knows of its pad since it was plugged in.
type padLink struct {
	id ebiten.GamepadID
	// axes is the latest reading, and plugged the first.
	axes, plugged [MaxAxes]float64
	// awake marks the axes that have moved. A raw pad's triggers and throttles
	// rest at one end, which would otherwise read as held for ever.
	awake [MaxAxes]bool
}

func (d *Device) plug(state *PadState) {
	d.connected = true
	d.pad = padLink{id: state.ID, plugged: state.Axes}
}

func (d *Device) unplug() {
	d.connected = false
	d.controls = [controlCount]controlState{}
	d.pad = padLink{}
}

func (d *Device) readPad(state *PadState) {
	first, axes, end := d.model.Layout.span()
	for c := first; c < axes; c++ {
		d.setButton(c, state.Buttons[c-first], fullTiltIf(state.Buttons[c-first]))
	}
	d.pad.axes = state.Axes
	for axis, position := range state.Axes {
		if d.model.Layout == StandardPad || math.Abs(position-d.pad.plugged[axis]) > wakeTravel {
			d.pad.awake[axis] = true
		}
	}
	for c := axes; c < end; c += 2 {
		axis := int(c-axes) / 2
		// A stick pushed at an angle presses only the nearer direction, so that
		// scrolling through a menu does not also change a value.
		threshold := max(pressTilt, d.crossTilt(axis))
		d.setAxisHalf(c, -d.axis(axis), threshold)
		d.setAxisHalf(c+1, d.axis(axis), threshold)
	}
}

func (d *Device) axis(axis int) float64 {
	if !d.pad.awake[axis] {
		return 0
	}
	return d.pad.axes[axis]
}

// crossTilt is the tilt of the other axis of the same stick, if there is one.
func (d *Device) crossTilt(axis int) float64 {
	if d.model.Layout == RawPad && axis > 1 {
		return 0
	}
	return math.Abs(d.axis(axis ^ 1))
}

func (d *Device) setAxisHalf(c Control, tilt, threshold float64) {
	if d.controls[c].Down {
		threshold = releaseTilt
	}
	d.setButton(c, tilt >= threshold, min(max(tilt, 0), 1))
}

func (d *Device) setButton(c Control, down bool, tilt float64) {
	d.controls[c].set(Switch{Down: down, Struck: down && !d.controls[c].Down}, tilt)
}

func (d *Device) rumble(strength float64, duration time.Duration) {
	if d.IsPad() && d.connected {
		ebiten.VibrateGamepad(d.pad.id, &ebiten.VibrateGamepadOptions{
			Duration:        duration,
			StrongMagnitude: strength * strength,
			WeakMagnitude:   strength,
		})
	}
}
