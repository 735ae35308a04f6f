package scenery

import (
	"image"
	"math"

	"github.com/ghostline-game/ghostline/render/sheet"
)

func (s *silhouette) rect(x, y, w, h int, tone byte) {
	x, w = Wrap(x, s.w), min(max(w, 0), s.w)
	over := max(0, x+w-s.w)
	for row := max(0, y); row < min(s.h, y+h); row++ {
		line := s.pixels[row*s.w : (row+1)*s.w]
		fill(line[x:x+w-over], tone)
		fill(line[:over], tone)
	}
}

func fill(pixels []byte, tone byte) {
	for i := range pixels {
		pixels[i] = tone
	}
}

// block is a rectangle with a lit left edge and a shaded right side.
func (s *silhouette) block(x, y, w, h int) {
	s.rect(x, y, w, h, body)
	s.rect(x+w-w/4, y, w/4, h, shaded)
	s.rect(x, y, 1+w/16, h, lit)
	s.rect(x, y, w, 1, lit)
}

func (s *silhouette) oval(x, y, radiusX, radiusY int, tone byte) {
	for dy := -radiusY; dy < radiusY; dy++ {
		v := (float64(dy) + 0.5) / float64(radiusY)
		half := int(float64(radiusX)*math.Sqrt(1-v*v) + 0.5)
		s.rect(x-half, y+dy, 2*half, 1, tone)
	}
}

func (s *silhouette) line(x0, y0, x1, y1, thickness int) {
	steps := max(x1-x0, x0-x1, y1-y0, y0-y1, 1)
	for i := range steps + 1 {
		s.rect(x0+(x1-x0)*i/steps, y0+(y1-y0)*i/steps, thickness, thickness, body)
	}
}

// hills fills the picture below a rolling line about level, and returns the line.
func (s *silhouette) hills(level, swing int) (heightAt func(x int) int) {
	a, b := float64(s.between(0, 628))/100, float64(s.between(0, 628))/100
	heightAt = func(x int) int {
		turn := 2 * math.Pi * float64(x) / float64(s.w)
		return level + int(float64(swing)*(0.7*math.Sin(2*turn+a)+0.3*math.Sin(5*turn+b)))
	}
	s.rect(0, level+swing, s.w, s.h, body)
	for x := range s.w {
		top := heightAt(x)
		s.rect(x, top, 1, level+swing-top, body)
	}
	return heightAt
}

// peak is a mountain with a lit face, whose ridge wanders down from the summit.
// Snow lies on its top rows.
func (s *silhouette) peak(x, top, snow int) {
	left, right, ridge := x, x+1, x
	var leftStep, rightStep, ridgeStep int
	for y := top; y < s.h; y++ {
		if (y-top)%5 == 0 {
			leftStep, rightStep, ridgeStep = s.between(1, 4), s.between(1, 4), s.between(-2, 3)
		}
		left, right, ridge = left-(leftStep+y&1)/2, right+(rightStep+y&1)/2, ridge+ridgeStep/2
		ridge = min(max(ridge, left), right)
		s.rect(left, y, ridge-left, 1, lit)
		s.rect(ridge, y, right-ridge, 1, body)
		for at := left; at < right && y-top < snow*3/2; at++ {
			slope, tone := at+y/2, lamp
			if at >= ridge {
				slope, tone = at-y/2, ember
			}
			if y-top < snow*2/3+Noise(slope/4, top)%(snow*2/3) {
				s.rect(at, y, 1, 1, tone)
			}
		}
	}
}

// peaks is a range of count mountains whose summits lie in the top spread rows.
func (s *silhouette) peaks(count, spread, snow int) {
	for _, i := range s.random.Perm(count) {
		s.peak(i*s.w/count+s.between(-20, 20), i%2*spread/2+s.between(0, spread/2), snow)
	}
}

// pine is a conifer of drooping tiers, whose tips take the given tone.
func (s *silhouette) pine(x, foot, height int, tips byte) {
	tier := 3 + height/16
	s.rect(x-height/50, foot-height/4, 1+height/25, height/4, body)
	for y := range height * 7 / 8 {
		half := y/7 + y%tier*(2+y*3/height)/4 + Noise(x, y)%2*min(1, y/8)
		s.rect(x-half, foot-height+y, 2*half+1, 1, body)
		s.rect(x-half, foot-height+y, half*(tier-y%tier)/tier, 1, tips)
	}
}

// cloud is a long bank of billows, lit from below. Its underside is ragged, so
// that it is never taken for a platform.
func cloud(seed uint64, w, h int) *silhouette {
	s := newSilhouette(w, h, seed)
	for _, tone := range [...]byte{lit, body} {
		for x := 8; x < w-8; x += s.between(5, 13) {
			room := min(x, w-x)
			radius := 2 + room*s.between(h/5, h/2-3)*2/w
			y := h - 3 - radius - s.between(0, 2)
			if tone == lit {
				s.oval(x, h-4-s.between(0, 3), min(room, 3*radius+6), 1+radius/4, lit)
			} else {
				s.oval(x, y-3, min(room, radius*3/2+3), radius, body)
			}
		}
	}
	return s
}

// flat colours a silhouette without haze.
func (s *silhouette) flat(inks *sheet.Palette) *image.RGBA {
	return sheet.Grid{W: s.w, H: s.h, Letters: s.pixels}.Image(inks)
}
