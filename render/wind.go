package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// drawWind fills an area with a haze and with gusts that move at the wind's speed.
// A dashed line runs along each side, since the gusts alone leave its edge unclear.
func (s *painter) drawWind(f *domain.Fixture) {
	const spacing, apart, fade = 112, 8, 20 // pixels between gusts along and across, and over which they fade
	l := lane{s, f.Heading}
	area, gone := l.into(rectOf(f.Box())), s.travelled(f)
	shown := area.Intersect(l.into(s.view).Inset(-2 * tileSize))
	s.canvas.PushClip(l.onCanvas(area))
	l.shade(area, canvas.Alpha(cyan, 0.2), canvas.Alpha(cyan, 0.07))
	if s.zoom < 0 {
		l.drawChevrons(shown, gone)
		s.canvas.Pop()
		s.canvas.Outline(l.onCanvas(area), canvas.Alpha(cyan, 0.7))
		return
	}
	for y := shown.Min.Y &^ (apart - 1); y < shown.Max.Y; y += apart {
		luck := scenery.Noise(y, f.At.Col)
		frame := 1
		if luck>>8%3 == 0 && !l.vertical() { // on end, a curl looks like a letter
			frame = 0
		}
		offset := gone + y/apart*43 + luck%24
		for x := shown.Min.X + scenery.Wrap(offset-shown.Min.X, spacing); x < shown.Max.X+fade; x += spacing {
			strength := float32(min(x-area.Min.X, area.Max.X+fade-x, fade)) / fade
			l.stamp("gust", frame, image.Pt(x, y+apart/2+1), canvas.Alpha(ink, 0.3*strength)) // for a pale sky
			l.stamp("gust", frame, image.Pt(x, y+apart/2), canvas.Alpha(canvas.White, 0.7*strength))
		}
	}
	for x := shown.Min.X - tileSize + scenery.Wrap(gone-shown.Min.X, tileSize); x < shown.Max.X; x += tileSize {
		for _, y := range [...]int{area.Min.Y, area.Max.Y - 1} {
			s.canvas.Fill(l.onCanvas(canvas.XYWH(x, y, tileSize/2, 1)), canvas.Alpha(cyan, 0.5))
		}
	}
	s.canvas.Pop()
}

// drawChevrons stands in for the gusts on a map that is drawn small, where
// their thin lines would be lost. Chevrons keep their size at any zoom.
func (l lane) drawChevrons(shown image.Rectangle, gone int) {
	chevron, apart := l.turned("chevron", quartersOf(l.heading))[0], (-l.zoom).apply(tileSize)
	for y := shown.Min.Y + min(apart, shown.Dy())/2; y < shown.Max.Y; y += apart {
		for x := shown.Min.X - apart + scenery.Wrap(gone-shown.Min.X, apart); x < shown.Max.X+apart; x += apart {
			l.centred(chevron, l.onCanvas(canvas.XYWH(x, y, 0, 0)).Min, canvas.Style{Fade: 0.25})
		}
	}
}
