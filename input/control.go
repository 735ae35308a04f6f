package input

import (
	"fmt"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Layout is a kind of device, and decides which controls it has.
type Layout uint8

// The layouts.
const (
	// Keys is the keyboard.
	Keys Layout = iota
	// StandardPad is a pad whose buttons are known by their position.
	StandardPad
	// RawPad is a pad with no mapping, whose buttons and axes are only numbers.
	RawPad
	// TouchScreen has a control for each action, and the buttons on the screen work them.
	TouchScreen
	layoutCount
)

// Control is one key, one button, or one direction of an axis. The zero value
// is no control.
type Control uint16

// How many of a pad's buttons and axes are read.
const (
	MaxButtons = 64
	MaxAxes    = 16
)

const (
	keyCount = int(ebiten.KeyMax) + 1

	firstKey       Control = 1
	firstTouch             = firstKey + Control(keyCount)
	firstButton            = firstTouch + Control(actionCount)
	firstStick             = firstButton + Control(len(buttonNames))
	firstRawButton         = firstStick + Control(len(stickNames))
	firstRawAxis           = firstRawButton + MaxButtons
	controlCount           = firstRawAxis + 2*MaxAxes
)

// buttonNames follows the order of ebiten.StandardGamepadButton.
var buttonNames = [...]string{
	"FaceBottom", "FaceRight", "FaceLeft", "FaceTop", "L1", "R1", "L2", "R2", "Back", "Start",
	"L3", "R3", "DpadUp", "DpadDown", "DpadLeft", "DpadRight", "Guide",
}

// stickNames holds the negative and positive half of each ebiten.StandardGamepadAxis.
var stickNames = [...]string{
	"StickLeft", "StickRight", "StickUp", "StickDown",
	"RightStickLeft", "RightStickRight", "RightStickUp", "RightStickDown",
}

func keyControl(key ebiten.Key) Control { return firstKey + Control(key) }

func touchControl(a Action) Control { return firstTouch + Control(a) }

func (c Control) key() ebiten.Key { return ebiten.Key(c - firstKey) }

func (c Control) isAxis() bool {
	return c >= firstRawAxis || c >= firstStick && c < firstRawButton
}

// span gives the layout's controls: buttons from first, then axis halves from
// axes, up to but not including end.
func (l Layout) span() (first, axes, end Control) {
	switch l {
	case StandardPad:
		return firstButton, firstStick, firstRawButton
	case RawPad:
		return firstRawButton, firstRawAxis, controlCount
	case TouchScreen:
		return firstTouch, firstButton, firstButton
	}
	return firstKey, firstTouch, firstTouch
}

// String is the control's name in the settings file. A key is named after its
// position on a US keyboard.
func (c Control) String() string {
	switch {
	case c >= firstRawAxis:
		half := c - firstRawAxis
		return fmt.Sprintf("Axis%d%c", half/2, "-+"[half%2])
	case c >= firstRawButton:
		return fmt.Sprintf("Button%d", c-firstRawButton)
	case c >= firstStick:
		return stickNames[c-firstStick]
	case c >= firstButton:
		return buttonNames[c-firstButton]
	case c >= firstTouch:
		return Action(c - firstTouch).String()
	case c >= firstKey:
		return c.key().String()
	}
	return ""
}

// ParseControl reads the name of one of the layout's controls, in any letter case.
func ParseControl(layout Layout, name string) (Control, error) {
	if layout == Keys {
		return parseKey(name)
	}
	first, _, end := layout.span()
	for c := first; c < end; c++ {
		if strings.EqualFold(c.String(), name) {
			return c, nil
		}
	}
	if layout == RawPad {
		return 0, fmt.Errorf("unknown control %.40q: a raw pad has Button0 to Button%d, and Axis0- and Axis0+ to Axis%d+",
			name, MaxButtons-1, MaxAxes-1)
	}
	return 0, fmt.Errorf("unknown control %.40q: a pad has %s, %s",
		name, strings.Join(buttonNames[:], ", "), strings.Join(stickNames[:], ", "))
}

func parseKey(name string) (Control, error) {
	var key ebiten.Key
	if key.UnmarshalText([]byte(name)) != nil {
		return 0, fmt.Errorf("unknown key name %.40q: keys have names such as A, Digit1, Space, ArrowUp, ShiftLeft and F5", name)
	}
	if eitherSide(key) {
		return 0, fmt.Errorf("key name %q is two keys: write %sLeft or %[2]sRight", name, key)
	}
	return keyControl(key), nil
}

// eitherSide reports whether the key stands for both keys of a pair. The engine
// reports no presses for those.
func eitherSide(key ebiten.Key) bool {
	return key == ebiten.KeyAlt || key == ebiten.KeyControl || key == ebiten.KeyShift || key == ebiten.KeyMeta
}
