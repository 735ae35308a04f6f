package canvas

import (
	"cmp"
	"image"
	"math"
)

// Style changes how a sprite is drawn. The zero Style draws it as it is.
type Style struct {
	// PivotX and PivotY name the point of the sprite, after flipping, that is
	// placed at the given position and that scaling and rotation leave still.
	PivotX, PivotY float32
	// FlipX and FlipY mirror the picture within its own rectangle.
	FlipX, FlipY bool
	// ScaleX and ScaleY are positive factors; 0 means 1.
	ScaleX, ScaleY float32
	// Angle is a clockwise rotation in radians.
	Angle float32
	// Tint multiplies the colours and the opacity; the zero Color means White.
	Tint Color
	// Fade runs from 0, as opaque as Tint allows, to 1, invisible.
	Fade float32
	// Flash replaces the colours by its own, as far as its alpha says: an
	// opaque Flash draws a silhouette.
	Flash Color
	// Glow adds the sprite's light to what is beneath instead of covering it.
	Glow bool
}

// Draw draws s with its top left corner at (x, y).
func (c *Canvas) Draw(s Sprite, x, y int) {
	c.upright(x, y, x+s.W, y+s.H, s.texels(), &paint{r: 1, g: 1, b: 1, a: 1})
}

// DrawTinted is Draw with the colours and opacity multiplied by tint.
func (c *Canvas) DrawTinted(s Sprite, x, y int, tint Color) {
	p := tinted(tint)
	c.upright(x, y, x+s.W, y+s.H, s.texels(), &p)
}

// Stretch is DrawTinted with s scaled to fill r.
func (c *Canvas) Stretch(s Sprite, r image.Rectangle, tint Color) {
	if s.W == 0 || s.H == 0 {
		return
	}
	p := tinted(tint)
	c.upright(r.Min.X, r.Min.Y, r.Max.X, r.Max.Y, s.texels(), &p)
}

// Lay is Stretch for one of a row of tiles, which all have one scale. A tile that carries on from the one
// laid just before it, both on the target and in the atlas, widens that quad and needs none of its own.
func (c *Canvas) Lay(s Sprite, r image.Rectangle, tint Color) {
	n := len(c.vertices)
	if c.Stretch(s, r, tint); len(c.vertices) == n {
		return
	}
	if n > 0 && n == c.laid {
		if before, q := c.vertices[n-4:n], c.vertices[n:]; before[1] == q[0] && before[2] == q[3] {
			before[1], before[2], c.vertices = q[1], q[2], c.vertices[:n]
		}
	}
	c.laid = len(c.vertices)
}

// DrawShaded is DrawTinted with a tint for each corner, clockwise from the top left, blended between them.
func (c *Canvas) DrawShaded(s Sprite, x, y int, tints [4]Color) {
	q := c.upright(x, y, x+s.W, y+s.H, s.texels(), &paint{})
	if q == nil {
		return
	}
	for i := range q { // after clipping, as for a gradient
		v := &q[i]
		across, down := (v.DstX-float32(c.view.origin.X+x))/float32(s.W), (v.DstY-float32(c.view.origin.Y+y))/float32(s.H)
		p := tinted(Mix(Mix(tints[0], tints[1], across), Mix(tints[3], tints[2], across), down))
		v.ColorR, v.ColorG, v.ColorB, v.ColorA = p.r, p.g, p.b, p.a
	}
}

// DrawStyled draws s with the style's pivot at (x, y).
func (c *Canvas) DrawStyled(s Sprite, x, y int, style Style) {
	t, p := s.texels(), style.paint()
	if style.FlipX {
		t.u0, t.u1 = t.u1, t.u0
	}
	if style.FlipY {
		t.v0, t.v1 = t.v1, t.v0
	}
	scaleX, scaleY := cmp.Or(style.ScaleX, 1), cmp.Or(style.ScaleY, 1)
	left, top := -style.PivotX*scaleX, -style.PivotY*scaleY
	right, bottom := left+float32(s.W)*scaleX, top+float32(s.H)*scaleY
	if style.Angle == 0 {
		c.upright(x+round(left), y+round(top), x+round(right), y+round(bottom), t, &p)
		return
	}
	sin64, cos64 := math.Sincos(float64(style.Angle))
	sin, cos := float32(sin64), float32(cos64)
	turn := func(dx, dy, u, v float32) corner {
		return corner{float32(x) + dx*cos - dy*sin, float32(y) + dx*sin + dy*cos, u, v}
	}
	c.slanted([4]corner{
		turn(left, top, t.u0, t.v0), turn(right, top, t.u1, t.v0),
		turn(right, bottom, t.u1, t.v1), turn(left, bottom, t.u0, t.v1),
	}, &p)
}

func round(v float32) int { return int(math.Floor(float64(v) + 0.5)) }

func (s *Style) paint() paint {
	p, flash := tinted(cmp.Or(s.Tint, White)), tinted(s.Flash)
	opacity := 1 - unit(s.Fade)
	own := opacity * (1 - flash.a)
	p.r, p.g, p.b, p.a = p.r*own, p.g*own, p.b*own, p.a*opacity
	p.flashR, p.flashG, p.flashB = flash.r*p.a, flash.g*p.a, flash.b*p.a
	if s.Glow {
		p.a = 0
	}
	return p
}
