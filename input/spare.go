package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// spareControls are, for each layout, those that menus and the editor leave free,
// the handiest first.
var spareControls = [layoutCount][]Control{
	Keys:        {keyControl(ebiten.KeyF7), keyControl(ebiten.KeyF10)},
	StandardPad: {mustParse(StandardPad, "Start"), mustParse(StandardPad, "L3")},
	RawPad:      {mustParse(RawPad, "Button9"), mustParse(RawPad, "Button12")},
}

// spare returns a control that does nothing in the context, or 0 if the player has
// bound them all.
func (d *Device) spare(live Context) Control {
	for _, c := range spareControls[d.model.Layout] {
		taken := false
		for a := range rebindableCount {
			taken = taken || (a.Context() == live || a == Pause && live == InMenus) && slices.Contains(d.bound(a), c)
		}
		if !taken {
			return c
		}
	}
	return 0
}

// SparePressed reports whether any device's spare control went down in this Update.
// It answers an offer that comes and goes while the context's actions stay live.
func (d *Devices) SparePressed(live Context) bool {
	return slices.ContainsFunc(d.connected, func(device *Device) bool {
		c := device.spare(live)
		return c != 0 && device.controls[c].pressed()
	})
}

// SpareLabel is the prompt for the spare control of the device last used, if it has one.
func (d *Devices) SpareLabel(live Context) (label string, ok bool) {
	c := d.last.spare(live)
	if c == 0 {
		return "", false
	}
	return d.ControlLabel(d.last.model, c), true
}
