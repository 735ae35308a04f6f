package scenery

import (
	"image"
	"math"
)

var foundryLayers = [4]layerPlan{{230, skyline}, {210, furnaces}, {170, machinery}, {300, scaffold}}

func skyline(s *silhouette) {
	for x := 0; x < s.w; x += s.between(14, 40) {
		w, top := s.between(24, 50), s.between(80, 124)
		s.block(x, top, w, s.h)
		if s.between(0, 1) == 0 {
			s.chimney(x+w/2, s.between(6, 64), s.between(5, 8))
		}
		for tooth := 0; tooth+8 <= w; tooth += 8 {
			s.line(x+tooth, top-1, x+tooth+5, top-4, 3)
		}
		s.windows(x+4, top+8, w-8, 22, 2)
	}
	s.rect(0, 130, s.w, s.h, body)
}

func furnaces(s *silhouette) {
	s.truss(0, 96, s.w, 9)
	for i := range 4 {
		x, top := i*160+s.between(0, 30), s.between(40, 76)
		s.chimney(x+12, top-s.between(20, 40), 11)
		s.oval(x+44, top+16, 22, 16, lit)
		s.oval(x+45, top+17, 21, 16, body)
		s.block(x+22, top+16, 44, s.h)
		s.block(x+20, top+22, 48, 3)
		s.block(x+20, top+64, 48, 3)
		s.oval(x+44, top+44, 11, 11, ember)
		s.oval(x+44, top+44, 8, 8, lamp)
		for bar := range 3 {
			s.rect(x+39+4*bar, top+33, 2, 22, shaded)
		}
		s.block(x+66, top+58, 52, s.h)
		s.windows(x+72, top+66, 38, 20, 3)
	}
	s.rect(0, 150, s.w, s.h, body)
}

func machinery(s *silhouette) {
	for i := range 3 {
		x := i*213 + s.between(0, 40)
		s.gear(x, 84, s.between(36, 50))
		s.gear(x+62, 112, 24)
		top := s.between(30, 66)
		s.block(x+104, top, 12, s.h)
		s.pipe(x+104, top, 56, 12)
		s.block(x+150, top+10, 12, s.h)
		s.block(x+148, top+40, 16, 4)
	}
	s.rect(0, 126, s.w, s.h, body)
	s.pipe(0, 116, s.w, 10)
}

func scaffold(s *silhouette) {
	for _, mast := range [...]image.Point{{90, 16}, {430, 110}} {
		x, top := mast.X, mast.Y
		for y := top; y < s.h; y += 20 {
			s.line(x+2, y, x+20, y+20, 2)
			s.line(x+20, y, x+2, y+20, 2)
		}
		s.block(x, top, 4, s.h)
		s.block(x+20, top, 4, s.h)
		s.truss(x-36, top+8, 144, 12)
		s.block(x-38, top+18, 20, 14)
		s.line(x+12, top-14, x+100, top+8, 1)
		s.line(x+12, top-14, x-34, top+8, 1)
		s.block(x+9, top-16, 6, 18)
		s.rect(x+92, top+20, 2, 50, body)
		s.oval(x+93, top+80, 13, 16, body)
		s.rect(x+78, top+60, 30, 13, empty)
		s.line(x+92, top+58, x+81, top+73, 1)
		s.line(x+93, top+58, x+104, top+73, 1)
		s.rect(x+82, top+72, 22, 2, lamp)
	}
	for x := 0; x < s.w; x += s.between(30, 70) {
		s.block(x, s.between(250, 272), s.between(24, 46), s.h)
	}
	s.rect(0, 280, s.w, s.h, body)
}

func (s *silhouette) chimney(x, top, w int) {
	s.block(x, top, w, s.h)
	s.block(x-1, top, w+2, 3)
	s.rect(x, top+8, w, 2, lit)
	s.rect(x+1, top-1, w-2, 1, lamp)
}

func (s *silhouette) windows(x, y, w, h, size int) {
	for row := 0; row < h; row += 2*size + 3 {
		for column := 0; column < w; column += 2*size + 1 {
			s.rect(x+column, y+row, size, size+1, [...]byte{lamp, ember, shaded, shaded}[s.between(0, 3)])
		}
	}
}

func (s *silhouette) truss(x, y, w, h int) {
	for at := 0; at+2*h <= w+h; at += 2 * h {
		s.line(x+at, y+h, x+at+h, y, 2)
		s.line(x+at+h, y, x+at+2*h, y+h, 2)
	}
	s.rect(x, y, w, 2, body)
	s.rect(x, y+h, w, 2, body)
}

func (s *silhouette) pipe(x, y, w, h int) {
	s.rect(x, y, w, h, body)
	s.rect(x, y+1, w, 2, lit)
	s.rect(x, y+h-3, w, 3, shaded)
	for at := 20; at < w; at += 64 {
		s.block(x+at, y-2, 5, h+4)
	}
}

func (s *silhouette) gear(x, y, radius int) {
	polar := func(i, count, r int) (int, int) {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(count))
		return x + int(cos*float64(r)), y + int(sin*float64(r))
	}
	teeth := radius / 3
	for i := range teeth {
		x0, y0 := polar(i, teeth, radius-4)
		x1, y1 := polar(i, teeth, radius+2)
		s.line(x0-3, y0-3, x1-3, y1-3, 7)
	}
	s.oval(x, y, radius, radius, body)
	s.oval(x, y, radius*4/5, radius*4/5, lit)
	s.oval(x, y-1, radius*4/5-1, radius*4/5-1, body)
	for i := range 6 {
		holeX, holeY := polar(i, 6, radius/2)
		s.oval(holeX, holeY, radius/6, radius/6, empty)
	}
	s.oval(x, y, radius/7, radius/7, lit)
}
