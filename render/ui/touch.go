package ui

import (
	"image"
	"math"

	"github.com/ghostline-game/ghostline/render/canvas"
)

// TouchButton is a round button for a thumb. The game shows through it.
type TouchButton struct {
	Centre image.Point
	Radius int
	Label  string
	Ink    canvas.Color
	Down   bool
	// Opacity is from 0 to 1.
	Opacity float32
}

// disc fills a circle, but for a hole in its middle.
func (p *Painter) disc(centre image.Point, radius, hole int, fill canvas.Color) {
	reach := func(radius, y int) int {
		return int(math.Sqrt(max(0, float64(radius*radius)-math.Pow(float64(y)+0.5, 2))) + 0.5)
	}
	for y := -radius; y < radius; y++ {
		outer, inner := reach(radius, y), reach(hole, y)
		if inner == 0 {
			p.c.Rect(centre.X-outer, centre.Y+y, 2*outer, 1, fill)
			continue
		}
		p.c.Rect(centre.X-outer, centre.Y+y, outer-inner, 1, fill)
		p.c.Rect(centre.X+inner, centre.Y+y, outer-inner, 1, fill)
	}
}

// TouchButton draws a button, with its label as large as fits.
func (p *Painter) TouchButton(b TouchButton) {
	const rim, shortLabel, longLabel = 2, 30, 38
	fill, edge, ink := canvas.Alpha(canvas.Mix(Night, b.Ink, 0.14), 0.5*b.Opacity), 0.7*b.Opacity, canvas.Mix(b.Ink, Bright, 0.6)
	if b.Down {
		fill, edge, ink = canvas.Alpha(b.Ink, 0.5*b.Opacity), b.Opacity, Bright
	}
	p.disc(b.Centre, b.Radius-rim, 0, fill)
	p.disc(b.Centre, b.Radius, b.Radius-rim, canvas.Alpha(b.Ink, edge))
	width, room := max(canvas.TextWidth(b.Label), 1), b.Radius*8/5
	if width > shortLabel { // so that Restart and Rewind, side by side, are of one size
		width, room = max(width, longLabel), 2*b.Radius-4*rim
	}
	p.symbol(b.Label, b.Centre, min(room/width, (b.Radius+8)/(2*canvas.CapHeight)), canvas.Alpha(ink, b.Opacity))
}

func (p *Painter) symbol(text string, centre image.Point, scale int, ink canvas.Color) {
	scale = max(scale, 1)
	p.c.TextStyled(text, centre.X, centre.Y-scale*canvas.CapHeight/2, canvas.TextStyle{Color: ink, Scale: scale, Align: canvas.Center})
}

// TouchStick draws a ring of arrows, lit the way that is held, and its knob.
func (p *Painter) TouchStick(ring TouchButton, knob, way image.Point) {
	down := ring.Down
	ring.Down = false
	p.TouchButton(ring)
	for _, arrow := range [...]struct {
		face string
		way  image.Point
	}{{"◀", image.Pt(-1, 0)}, {"▶", image.Pt(1, 0)}, {"▲", image.Pt(0, -1)}, {"▼", image.Pt(0, 1)}} {
		ink := Ink
		if arrow.way.X*way.X+arrow.way.Y*way.Y > 0 {
			ink = Accent
		}
		p.symbol(arrow.face, ring.Centre.Add(arrow.way.Mul(ring.Radius*7/10)), ring.Radius/24, canvas.Alpha(ink, ring.Opacity))
	}
	p.TouchButton(TouchButton{Centre: knob, Radius: ring.Radius * 2 / 5, Ink: Ink, Down: down, Opacity: ring.Opacity})
}
