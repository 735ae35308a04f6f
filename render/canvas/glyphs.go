package canvas

import (
	"image"
	"unicode/utf8"

	"github.com/ghostline-game/ghostline/render/font"
)

// Each glyph has two cells, side by side: its shape, and its shape grown by one
// pixel all round for outlines. Both have a margin of one pixel.
const (
	cellWidth   = font.MaxWidth + 2
	cellHeight  = font.Height + 2
	slotsPerRow = atlasWidth / (2 * cellWidth)
	slotCount   = 10 * slotsPerRow
)

// glyph is a character's pictures in the atlas.
type glyph struct {
	shape, halo Sprite
	advance     int
}

// glyphCache keeps ASCII for good, and as many other characters as fit.
type glyphCache struct {
	sheet  Sprite
	ascii  [utf8.RuneSelf]glyph
	others map[rune]*glyph
}

func (g *glyphCache) init(a *atlas) {
	g.sheet = a.reserve(atlasWidth, slotCount/slotsPerRow*cellHeight)
	g.others = map[rune]*glyph{}
	rows := g.sheet.Sub(0, 0, atlasWidth, len(g.ascii)/slotsPerRow*cellHeight)
	pixels := image.NewRGBA(rows.area())
	for r := range g.ascii {
		g.ascii[r] = paintGlyph(pixels, g.slot(r), font.Shape(rune(r)))
	}
	a.pending = append(a.pending, pixels)
}

func (g *glyphCache) slot(index int) Sprite {
	return g.sheet.Sub(index%slotsPerRow*2*cellWidth, index/slotsPerRow*cellHeight, 2*cellWidth, cellHeight)
}

func (c *Canvas) glyph(r rune) *glyph {
	cache := &c.glyphs
	if r < utf8.RuneSelf {
		return &cache.ascii[r]
	}
	if g, ok := cache.others[r]; ok {
		return g
	}
	if len(cache.ascii)+len(cache.others) == slotCount {
		c.flush() // what is already in the batch needs the old pictures
		clear(cache.others)
	}
	slot := cache.slot(len(cache.ascii) + len(cache.others))
	pixels := image.NewRGBA(slot.area())
	g := paintGlyph(pixels, slot, font.Shape(r))
	c.atlas.pending = append(c.atlas.pending, pixels)
	cache.others[r] = &g
	return &g
}

// paintGlyph draws both cells of slot into pixels, whose bounds are in the atlas.
func paintGlyph(pixels *image.RGBA, slot Sprite, shape *font.Glyph) glyph {
	g := glyph{advance: shape.Advance()}
	var halo [cellHeight]uint16
	for y, row := range shape.Rows {
		paintRow(pixels, slot.x+1, slot.y+1+y, row)
		for dy := range 3 {
			halo[y+dy] |= row | row<<1 | row<<2
		}
	}
	if halo == [cellHeight]uint16{} {
		return g
	}
	for y, row := range halo {
		paintRow(pixels, slot.x+cellWidth, slot.y+y, row)
	}
	g.shape = slot.Sub(0, 0, shape.Width+2, cellHeight)
	g.halo = slot.Sub(cellWidth, 0, shape.Width+2, cellHeight)
	return g
}

func paintRow(pixels *image.RGBA, x, y int, row uint16) {
	for at := pixels.PixOffset(x, y); row != 0; at, row = at+4, row>>1 {
		if row&1 != 0 {
			copy(pixels.Pix[at:], "\xff\xff\xff\xff")
		}
	}
}
