package input

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/ghostline-game/ghostline/input/actions"
)

// Unbound is the label of an action that has no control.
const Unbound = "(unbound)"

// Label is the prompt for an action on the device last used, such as "Space" or "A".
func (d *Devices) Label(a Action) string { return d.last.Label(a) }

// LabelNamed is [Device.LabelNamed] for the device last used.
func (d *Devices) LabelNamed(name string) (string, bool) { return d.last.LabelNamed(name) }

// LabelNamed is Label for the name in a sign's placeholder: an action's, or "move".
func (d *Device) LabelNamed(name string) (string, bool) {
	name = strings.ToLower(name)
	if name == actions.Move {
		return d.moveLabel(), true
	}
	a, ok := ActionNamed(name)
	if !ok {
		return "", false
	}
	return d.Label(a), true
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

// Expand replaces placeholders such as {jump} with their labels, and leaves
// unknown ones as they are.
func (d *Devices) Expand(text string) string {
	return placeholder.ReplaceAllStringFunc(text, func(match string) string {
		if label, ok := d.LabelNamed(match[1 : len(match)-1]); ok {
			return label
		}
		return match
	})
}

// ControlLabel is what is printed on a control of the model.
func (d *Devices) ControlLabel(model Model, c Control) string {
	if model.Layout == Keys {
		return d.Keyboard().names.label(c.key())
	}
	return model.padLabel(c)
}

// Label is the prompt for an action on this device.
func (d *Device) Label(a Action) string {
	controls := d.bound(a)
	switch {
	case len(controls) == 0:
		return Unbound
	case d.HasButtons():
		return d.model.padLabel(controls[0])
	}
	return d.names.label(controls[0].key())
}

func (d *Device) moveLabel() string {
	usual := &defaultControls[d.model.Layout]
	if d.scheme.controls[Left][0] != usual[Left][0] || d.scheme.controls[Right][0] != usual[Right][0] {
		return d.Label(Left) + "/" + d.Label(Right)
	}
	if d.HasButtons() {
		return "Stick"
	}
	return "Arrows"
}

// Title is what to call the model on screen.
func (m Model) Title() string {
	switch {
	case m.Half != "":
		return "Keyboard, " + m.Half + " half"
	case m.Layout == Keys:
		return "Keyboard"
	case m.Layout == TouchScreen:
		return "Touch screen"
	case m.Name == "", m.Name == "*": // SDL's mark for a mapping that serves many pads
		return "Pad"
	}
	return m.Name
}

// touchLabels is what the touch buttons say, where an action's title would not fit.
var touchLabels = [actionCount]string{
	Interact: "Use", UseItem: "Item", NextItem: "Next", Pause: "⏸",
	MenuUp: "▲", MenuDown: "▼", MenuLeft: "◀", MenuRight: "▶", MenuConfirm: "OK",
	ViewerFaster: "+", ViewerSlower: "−", ViewerJumpBack: "◀", ViewerJumpAhead: "▶", ViewerPlay: "Play",
}

func touchLabel(a Action) string { return cmp.Or(touchLabels[a], a.Title()) }

// What each maker prints on the buttons from FaceBottom to R3.
var (
	xboxLabels        = strings.Fields("A B X Y LB RB LT RT Back Start LS RS")
	playStationLabels = strings.Fields("Cross Circle Square Triangle L1 R1 L2 R2 Share Options L3 R3")
	nintendoLabels    = strings.Fields("B A Y X L R ZL ZR Minus Plus LS RS")
)

// otherPadLabels follows those, from DpadUp to RightStickDown.
var otherPadLabels = [...]string{
	"D-pad up", "D-pad down", "D-pad left", "D-pad right", "Guide",
	"Stick left", "Stick right", "Stick up", "Stick down",
	"R-stick left", "R-stick right", "R-stick up", "R-stick down",
}

func (m Model) padLabel(c Control) string {
	switch {
	case c >= firstRawAxis:
		return "Axis " + strings.TrimPrefix(c.String(), "Axis")
	case c >= firstRawButton:
		return fmt.Sprintf("Button %d", c-firstRawButton)
	case c < firstButton:
		return touchLabel(Action(c - firstTouch))
	}
	labels, i := m.buttonLabels(), int(c-firstButton)
	if i < len(labels) {
		return labels[i]
	}
	return otherPadLabels[i-len(labels)]
}

// buttonLabels goes by the USB vendor, which an SDL GUID holds in its fifth and sixth bytes.
func (m Model) buttonLabels() []string {
	vendor := m.ID[min(8, len(m.ID)):]
	switch {
	case strings.HasPrefix(vendor, "4c05"):
		return playStationLabels
	case strings.HasPrefix(vendor, "7e05"):
		return nintendoLabels
	}
	return xboxLabels
}
