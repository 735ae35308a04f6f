package render

import (
	"image"

	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// layerDepths is each layer's speed as a share of the camera's, from far to near.
var layerDepths = [...]float32{0.05, 0.12, 0.24, 0.42}

// viewpoint is where a backdrop is seen from.
type viewpoint struct {
	across   int // pixels from the left of the map
	travel   int // the most that across can be
	altitude int // pixels from the bottom of the map
	tick     int
}

// skyPainter draws one picture of a backdrop. It takes places on the life-size
// screen, and shrinks them as the backdrop is shrunk.
type skyPainter struct {
	art *Art
	*backdrop
	viewpoint
	// landmarkAt is the middle of the landmark, across the screen.
	landmarkAt int
}

// drawBackdrop fills area with the sky and scenery. An area smaller than the
// screen shows the part around the horizon.
func (a *Art) drawBackdrop(b *backdrop, area image.Rectangle, from viewpoint) {
	// The landmark moves over the screen as the level is crossed, never out of sight and clear of the sun.
	const depth, widest = 0.085, 230
	crossing := min(widest, round(float32(from.travel)*depth))
	passed := crossing * min(max(from.across, 0), from.travel) / max(from.travel, 1)
	s := skyPainter{a, b, from, scenery.Width - 140 - passed}
	if b.OrbAt.X > scenery.Width/2 {
		s.landmarkAt = 140 + crossing - passed
	}
	s.draw(area, (scenery.Height-area.Dy())*2/3)
}

// draw shows the middle of the backdrop in area, from a row down.
func (s skyPainter) draw(area image.Rectangle, top int) {
	c := s.art.canvas
	c.PushClip(area)
	c.PushOffset(area.Min.X+(area.Dx()-scenery.Width/s.shrink)/2, area.Min.Y-top/s.shrink)
	s.drawSky()
	// The scenery sinks as the camera climbs, but ever more slowly, so that it
	// is still there at the top of the tallest map.
	const halfway = 500
	climb := float32(max(s.altitude, 0))
	sink := 260 * climb / (climb + halfway)
	for i := range s.layers {
		layer := s.layers[i].Sprite
		if layer.W == 0 {
			break
		}
		x := -scenery.Wrap((round(float32(s.across)*layerDepths[i])+s.Shift*(i+1))/s.shrink, layer.W)
		y := scenery.Height - layer.H*s.shrink + round(sink*layerDepths[i])
		c.Draw(layer, x, y/s.shrink)
		c.Draw(layer, x+layer.W, y/s.shrink)
		if i == 0 && s.Theme == scenery.Harbour && s.orb.W > 0 {
			s.drawGlitter(y + scenery.HarbourHorizon)
		}
		if i == 0 && s.Landmark != nil {
			s.drawLandmark(round(sink * layerDepths[0]))
		}
		if s.weather.mist > 0 {
			s.drawMist(i, round(sink*layerDepths[i]))
		}
	}
	if !s.weather.indoors || s.shrink > 1 {
		s.drawMotes(image.Pt(s.across, -s.altitude))
	}
	c.Pop()
	c.Pop()
}

func (s skyPainter) place(x, y int) image.Point { return image.Pt(x/s.shrink, y/s.shrink) }

// area is never less than a pixel each way.
func (s skyPainter) area(x, y, w, h int) image.Rectangle {
	from, to := s.place(x, y), s.place(x+w, y+h)
	return canvas.XYWH(from.X, from.Y, max(1, to.X-from.X), max(1, to.Y-from.Y))
}

func (s skyPainter) rect(x, y, w, h int, color canvas.Color) {
	s.art.canvas.Fill(s.area(x, y, w, h), color)
}

func (s skyPainter) line(x, y, dx, dy int, color canvas.Color) {
	from, to := s.place(x, y), s.place(x+dx, y+dy)
	s.art.canvas.Line(from.X, from.Y, to.X, to.Y, color)
}

func (s skyPainter) glow(x, y, radius int, color canvas.Color, strength float32) {
	s.art.glow(s.place(x, y), radius/s.shrink, color, strength)
}

// puff is a soft oval of a colour, about a point.
func (s skyPainter) puff(x, y, radiusX, radiusY int, color canvas.Color) {
	s.art.canvas.Stretch(s.art.halo, s.area(x-radiusX, y-radiusY, 2*radiusX, 2*radiusY), color)
}

// ray is a soft shaft of light that leaves a point, at some turns clockwise from the right.
func (s skyPainter) ray(x, y, length, width int, turns float32, color canvas.Color, strength float32) {
	halo, at := s.art.halo, s.place(x, y)
	half := halo.Sub(halo.W/3, 0, halo.W*2/3, halo.H)
	s.art.canvas.DrawStyled(half, at.X, at.Y, canvas.Style{
		PivotY: float32(half.H) / 2, ScaleX: float32(length) / float32(half.W*s.shrink), ScaleY: float32(width) / float32(half.H*s.shrink),
		Angle: turns * fullTurn, Tint: color, Fade: 1 - strength, Glow: true,
	})
}

const fullTurn = 6.2831853

// cycle is how far the time has come through a period of some ticks, from 0 to 1.
func (s skyPainter) cycle(ticks int) float32 { return float32(s.tick%ticks) / float32(ticks) }

// wave goes from -1 to 1 and back in some ticks. Each phase starts it at another place.
func (s skyPainter) wave(ticks, phase int) float32 {
	return sin(s.cycle(ticks)*fullTurn + float32(phase))
}

// flicker is a wave of brightness, which is steady when flashes are off.
func (s skyPainter) flicker(ticks, phase int) float32 {
	if !s.art.Options.Flashes {
		return 0
	}
	return s.wave(ticks, phase)
}
