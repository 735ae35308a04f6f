package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

const (
	// castTicks is how long a rope quivers after a catch.
	castTicks = 5
	ropeLinks = 10
)

func (s *painter) drawAnchor(p piece) {
	s.light(middleOf(p.cell), 18, p.color, 0.25)
	s.centre(p.frames[0], middleOf(p.cell))
}

// drawRope draws a runner's rope, which hangs in a curve while it is slack.
func (v *View) drawRope(s *painter, a domain.Actor) {
	r := &s.world.Runners[a]
	if !r.Roped() {
		return
	}
	anchor := pointOf(r.Rope.Anchor)
	from, to := vecOf(v.carriageOf(s.world, a).hand(r.Facing < 0).Add(v.motion.runnerShift(r))), vecOf(anchor)
	way := to.minus(from)
	across := vec{-way.y, way.x}.times(1 / max(way.length(), 1))
	droop, quiver := v.actors[a].droop, float32(v.actors[a].cast)/castTicks
	var points [ropeLinks + 1]image.Point
	for i := range points {
		share := float32(i) / ropeLinks
		belly := 4 * share * (1 - share)
		wave := across.times(5 * quiver * belly * sin(share*9+quiver*7))
		points[i] = from.plus(way.times(share)).plus(wave).plus(vec{y: droop * belly}).pixel()
	}
	if quiver == 0 && droop < 1 { // links would only make it ragged
		s.cable(points[0], anchor, ropeColor)
	} else {
		for i := range ropeLinks {
			s.cable(points[i], points[i+1], ropeColor)
		}
	}
	s.centre(s.strip("anchor")[1], anchor)
}

var ropeColor = canvas.RGB(0xfff5bd)

// drawAim marks the anchor that Interact would catch, and the way to it.
func (v *View) drawAim(s *painter) {
	at, found := s.world.AnchorFor(v.Actor)
	if !found {
		return
	}
	r, anchor := &s.world.Runners[v.Actor], pointOf(at)
	s.light(anchor, 30, yellow, 0.45)
	s.centre(s.strip("anchor")[1], anchor)
	s.centre(s.strip("anchor_mark").at(s.beat/10), anchor)
	way := vecOf(pointOf(r.Box().Centre()).Add(v.motion.runnerShift(r)).Sub(anchor))
	for along := float32(18); along < way.length()-14; along += 8 {
		dot := anchor.Add(way.times(along / way.length()).pixel())
		s.fill(dot.X-1, dot.Y-1, 2, 2, canvas.Alpha(white, 0.9-along/160))
	}
}

// animateRope moves what is only for show about a runner's rope by one tick.
func (state *actor) animateRope(w *domain.World, r *domain.Runner) {
	var droop float32
	if r.Roped() && (r.Grounded() || !r.Taut(w.Tuning())) {
		droop = 7
	}
	state.droop += (droop - state.droop) * 0.4
	state.cast = max(0, state.cast-1)
}

func (v *View) castRope(_ *domain.World, e domain.Event) { v.actors[e.Actor].cast = castTicks }

// leaveRope shows how well the runner let go: the faster, the more sparks.
func (v *View) leaveRope(w *domain.World, e domain.Event) {
	const fast = 8 * domain.Pixel
	at := placeOf(w.Runners[e.Actor].Box().Centre())
	if domain.Fixed(e.Amount) >= fast {
		v.particles.throw(at, ripple(16, white))
		v.particles.throw(at, sparks(6, 4, yellow))
	}
}

// drawAnchorPrompt names the control for a runner who has stopped to wonder.
func (v *View) drawAnchorPrompt(w *domain.World, h HUD, anchor domain.Vec) {
	if r := &w.Runners[v.Actor]; r.Grounded() && r.VX == 0 {
		v.bubble.compose("{interact} Catch", h)
		tip := v.ToScreen(anchor).Sub(image.Pt(0, tileSize))
		v.drawBubble(w, h, keepWithin(v.bubble.box(tip, -1), v.area.Inset(3)), tip.X, -1, 1)
	}
}
