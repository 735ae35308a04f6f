package render

import (
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// drawLightning strikes every few seconds, far off. It lights only the sky about it.
func (s skyPainter) drawLightning() {
	const every, lasts = 330, 36 // ticks
	strike, left := s.tick/every, 1-float32(s.tick%every)/lasts
	if left <= 0 || !s.art.Options.Flashes {
		return
	}
	x := scenery.Wrap(s.OrbAt.X+strike*233, scenery.Width)
	s.glow(x, 70, 240, s.Orb, 0.4*left)
	for y, fork := 20, x; y < 230; y += 14 {
		step := scenery.Noise(strike, y)%21 - 10
		s.line(x, y, step, 14, canvas.Alpha(white, left))
		s.line(x+1, y, step, 14, canvas.Alpha(s.Orb, left))
		if x += step; y < 90 {
			fork = x
		} else if y < 160 {
			s.line(fork, y, 9-step/2, 14, canvas.Alpha(s.Orb, left*0.7))
			fork += 9 - step/2
		}
	}
}

// drawRainbow stands opposite the sun.
func (s skyPainter) drawRainbow() {
	const radius, band, pieces = 230, 4, 40
	centre := vec{float32(scenery.Width*3/4 - s.OrbAt.X/2), 280}
	var ways [pieces + 1]vec
	for i := range ways {
		ways[i] = heading(0.5 + float32(i)/(2*pieces))
	}
	small, step := 1/float32(s.shrink), min(s.shrink, 2) // a small one is as round with half the pieces
	corner := func(way vec, reach int) [2]float32 {
		at := centre.plus(way.times(float32(reach))).times(small)
		return [2]float32{at.x, at.y}
	}
	for i, color := range [...]canvas.Color{red, orange, yellow, green, blue, violet} {
		outer, inner, pale := radius-i*band, radius-(i+1)*band, canvas.Alpha(canvas.Mix(color, white, 0.2), 0.42)
		for piece := 0; piece < pieces; piece += step {
			from, to := ways[piece], ways[piece+step]
			s.art.canvas.Polygon([4][2]float32{corner(from, outer), corner(to, outer), corner(to, inner), corner(from, inner)}, pale)
		}
	}
}

func (s skyPainter) drawMeteors() {
	const lasts = 110 // ticks
	for i := range 7 {
		tick := s.tick + i*47
		fall, age := tick/(2*lasts), tick%(2*lasts)
		x, y := scenery.Noise(fall, i)%scenery.Width+100-2*age, scenery.Noise(i, fall)%90-10+age
		shine := min(1, float32(min(age, lasts-age))/24)
		for part := 0; part < 4 && shine > 0; part++ {
			s.line(x+part*12, y-part*6, 10, -5, canvas.Alpha(canvas.Mix(white, cyan, float32(part)/3), shine/float32(1+part)))
		}
		s.glow(x, y, 9, cyan, max(0, shine)/2)
	}
}

// drawBirds flies two skeins across. They are small and faint, unlike any enemy.
func (s skyPainter) drawBirds() {
	for i := range 20 {
		skein, rank := i%2, i/2-4
		x := scenery.Wrap(skein*390+s.Shift+s.tick/(4+skein)-s.across/30, scenery.Width+100) - max(rank, -rank)*14
		y := 70 + skein*44 + rank*(6-2*skein) + round(2*s.wave(200, i))
		span, lift := 2+s.shrink, round(2*s.wave(44, i)+0.6)
		s.line(x, y, span, -lift, s.Layers[2])
		s.line(x, y, -span, -lift, s.Layers[2])
	}
}

func (s skyPainter) drawSunbeams() {
	first := float32(0.02)
	if s.OrbAt.X > scenery.Width/2 {
		first = 0.27
	}
	for i := range 6 {
		s.ray(s.OrbAt.X, s.OrbAt.Y, 620, 36+i%3*22, first+float32(i)*0.042+0.004*s.wave(900, i), s.Glint, 0.17+0.06*s.wave(420, 2*i))
	}
}
