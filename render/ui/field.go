package ui

import (
	"image"

	"github.com/ghostline-game/ghostline/render/canvas"
)

// Field is a line of text being typed. What lies between Anchor and Caret is selected.
type Field struct {
	Area          image.Rectangle
	Text          []rune
	Anchor, Caret int
}

// x is where the gap before a letter is. The text scrolls to keep the caret in view.
func (f Field) x(place int) int {
	inner := sides(f.Area, 6, 6)
	width := func(place int) int { return canvas.TextWidth(string(f.Text[:place])) }
	return inner.Min.X - max(0, width(f.Caret)+1-inner.Dx()) + width(place)
}

// PlaceAt is the place in the text that is nearest to a column of the screen.
func (f Field) PlaceAt(x int) (place int) {
	for place < len(f.Text) && f.x(place)+f.x(place+1) < 2*x {
		place++
	}
	return place
}

// Field draws a field with its selection, and its caret if that is lit.
func (p *Painter) Field(f Field, caretLit bool) {
	p.box(f.Area, Night, Accent)
	y := TextY(f.Area)
	p.c.PushClip(f.Area.Inset(2))
	if f.Anchor != f.Caret {
		from, to := f.x(min(f.Anchor, f.Caret)), f.x(max(f.Anchor, f.Caret))
		p.c.Rect(from, y-3, to-from+1, canvas.CapHeight+7, canvas.Mix(Night, Accent, 0.45))
	}
	p.c.Text(string(f.Text), f.x(0), y, Bright)
	if caretLit {
		p.c.Rect(f.x(f.Caret), y-3, 1, canvas.CapHeight+7, Accent)
	}
	p.c.Pop()
}
