package bots

import "github.com/ghostline-game/ghostline/domain"

// regionKey is a coarse summary of the planner's world: states of one region
// compete for attention, so that no place can take all of it.
func (p *planner) regionKey(t *routeNotes) digest {
	r := p.runner()
	return p.progressKey(t).with(int(p.place())<<2 | bit(r.VY < 0, 0) | bit(p.world.Tick < r.HasteEnd, 1))
}

// districtKey is coarser still: a square of two tiles by two.
func (p *planner) districtKey(t *routeNotes) digest {
	c := footCell(p.runner())
	return p.progressKey(t).with(c.Col>>1<<16 | c.Row>>1<<1 | bit(p.world.Flipped, 0))
}

// progressKey is what the runner has achieved and has in hand.
func (p *planner) progressKey(t *routeNotes) digest {
	r := p.runner()
	shield := int(p.world.Left(r.ShieldEnd)+63) >> 6
	d := digest(0).with(t.field.id<<18 | int(r.Deaths&1)<<17 | shield<<9 | int(r.Inventory.Bombs)<<2 | bit(r.Grounded(), 0) | bit(r.DashSpent, 1))
	return d.withAny(int(p.world.LiveWires()) | bit(r.Roped(), 8) | int(r.Momentum/(2*domain.Pixel))<<9).withAny(p.stepsMade())
}

// pressure sums up how long the runner has, before each timer ends and a chaser
// arrives, in units of 1<<grain ticks or pixels.
func (p *planner) pressure(grain int) int {
	var d digest
	for i := range p.world.Circuits {
		left, _ := p.world.Countdown(domain.Wire(i + 1))
		d = d.withAny(int(left) >> grain)
	}
	if p.runner().Chase.On {
		gap, _ := p.chaserGap()
		d = d.with(gap.Pixels() >> grain)
	}
	return int(d >> 33)
}

// fineKey is a detailed summary: of the states that share one, only one is kept.
// Positions are compared in squares of 1<<grain units.
func (p *planner) fineKey(t *routeNotes, grain int) digest {
	w, r := p.world, p.runner()
	d := digest(0).with(t.field.id).with(int(t.changes >> 1)).with(int(r.X >> grain)).with(int(r.Y >> grain))
	d = d.with(int(r.VX >> (grain - 2))).with(int(r.VY >> (grain - 1)))
	d = d.with(bit(w.Flipped, 0) | bit(r.Grounded(), 1) | bit(r.DashSpent, 2) | bit(r.JumpHeld, 3) |
		bit(w.Tick < r.DashEnd, 4) | bit(w.Tick < r.SwingEnd, 5) | bit(w.Tick < r.HasteEnd, 6) |
		bit(w.Tick < r.JumpBufferEnd, 7) | bit(len(w.Shots) > 0, 8) | bit(w.Tick < r.RiseEnd, 9) |
		int(r.Inventory.Bombs)<<10 | int(r.Deaths&1)<<18 | int(r.Health>>5)<<19)
	d = d.with(int(w.Left(r.DashCooldownEnd)+7) >> 3).with(int(w.Left(r.SwingCooldownEnd)+7) >> 3)
	d = d.withAny(int(w.LiveWires())).withAny(p.pressure(3)).withAny(int(r.Rope.Anchor.X + r.Rope.Anchor.Y>>8))
	return d.with(int(w.Left(r.ShieldEnd)+63) >> 6)
}

func bit(flag bool, position int) int {
	if flag {
		return 1 << position
	}
	return 0
}

// waitingMayHelp reports whether something nearby changes with time, so that waiting may help.
func (p *planner) waitingMayHelp() bool {
	w, r := p.world, p.runner()
	near := p.guide.under(r).features
	if near&(nearSaw|nearPlatform) != 0 || len(w.Timers) > 0 || r.Dead() || near&nearWiredGate != 0 && wireSet(w.LiveWires())&p.guide.timed != 0 {
		return true
	}
	_, found := p.nearestEnemy(8 * domain.TileSize)
	return found
}

// timingKey sums up what is about to change near the runner: where the platforms are, whether
// a flyer is frozen, and how the digging goes. A jump that has failed a hundred
// times is new again when the ferry is in.
func (p *planner) timingKey(t *routeNotes) int {
	w, r := p.world, p.runner()
	frozen := false
	for i := range w.Enemies {
		frozen = frozen || w.Tick < w.Enemies[i].FrozenEnd && w.Enemies[i].Kind == domain.Flyer
	}
	d := digest(0).with(bit(frozen, 0)).withAny(p.pressure(5))
	if r.Grounded() && p.guide.under(r).features&nearBlock != 0 {
		d = d.with(int(t.broken)).with(int(w.Left(r.SwingCooldownEnd)+7) >> 3)
	}
	for route := range p.platformsNear {
		if _, now := w.Clock(route); r.Grounded() && r.VX == 0 || route.Deck(now).Overlaps(r.Box().Grown(platformRange)) {
			d = d.with(int(now % route.Period() / 32))
		}
	}
	return int(d >> 33)
}

const platformRange = 6 * domain.TileSize

// platformsNear yields the platforms whose paths pass near the runner.
func (p *planner) platformsNear(yield func(*domain.Route) bool) {
	if p.guide.under(p.runner()).features&nearPlatform == 0 {
		return
	}
	platforms, near := p.world.Course().Platforms(), p.runner().Box().Grown(platformRange)
	p.meter.spend(int64(len(platforms) / 16))
	for _, i := range p.guide.zoneOf(p.runner()).platforms {
		if platforms[i].Sweep().Overlaps(near) && !yield(&platforms[i]) {
			return
		}
	}
}
