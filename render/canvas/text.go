package canvas

import "github.com/ghostline-game/ghostline/render/font"

// The size of text at scale 1, in pixels.
const (
	CapHeight  = font.CapHeight
	LineHeight = font.LineHeight
)

// Align says which part of a line of text its x names.
type Align int

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// TextStyle says how to draw text. Only Color is required.
type TextStyle struct {
	Color   Color
	Shadow  Color // drawn one font pixel lower
	Outline Color // drawn one font pixel all round
	Scale   int   // 0 means 1
	Align   Align
	// MaxWidth, if positive, cuts a longer line short with an ellipsis.
	MaxWidth int
}

// TextWidth returns the width of one line at scale 1. Package font also
// shortens and wraps text.
func TextWidth(s string) int { return font.Width(s) }

// Text draws one line with the top of its capitals at y, and returns its width.
func (c *Canvas) Text(s string, x, y int, ink Color) int {
	return c.letters(font.Compose(s), x, y, 1, ink, false)
}

// TextStyled is Text with a style.
func (c *Canvas) TextStyled(s string, x, y int, style TextStyle) int {
	scale, dots := max(style.Scale, 1), ""
	s = font.Compose(s)
	if style.MaxWidth > 0 {
		if kept, cut := font.Cut(s, style.MaxWidth/scale); cut {
			s, dots = kept, font.Dots
		}
	}
	width := font.Width(s) * scale
	dotsAt := width + font.Spacing*scale
	if dots != "" {
		width = dotsAt + font.Width(dots)*scale
	}
	switch style.Align {
	case Center:
		x -= width / 2
	case Right:
		x -= width
	}
	layer := func(y int, ink Color, halo bool) {
		if ink.A != 0 {
			c.letters(s, x, y, scale, ink, halo)
			c.letters(dots, x+dotsAt, y, scale, ink, halo)
		}
	}
	layer(y+scale, style.Shadow, style.Outline.A != 0)
	layer(y, style.Outline, true)
	layer(y, style.Color, false)
	return width
}

// Paragraph draws s wrapped to width in the column whose left edge is x, and
// returns its height, a multiple of the line height.
func (c *Canvas) Paragraph(s string, x, y, width int, style TextStyle) int {
	scale := max(style.Scale, 1)
	switch style.Align {
	case Center:
		x += width / 2
	case Right:
		x += width
	}
	c.lines = font.Wrap(c.lines[:0], s, width/scale)
	for i, line := range c.lines {
		c.TextStyled(line, x, y+i*LineHeight*scale, style)
	}
	return len(c.lines) * LineHeight * scale
}

func (c *Canvas) letters(s string, x, y, scale int, ink Color, halo bool) int {
	p := tinted(ink)
	left, top := x-scale, y-(font.Ascent+1)*scale // cells have a margin
	width := 0
	for _, r := range s {
		g := c.glyph(r)
		cell := g.shape
		if halo {
			cell = g.halo
		}
		c.upright(left+width, top, left+width+cell.W*scale, top+cell.H*scale, cell.texels(), &p)
		width += g.advance * scale
	}
	return max(0, width-font.Spacing*scale)
}
