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

// A trigger acts as a button from pressPull until it falls below releasePull,
// so that a resting finger presses nothing and a trembling one presses once.
const (
	pressPull   = 0.3
	releasePull = 0.2
)

// leftTrigger is L2, and R2 follows it.
const leftTrigger = firstButton + Control(ebiten.StandardGamepadButtonFrontBottomLeft)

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

func (d *Device) readPad(state *PadState, focused bool, update int) {
	first, axes, end := d.model.Layout.span()
	for c := first; c < axes; c++ {
		down := state.Buttons[c-first]
		if c == leftTrigger || c == leftTrigger+1 {
			pull := state.Triggers[c-leftTrigger]
			down = down || pull >= pressPull || pull >= releasePull && d.controls[c].engaged()
		}
		d.controls[c].follow(down, 0, update)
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
		d.controls[c].followAxis(-d.axis(axis), threshold, update)
		d.controls[c+1].followAxis(d.axis(axis), threshold, update)
	}
	if !focused {
		for c := first; c < end; c++ {
			d.controls[c] = controlState{ignored: d.controls[c].engaged()}
		}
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

func (c *controlState) followAxis(tilt, threshold float64, update int) {
	if c.engaged() {
		threshold = releaseTilt
	}
	c.follow(tilt >= threshold, min(max(tilt, 0), 1), update)
}

// follow finds the presses of a pad's control, which reports only whether it is down.
func (c *controlState) follow(down bool, tilt float64, update int) {
	if c.ignored = c.ignored && down; !c.ignored {
		c.set(Switch{Down: down, Struck: down && !c.Down}, tilt, update)
	}
}

// engaged reports whether a pad's control is down, whether or not that counts.
func (c *controlState) engaged() bool { return c.Down || c.ignored }

func (d *Device) rumble(strength float64, duration time.Duration) {
	if d.IsPad() && d.connected {
		ebiten.VibrateGamepad(d.pad.id, &ebiten.VibrateGamepadOptions{
			Duration:        duration,
			StrongMagnitude: strength * strength,
			WeakMagnitude:   strength,
		})
	}
}
