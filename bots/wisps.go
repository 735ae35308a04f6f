package bots

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

const (
	wispRange = 12 // tiles from which a bot shoots at a wisp
	// stepWorth keeps a runner who has cast in the beam until the step pays off.
	stepWorth = 8 * perTick
)

// addWisp tells the guide that a wisp is a ledge, as it is once frozen.
func (t *terrain) addWisp(c domain.Cell) {
	t.around(c, wispRange, wispRange, wispRange, mark(nearWisp))
	t.around(c, 0, 1, -1, mark(floorUnflipped|floorFlipped|onLedge))
}

// stepsMade counts the frozen wisps, and the runner's bolt if it may be on its way to another.
func (p *planner) stepsMade() (steps int) {
	if p.guide.under(p.runner()).features&nearWisp == 0 {
		return 0
	}
	w := p.world
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.Kind == domain.Wisp && w.Tick < e.FrozenEnd {
			steps++
		}
	}
	return steps + bit(slices.ContainsFunc(w.Shots, func(s domain.Shot) bool { return s.Caster == p.actor }), 0)
}

// addWispShots adds a cast at each wisp that is in line, and is not frozen or soon will not be.
func (m *moveList) addWispShots() {
	const thawing = 60 // ticks
	w, r := m.world, m.runner()
	if m.near&nearWisp == 0 || w.Tick < r.FrostCooldownEnd {
		return
	}
	for i := range w.Enemies {
		e := &w.Enemies[i]
		way := e.Box().Centre().Sub(r.Box().Centre())
		if e.Kind != domain.Wisp || w.Left(e.FrozenEnd) > thawing || max(abs(way.X), abs(way.Y)) > wispRange*domain.TileSize {
			continue
		}
		x, y := aimAlong(way)
		if aside := way.X*domain.Fixed(y) - way.Y*domain.Fixed(x); abs(aside) >= domain.TileSize*domain.Fixed(x*x+y*y) {
			continue
		}
		m.add(x, y, m.base.jump, frost)
		if y == 0 && domain.Direction(x) == r.Facing {
			m.add(0, 0, m.base.jump, frost) // which does not walk off a step
		}
	}
}
