package sheet

import (
	"bytes"
	"image"
)

// The letters with a fixed meaning.
const (
	Clear = '.' // no pixel
	Ink   = 'k' // the colour of outlines
)

// Grid is a picture whose pixels are letters.
type Grid struct {
	W, H    int
	Letters []byte // row by row
}

// NewGrid returns a clear grid.
func NewGrid(w, h int) Grid { return Grid{w, h, bytes.Repeat([]byte{Clear}, w*h)} }

// At returns the letter at (x, y), which is Clear outside the grid.
func (g Grid) At(x, y int) byte {
	if x < 0 || y < 0 || x >= g.W || y >= g.H {
		return Clear
	}
	return g.Letters[y*g.W+x]
}

// Set changes the letter at (x, y), if that is inside the grid.
func (g Grid) Set(x, y int, letter byte) {
	if x >= 0 && y >= 0 && x < g.W && y < g.H {
		g.Letters[y*g.W+x] = letter
	}
}

// Find returns where letter first occurs.
func (g Grid) Find(letter byte) (at image.Point, ok bool) {
	i := bytes.IndexByte(g.Letters, letter)
	return image.Pt(i%g.W, i/g.W), i >= 0
}

// Paste lays top over g with its corner at (left, up).
func (g Grid) Paste(top Grid, left, up int) {
	for y := range top.H {
		for x, letter := range top.Letters[y*top.W : (y+1)*top.W] {
			if letter != Clear {
				g.Set(left+x, up+y, letter)
			}
		}
	}
}

// Outlined returns g one pixel larger all round, with Ink around its shapes.
func (g Grid) Outlined() Grid {
	out := NewGrid(g.W+2, g.H+2)
	for y := range g.H {
		for x, letter := range g.Letters[y*g.W : (y+1)*g.W] {
			if letter != Clear {
				at := (y+1)*out.W + x + 1
				out.Letters[at-1], out.Letters[at+1], out.Letters[at-out.W], out.Letters[at+out.W] = Ink, Ink, Ink, Ink
			}
		}
	}
	out.Paste(g, 1, 1)
	return out
}

// Turned returns g rotated clockwise by some quarter turns.
func (g Grid) Turned(quarters int) Grid {
	if quarters == 0 {
		return g
	}
	out := NewGrid(g.H, g.W)
	for i, letter := range g.Letters {
		out.Set(g.H-1-i/g.W, i%g.W, letter)
	}
	return out.Turned(quarters - 1)
}

// Image colours g with a palette.
func (g Grid) Image(p *Palette) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, g.W, g.H))
	for i, letter := range g.Letters {
		// Palette colours are opaque or clear, so they are premultiplied as they are.
		c := p[letter]
		*(*[4]byte)(img.Pix[4*i:]) = [4]byte{c.R, c.G, c.B, c.A}
	}
	return img
}
