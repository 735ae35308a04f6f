package input

import (
	"slices"
	"strings"
)

// Halves are the models of the two sides of a keyboard that two people share in versus.
var Halves = [2]Model{{Half: "left"}, {Half: "right"}}

// halfKeys are the default keys of each half, for the actions from Left to Respawn.
// Many keyboards lose Space while two arrows are down, five presses of Shift open a dialog
// on Windows, and Ctrl with W closes a browser's tab, so neither half has Space or a modifier.
var halfKeys = map[string]string{
	"left":  "A D W S T Y G H E F Q Digit1",
	"right": "ArrowLeft ArrowRight ArrowUp ArrowDown Period Comma Slash Semicolon Quote BracketLeft BracketRight Minus",
}

// Has reports whether the action can be bound on the model. A half has only those that work a runner.
func (m Model) Has(a Action) bool { return m.Half == "" || a <= Respawn }

// DefaultScheme returns the controls that a device of this model starts with.
func (m Model) DefaultScheme() Scheme {
	if m.Half == "" {
		return DefaultScheme(m.Layout)
	}
	var s Scheme
	for a, name := range strings.Fields(halfKeys[m.Half]) {
		s.controls[a][0] = mustParse(Keys, name)
	}
	return s
}

// OtherHalfHas reports whether a key is bound on the half opposite to m, if m is a half.
func (b Bindings) OtherHalfHas(m Model, key Control) bool {
	i := slices.Index(Halves[:], m)
	if i < 0 {
		return false
	}
	other := b.Scheme(Halves[1-i])
	return other.has(key)
}

// Giving is With, except that a half takes its keys from the other half.
func (b Bindings) Giving(m Model, scheme Scheme) Bindings {
	if i := slices.Index(Halves[:], m); i >= 0 {
		other := b.Scheme(Halves[1-i])
		for a := range other.controls {
			_ = slices.DeleteFunc(other.controls[a].list(), scheme.has) // which zeroes what it frees
		}
		b = b.With(Halves[1-i], other)
	}
	return b.With(m, scheme)
}

func (s *Scheme) has(c Control) bool {
	return slices.ContainsFunc(s.controls[:], func(bound slots) bool { return slices.Contains(bound[:], c) })
}

// Halves returns the left and right sides of the keyboard as devices of their own. They are
// not among [Devices.All], so they act only through a [Player] that has been given one.
func (d *Devices) Halves() [2]*Device { return d.halves }

// PressedBeside is [Devices.Pressed] for an action of play, but leaves out any key that
// belongs to a half among the seated devices.
func (d *Devices) PressedBeside(a Action, seated []*Device) bool {
	for _, device := range d.connected {
		for _, c := range device.bound(a) {
			taken := func(half *Device) bool { return half.model.Half != "" && half.scheme.has(c) }
			if device.controls[c].pressed() && !slices.ContainsFunc(seated, taken) {
				return true
			}
		}
	}
	return false
}
