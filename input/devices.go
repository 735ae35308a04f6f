package input

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// The dead zone, in percent of a stick's travel.
const (
	MinDeadZone     = 5
	DefaultDeadZone = 20
	MaxDeadZone     = 60
)

// inUseUpdates is how long a pad counts as in use once another device is used.
const inUseUpdates = 10 * 60

// Config is the player's choices about input.
type Config struct {
	Bindings Bindings
	// DeadZone is the percentage of a stick's travel that is ignored.
	DeadZone int
	Rumble   bool
}

// Devices is the keyboard, the mouse, the touch screen and every pad. Call [Devices.Poll] once at
// the start of each Update; every other method then describes that Update.
type Devices struct {
	config   Config
	hardware hardware
	// known is the keyboard, then every pad seen so far; connected is those plugged in.
	known, connected   []*Device
	last, shown        *Device
	halves             [2]*Device
	mouse              Mouse
	touch              touchScreen
	typed              []rune
	updates            int
	padLost            bool
	focused, focusLost bool
}

// NewDevices returns Devices with the default bindings.
func NewDevices() *Devices {
	keyboard := &Device{connected: true}
	d := &Devices{known: []*Device{keyboard}, connected: []*Device{keyboard}, last: keyboard, shown: keyboard}
	for i, model := range Halves {
		d.halves[i] = &Device{model: model, connected: true}
	}
	d.Fit(pictureWidth, pictureHeight)
	d.Configure(Config{DeadZone: DefaultDeadZone, Rumble: true})
	return d
}

// Configure applies the player's choices.
func (d *Devices) Configure(config Config) {
	d.config = config
	for _, device := range append(d.halves[:], d.known...) {
		device.scheme = config.Bindings.Scheme(device.model)
	}
}

// Poll reads the hardware and feeds it to d.
func (d *Devices) Poll() {
	s := d.hardware.read()
	s.Cursor = s.Cursor.Add(d.Surface().Min)
	takeTouches(s)
	d.Feed(s)
}

// Feed starts a new Update in which the hardware is as the snapshot says.
func (d *Devices) Feed(s *Snapshot) {
	d.updates++
	d.shown = d.last
	for _, keys := range [...]*Device{d.Keyboard(), d.halves[0], d.halves[1]} {
		keys.readKeys(&s.Keys, d.updates)
		keys.names.follow(s.KeyName, d.updates)
	}
	d.mouse.read(s, d.updates == 1)
	d.typed = append(d.typed[:0], s.Typed...)
	if d.KeyHeld(ebiten.KeyMeta) || d.KeyHeld(ebiten.KeyControl) && !d.KeyHeld(ebiten.KeyAlt) {
		d.typed = d.typed[:0] // a browser types the letter of a shortcut; Ctrl with Alt is AltGr
	}
	d.focusLost, d.focused = d.focused && s.Unfocused, !s.Unfocused
	d.dropLostPads(s.Pads)
	for i := range s.Pads {
		d.padFor(&s.Pads[i]).readPad(&s.Pads[i], d.focused, d.updates)
	}
	// Moving the mouse is not using it: desks get bumped.
	if d.mouse.clicked() || d.mouse.Wheel != 0 {
		d.last = d.Keyboard()
	}
	d.readTouches(s)
	for _, device := range d.connected {
		if first, _, end := device.model.Layout.span(); device.firstStruck(first, end) != 0 {
			d.last, device.usedAt = device, d.updates
		}
	}
}

func (d *Devices) dropLostPads(pads []PadState) {
	d.padLost = false
	d.connected = slices.DeleteFunc(d.connected, func(device *Device) bool {
		if !device.IsPad() || slices.ContainsFunc(pads, func(pad PadState) bool { return device.reads(&pad) }) {
			return false
		}
		device.unplug()
		d.padLost = d.padLost || d.last == device || device.usedAt > 0 && d.updates-device.usedAt < inUseUpdates
		if d.last == device {
			d.last = d.Keyboard()
		}
		return true
	})
}

