package render

import "github.com/ghostline-game/ghostline/render/canvas"

// scarf is the two ends that trail from a runner's neck, each a chain of links.
type scarf [2][12]vec

// scarfEnds says how many links each end shows, and how much it droops.
var scarfEnds = [len(scarf{})]struct {
	links int
	droop float32
}{{8, 0.62}, {12, 0.14}}

// hang puts the scarf at rest. behind is -1 or 1: the side of the runner's back.
func (s *scarf) hang(neck vec, behind float32) {
	for end := range s {
		for i := range s[end] {
			s[end][i] = neck.plus(vec{behind, 2 * scarfEnds[end].droop}.times(float32(i)))
		}
	}
}

// trail drags each link after the one before, in a breeze that keeps it waving.
// Speed stretches it.
func (s *scarf) trail(neck vec, behind float32, beat int) {
	pace := min(neck.minus(s[0][0]).length(), 4)
	for end := range s {
		chain, time := &s[end], float32(beat%3600+9*end)
		chain[0] = neck
		for i := 1; i < len(chain); i++ {
			ripple := sin(time/7-float32(i)*0.6)*0.45 + sin(time/2-float32(i)*0.7)*0.5*pace
			way := chain[i].plus(vec{behind * 0.5, scarfEnds[end].droop*(1+pace/2) + ripple}).minus(chain[i-1])
			chain[i] = chain[i-1].plus(way.times((1.1 + pace/6) / max(way.length(), 0.01)))
		}
	}
}

func (s *scarf) draw(c *canvas.Canvas, o *outfit) {
	for end := range s {
		for _, link := range s[end][:scarfEnds[end].links] {
			at := link.pixel()
			c.Rect(at.X-1, at.Y, 4, 2, ink)
			c.Rect(at.X, at.Y-1, 2, 4, ink)
		}
	}
	for end, color := range [...]canvas.Color{o.scarfShade, o.scarf} {
		for _, link := range s[end][:scarfEnds[end].links] {
			at := link.pixel()
			c.Rect(at.X, at.Y, 2, 2, color)
		}
	}
}
