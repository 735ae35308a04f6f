package scenery

import (
	"image"
)

// HarbourHorizon is how many rows of the harbour's farthest layer lie above its water.
const HarbourHorizon = 84

var harbourLayers = [4]layerPlan{{220, headland}, {230, fleet}, {170, waterfront}, {290, wharf}}

// headland is the far shore: a town on a hill, and a mole.
func headland(s *silhouette) {
	const shore = HarbourHorizon
	hill := func(x int) int { return shore - x*(330-x)*(480-x)/170000 }
	for x := range 330 {
		s.rect(230+x, hill(x), 1, shore, body)
	}
	for x := 18; x < 300; x += s.between(8, 14) {
		for y := hill(x) + s.between(-2, 4); y < shore-6; y += s.between(9, 20) {
			left := 226 + x + s.between(-3, 3)
			s.gable(left, y, 8, 4)
			s.rect(left, y, 8, 5, shaded)
			s.rect(left+s.between(1, 5), y+1, 2, 2, [...]byte{lamp, lamp, ember, shaded}[s.between(0, 3)])
		}
	}
	s.block(352, 16, 8, 24)
	s.gable(352, 16, 8, 14)
	s.rect(355, 21, 2, 3, lamp)
	s.rect(540, shore-3, 80, 3, body)
	s.water(shore, lit)
}

// fleet is ships at anchor. Only their reflections are painted, on the water of the layer behind.
func fleet(s *silhouette) {
	const waterline = 124
	s.ship(70, waterline, 3, 96)
	s.ship(300, waterline, 1, 50)
	s.ship(420, waterline, 2, 76)
	s.water(waterline, empty)
}

// waterfront is two rows of gabled houses on piles, with lanterns strung between them.
func waterfront(s *silhouette) {
	const deck, waterline = 106, 120
	for _, row := range [...]struct{ from, to int }{{10, 190}, {380, 490}} {
		x := row.from
		for x < row.to {
			w, eaves := 2*s.between(11, 16), s.between(48, 78)
			s.block(x+w-8, eaves-w/2-2, 4, 16)
			s.gable(x-2, eaves, w+4, w*2/3)
			s.block(x, eaves, w, deck-eaves)
			s.oval(x+w/2, eaves-6, 2, 2, ember)
			s.windows(x+4, eaves+6, w-9, deck-eaves-12, 3)
			x += w + s.between(0, 3)
		}
		s.block(row.from-14, deck, x-row.from+100, 3)
		for pile := row.from - 12; pile < x+86; pile += 12 {
			s.rect(pile, deck, 2, waterline-deck, body)
		}
		s.rect(x+76, 66, 2, deck-66, body)
		s.festoon(x-2, 76, x+76, 68, 12, 1)
	}
	s.water(waterline, empty)
}

// wharf is the near quay, with a timber crane, a mast and cargo.
func wharf(s *silhouette) {
	const deck = 262
	s.block(250, 96, 8, deck)
	s.line(216, deck, 250, 170, 4)
	s.line(288, deck, 254, 170, 4)
	s.line(254, 150, 342, 62, 4)
	s.line(254, 96, 342, 62, 1)
	s.line(252, 96, 200, deck, 1)
	s.oval(344, 64, 5, 5, body)
	s.rect(347, 64, 1, 76, body)
	s.line(347, 140, 336, 154, 1)
	s.line(347, 140, 358, 154, 1)
	s.crate(335, 154, 24)
	s.gear(254, 226, 20)

	s.block(560, 120, 5, deck)
	s.rect(540, 146, 46, 2, body)
	s.shrouds(562, 148, deck, 26)
	s.festoon(258, 190, 410, 214, 22, 2)
	s.festoon(410, 214, 562, 180, 20, 2)
	s.block(409, 210, 4, deck)
	for _, stack := range [...]image.Point{{40, 1}, {60, 2}, {80, 1}, {150, 1}, {456, 2}, {476, 1}} {
		for level := range stack.Y {
			s.crate(stack.X+3*level, deck-19*(level+1), 19)
		}
	}
	for x := 0; x < s.w; x += 32 {
		s.block(x, deck-s.between(4, 12), 6, s.h)
		s.line(x+4, deck+6, x+32, deck+20, 2)
	}
	s.rect(0, deck, s.w, 5, body)
	s.rect(0, deck, s.w, 1, lit)
	s.rect(0, deck+20, s.w, s.h, body)
}

