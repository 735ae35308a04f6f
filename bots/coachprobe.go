package bots

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// idea is a route that leaves the run at one tick, and gets sooner to where it was at another.
type idea struct {
	from, to domain.Tick
	route    route
	worth    cost
}

// The lengths of a suggestion. A beam goes beyond the usual only while it is on a way of its own,
// or has a death of the run's still to get past.
const (
	shortestIdea domain.Tick = 40
	usualIdea    domain.Tick = 150
	longestIdea  domain.Tick = 420

	coachWidth = 28
)

// probe runs a beam from the planner's root, and returns the best way that it finds back
// to the run at each of a few lengths, since the best of all may overlap a better one.
func (c *coach) probe() []idea {
	from := c.root.Tick
	b, rejoined := c.newBeam(nil, coachWidth), from
	var best [4]idea
	var lastDeath domain.Tick
	for _, m := range c.run.between(from, from+longestIdea) {
		if m.dead {
			lastDeath = m.tick
		}
	}
	b.tried = func(parent int32, m move, t *routeNotes) {
		now, length := c.world.Tick, c.world.Tick-from
		to, found := c.rejoins(t)
		if !found {
			return
		}
		// A short lesson is worth more than a long one, and a plain way more than a daring one.
		worth := cost(to-now)*perTick - cost(length/6+max(length-usualIdea, 0)/2)*perTick - t.penalty/8
		old := &best[min(int(length/(usualIdea/3)), len(best)-1)]
		if to > lastDeath {
			rejoined = now
		}
		if to-now >= leastGain && (old.route == nil || worth > old.worth) && c.run.between(from, to).pastDeaths() {
			*old = idea{from, to, append(b.history.routeTo(parent), m), worth}
		}
	}
	for len(b.live) > 0 && !c.meter.finished {
		if now := b.live[0].state.Tick; now >= from+longestIdea || now >= from+usualIdea && now < rejoined+usualIdea/2 {
			break
		}
		b.branch()
		b.choose()
	}
	return slices.DeleteFunc(best[:], func(i idea) bool { return i.route == nil })
}

// rejoins finds the latest tick at which the run was as the planner's world is.
func (c *coach) rejoins(t *routeNotes) (to domain.Tick, found bool) {
	from, r := c.root.Tick, c.runner()
	ticks := c.junctions[r.Feet().Cell()]
	if r.FinishedAt != 0 {
		ticks = []domain.Tick{c.run.end()}
	} else if len(ticks) == 0 || c.world.Tick < from+shortestIdea {
		return 0, false
	}
	here := c.moment(t)
	for _, to := range slices.Backward(ticks) {
		// To be sooner somewhere that is further from the goal, such as the foot of a fall, is no lesson.
		if there := c.run.at(to); to > from && here.matches(there) && (there.finished || there.left < c.run.at(from).left) {
			return to, true
		}
	}
	return 0, false
}
