package bots

import "github.com/ghostline-game/ghostline/domain"

// moveList collects the moves that are worth trying from the planner's world.
type moveList struct {
	*planner
	moves   []move
	near    feature
	heading heading
	// thorough adds the moves that seldom help.
	thorough bool
	// base is the move that changes least; the others vary it.
	base move
}

// listMoves returns moves that are valid until the next call. The heading is
// the guide's advice.
func (p *planner) listMoves(h heading, ticks domain.Tick, thorough bool) []move {
	r := p.runner()
	m := moveList{planner: p, moves: p.moves[:0], near: p.guide.under(r).features, heading: h, thorough: thorough}
	m.base = move{x: sign(r.StickX), ticks: uint8(ticks)}
	if r.JumpHeld && !r.Grounded() && r.VY < p.world.Tuning().ApexSpeed {
		m.base.jump = hold
	}
	if r.Dead() {
		return append(m.moves, move{ticks: uint8(ticks)})
	}
	m.addSteering()
	m.addJumps()
	m.addDashes()
	m.addSwings()
	m.addFrost()
	m.addWispShots()
	m.addItems()
	m.addInteraction()
	p.moves = m.moves
	return m.moves
}

func (m *moveList) add(x, y int8, j jumping, b button) {
	next := m.base
	next.x, next.y, next.jump, next.button = x, y, j, b
	m.moves = append(m.moves, next)
}

// sides are the ways to hold the stick that can make a difference during the move.
func (m *moveList) sides() (first, last int8) {
	w, r := m.world, m.runner()
	if w.Left(max(r.DashEnd, r.LockEnd)) >= domain.Tick(m.base.ticks) {
		return m.base.x, m.base.x
	}
	return -1, 1
}

func (m *moveList) addSteering() {
	for x, last := m.sides(); x <= last; x++ {
		m.add(x, 0, m.base.jump, noButton)
		if m.base.jump == hold {
			m.add(x, 0, letGo, noButton)
		}
		// Down sinks through an updraft, and keeps to the ground over a crest.
		if m.near&inUpdraft != 0 || m.near&onSlope != 0 && x != 0 && m.runner().Grade*domain.Grade(x) < 0 {
			m.add(x, 1, letGo, noButton)
		}
	}
}

func (m *moveList) addJumps() {
	w, r := m.world, m.runner()
	if r.JumpHeld && m.style.human {
		return
	}
	for x := int8(-1); x <= 1 && r.Roped() && r.VY < 0; x++ {
		m.add(x, -1, press, noButton) // for height
	}
	if r.Grounded() || r.Roped() || w.Tick < r.CoyoteEnd || m.near&nearWall != 0 || r.VY > 0 && m.aboutToLand() {
		for x := int8(-1); x <= 1; x++ {
			if x != 0 || r.Grounded() || m.thorough {
				m.add(x, 0, press, noButton)
			}
		}
	}
	if r.Grounded() && (m.near&onLedge != 0 && m.heading.down() > 0 || m.thorough && m.near&(onLedge|nearPlatform) != 0) {
		m.add(0, 1, press, noButton)
	}
}

func (m *moveList) aboutToLand() bool {
	c := footCell(m.runner())
	below := m.guide.spots[m.guide.id(c)+m.guide.perRow].features
	return (m.near|below)&(floorFlipped|floorUnflipped|nearPlatform|nearWiredGate) != 0
}

func (m *moveList) addDashes() {
	w, r := m.world, m.runner()
	early := min(w.Tuning().BufferTicks, domain.Tick(m.base.ticks)-1)
	if !w.CanDash(m.actor) && (r.DashSpent || w.Left(r.DashCooldownEnd) > early) {
		return
	}
	for h := range heading(9) {
		x, y := int8(h.across()), int8(h.down())
		along := h.across()*m.heading.across() + h.down()*m.heading.down()
		if h == stay || y > 0 && r.Grounded() || along < 0 && y >= 0 && !m.thorough {
			continue
		}
		m.add(x, y, letGo, dash)
		if y == 0 && r.Grounded() && !m.style.human {
			m.add(x, y, press, dash)
		}
	}
}

func (m *moveList) addSwings() {
	w, r := m.world, m.runner()
	if w.Tick < r.SwingCooldownEnd {
		return
	}
	way, found := m.nearestEnemy(4 * domain.TileSize)
	if !r.Grounded() && (m.near&(nearSpikes|nearSaw|nearBlock) != 0 || found && way.Y > 0) {
		for x := int8(-1); x <= 1; x++ {
			m.add(x, 1, m.base.jump, attack)
		}
	}
	switch {
	case m.near&nearBlock != 0:
		m.add(-1, 0, m.base.jump, attack)
		m.add(1, 0, m.base.jump, attack)
		m.add(0, -1, m.base.jump, attack)
		if r.Grounded() {
			m.add(0, 1, letGo, attack)
		}
	case found:
		x, y := aimAlong(way)
		m.add(x, min(y, 0), m.base.jump, attack)
	}
}

func (m *moveList) addFrost() {
	if m.world.Tick < m.runner().FrostCooldownEnd || !m.thorough && !m.style.human {
		return
	}
	if way, found := m.nearestEnemy(12 * domain.TileSize); found {
		x, y := aimAlong(way)
		m.add(x, y, m.base.jump, frost)
	}
}

func (m *moveList) addItems() {
	r := m.runner()
	if r.Inventory.Hastes > 0 {
		m.add(m.base.x, 0, m.base.jump, haste)
	}
	if t := m.world.Tuning(); r.Inventory.Heals > 0 && r.Health <= t.MaxHealth-t.HealAmount {
		m.add(m.base.x, 0, m.base.jump, heal)
	}
	for x := int8(-1); x <= 1 && r.Inventory.Bombs > 0; x++ {
		m.add(x, 0, letGo, bomb)
	}
}

// addInteraction lets a quick bot press as soon as the prompt shows. A human
// one can press only as a move begins.
func (m *moveList) addInteraction() {
	if m.near&(nearSwitch|nearAnchor) == 0 || m.style.human && !m.prompted() {
		return
	}
	for x := int8(-1); x <= 1; x++ {
		m.add(x, 0, m.base.jump, interact)
	}
}

// nearestEnemy is the way to the nearest enemy within a distance.
func (p *planner) nearestEnemy(within domain.Fixed) (way domain.Vec, found bool) {
	centre := p.runner().Box().Centre()
	for i := range p.world.Enemies {
		to := p.world.Enemies[i].Box().Centre().Sub(centre)
		if distance := max(abs(to.X), abs(to.Y)); distance < within {
			way, found, within = to, true, distance
		}
	}
	return way, found
}