// gable is a pointed roof that stands on the row eaves.
func (s *silhouette) gable(x, eaves, w, h int) {
	for y := range h {
		half := 1 + (w/2-1)*(y+1)/h
		s.rect(x+w/2-half, eaves-h+y, 2*half, 1, body)
		s.rect(x+w/2-half, eaves-h+y, 1+w/16, 1, lit)
	}
}

func (s *silhouette) crate(x, y, size int) {
	s.block(x, y, size, size)
	s.rect(x+3, y+3, size-6, size-6, shaded)
	s.line(x+2, y+size-4, x+size-4, y+2, 2)
}

// festoon is a sagging line with lanterns of that radius along it.
func (s *silhouette) festoon(x0, y0, x1, y1, sag, radius int) {
	span := x1 - x0
	for at := range span {
		y := y0 + (y1-y0)*at/span + 4*sag*at*(span-at)/(span*span)
		s.rect(x0+at, y, 1, 1, body)
		if at%(9*radius) == 6*radius {
			s.oval(x0+at, y+radius+2, radius+1, radius+2, ember)
			s.oval(x0+at, y+radius+2, radius, radius+1, lamp)
		}
	}
}

// shrouds are the lines that spread from a masthead down to the deck.
func (s *silhouette) shrouds(x, top, deck, spread int) {
	for _, foot := range [...]int{-spread, -spread * 2 / 3, spread * 2 / 3, spread} {
		s.line(x, top, x+foot, deck, 1)
	}
}

// ship is a square-rigger whose stern is at x and whose tallest mast is that high.
func (s *silhouette) ship(x, waterline, masts, height int) {
	bay, side := height*3/8, 3+height/10
	length, deck := (masts+1)*bay, waterline-side
	for y := range side {
		s.rect(x+y/2, deck+y, length-2*y, 1, body)
	}
	s.block(x-2, deck-side/2, bay*2/3, side/2+1)
	s.rect(x, deck+1, length-2, 1, lit)
	for port := 6; port < length-2*side; port += 9 {
		s.rect(x+port, deck+side/3, 2, 2, lamp)
	}
	s.rect(x-2, deck-side/2-4, 2, 3, lamp)
	s.line(x+length-4, deck, x+length+bay/2, deck-side, 1)
	for i := range masts {
		mast, tall := x+(i+1)*bay, height-(i+masts)%2*height/6
		top := deck - tall
		s.shrouds(mast, top+tall/3, deck, bay/3)
		s.rect(mast, top, 2, tall, body)
		s.rect(mast+2, top, 6, 2, body)
		for yard := range 3 {
			half, y := bay*(3+yard)/11, top+tall*(1+2*yard)/8
			for row := range tall / 6 {
				belly := row * (tall/6 - row) * 12 / (tall * tall / 36)
				s.rect(mast-half+belly, y+row, 2*half, 1, body)
				s.rect(mast-half+belly, y+row, half/2, 1, lit)
			}
			s.rect(mast-half-2, y, 2*half+5, 1, shaded)
		}
		if i == masts-1 {
			s.line(mast, top+4, x+length+bay/2, deck-side, 1)
		}
	}
}

// water fills the picture below a line with a tone, and mirrors in it what
// stands above, in ripples that break up as they come nearer.
func (s *silhouette) water(line int, tone byte) {
	s.rect(0, line, s.w, s.h, tone)
	for depth := range s.h - line {
		above, sway := line-1-depth*5/4, Noise(depth, line)%5-2
		for x := range s.w {
			ripple := Noise((x+Noise(depth, 1)%16)/11, depth) % 64
			switch {
			case above >= 0 && s.pixels[above*s.w+x] != empty && ripple > depth+depth%2*24:
				s.rect(x+sway*min(depth, 6)/6, line+depth, 1, 1, s.pixels[above*s.w+x])
			case tone != empty && ripple < 5 && depth%2 == 0:
				s.rect(x, line+depth, 1, 1, body)
			}
		}
	}
}
