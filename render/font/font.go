// Package font holds the shapes of the game's pixel font and measures text.
//
// Shapes come from the text source in assets. A letter with accents is composed
// from its parts, and anything else is taken from the Go font at the same
// size. The package does not draw, and is safe for concurrent use.
package font

import (
	"math/bits"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/ghostline-game/ghostline/assets"
)

// Metrics in pixels.
const (
	CapHeight  = 7  // from the top of a capital to the baseline
	LineHeight = 12 // from one line of text to the next
	Ascent     = 5  // rows above the capitals that stacked accents may use
	Descent    = 2  // rows below the baseline
	MaxWidth   = 14 // of one glyph
	Spacing    = 1  // between two glyphs

	// Height is the number of rows in a Glyph.
	Height = Ascent + CapHeight + Descent
)

// maxDerived bounds the cache of composed and other glyphs.
const maxDerived = 2048

// Glyph is the shape of one character.
type Glyph struct {
	// Rows holds the pixels, bit 0 leftmost. Row Ascent is the top of a capital.
	Rows [Height]uint16
	// Width is 0 for a character that takes no room.
	Width int
}

// Advance is the distance from this glyph's left edge to the next one's.
func (g *Glyph) Advance() int {
	if g.Width == 0 {
		return 0
	}
	return g.Width + Spacing
}

// top returns the first row with ink in it.
func (g *Glyph) top() int {
	for y, row := range g.Rows {
		if row != 0 {
			return y
		}
	}
	return Height
}

// inkWidth is the distance from the left edge to the rightmost pixel.
func (g *Glyph) inkWidth() int {
	var all uint16
	for _, row := range g.Rows {
		all |= row
	}
	return bits.Len16(all)
}

type face struct {
	drawn map[rune]*Glyph
	ascii [utf8.RuneSelf]*Glyph

	mu      sync.Mutex
	derived map[rune]*Glyph
}

var builtIn = sync.OnceValue(func() *face {
	drawn, err := parse(assets.Font)
	if err != nil {
		panic("font: assets/font.txt: " + err.Error())
	}
	f := &face{drawn: drawn, derived: map[rune]*Glyph{}}
	for r := range rune(utf8.RuneSelf) {
		f.ascii[r] = f.derive(r)
	}
	return f
})

// Shape returns the glyph for r, which the caller must not change. Control
// characters and every kind of space look like a space, invisible formatting
// characters take no room, and a character that no font has is a box.
func Shape(r rune) *Glyph { return builtIn().shape(r) }

func (f *face) shape(r rune) *Glyph {
	if uint32(r) < utf8.RuneSelf {
		return f.ascii[r]
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	g, ok := f.derived[r]
	if !ok {
		if len(f.derived) >= maxDerived {
			clear(f.derived)
		}
		g = f.derive(r)
		f.derived[r] = g
	}
	return g
}

func (f *face) derive(r rune) *Glyph {
	switch {
	case unicode.IsControl(r), unicode.IsSpace(r):
		return f.drawn[' ']
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		return &Glyph{}
	}
	if g, ok := f.drawn[r]; ok {
		return g
	}
	if g, ok := f.compose(r); ok {
		return g
	}
	if g, ok := other(r); ok {
		return g
	}
	return f.drawn[unicode.ReplacementChar]
}
