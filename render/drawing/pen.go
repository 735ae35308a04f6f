package drawing

import (
	"image"
	"math"
	"slices"
)

// Shade is how a pixel faces the light.
type Shade uint8

// The shades.
const (
	Plain Shade = iota
	Lit
	Shaded
	Shades
)

// Pixel is a paint's letter, or 0 where there is nothing, and its shade.
type Pixel struct {
	Paint byte
	Shade Shade
}

// The letters that are no colour.
const (
	erase   = '.'
	lighten = '+'
	darken  = '-'
)

// Frame says how a drawing is laid on pixels.
type Frame struct {
	// Size is of the picture, at the middle of whose lower edge the origin lies.
	Size image.Point
	// Scale is the pixels in one of the drawing's units.
	Scale float64
	// LitFromRight turns the shading round.
	LitFromRight bool
}

// Place is the pixel at a point of the drawing.
func (f Frame) Place(x, y float64) image.Point {
	at := f.toPixels(point{x: x, y: y})
	return image.Pt(int(math.Round(at.x)), int(math.Round(at.y)))
}

func (f Frame) toPixels(p point) point {
	return point{float64(f.Size.X)/2 + p.x*f.Scale, float64(f.Size.Y) - p.y*f.Scale, p.r * f.Scale}
}

// Paint returns the part's pixels, row by row.
func (part *Part) Paint(frame Frame) []Pixel {
	area := frame.Size.X * frame.Size.Y
	p := &pen{Frame: frame, pixels: make([]Pixel, area), mask: make([]bool, area)}
	for i := range part.shapes {
		p.shape = &part.shapes[i]
		for _, p.side = range []float64{1, -1} {
			for p.step = 0; p.step < max(1, p.row[0]); p.step++ {
				for turn := range max(1, int(p.round[0])) {
					p.sin, p.cos = math.Sincos(2 * math.Pi * float64(turn) / max(1, p.round[0]))
					p.trace(p, p.numbers)
					p.commit()
				}
			}
			if !p.both {
				break
			}
		}
	}
	return p.pixels
}

// pen gathers one copy of a shape in a mask, so that it can be shaded as a whole.
type pen struct {
	Frame
	*shape
	side, step, sin, cos float64 // which copy

	pixels []Pixel
	mask   []bool
	marked image.Rectangle
}

func (p *pen) place(at point) point {
	x, y := at.x-p.round[1], at.y-p.round[2]
	x, y = p.round[1]+x*p.cos-y*p.sin, p.round[2]+x*p.sin+y*p.cos
	return p.toPixels(point{(x + p.step*p.row[1]) * p.side, y + p.step*p.row[2], at.r})
}

// span marks the pixels of a row whose centres lie from left to right.
func (p *pen) span(left, right float64, y int) {
	r := image.Rect(int(math.Ceil(left-0.5)), y, int(math.Ceil(right-0.5)), y+1).Intersect(image.Rectangle{Max: p.Size})
	for x := r.Min.X; x < r.Max.X; x++ {
		p.mask[y*p.Size.X+x] = true
	}
	p.marked = p.marked.Union(r)
}

func (p *pen) polygon(points []point) {
	top, bottom := math.Inf(1), math.Inf(-1)
	for i := range points {
		points[i] = p.place(points[i])
		top, bottom = min(top, points[i].y), max(bottom, points[i].y)
	}
	var crossings []float64
	for y := int(top); y <= int(bottom); y++ {
		middle, from := float64(y)+0.5, points[len(points)-1]
		crossings = crossings[:0]
		for _, to := range points {
			if (from.y <= middle) != (to.y <= middle) {
				crossings = append(crossings, from.towards(to, (middle-from.y)/(to.y-from.y)).x)
			}
			from = to
		}
		slices.Sort(crossings)
		for i := 1; i < len(crossings); i += 2 {
			p.span(crossings[i-1], crossings[i], y)
		}
	}
}

// dot marks a disc, which is never less than a pixel.
func (p *pen) dot(at point) {
	at = p.place(at)
	p.span(math.Floor(at.x), math.Floor(at.x)+1, int(math.Floor(at.y)))
	for y := int(at.y - at.r); y <= int(at.y+at.r) && at.r > 0.6; y++ {
		if dy := float64(y) + 0.5 - at.y; dy*dy < at.r*at.r {
			half := math.Sqrt(at.r*at.r - dy*dy)
			p.span(at.x-half, at.x+half, y)
		}
	}
}

func (p *pen) stroke(points []point) {
	for i, to := range points[1:] {
		from := points[i]
		steps := math.Ceil(max(math.Abs(to.x-from.x), math.Abs(to.y-from.y), 0.1) * p.Scale / max(1, min(from.r, to.r)/2))
		for step := 0.0; step <= steps; step++ {
			p.dot(from.towards(to, step/steps))
		}
	}
}

// commit paints what is marked, and clears the marks. It goes upward, so that
// each row can still see the marks of the row above.
func (p *pen) commit() {
	for y := p.marked.Max.Y - 1; y >= p.marked.Min.Y; y-- {
		row := y * p.Size.X
		for x := p.marked.Min.X; x < p.marked.Max.X; x++ {
			first := x
			for ; x < p.marked.Max.X && p.mask[row+x]; x++ {
				p.mask[row+x] = false
			}
			for at := first; at < x; at++ {
				p.put(&p.pixels[row+at], p.shadeAt(at-first, x-first, y == 0 || !p.mask[row+at-p.Size.X]))
			}
		}
	}
	p.marked = image.Rectangle{}
}

// shadeAt rounds a run of pixels: its top and the edge towards the light are lit, and its far side is shaded.
func (p *pen) shadeAt(along, length int, top bool) Shade {
	if p.LitFromRight {
		along = length - 1 - along
	}
	switch {
	case p.flat || length < 3:
		return Plain
	case top || along <= min(length/10, 3):
		return Lit
	case length-along <= min(length/3, 26):
		return Shaded
	}
	return Plain
}

func (p *pen) put(pixel *Pixel, shade Shade) {
	switch {
	case p.paint == erase:
		*pixel = Pixel{}
	case p.paint == lighten:
		pixel.Shade = Lit
	case p.paint == darken:
		pixel.Shade = Shaded
	case !p.on:
		*pixel = Pixel{p.paint, shade}
	case pixel.Paint != 0:
		pixel.Paint = p.paint
	}
}
