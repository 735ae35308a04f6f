package scenery

import (
	"image"

	"github.com/ghostline-game/ghostline/render/sheet"
)

var summitLayers = [4]layerPlan{
	{240, func(s *silhouette) { s.peaks(4, 70, 60) }},
	{170, func(s *silhouette) { s.peaks(7, 50, 22) }},
	{120, func(s *silhouette) {
		ground := s.hills(60, 14)
		for x := 0; x < s.w; x += s.between(4, 18) {
			s.pine(x, ground(x)+5, s.between(18, 44), lit)
		}
	}},
	{170, func(s *silhouette) {
		ground := s.hills(146, 8)
		for x := 0; x < s.w-40; x += s.between(110, 190) {
			s.pine(x, ground(x)+8, s.between(100, 140), ember)
			s.pine(x+s.between(26, 40), ground(x)+12, s.between(56, 90), ember)
		}
	}},
}

func summitSky(b *Backdrop, art *sheet.Sheet) {
	sky, light := art.Ramp("summit.sky"), art.Ramp("summit.light")
	moon := newSilhouette(44, 44, 0)
	moon.oval(22, 22, 22, 22, body)
	moon.oval(20, 20, 20, 20, lit)
	for _, crater := range [...]struct{ x, y, radius int }{{14, 13, 4}, {28, 24, 6}, {13, 29, 3}, {27, 9, 2}, {21, 35, 2}} {
		moon.oval(crater.x, crater.y, crater.radius, crater.radius, body)
	}
	b.Orb, b.OrbAt = moon.flat(blend(light[1], light[0], 1, 3), light[1]), image.Pt(500, 74)
	b.CloudTop = 140
	for i := range 2 {
		b.Clouds = append(b.Clouds, cloud(uint64(i+20), 190+i*50, 26).flat(sky[6+i], sky[7+i]))
	}
}
