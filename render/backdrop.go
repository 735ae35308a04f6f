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
	altitude int // pixels from the bottom of the map
	tick     int
}

// drawBackdrop fills area with the sky and scenery. An area smaller than the
// screen shows the part around the horizon.
func (a *Art) drawBackdrop(t *theme, area image.Rectangle, from viewpoint) {
	c := a.canvas
	c.PushClip(area)
	c.PushOffset(area.Min.X+(area.Dx()-scenery.Width)/2, area.Min.Y+(area.Dy()-scenery.Height)*2/3)
	for x := 0; x < scenery.Width; x += t.sky.W {
		c.Draw(t.sky, x, 0)
	}
	if t.id != scenery.Foundry && t.id != scenery.Dunes {
		a.drawStars(t, from.tick)
	}
	if t.id == scenery.Summit {
		a.drawAurora(from)
	}
	a.glow(t.orbAt, t.orb.W+40, t.orbLight, 0.3)
	a.centred(t.orb, t.orbAt, canvas.Style{})
	for i, cloud := range t.clouds {
		x := scenery.Wrap(i*290-from.tick/(40-6*i)-from.across/(48-6*i), scenery.Width+cloud.W)
		c.Draw(cloud, x-cloud.W, t.cloudTop+i*34)
	}
	// The scenery sinks as the camera climbs, but ever more slowly, so that it
	// is still there at the top of the tallest map.
	const halfway = 500
	climb := float32(max(from.altitude, 0))
	sink := 260 * climb / (climb + halfway)
	for i, layer := range t.layers {
		x := -scenery.Wrap(round(float32(from.across)*layerDepths[i]), layer.W)
		y := scenery.Height - layer.H + round(sink*layerDepths[i])
		c.Draw(layer, x, y)
		c.Draw(layer, x+layer.W, y)
		if i == 0 && t.id == scenery.Harbour {
			a.drawMoonpath(t, y+scenery.HarbourHorizon, from.tick)
		}
	}
	c.Pop()
	c.Pop()
}

func (a *Art) drawStars(t *theme, tick int) {
	count, depth := 40, 90
	if t.id == scenery.Summit {
		count, depth = 130, 200
	}
	for i := range count {
		x, y := scenery.Noise(i, 1)%scenery.Width, scenery.Noise(i, 2)%depth
		shine := (0.65 + 0.35*sin(float32(tick%3600)/30+float32(i))) * (1 - float32(y)/float32(depth))
		if i%12 == 0 {
			a.centred(a.sprite("sparkle"), image.Pt(x, y), canvas.Style{Fade: 1 - shine})
		} else {
			a.canvas.Rect(x, y, 1, 1, canvas.Alpha(white, shine))
		}
	}
}

// drawMoonpath lays the moon's glitter on the water, from the horizon down.
func (a *Art) drawMoonpath(t *theme, horizon, tick int) {
	for i := range 44 {
		phase := float32(tick%36000)/40 + float32(scenery.Noise(i, 5)%63)
		half := 5 + i/3 + scenery.Noise(i, 6)%16 + round(4*sin(phase))
		x := t.orbAt.X + round(float32(6+i/2)*sin(phase/2))
		a.canvas.Rect(x-half, horizon+1+i*2+i*i/48, 2*half, 1, canvas.Alpha(t.orbLight, 0.75-float32(i)/70))
	}
}

// drawAurora hangs two curtains of light that ripple slowly.
func (a *Art) drawAurora(from viewpoint) {
	const ray = 4 // pixels wide
	colors, time := a.sheet.Ramp("summit.aurora"), float32(from.tick%36000)/200
	for curtain := range 2 {
		hem, veil, phase := colors[curtain], colors[2+curtain], float32(curtain)*2.4
		for x := 0; x < scenery.Width; x += ray {
			along := float32(x+from.across/40) / 100
			y := 118 - 34*curtain + round(24*sin(along*0.9+phase+time*0.4)+9*sin(along*2.7-time+phase))
			height := 52 + round(14*sin(along*5+time)+7*sin(along*23+phase))
			strength := (0.3 + 0.16*sin(along*1.6+phase-time*0.7) + 0.05*sin(along*31+time*2)) / float32(1+curtain)
			glow := canvas.Alpha(canvas.Mix(hem, veil, 0.5), strength*0.6)
			a.canvas.Gradient(canvas.XYWH(x, y-height, ray, height*2/3), canvas.Alpha(veil, 0), glow)
			a.canvas.Gradient(image.Rect(x, y-height+height*2/3, x+ray, y), glow, canvas.Alpha(hem, strength*1.4))
			a.canvas.Gradient(canvas.XYWH(x, y, ray, 5), canvas.Alpha(hem, strength*1.4), canvas.Alpha(hem, 0))
		}
	}
}

// drawWeather scatters each world's motes, such as fireflies or snow, over the part
// of the world in view. Each mote is a plain function of the tick.
func (a *Art) drawWeather(t *theme, view image.Rectangle, tick int) {
	const spanX, spanY = scenery.Width + 32, scenery.Height + 32
	count := [...]int{scenery.Grove: 26, scenery.Foundry: 44, scenery.Summit: 90, scenery.Dunes: 30, scenery.Harbour: 16}[t.id]
	for i := range count {
		pace, sway := 3+i%5, sin(float32(tick%36000)/50+float32(i))
		drift := [...]image.Point{
			scenery.Grove:   {tick * (pace - 5) / 24, -tick / 20},
			scenery.Foundry: {tick * pace / 40, -tick * pace / 12},
			scenery.Summit:  {-tick * pace / 14, tick * pace / 12},
			scenery.Dunes:   {tick * pace / 9, tick / 16},
			scenery.Harbour: {tick * pace / 60, -tick * pace / 30},
		}[t.id]
		at := view.Min.Add(image.Pt(
			scenery.Wrap(scenery.Noise(i, 3)%spanX+drift.X+round(9*sway)-view.Min.X*(pace+2)/8, spanX)-16,
			scenery.Wrap(scenery.Noise(i, 4)%spanY+drift.Y-view.Min.Y*(pace+2)/8, spanY)-16))
		shine := 0.55 + 0.45*sin(float32(tick%36000)/22+float32(i*7))
		switch t.id {
		case scenery.Grove:
			a.glow(at, 6, t.palette['9'], 0.3*shine)
			a.canvas.Rect(at.X, at.Y, 1, 1, canvas.Alpha(t.palette['h'], shine))
		case scenery.Foundry:
			a.canvas.Rect(at.X, at.Y, 1, 1+pace/6, canvas.Alpha(canvas.Mix(orange, yellow, shine), 0.8*shine))
		case scenery.Summit:
			a.canvas.Rect(at.X, at.Y, 1+pace/7, 1+pace/7, canvas.Alpha(white, float32(pace)/11))
		case scenery.Dunes:
			a.canvas.Rect(at.X, at.Y, 1+pace/6, 1, canvas.Alpha(t.palette['8'], 0.7*shine))
		case scenery.Harbour:
			a.glow(at, 7, t.orbLight, 0.25*shine)
			a.canvas.Rect(at.X, at.Y, 1+pace/6, 2+pace/6, canvas.Alpha(t.palette['h'], 0.6*shine))
		}
	}
}
