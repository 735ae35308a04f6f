package scenery

import (
	"image"
)

var groveLayers = [4]layerPlan{
	{200, func(s *silhouette) { s.peaks(6, 56, 0) }},
	{200, ruinedHills},
	{150, func(s *silhouette) {
		ground := s.hills(78, 12)
		for x := 0; x < s.w; x += s.between(9, 24) {
			if s.between(0, 2) == 0 {
				s.tree(x, ground(x)+6, s.between(34, 52))
			} else {
				s.pine(x, ground(x)+6, s.between(30, 66), lit)
			}
		}
	}},
	{250, func(s *silhouette) {
		ground := s.hills(214, 8)
		s.tree(70, ground(70), 190)
		s.tree(400, ground(400), 130)
		s.arcade(200, 140, 2, 44)
		s.pine(540, ground(540)+8, 120, lit)
		s.pine(572, ground(572)+8, 84, lit)
		for x := 0; x < s.w; x += s.between(16, 44) {
			s.foliage(x, ground(x), s.between(10, 20))
		}
	}},
}

func ruinedHills(s *silhouette) {
	s.arcade(60, 62, 7, 24)
	for _, tower := range []image.Rectangle{image.Rect(232, 24, 256, 0), image.Rect(470, 44, 488, 0), image.Rect(496, 12, 520, 0)} {
		x, top, w := tower.Min.X, tower.Max.Y, tower.Dx()
		s.block(x, top, w, s.h)
		s.block(x-2, top+6, w+4, 4)
		for notch := 3; notch < w; notch += 7 {
			s.rect(x+notch, top, 3, 3+notch/4, empty)
		}
		s.rect(x+w/2-2, top+18, 3, 7, lamp)
		s.rect(x+w/2-2, top+38, 3, 7, empty)
	}
	ground := s.hills(104, 14)
	for x := 0; x < s.w; x += s.between(3, 12) {
		s.pine(x, ground(x)+4, s.between(10, 24), body)
	}
}

// arcade is a row of arches that has crumbled along its top.
func (s *silhouette) arcade(x, top, arches, span int) {
	pier := span / 4
	s.rect(x, top, arches*span+pier, s.h, body)
	for i := range arches + 1 {
		left := x + i*span
		s.block(left, top+span/2, pier, s.h)
		if radius := (span - pier) / 2; i < arches {
			s.oval(left+pier+radius, top+pier+radius, radius, radius, empty)
			s.rect(left+pier, top+pier+radius, span-pier, span, empty)
		}
		s.rect(left-1, top+span*5/8, pier+2, 2, lit)
	}
	s.rect(x, top, arches*span+pier, 1, lit)
	for at := 0; at < arches*span; at += s.between(span/3, span) {
		s.rect(x+at, top, s.between(3, span/3), s.between(0, pier/2+1), empty)
	}
}

// tree is a broad tree with a crooked trunk.
func (s *silhouette) tree(x, foot, height int) {
	girth, crown := 2+height/13, foot-height*2/3
	for y := crown; y < foot+8; y++ {
		bend := (y - crown) * (foot - y) * 40 / (height * height) * girth / 8
		flare := max(0, y-foot+height/6) / 3
		s.rect(x+bend-girth/2-flare, y, girth+2*flare, 1, body)
		s.rect(x+bend-girth/2-flare, y, 1+girth/8, 1, lit)
	}
	for _, bough := range [...]image.Point{{-9, 3}, {9, 5}, {-5, -3}, {6, -2}, {0, -5}, {0, 1}} {
		tip := image.Pt(x+bough.X*height/32, crown+bough.Y*height/32)
		s.line(x-girth/4, crown+height/3, tip.X, tip.Y, 1+girth/4)
		s.foliage(tip.X, tip.Y, height/6)
	}
}

// foliage is a mass of leaves, lit from above.
func (s *silhouette) foliage(x, y, radius int) {
	leaf := 2 + radius/6
	s.oval(x, y, radius, radius*2/3, body)
	for i := range radius + 4 {
		dx := s.between(-radius, radius)
		dy := (radius - dx*dx/radius) * s.between(4, 7) / 10
		if i%3 != 0 {
			dy = -dy
			s.oval(x+dx, y+dy-1, leaf+1, leaf-1, lit)
		}
		s.oval(x+dx+1, y+dy+1, leaf+1, leaf-1, body)
	}
}
