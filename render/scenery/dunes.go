package scenery

import (
	"math"
)

var dunesLayers = [4]layerPlan{
	{255, func(s *silhouette) {
		s.mesa(20, 44, 74)
		s.mesa(118, 62, 16)
		s.mesa(508, 54, 46)
		s.mesa(262, 70, 58)
		s.mesa(392, 48, 12)
		s.hills(104, 4)
	}},
	{228, func(s *silhouette) {
		s.temple(96, 30, 6)
		s.obelisk(214, 14, 8)
		s.arcade(452, 42, 5, 18)
		s.dunes(4, 52, 16)
	}},
	{198, func(s *silhouette) {
		for _, x := range [...]int{60, 78, 92, 388, 408} {
			s.palm(x, 74, s.between(44, 62), s.between(-12, 12))
		}
		s.gateway(232, 14, 46)
		s.obelisk(548, 6, 11)
		s.dunes(3, 52, 18)
	}},
	{236, func(s *silhouette) {
		s.palm(84, 170, 132, 26)
		s.palm(66, 170, 92, -22)
		s.palm(560, 170, 104, -16)
		for i, top := range [...]int{84, 84, 118, 102} {
			s.column(290+i*36, top, 14, i < 2)
		}
		s.block(282, 74, 66, 10)
		s.rect(340, 74, 8, 4, empty)
		s.dunes(2, 146, 14)
	}},
}

// dunes is two ranks of count dunes, whose crests lie in spread rows from top down.
func (s *silhouette) dunes(count, top, spread int) {
	for rank := range 2 {
		for i := range count {
			s.dune((2*i+rank)*s.w/(2*count)+s.between(-18, 18), top+rank*spread+s.between(0, spread/2))
		}
	}
	s.rect(0, s.h-4, s.w, 4, body)
}

// dune has a sunlit face with ripples and a shaded one, which meet in a winding ridge.
func (s *silhouette) dune(x, top int) {
	for y := top; y < s.h; y++ {
		down := float64(y - top)
		left, right := x-int(9*math.Sqrt(down)+2.2*down), x+int(7*math.Sqrt(down)+3*down)
		ridge := x + int((6+down/2)*math.Sin(down/9)-down/2)
		s.rect(left, y, ridge-left, 1, body)
		s.rect(ridge, y, right-ridge, 1, ember)
		s.rect(ridge, y, 2, 1, lamp)
		s.rect(right-5, y, 5, 1, lamp)
		if y%3 == 0 && right-ridge > 40 {
			s.rect(s.between(ridge+6, right-28), y, s.between(6, 20), 1, body)
		}
	}
}

// mesa is a flat hill with cliffs above its scree.
func (s *silhouette) mesa(x, top, width int) {
	for down := range s.h - top {
		flare := down/7 + max(0, down-24)*3/2 + Noise(x, down/4)%2
		s.rect(x-flare, top+down, width+2*flare, 1, body)
		if down%7 != 5 {
			sunlit := width/3 + flare + Noise(down/3, x)%4
			s.rect(x+width+flare-sunlit, top+down, sunlit, 1, ember)
		}
	}
}

func (s *silhouette) obelisk(x, top, width int) {
	for down := range s.h - top {
		half := min(1+down/2, width/3+down/24)
		s.rect(x-half, top+down, half, 1, shaded)
		s.rect(x, top+down, half, 1, ember)
	}
}

// column is fluted, and either has its capital or is broken off.
func (s *silhouette) column(x, top, width int, whole bool) {
	s.block(x, top, width, s.h)
	for flute := 3; flute < width-2; flute += 3 {
		s.rect(x+flute, top+4, 1, s.h, shaded)
	}
	if whole {
		s.block(x-2, top, width+4, 3)
		return
	}
	for at := range width {
		s.rect(x+at, top, 1, at/2+Noise(x, at/2)%3, empty)
	}
}

// temple is a row of columns whose roof has fallen from the last two.
func (s *silhouette) temple(x, top, columns int) {
	const width, span = 6, 13
	for i := range columns {
		fallen := max(0, i+3-columns)
		s.column(x+i*span, top+6+fallen*6, width, fallen == 0)
	}
	s.block(x-3, top, (columns-2)*span, 6)
}

// gateway is two towers with leaning sides, and a door between them.
func (s *silhouette) gateway(x, top, width int) {
	s.block(x+width/2, top+14, width, 9)
	for _, left := range [...]int{x, x + width*4/3} {
		for down := range s.h - top {
			s.rect(left-down/8, top+down, width*2/3+down/8*2, 1, body)
			s.rect(left+width*2/3+down/8-5, top+down, 5, 1, ember)
		}
		s.block(left-2, top, width*2/3+4, 3)
		s.rect(left+8, top+12, 2, 7, shaded)
		s.rect(left+17, top+12, 2, 7, shaded)
	}
}

// palm leans by so many pixels at its crown.
func (s *silhouette) palm(x, foot, height, lean int) {
	girth := 2 + height/44
	for up := range height {
		at := x + lean*up*up/(height*height)
		s.rect(at, foot-up, girth, 1, shaded)
		if up%4 == 0 {
			s.rect(at+1, foot-up, girth, 1, body)
		}
	}
	length := float64(height)/4 + 4
	for _, angle := range [...]float64{-0.25, 0.3, 0.8, 1.25, 1.85, 2.3, 2.85, 3.4} {
		for step := range int(length) {
			along := float64(step)
			dx, dy := along*math.Cos(angle), along*along/length*0.55-along*math.Sin(angle)
			leaf := 1 + int(math.Sin(along/length*math.Pi)*length/7)*(1+step%2)/2
			s.rect(x+lean+int(dx), foot-height+int(dy), 2, leaf+1, shaded)
		}
	}
}