func (d *Device) reads(pad *PadState) bool {
	return d.connected && d.pad.id == pad.ID && d.model == pad.Model
}

// padFor finds the pad's Device. A newly plugged pad takes over the most
// recently used lost one of its model, so whoever held that one carries on.
func (d *Devices) padFor(pad *PadState) *Device {
	var found *Device
	for _, device := range d.known {
		if device.reads(pad) {
			return device
		}
		if !device.connected && device.model == pad.Model && (found == nil || device.usedAt > found.usedAt) {
			found = device
		}
	}
	if found == nil {
		found = &Device{model: pad.Model, scheme: d.config.Bindings.Scheme(pad.Model)}
		d.known = append(d.known, found)
	}
	found.plug(pad)
	d.connected = append(d.connected, found)
	return found
}

// All lists the keyboard and then the other connected devices. It is valid until the next Update.
func (d *Devices) All() []*Device { return d.connected }

// Keyboard returns the keyboard.
func (d *Devices) Keyboard() *Device { return d.known[0] }

// Last returns the connected device that was used most recently. Clicking or
// scrolling counts as using the keyboard.
func (d *Devices) Last() *Device { return d.last }

// Shown returns what [Devices.Last] was before this Update. A click changes that,
// but is aimed at the prompts that were drawn for this device.
func (d *Devices) Shown() *Device { return d.shown }

// Mouse returns the mouse.
func (d *Devices) Mouse() Mouse { return d.mouse }

// Typed returns the characters typed in this Update. It is valid until the next one.
func (d *Devices) Typed() []rune { return d.typed }

// PadLost reports whether a pad in use was unplugged in this Update.
func (d *Devices) PadLost() bool { return d.padLost }

// FocusLost reports whether the window went into the background in this Update.
func (d *Devices) FocusLost() bool { return d.focusLost }

// Pressed is [Device.Pressed] for any device.
func (d *Devices) Pressed(a Action) bool { return d.PressedBy(a) != nil }

// PressedBy returns a device that pressed the action in this Update, or nil.
func (d *Devices) PressedBy(a Action) *Device {
	for _, device := range d.connected {
		if device.Pressed(a) {
			return device
		}
	}
	return nil
}

// Held is [Device.Held] for any device.
func (d *Devices) Held(a Action) bool {
	return slices.ContainsFunc(d.connected, func(device *Device) bool { return device.Held(a) })
}

// Repeated is [Device.Repeated] for any device.
func (d *Devices) Repeated(a Action) bool {
	return slices.ContainsFunc(d.connected, func(device *Device) bool { return device.Repeated(a) })
}

// AnyPressed reports whether any key or button went down, or the screen was tapped, in this Update.
func (d *Devices) AnyPressed() bool {
	return d.mouse.clicked() || slices.ContainsFunc(d.connected, (*Device).AnyPressed)
}

// KeyPressed reports whether the key went down in this Update, whatever it is
// bound to. Text fields and the editor read keys this way.
func (d *Devices) KeyPressed(key ebiten.Key) bool {
	return d.Keyboard().controls[keyControl(key)].pressed()
}

// KeyRepeated is like KeyPressed, but fires again and again while the key is held.
func (d *Devices) KeyRepeated(key ebiten.Key) bool {
	return d.Keyboard().controls[keyControl(key)].repeated()
}

// KeyHeld reports whether the key is down. KeyShift, KeyControl, KeyAlt and
// KeyMeta stand for either side.
func (d *Devices) KeyHeld(key ebiten.Key) bool { return d.Keyboard().keyHeld(key) }

// Rumble shakes the device with a strength from 0 to 1, if it is a pad and rumble is on.
func (d *Devices) Rumble(device *Device, strength float64, duration time.Duration) {
	if d.config.Rumble {
		device.rumble(strength, duration)
	}
}
