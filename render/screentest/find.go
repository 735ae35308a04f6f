package screentest

import (
	"cmp"
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/render/font"
)

const (
	maxScale = 6
	// Colors are compared by the channel that differs most.
	sameInk = 16
	// legible is the mean contrast that text needs. What lies behind a dialog's
	// veil has less, so it is not found.
	legible = 70
	// clearance, in font pixels, is wider than a space.
	clearance = 6
)

// Sees reports whether one line of text is legible in the frame, in any colour
// and at any whole scale. It may be part of a longer line.
func (f Frame) Sees(text string) bool { return len(f.FindAll(text)) > 0 }

// Find returns the first of FindAll.
func (f Frame) Find(text string) (image.Rectangle, bool) {
	if all := f.FindAll(text); len(all) > 0 {
		return all[0], true
	}
	return image.Rectangle{}, false
}

// FindAll returns every place that shows the text, from the top of its capitals
// to its baseline. Those that stand alone come before whole words of a longer
// line, and those before parts of words. Ties go small before large, then in
// reading order.
func (f Frame) FindAll(text string) []image.Rectangle {
	p := newPattern(text)
	if len(p.ink) == 0 {
		return nil
	}
	var matches []match
	edges := f.edges()
	for scale := 1; scale <= maxScale; scale++ {
		matches = p.search(f, edges, scale, matches)
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.room, a.room) })
	areas := make([]image.Rectangle, len(matches))
	for i, m := range matches {
		areas[i] = m.area
	}
	return areas
}

type match struct {
	area image.Rectangle
	room int // clear font pixels on the nearer side, up to clearance
}

// pattern is a line of text as font pixels, from the top left of its capitals.
type pattern struct {
	width      int
	bounds     image.Rectangle
	ink, paper []image.Point
}

func newPattern(text string) pattern {
	p := pattern{width: font.Width(text)}
	left := 0
	for _, r := range font.Compose(text) {
		g := font.Shape(r)
		for x := range g.Advance() {
			for y, row := range g.Rows {
				at := image.Pt(left+x, y-font.Ascent)
				switch {
				case row>>x&1 != 0:
					p.ink = append(p.ink, at)
				case at.Y >= 0 && at.Y < font.CapHeight && at.X < p.width:
					p.paper = append(p.paper, at)
				default:
					continue
				}
				p.bounds = p.bounds.Union(image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))})
			}
		}
		left += g.Advance()
	}
	return p
}

func (p *pattern) search(f Frame, edges []image.Point, scale int, matches []match) []match {
	offsets := func(points []image.Point) []int {
		result := make([]int, len(points))
		for i, at := range points {
			result[i] = (at.Y*f.Stride + at.X*4) * scale
		}
		return result
	}
	ink, paper := offsets(p.ink), offsets(p.paper)
	// The last pixel of the anchor is an edge, so only edges need be tried.
	corner := p.anchor().Add(image.Pt(1, 1)).Mul(scale).Sub(image.Pt(1, 1))
	for _, edge := range edges {
		x, y := edge.X-corner.X, edge.Y-corner.Y
		if x < f.Rect.Min.X || x+p.width*scale > f.Rect.Max.X || y+p.bounds.Min.Y*scale < f.Rect.Min.Y || y+p.bounds.Max.Y*scale > f.Rect.Max.Y {
			continue
		}
		// Each font pixel is probed at both ends of its diagonal, so large text matches once.
		origin := f.PixOffset(x, y)
		if f.shows(origin, ink, paper) && f.shows(origin+(f.Stride+4)*(scale-1), ink, paper) {
			area := image.Rect(x, y, x+p.width*scale, y+font.CapHeight*scale)
			matches = append(matches, match{area, f.room(area, scale, origin+ink[0])})
		}
	}
	return matches
}

// anchor is a font pixel of ink with none to its right.
func (p *pattern) anchor() image.Point {
	for _, at := range p.ink {
		if slices.Contains(p.paper, at.Add(image.Pt(1, 0))) {
			return at
		}
	}
	return p.ink[len(p.ink)-1]
}

// edges are the pixels that differ from the one to their right, in reading order.
func (f Frame) edges() (edges []image.Point) {
	for y := f.Rect.Min.Y; y < f.Rect.Max.Y; y++ {
		for x, at := f.Rect.Min.X, f.PixOffset(f.Rect.Min.X, y); x < f.Rect.Max.X; x, at = x+1, at+4 {
			if x == f.Rect.Max.X-1 || [4]byte(f.Pix[at:]) != [4]byte(f.Pix[at+4:]) && f.contrast(at, at+4) > sameInk {
				edges = append(edges, image.Pt(x, y))
			}
		}
	}
	return edges
}

func (f Frame) shows(origin int, ink, paper []int) bool {
	first, total := origin+ink[0], 0
	for _, offset := range paper {
		contrast := f.contrast(first, origin+offset)
		if contrast <= sameInk {
			return false
		}
		total += contrast
	}
	for _, offset := range ink {
		if f.contrast(first, origin+offset) > sameInk {
			return false
		}
	}
	return total >= legible*len(paper)
}

func (f Frame) room(area image.Rectangle, scale, ink int) int {
	for gap := range clearance {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for _, x := range [...]int{area.Min.X - 1 - gap*scale, area.Max.X + gap*scale} {
				if image.Pt(x, y).In(f.Rect) && f.contrast(ink, f.PixOffset(x, y)) == 0 {
					return gap
				}
			}
		}
	}
	return clearance
}

// contrast compares the pixels at two offsets of Pix.
func (f Frame) contrast(a, b int) int {
	most := 0
	for channel := range 3 {
		difference := int(f.Pix[a+channel]) - int(f.Pix[b+channel])
		most = max(most, difference, -difference)
	}
	return most
}
