package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// drawTide draws a chaser that climbs as the sea. What it has drowned shows through near the surface.
func (s *painter) drawTide(f *domain.Fixture, front int, strength float32) {
	const step, murk = 2, 7 * tileSize
	ink := func(rgb uint32, alpha float32) canvas.Color { return canvas.Alpha(canvas.RGB(rgb), alpha*strength) }
	shallow, deep, foam := ink(0x1f9fb0, 0.72), ink(0x062838, 0.95), ink(0xe8fff8, 1)
	area, level := rectOf(f.Box()), -front
	left, right, calm := max(area.Min.X, s.view.Min.X&^(step-1)), min(area.Max.X, s.view.Max.X), level+8
	if left >= right {
		return
	}
	s.canvas.Gradient(s.zoom.rect(image.Rect(left, calm, right, calm+murk)), shallow, deep)
	s.fill(left, calm+murk, right-left, max(0, s.view.Max.Y-calm-murk), deep)
	beat := float32(s.beat % 3600)
	for x := left; x < right; x += step {
		along := float32(x % 4096)
		behind := level - 5 + round(3*sin(along/19-beat/11))
		top := level + round(2.5*sin(along/15+beat/9)+2*sin(along/37-beat/17))
		s.fill(x, behind, step, max(0, top-behind), ink(0x5cd8d0, 0.45))
		s.fill(x, top, step, calm-top, shallow)
		s.fill(x, top, step, 2+scenery.Noise(x/6, s.beat/8)%2, foam)
		const life = 40
		age := (s.beat + scenery.Noise(x, 0)) % life
		switch luck := scenery.Noise(x, (s.beat+scenery.Noise(x, 0))/life); luck % 9 {
		case 0: // spray
			s.fill(x, top-age*(life-age)/(18+luck>>8%30), 1, 2, foam)
		case 1: // a bubble
			s.fill(x, calm+luck>>8%murk+life-age, 2, 2, ink(0xa0f0e8, 0.4))
		}
	}
}
