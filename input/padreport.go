package input

import (
	"regexp"

	"github.com/hajimehoshi/ebiten/v2"
)

// padReport is all that the engine says of a device that it takes for a pad.
type padReport struct {
	// raw is the device's own numbered buttons and axes. The buttons end with
	// four for each hat: up, right, down and left.
	raw         PadState
	buttonCount int
	// standard is the same through the engine's mapping, if it has one.
	standard PadState
	// mapped is how many buttons the mapping names, and steers whether it has a
	// left stick or a D-pad.
	mapped int
	steers bool
}

func askEngine(id ebiten.GamepadID) padReport {
	r := padReport{buttonCount: ebiten.GamepadButtonCount(id)}
	r.raw = PadState{ID: id, Model: Model{Layout: RawPad, ID: ebiten.GamepadSDLID(id), Name: ebiten.GamepadName(id)}}
	for i := range min(r.buttonCount, MaxButtons) {
		r.raw.Buttons[i] = ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(i))
	}
	for i := range min(ebiten.GamepadAxisCount(id), MaxAxes) {
		r.raw.Axes[i] = ebiten.GamepadAxisValue(id, i)
	}
	if !ebiten.IsStandardGamepadLayoutAvailable(id) {
		return r
	}
	r.standard = PadState{ID: id, Model: Model{Layout: StandardPad, ID: r.raw.Model.ID, Name: r.raw.Model.Name}}
	for button := range ebiten.StandardGamepadButtonMax + 1 {
		if !ebiten.IsStandardGamepadButtonAvailable(id, button) {
			continue
		}
		r.mapped++
		if c := firstButton + Control(button); c == leftTrigger || c == leftTrigger+1 {
			r.standard.Triggers[c-leftTrigger] = ebiten.StandardGamepadButtonValue(id, button)
		} else {
			r.standard.Buttons[button] = ebiten.IsStandardGamepadButtonPressed(id, button)
		}
	}
	for axis := range ebiten.StandardGamepadAxisMax + 1 {
		r.standard.Axes[axis] = ebiten.StandardGamepadAxisValue(id, axis)
	}
	r.steers = ebiten.IsStandardGamepadAxisAvailable(id, ebiten.StandardGamepadAxisLeftStickHorizontal) ||
		ebiten.IsStandardGamepadButtonAvailable(id, ebiten.StandardGamepadButtonLeftLeft)
	return r
}

var touchDevice = regexp.MustCompile(`(?i)touch ?(pad|screen)|trackpad`)

// isPad sorts out the other devices with axes, all of which the engine takes for
// pads on Linux. A pad's touchpad and motion sensors have its GUID, and so its
// name and mapping, but not the buttons that the mapping needs.
func (r *padReport) isPad() bool {
	const touchpadButtons, smallestMapping = 4, 12
	if r.standard.Model.Layout == StandardPad {
		return r.buttonCount > touchpadButtons || r.mapped < smallestMapping
	}
	return r.buttonCount > 0 && !touchDevice.MatchString(r.raw.Model.Name)
}

// state adds what the engine's mapping leaves out: sticks that are mapped a half
// at a time. A mapping of the engine's own with nothing to steer by is of that
// kind, as a lone Joy-Con's is, and has its stick on the hat.
func (r *padReport) state(byGUID map[string]halfAxes) PadState {
	if r.standard.Model.Layout != StandardPad {
		return r.raw
	}
	halves, ok := byGUID[r.raw.Model.ID]
	if !ok && !r.steers {
		halves = stickOnHat
	}
	pad := r.standard
	for half, source := range halves {
		pad.Axes[half/2] += float64(half%2*2-1) * r.read(source)
	}
	return pad
}

// read returns how far a source is pressed, from 0 to 1.
func (r *padReport) read(s source) float64 {
	button := s.index
	switch s.kind {
	case noSource:
		return 0
	case axisSource:
		return max(0, s.sign*r.raw.Axes[s.index])
	case hatSource:
		button += r.buttonCount - 4
	case buttonSource:
	}
	if button >= 0 && button < MaxButtons && r.raw.Buttons[button] {
		return 1
	}
	return 0
}
