package canvas

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// corner is a point of the target (x, y) and the point of the atlas shown there (u, v).
type corner struct{ x, y, u, v float32 }

// nextQuad adds four vertices, clockwise from the top left, for the caller to fill.
func (c *Canvas) nextQuad() *[4]ebiten.Vertex {
	n := len(c.vertices)
	if n+4 > cap(c.vertices) {
		c.vertices = slices.Grow(c.vertices, max(n, 4096))
	}
	c.vertices = c.vertices[:n+4]
	return (*[4]ebiten.Vertex)(c.vertices[n:])
}

func (p *paint) set(vertex *ebiten.Vertex, x, y, u, v float32) {
	vertex.DstX, vertex.DstY, vertex.SrcX, vertex.SrcY = x, y, u, v
	vertex.ColorR, vertex.ColorG, vertex.ColorB, vertex.ColorA = p.r, p.g, p.b, p.a
	vertex.Custom0, vertex.Custom1, vertex.Custom2 = p.flashR, p.flashG, p.flashB
}

// texels is a part of the atlas. A flipped one has its ends swapped.
type texels struct{ u0, v0, u1, v1 float32 }

func (s Sprite) texels() texels {
	return texels{float32(s.x), float32(s.y), float32(s.x + s.W), float32(s.y + s.H)}
}

// upright stretches t over the pixels from (x0, y0) to (x1, y1), in the present
// coordinates. It returns the quad, or nil if it was clipped away.
func (c *Canvas) upright(x0, y0, x1, y1 int, t texels, p *paint) *[4]ebiten.Vertex {
	origin, clip := c.view.origin, &c.view.clip
	x0, y0, x1, y1 = x0+origin.X, y0+origin.Y, x1+origin.X, y1+origin.Y
	left, top := max(x0, clip.Min.X), max(y0, clip.Min.Y)
	right, bottom := min(x1, clip.Max.X), min(y1, clip.Max.Y)
	if left >= right || top >= bottom {
		return nil
	}
	if left != x0 || right != x1 {
		step := (t.u1 - t.u0) / float32(x1-x0)
		t.u0, t.u1 = t.u0+step*float32(left-x0), t.u1-step*float32(x1-right)
	}
	if top != y0 || bottom != y1 {
		step := (t.v1 - t.v0) / float32(y1-y0)
		t.v0, t.v1 = t.v0+step*float32(top-y0), t.v1-step*float32(y1-bottom)
	}
	q := c.nextQuad()
	p.set(&q[0], float32(left), float32(top), t.u0, t.v0)
	p.set(&q[1], float32(right), float32(top), t.u1, t.v0)
	p.set(&q[2], float32(right), float32(bottom), t.u1, t.v1)
	p.set(&q[3], float32(left), float32(bottom), t.u0, t.v1)
	return q
}

// polygon is a convex shape. Four clipping edges add at most four corners to a
// quad; the rest is slack for rounding.
type polygon struct {
	corners [16]corner
	n       int
}

// slanted draws any convex quad, given in the present coordinates.
func (c *Canvas) slanted(quad [4]corner, p *paint) {
	bounds := c.Bounds()
	if !slices.ContainsFunc(quad[:], func(k corner) bool { return k.outside(bounds) }) {
		c.fan(quad[:], p)
		return
	}
	shape := polygon{n: len(quad)}
	copy(shape.corners[:], quad[:])
	shape.clip(bounds)
	c.fan(shape.corners[:shape.n], p)
}

func (k corner) outside(r image.Rectangle) bool {
	return k.x < float32(r.Min.X) || k.x > float32(r.Max.X) || k.y < float32(r.Min.Y) || k.y > float32(r.Max.Y)
}

// fan covers a convex shape with quads that share its first corner.
func (c *Canvas) fan(corners []corner, p *paint) {
	dx, dy := float32(c.view.origin.X), float32(c.view.origin.Y)
	for first := 1; first+1 < len(corners); first += 2 {
		q := c.nextQuad()
		for i, index := range [4]int{0, first, first + 1, min(first+2, len(corners)-1)} {
			k := &corners[index]
			p.set(&q[i], k.x+dx, k.y+dy, k.u, k.v)
		}
	}
}

func (s *polygon) clip(r image.Rectangle) {
	s.keep(1, 0, -float32(r.Min.X))
	s.keep(-1, 0, float32(r.Max.X))
	s.keep(0, 1, -float32(r.Min.Y))
	s.keep(0, -1, float32(r.Max.Y))
}

// keep cuts away the side of the polygon where ax + by + c is negative.
func (s *polygon) keep(a, b, c float32) {
	depth := func(k corner) float32 { return a*k.x + b*k.y + c }
	if !slices.ContainsFunc(s.corners[:s.n], func(k corner) bool { return depth(k) < 0 }) {
		return
	}
	old := *s
	s.n = 0
	for i, from := range old.corners[:old.n] {
		to := old.corners[(i+1)%old.n]
		if depth(from) >= 0 {
			s.add(from)
		}
		if (depth(from) < 0) != (depth(to) < 0) {
			t := depth(from) / (depth(from) - depth(to))
			s.add(corner{lerp(from.x, to.x, t), lerp(from.y, to.y, t), lerp(from.u, to.u, t), lerp(from.v, to.v, t)})
		}
	}
}

func (s *polygon) add(k corner) {
	s.corners[s.n] = k
	s.n++
}
