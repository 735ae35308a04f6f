package render

import (
	"image"

	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// drawSky draws all that lies beyond the scenery.
func (s skyPainter) drawSky() {
	c := s.art.canvas
	for x := 0; x < scenery.Width/s.shrink; x += s.sky.W {
		c.Draw(s.sky.Sprite, x, 0)
	}
	if s.Galaxy {
		s.drawGalaxy()
	}
	s.drawStars()
	if s.Aurora {
		s.drawAurora()
	}
	if s.orb.W > 0 {
		s.glow(s.OrbAt.X, s.OrbAt.Y, s.orb.W*s.shrink+40, s.Glint, 0.3)
		s.art.centred(s.orb.Sprite, s.place(s.OrbAt.X, s.OrbAt.Y), canvas.Style{})
	}
	if s.weather.beyond != nil {
		s.weather.beyond(s)
	}
	for i := range s.clouds {
		cloud := s.clouds[i].Sprite
		span := scenery.Width + cloud.W*s.shrink
		x := scenery.Wrap((i*382+s.Shift)%1000*span/1000-s.tick/(40-i%4*6)-s.across/(48-i%4*6), span)
		c.Draw(cloud, x/s.shrink-cloud.W, s.CloudTop(i)/s.shrink)
	}
}

// drawStars has them reach further down the sky, the more there are.
func (s skyPainter) drawStars() {
	depth := 50 + s.Stars
	for i := range s.Stars / s.shrink {
		x, y := scenery.Noise(i, s.Shift+1)%scenery.Width, scenery.Noise(i, 2)%depth
		shine := (0.65 + 0.35*s.flicker(188, i)) * (1 - float32(y)/float32(depth))
		if i%12 == 0 && s.shrink == 1 {
			s.art.centred(s.art.sprite("sparkle"), image.Pt(x, y), canvas.Style{Fade: 1 - shine})
		} else {
			s.rect(x, y, 1, 1, canvas.Alpha(white, shine))
		}
	}
}

func (s skyPainter) drawGalaxy() {
	for i := range 9 {
		s.glow(i*72, 170-i*19+scenery.Noise(i, 7)%20, 90, canvas.Mix(blue, violet, float32(i%3)/2), 0.13)
	}
	for i := range 180 / s.shrink {
		x := scenery.Noise(i, 8) % scenery.Width
		s.rect(x, 150-x*19/72+scenery.Noise(i, 9)%30+scenery.Noise(i, 10)%30, 1, 1, canvas.Alpha(pink, float32(2+i%4)/10))
	}
}

// drawGlitter lays the light of the sun or moon on the water, from the horizon down.
func (s skyPainter) drawGlitter(horizon int) {
	for i := 0; i < 44; i += s.shrink {
		phase := scenery.Noise(i, 5) % 63
		half := 5 + i/3 + scenery.Noise(i, 6)%16 + round(4*s.wave(250, phase))
		x := s.OrbAt.X + round(float32(6+i/2)*s.wave(500, phase))
		s.rect(x-half, horizon+1+i*2+i*i/48, 2*half, 1, canvas.Alpha(s.Orb, 0.6-float32(i)/84))
	}
}

// drawAurora hangs two curtains of light that ripple slowly.
func (s skyPainter) drawAurora() {
	ray := 3 + s.shrink // pixels wide
	c, colors, time := s.art.canvas, s.art.sheet.Ramp("aurora.curtains"), float32(s.tick%36000)/200
	for curtain := range 2 {
		hem, veil, phase := colors[curtain], colors[2+curtain], float32(curtain)*2.4
		for x := 0; x < scenery.Width; x += ray {
			along := float32(x+s.Shift+s.across/40) / 100
			y := 118 - 34*curtain + round(24*sin(along*0.9+phase+time*0.4)+9*sin(along*2.7-time+phase))
			height := 52 + round(14*sin(along*5+time)+7*sin(along*23+phase))
			strength := (0.3 + 0.16*sin(along*1.6+phase-time*0.7) + 0.05*sin(along*31+time*2)) / float32(1+curtain)
			glow, lower := canvas.Alpha(canvas.Mix(hem, veil, 0.5), strength*0.6), height/3
			c.Gradient(s.area(x, y-height, ray, height-lower), canvas.Alpha(veil, 0), glow)
			c.Gradient(s.area(x, y-lower, ray, lower), glow, canvas.Alpha(hem, strength*1.4))
			c.Gradient(s.area(x, y, ray, 5), canvas.Alpha(hem, strength*1.4), canvas.Alpha(hem, 0))
		}
	}
}
