package render

import "github.com/ghostline-game/ghostline/render/canvas"

const scarfLink = 1.5 // pixels

// scarf is a chain that trails from a runner's neck.
type scarf [12]vec

// hang puts the scarf at rest. behind is -1 or 1: the side of the runner's back.
func (s *scarf) hang(neck vec, behind float32) {
	for i := range s {
		s[i] = neck.plus(vec{behind, 0.5}.times(float32(i)))
	}
}

// trail drags each link after the one before, in a breeze that keeps it waving.
func (s *scarf) trail(neck vec, behind float32, beat int) {
	pace := min(neck.minus(s[0]).length(), 4)
	s[0] = neck
	for i := 1; i < len(s); i++ {
		ripple := sin(float32(beat%3600)/7-float32(i)*0.55)*0.45 + sin(float32(beat%3600)/2-float32(i)*0.8)*0.3*pace
		way := s[i].plus(vec{behind * 0.5, 0.26 + ripple}).minus(s[i-1])
		s[i] = s[i-1].plus(way.times((scarfLink - 0.35 + pace/8) / max(way.length(), 0.01)))
	}
}

func (s *scarf) draw(c *canvas.Canvas, o *outfit) {
	for _, link := range s {
		at := link.pixel()
		c.Rect(at.X-1, at.Y, 4, 2, ink)
		c.Rect(at.X, at.Y-1, 2, 4, ink)
	}
	for i, link := range s {
		at, color := link.pixel(), o.scarf
		if i == len(s)-2 {
			color = white
		} else if i%4 == 0 {
			color = o.scarfShade
		}
		c.Rect(at.X, at.Y, 2, 2, color)
	}
}
