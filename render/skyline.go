package render

import (
	"image"

	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/drawing"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// landmarkTop is the row of the screen at which a landmark's picture begins.
const landmarkTop = 12

// drawLandmark draws the level's landmark, sunk by some pixels.
func (s skyPainter) drawLandmark(sunk int) {
	if !s.art.Options.Shake {
		s.tick = 0
	}
	corner := image.Pt(s.landmarkAt-scenery.LandmarkWidth/2, landmarkTop+sunk)
	for i := range s.Landmark.Parts {
		s.drawPart(&s.Landmark.Parts[i], s.parts[i].Sprite, corner)
	}
	for _, e := range s.Landmark.Effects {
		s.drawEffect(e, corner.Add(s.Landmark.Frame.Place(e.X, e.Y)))
	}
}

func (s skyPainter) drawPart(part *drawing.Part, sprite canvas.Sprite, corner image.Point) {
	var style canvas.Style
	var pivot image.Point
	ticks, frame := int(part.Seconds*60), s.Landmark.Frame
	switch part.Motion {
	case drawing.Spin:
		pivot, style.Angle = frame.Place(part.X, part.Y), s.cycle(ticks)*fullTurn
	case drawing.Sway:
		pivot, style.Angle = frame.Place(part.X, part.Y), s.wave(ticks, 0)*float32(part.Degrees)*fullTurn/360
	case drawing.Slide:
		corner = corner.Add(vecOf(frame.Place(part.X, part.Y).Sub(frame.Place(0, 0))).times(s.wave(ticks, 0)).pixel())
	case drawing.Still:
	}
	pivot = s.place(pivot.X, pivot.Y)
	style.PivotX, style.PivotY = float32(pivot.X), float32(pivot.Y)
	at := s.place(corner.X, corner.Y).Add(pivot)
	s.art.canvas.DrawStyled(sprite, at.X, at.Y, style)
}

func (s skyPainter) drawEffect(e drawing.Effect, at image.Point) {
	color, size := s.Landmark.Inks[e.Paint][drawing.Plain], int(e.Size*s.Landmark.Frame.Scale)
	switch e.Kind {
	case drawing.Shine:
		s.glow(at.X, at.Y, size, color, 0.36+0.06*s.flicker(170, at.Y))
	case drawing.Smoke:
		const puffs, apart = 9, 50 // ticks
		for i := range puffs {
			age := float32(s.tick%apart+i*apart) / (puffs * apart)
			radius := round(float32(size) * (1.2 + 3*age))
			sway := scenery.Noise(s.tick/apart-i, at.Y)%17 - 8
			s.puff(at.X+round(age*(age*float32(5*size)+float32(sway))), at.Y-round(age*float32(size)*6), radius, radius, canvas.Alpha(color, min(8*age, 1-age)))
		}
	case drawing.Beam:
		across := sin(s.cycle(720)*fullTurn + 4.2)
		turns := float32(0.001)
		if across < 0 {
			across, turns = -across, 0.5
		}
		s.ray(at.X, at.Y, 8+round(float32(size)*across), 44, turns, color, 0.55)
	case drawing.Pour:
		for i := range 14 {
			down := (s.tick*(3+i%3)/6 + scenery.Noise(i, 11)) % size
			s.rect(at.X+(i-7)*size/150, at.Y+down, 1, min(7, size-down), canvas.Alpha(canvas.Mix(color, white, 0.4), 0.7))
		}
	}
}
