package bots

import "github.com/ghostline-game/ghostline/domain"

// wanderer tries every move from some states, breadth first and with no goal in mind,
// and goes on from one state of each kind.
type wanderer struct {
	*planner
	// fine tells states apart by a few pixels and by speed, rather than by tile.
	fine bool
	seen counter
	// States in a new place, or with other keys and gates, come first. Those that differ
	// only in items or timing are far more numerous, and wait until there are none.
	first, later []*saved
	spare        []*saved
	turns        int32
}

// maxWaiting bounds a wanderer's memory.
const maxWaiting = 1 << 15

// situation sums up where the runner is, to a tile, and what they have and have done.
func (p *planner) situation(t *routeNotes) digest {
	return p.regionKey(t).with(int(p.world.LiveWires()))
}

// add queues the planner's world, and reports false if one like it has been queued.
// Its successors inherit the label.
func (v *wanderer) add(t *routeNotes, label int32) bool {
	r, queue := v.runner(), &v.later
	place := digest(v.place()).with(bit(r.Grounded(), 0) | bit(r.DashSpent, 1) | bit(r.VY < 0, 2) | bit(r.Roped(), 3))
	done := t.field.id<<8 | int(v.world.LiveWires())
	progress, detail := place.with(done), v.situation(t)
	if r.Grounded() { // A hole or a leap may need the runner to stand just so.
		place = place.with(int(r.X / (4 * domain.Pixel)))
	} else {
		c := footCell(r)
		progress = digest(done).with(c.Col / 2).with(c.Row / 2).with(v.place().plane()<<2 | bit(r.DashSpent, 0) | bit(r.VY < 0, 1))
	}
	if v.fine {
		detail = v.fineKey(t, 11).with(done)
	}
	if v.fine || r.Grounded() {
		detail = detail.with(v.timingKey(t))
	}
	switch repeats := v.seen.add(detail); {
	case min(v.seen.add(place), v.seen.add(progress)) == 0:
		queue = &v.first
	case repeats > 0 || len(v.later) == maxWaiting:
		return false
	}
	if len(v.spare) == 0 {
		v.spare = append(v.spare, new(saved))
	}
	s := v.spare[len(v.spare)-1]
	v.save(s, *t, label)
	*queue, v.spare = append(*queue, s), v.spare[:len(v.spare)-1]
	return true
}

// wander calls visit with the planner's world after each move that leads somewhere
// new, to a death or to the goal, and reports whether visit ended it by returning true.
// It spends so many steps in all, and takes up the later states only within the first so many.
func (v *wanderer) wander(steps, laterSteps int64, visit func(o outcome, t *routeNotes, label int32) bool) bool {
	for began := v.meter.spent; v.meter.before(began + steps); v.turns++ {
		var from *saved
		switch {
		case len(v.first) > 0:
			from, v.first = v.first[0], v.first[1:]
		case len(v.later) > 0 && v.meter.before(began+laterSteps):
			from, v.later = v.later[0], v.later[1:]
		default:
			return false
		}
		v.restore(from)
		// Moves differ in length, so that no timing is out of reach.
		ticks := 6 + domain.Tick(digest(v.turns).with(0)>>32%5)
		if v.fine {
			ticks -= 3
		}
		moves := v.listMoves(stay, ticks, true)
		if v.runner().Grounded() && v.waitingMayHelp() {
			moves = append(moves, move{ticks: 32})
		}
		for _, m := range moves {
			t := v.restore(from)
			o := v.perform(m, &t, nil)
			if o != useless && (o != moved || v.add(&t, from.node)) && visit(o, &t, from.node) {
				return true
			}
		}
		v.spare = append(v.spare, from)
	}
	return false
}
