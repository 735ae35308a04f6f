package font

import (
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	markRows   = 2   // every mark is drawn in two rows
	classAbove = 230 // Unicode's combining class for marks above a letter
	acute      = '\u0301'
)

// compose builds an accented letter from its base and marks.
func (f *face) compose(r rune) (*Glyph, bool) {
	parts := []rune(norm.NFD.String(string(r)))
	base, ok := f.drawn[parts[0]]
	if !ok {
		return nil, false
	}
	g := *base
	for i, part := range parts[1:] {
		mark, ok := f.drawn[part]
		if !ok {
			return nil, false
		}
		switch {
		case norm.NFD.PropertiesString(string(part)).CCC() != classAbove:
			g.stamp(mark, Ascent+CapHeight)
		case part == acute && unicode.IsUpper(r) && unicode.Is(unicode.Greek, r):
			g.addTonos()
		default:
			if i == 0 && unicode.Is(unicode.Soft_Dotted, parts[0]) {
				g.Rows[Ascent] = 0
			}
			g.stampAbove(mark)
		}
	}
	return &g, true
}

// stampAbove leaves one clear row between the letter and the mark where it can.
func (g *Glyph) stampAbove(mark *Glyph) {
	height := markRows
	if mark.Rows[Ascent+1] == 0 {
		height = 1
	}
	g.stamp(mark, max(0, g.top()-1-height))
}

// stamp centres a mark on the letter with its first row at y, widening a
// letter that is narrower than the mark.
func (g *Glyph) stamp(mark *Glyph, y int) {
	if mark.Width > g.Width {
		g.indent((mark.Width - g.Width) / 2)
		g.Width = mark.Width
	}
	for row := range markRows {
		g.Rows[y+row] |= mark.Rows[Ascent+row] << ((g.Width - mark.Width) / 2)
	}
}

// addTonos puts the accent where Greek capitals carry it: before the letter.
func (g *Glyph) addTonos() {
	g.indent(2)
	g.Rows[Ascent-1] |= 1
	g.Rows[Ascent] |= 1
}

func (g *Glyph) indent(pixels int) {
	for y := range g.Rows {
		g.Rows[y] <<= pixels
	}
	g.Width += pixels
}
