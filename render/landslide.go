package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// drawLandslide is the chaser of the mountains and the desert: billows of the
// world's ground cover, with its hazard's points along the edge that kills.
func (s *painter) drawLandslide(f *domain.Fixture, front int, strength float32) {
	const ranks, apart, tail = 5, 14, 5 * tileSize
	l, colors := lane{s, f.Heading}, s.look.palette
	area := l.into(rectOf(f.Box()))
	band := func(from, to int) image.Rectangle {
		return image.Rectangle{image.Pt(from, area.Min.Y), image.Pt(to, area.Max.Y)}
	}
	body, back := canvas.Alpha(colors['6'], 0.95*strength), min(area.Min.X, front-ranks*apart)
	l.shade(band(back-tail, back), canvas.Alpha(body, 0), body)
	l.shade(band(back, front-apart), body, body)
	l.shade(band(front-apart, front+4*tileSize), canvas.Alpha(red, 0.4*strength), canvas.Alpha(red, 0))
	shown := band(front-ranks*apart, front).Intersect(l.into(s.view).Inset(-2 * tileSize))
	first, points := shown.Min.Y&^(tileSize-1)+tileSize/2, s.look.hazards[(quartersOf(f.Heading)+1)%4]
	for y := first; y < shown.Max.Y; y += tileSize {
		sprite := points.at(y / tileSize)
		size := l.into(image.Rect(0, 0, sprite.W, sprite.H)).Size()
		at := canvas.XYWH(front+3-size.X-scenery.Noise(y, s.beat/4)%3, y-size.Y/2, size.X, size.Y)
		s.canvas.Stretch(sprite, l.onCanvas(at), canvas.Alpha(canvas.White, strength))
	}
	for rank := range ranks {
		light := canvas.Mix(colors['9'], colors['6'], float32(rank)/(ranks-0.5))
		for y := first; y < shown.Max.Y; y += tileSize {
			luck := scenery.Noise(y, rank)
			roll := heading(float32(s.beat%3600)/40 + float32(luck%16)/16).times(3).pixel()
			at, radius := l.onCanvas(canvas.XYWH(front-21-rank*apart+roll.X, y+roll.Y+luck>>8%9-4, 0, 0)).Min, s.zoom.apply(10+luck>>4%4)
			s.ring(at, radius+1, radius+1, canvas.Alpha(canvas.Mix(light, colors['2'], 0.45), strength))
			s.ring(at.Sub(image.Pt(0, 1)), radius, radius, canvas.Alpha(light, strength))
			if age := (s.beat + luck>>12) % 24; rank == 0 && luck%3 == 0 {
				chunk := canvas.XYWH(front-10+2*age, y+(luck>>8%5-2)*age/3, 3, 3)
				s.canvas.Fill(l.onCanvas(chunk), canvas.Alpha(light, strength*float32(24-age)/12))
			}
		}
	}
}
