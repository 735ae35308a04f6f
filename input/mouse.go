package input

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// Mouse is the pointer during one Update: the mouse, or a finger in a menu.
type Mouse struct {
	// At is the cursor's position in screen pixels.
	At image.Point
	// Moved is whether At changed in this Update.
	Moved bool
	// Wheel is the whole notches rolled in this Update, positive away from the player.
	Wheel               int
	Left, Right, Middle MouseButton
	// Finger is whether a finger is the pointer, which calls for larger targets.
	Finger bool

	drag drag
	// cursor is where the mouse itself is.
	cursor image.Point
	// rolled keeps the fractions of a notch that a touchpad sends.
	rolled float64
	// taken hides the left button until it is next pressed.
	taken bool
}

// MouseButton is one button of the mouse. A click shorter than an Update is
// Pressed, Held and Released at once.
type MouseButton struct {
	Pressed, Held, Released bool
}

func (m *Mouse) read(s *Snapshot, first bool) {
	m.Moved = !first && s.Cursor != m.cursor
	m.At, m.cursor, m.Finger, m.drag = s.Cursor, s.Cursor, false, drag{}
	m.rolled += s.Wheel
	m.Wheel = int(m.rolled)
	m.rolled -= float64(m.Wheel)
	if m.taken = m.taken && !s.MouseButtons[ebiten.MouseButtonLeft].Struck; !m.taken {
		m.Left.read(s.MouseButtons[ebiten.MouseButtonLeft])
	}
	m.Right.read(s.MouseButtons[ebiten.MouseButtonRight])
	m.Middle.read(s.MouseButtons[ebiten.MouseButtonMiddle])
}

// TakeClick reports whether the left button went down within an area in this Update.
// If so, whatever reads the mouse afterwards sees no part of that click.
func (d *Devices) TakeClick(area image.Rectangle) bool {
	if !d.mouse.Left.Pressed || !d.mouse.At.In(area) {
		return false
	}
	d.mouse.Left, d.mouse.taken = MouseButton{}, true
	return true
}

func (m *Mouse) clicked() bool { return m.Left.Pressed || m.Right.Pressed || m.Middle.Pressed }

func (b *MouseButton) read(s Switch) {
	wasDown := b.Held && !b.Released
	*b = MouseButton{Pressed: s.Struck, Held: s.Down || s.Struck, Released: !s.Down && (wasDown || s.Struck)}
}
