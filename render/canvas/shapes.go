package canvas

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// solid is the middle of the white pixel, which every shape is drawn from.
func (c *Canvas) solid() texels {
	u, v := float32(c.white.x)+0.5, float32(c.white.y)+0.5
	return texels{u, v, u, v}
}

// Rect fills the rectangle at (x, y) of size w by h.
func (c *Canvas) Rect(x, y, w, h int, fill Color) {
	p := tinted(fill)
	c.upright(x, y, x+w, y+h, c.solid(), &p)
}

// Fill fills r.
func (c *Canvas) Fill(r image.Rectangle, fill Color) {
	c.Rect(r.Min.X, r.Min.Y, r.Dx(), r.Dy(), fill)
}

// Polygon fills a convex shape with four corners, each an x and a y.
func (c *Canvas) Polygon(corners [4][2]float32, fill Color) {
	var quad [4]corner
	t, p := c.solid(), tinted(fill)
	for i, at := range corners {
		quad[i] = corner{at[0], at[1], t.u0, t.v0}
	}
	c.slanted(quad, &p)
}

// Outline draws a border one pixel thick just inside r.
func (c *Canvas) Outline(r image.Rectangle, edge Color) {
	if r.Dx() <= 2 || r.Dy() <= 2 {
		c.Fill(r, edge)
		return
	}
	c.Rect(r.Min.X, r.Min.Y, r.Dx(), 1, edge)
	c.Rect(r.Min.X, r.Max.Y-1, r.Dx(), 1, edge)
	c.Rect(r.Min.X, r.Min.Y+1, 1, r.Dy()-2, edge)
	c.Rect(r.Max.X-1, r.Min.Y+1, 1, r.Dy()-2, edge)
}

// Gradient fills r with a blend from its top to its bottom.
func (c *Canvas) Gradient(r image.Rectangle, top, bottom Color) {
	c.blend(r, top, bottom, func(v *ebiten.Vertex) float32 {
		return (v.DstY - float32(c.view.origin.Y+r.Min.Y)) / float32(r.Dy())
	})
}

// GradientAcross fills r with a blend from its left to its right.
func (c *Canvas) GradientAcross(r image.Rectangle, left, right Color) {
	c.blend(r, left, right, func(v *ebiten.Vertex) float32 {
		return (v.DstX - float32(c.view.origin.X+r.Min.X)) / float32(r.Dx())
	})
}

// blend colours the corners after clipping, so a clip does not squeeze the gradient.
func (c *Canvas) blend(r image.Rectangle, from, to Color, share func(*ebiten.Vertex) float32) {
	a, b := tinted(from), tinted(to)
	q := c.upright(r.Min.X, r.Min.Y, r.Max.X, r.Max.Y, c.solid(), &a)
	if q == nil {
		return
	}
	for i := range q {
		v, t := &q[i], share(&q[i])
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = lerp(a.r, b.r, t), lerp(a.g, b.g, t), lerp(a.b, b.b, t), lerp(a.a, b.a, t)
	}
}

// Line draws a line one pixel thick that includes both of its ends.
func (c *Canvas) Line(x0, y0, x1, y1 int, ink Color) {
	left, top := min(x0, x1), min(y0, y1)
	w, h := max(x0, x1)-left, max(y0, y1)-top
	if w == 0 || h == 0 {
		c.Rect(left, top, w+1, h+1, ink)
		return
	}
	// A band one pixel thick along the shorter axis covers exactly one pixel
	// centre for each step along the longer one.
	steps := float32(max(w, h))
	overX, overY := float32(x1-x0)/steps/2, float32(y1-y0)/steps/2
	ax, ay := float32(x0)+0.5-overX, float32(y0)+0.5-overY
	bx, by := float32(x1)+0.5+overX, float32(y1)+0.5+overY
	var sideX, sideY float32 = 0, 0.5
	if h > w {
		sideX, sideY = 0.5, 0
	}
	t, p := c.solid(), tinted(ink)
	c.slanted([4]corner{
		{ax - sideX, ay - sideY, t.u0, t.v0}, {bx - sideX, by - sideY, t.u0, t.v0},
		{bx + sideX, by + sideY, t.u0, t.v0}, {ax + sideX, ay + sideY, t.u0, t.v0},
	}, &p)
}
