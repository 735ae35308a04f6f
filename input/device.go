package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Key repeat, in Updates.
const (
	repeatDelay    = 20
	repeatInterval = 4
)

// Device is the keyboard, the touch screen or one pad. A pad that is unplugged reads as idle, and
// becomes the same Device again when it is plugged back in.
type Device struct {
	model     Model
	scheme    Scheme
	connected bool
	controls  [controlCount]controlState
	// usedAt is the number of the latest Update in which a control went down.
	usedAt int
	pad    padLink
	names  keyNames
}

type controlState struct {
	Switch
	// tilt is how far an axis is pushed this way, from 0 to 1.
	tilt float64
	// struckAt is the number of the Update in which it last went down, or 0.
	struckAt  int
	repeating bool
	// ignored marks a pad's control that was down while another window had the
	// focus. The press was meant for that window, so it is idle until released.
	ignored bool
}

func (c *controlState) set(s Switch, tilt float64, update int) {
	c.Switch, c.tilt = s, tilt
	if s.Struck {
		c.struckAt = update
	}
	late := update - c.struckAt - repeatDelay
	c.repeating = s.Down && late >= 0 && late%repeatInterval == 0
}

func (c *controlState) pressed() bool { return c.Struck }

func (c *controlState) down() bool { return c.Down }

func (c *controlState) held() bool { return c.Down || c.Struck }

func (c *controlState) repeated() bool { return c.Struck || c.repeating }

// Model identifies the kind of device, which its bindings are saved under.
func (d *Device) Model() Model { return d.model }

// IsPad reports whether the device is a pad.
func (d *Device) IsPad() bool { return d.HasButtons() && !d.IsTouch() }

// IsTouch reports whether the device is the touch screen.
func (d *Device) IsTouch() bool { return d.model.Layout == TouchScreen }

// HasButtons reports whether prompts show the device's controls as round buttons, not as keys.
func (d *Device) HasButtons() bool { return d.model.Layout != Keys }

// Name is what to call the device on screen.
func (d *Device) Name() string { return d.model.Title() }

// Connected reports whether the device is plugged in.
func (d *Device) Connected() bool { return d.connected }

// Pressed reports whether one of the action's controls went down in this Update.
func (d *Device) Pressed(a Action) bool { return d.check(a, (*controlState).pressed) }

// Held reports whether one of the action's controls is down. A tap counts for one Update.
func (d *Device) Held(a Action) bool { return d.check(a, (*controlState).held) }

// Repeated is like Pressed, but fires again and again while the control is held.
func (d *Device) Repeated(a Action) bool { return d.check(a, (*controlState).repeated) }

// AnyPressed reports whether any key or button went down in this Update.
func (d *Device) AnyPressed() bool {
	first, axes, _ := d.model.Layout.span()
	return d.firstStruck(first, axes) != 0
}

func (d *Device) firstStruck(from, to Control) Control {
	for c := from; c < to; c++ {
		if d.controls[c].Struck {
			return c
		}
	}
	return 0
}

func (d *Device) check(a Action, test func(*controlState) bool) bool {
	if a.Context() == InMenus && d.typingShortcut() {
		return false
	}
	for _, c := range d.bound(a) {
		if test(&d.controls[c]) {
			return true
		}
	}
	for _, c := range d.borrowed(a) {
		if test(&d.controls[c]) && !d.servesMenus(c) {
			return true
		}
	}
	return false
}

func (d *Device) bound(a Action) []Control {
	if a.Context() == InMenus {
		return defaultControls[d.model.Layout][a].list()
	}
	return d.scheme.controls[a].list()
}

// borrowed lets a raw pad's movement controls steer menus too: its D-pad can be
// any four buttons, and only the player's bindings say which.
func (d *Device) borrowed(a Action) []Control {
	if d.model.Layout != RawPad || a < MenuUp || a > MenuRight {
		return nil
	}
	return d.bound([...]Action{Up, Down, Left, Right}[a-MenuUp])
}

func (d *Device) servesMenus(c Control) bool {
	for a := MenuUp; a < actionCount; a++ {
		if slices.Contains(d.bound(a), c) {
			return true
		}
	}
	return false
}

// typingShortcut keeps chords such as Alt+Enter and Ctrl+S away from menus.
func (d *Device) typingShortcut() bool {
	return d.keyHeld(ebiten.KeyAlt) || d.keyHeld(ebiten.KeyControl) || d.keyHeld(ebiten.KeyMeta)
}

func (d *Device) keyHeld(key ebiten.Key) bool {
	switch key {
	case ebiten.KeyAlt:
		return d.keyHeld(ebiten.KeyAltLeft) || d.keyHeld(ebiten.KeyAltRight)
	case ebiten.KeyControl:
		return d.keyHeld(ebiten.KeyControlLeft) || d.keyHeld(ebiten.KeyControlRight)
	case ebiten.KeyShift:
		return d.keyHeld(ebiten.KeyShiftLeft) || d.keyHeld(ebiten.KeyShiftRight)
	case ebiten.KeyMeta:
		return d.keyHeld(ebiten.KeyMetaLeft) || d.keyHeld(ebiten.KeyMetaRight)
	}
	return d.controls[keyControl(key)].held()
}

func (d *Device) readKeys(keys *[keyCount]Switch, update int) {
	for i, key := range keys {
		d.controls[firstKey+Control(i)].set(key, 0, update)
	}
}
