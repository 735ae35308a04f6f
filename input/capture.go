package input

import "math"

// captureTravel is how far an axis must move from its resting position to be chosen.
const captureTravel = 0.5

// Capture waits for the player to choose a control on a device of one model.
// Whatever is held when it starts, such as the button that started it, is ignored.
type Capture struct {
	devices *Devices
	model   Model
	started int
	// rest is where each pad's axes were when it was first seen. Triggers often
	// rest at one end of theirs, and must not be taken for a push that way.
	rest map[*Device][MaxAxes]float64
}

// Capture starts waiting for a control.
func (d *Devices) Capture(model Model) *Capture {
	model.Half = "" // a half may have any key of the keyboard
	c := &Capture{devices: d, model: model, started: d.updates, rest: map[*Device][MaxAxes]float64{}}
	for _, device := range d.connected {
		c.rest[device] = device.pad.axes
	}
	return c
}

// Control returns the control chosen in this Update, if any.
func (c *Capture) Control() (Control, bool) {
	for _, device := range c.devices.connected {
		if c.devices.updates == c.started || !c.model.Covers(device.model) {
			continue
		}
		if _, ok := c.rest[device]; !ok {
			c.rest[device] = device.pad.plugged
		}
		first, _, end := device.model.Layout.span()
		for control := first; control < end; control++ {
			if device.controls[control].Struck && (!control.isAxis() || c.leftRest(device, control)) {
				return control, true
			}
		}
	}
	return 0, false
}

func (c *Capture) leftRest(device *Device, half Control) bool {
	_, axes, _ := device.model.Layout.span()
	axis := (half - axes) / 2
	return math.Abs(device.pad.axes[axis]-c.rest[device][axis]) >= captureTravel
}
