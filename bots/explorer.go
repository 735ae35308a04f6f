package bots

import (
	"math"

	"github.com/ghostline-game/ghostline/domain"
)

// explorer is a best-first search for any way forward. A state's rank worsens
// with the square of how many came to its region before it, so a dead end soon
// costs more than any detour. When that brings no progress, it also takes turns
// from a second queue that puts novelty first, which climbs out of wide basins.
type explorer struct {
	*planner
	history history
	tried   []bool // by node: it has had its first turn
	// The queues hold a rank, a node, and a bit for the node's second, thorough turn.
	guided, novel      queue
	seen               counter // by fineKey
	regions, districts counter // with the timingKey
	// cache holds recent states by node; others are rebuilt from an ancestor.
	cache []*saved

	request
	best       leader
	stalled    int // turns since there was a new best
	done       bool
	triedDying bool // one death has been queued
}

// request is what an explorer is asked for.
type request struct {
	target cost    // a foothold with an estimate below this is success
	limit  int64   // on the steps spent
	survey *survey // may be nil
	// timeDiscount is how many times less the time that has passed matters than the time to come.
	timeDiscount cost
	// enough, if set, reports whether the planner's world is a success too.
	enough func(*routeNotes) bool
}

// Bounds on the explorer's memory.
const (
	maxNodes    = 1 << 20
	cachedNodes = 1 << 15
)

const (
	exploreStride domain.Tick = 8
	// toGoal is the target that only finishing meets.
	toGoal cost = -maxCost
	// thoroughDelay is how much worse all else must look before the rare moves get a turn.
	thoroughDelay             = 40 * perTick
	stallTurns                = 128
	maxWait       domain.Tick = 8192
	usualDiscount             = 8
	deathPenalty              = 600 * perTick
)

// explore searches from every point of a route, and returns the route to its best
// foothold, which need not keep all of the other.
func (p *planner) explore(from route, q request) (route, leader) {
	e := explorer{planner: p, history: make(history, 1, 1024), request: q, best: leader{left: math.MaxInt32}}
	t, node := p.rewind(), int32(0)
	e.enqueue(&t, node)
	for i, m := range from {
		p.perform(m, &t, nil)
		node = e.history.add(node, m)
		e.enqueue(&t, node)
		if i%16 == 0 {
			e.keep(t, node)
		}
	}
	// What the route has reached already is no success.
	e.target, e.done = min(q.target, e.best.left), false
	for !e.done && len(e.guided) > 0 && len(e.history) < maxNodes && p.meter.before(q.limit) {
		e.takeTurn()
	}
	e.best.stuck = !e.done
	return e.history.routeTo(e.best.node), e.best
}

func (e *explorer) keep(t routeNotes, node int32) *saved {
	for len(e.cache) <= int(node%cachedNodes) {
		e.cache = append(e.cache, nil)
	}
	slot := &e.cache[node%cachedNodes]
	if *slot == nil {
		*slot = new(saved)
	}
	e.save(*slot, t, node)
	return *slot
}

// recall puts the world in a node's state.
func (e *explorer) recall(node int32) *saved {
	if i := int(node % cachedNodes); i < len(e.cache) && e.cache[i] != nil && e.cache[i].node == node {
		e.restore(e.cache[i])
		return e.cache[i]
	}
	if node == 0 {
		return e.keep(e.rewind(), 0)
	}
	t := e.recall(e.history[node].parent).routeNotes
	if e.perform(e.history[node].move, &t, nil) == died {
		t.penalty += deathPenalty
	}
	return e.keep(t, node)
}

func (e *explorer) takeTurn() {
	if e.stalled++; e.stalled >= stallTurns && e.stalled&(e.stalled-1) == 0 {
		e.waitAtBest(min(4*domain.Tick(e.stalled), maxWait))
		return
	}
	if e.stalled > stallTurns && e.stalled%2 == 0 && len(e.novel) > 0 {
		e.expand(int32(uint32(e.novel.pop())>>1), false)
		return
	}
	entry := e.guided.pop()
	thorough := entry&1 != 0
	if !thorough {
		e.guided.push(entry + uint64(thoroughDelay)<<32 + 1)
	}
	e.expand(int32(uint32(entry)>>1), thorough)
}

// waitAtBest waits at the best foothold and queues each moment of the wait. A ferry
// may first carry its rider a long way back, which no rank would favour.
func (e *explorer) waitAtBest(ticks domain.Tick) {
	node, wait := e.best.node, move{ticks: uint8(2 * exploreStride)}
	t := e.recall(node).routeNotes
	for end := min(e.world.Tick+ticks, domain.MaxTicks-maxWait); e.world.Tick < end && e.waitingMayHelp() && !e.done; {
		if e.perform(wait, &t, nil) != moved {
			return
		}
		node = e.history.add(node, wait)
		e.enqueue(&t, node)
		e.keep(t, node)
	}
}

func (e *explorer) expand(node int32, thorough bool) {
	if e.tried[node] && !thorough {
		return
	}
	e.tried[node] = true
	from := e.recall(node)
	_, h := e.estimate(from.routeNotes.field)
	waits := e.runner().Grounded() && e.waitingMayHelp()
	ticks := exploreStride
	if thorough {
		ticks = e.oddStride(node)
	}
	for _, m := range e.listMoves(h, ticks, thorough) {
		e.try(from, m)
	}
	if waits {
		e.try(from, move{ticks: uint8(3 * ticks)})
		if thorough {
			e.try(from, move{ticks: 90})
		}
	}
}

// oddStride varies the length of moves, so that no timing is out of reach.
func (e *explorer) oddStride(node int32) domain.Tick {
	n := domain.Tick(digest(node).with(0) >> 32 % 5)
	if e.style.human {
		return e.style.stride + n
	}
	return 2 + n
}

func (e *explorer) try(from *saved, m move) {
	if e.done || from.state.Tick+domain.Tick(m.ticks) >= domain.MaxTicks {
		return
	}
	t := e.restore(from)
	switch e.perform(m, &t, nil) {
	case finished:
		e.best, e.done = leader{node: e.history.add(from.node, m), finishes: true}, true
	case died:
		// From a hopeless start, the only way on is back through a checkpoint.
		if !e.triedDying {
			e.triedDying, t.penalty = true, t.penalty+deathPenalty
			e.enqueue(&t, e.history.add(from.node, m))
		}
	case moved:
		alike := e.fineKey(&t, 10)
		if e.waitingMayHelp() {
			alike = alike.with(int(e.world.Tick / exploreStride))
		}
		if e.seen.add(alike) == 0 {
			e.enqueue(&t, e.history.add(from.node, m))
		}
	}
}

func (e *explorer) enqueue(t *routeNotes, node int32) {
	e.meter.spend(6)
	e.tried = append(e.tried, false)
	left, _ := e.estimate(t.field)
	r := e.runner()
	if left < e.best.left && e.foothold() && r.Active() {
		e.best, e.stalled, e.done = leader{node: node, left: left}, 0, left < e.target
	}
	e.done = e.done || e.enough != nil && e.enough(t)
	if e.survey != nil {
		e.survey.add(r, left)
	}
	const revisitPenalty, familiar = 5 * perTick, 32
	timingKey, item := e.timingKey(t), uint64(node)<<1
	region := e.regionKey(t).with(timingKey)
	if r.Grounded() && r.VX == 0 && e.waitingMayHelp() {
		// Waiting never grows stale, since two ferries may meet only on a later trip.
		region = region.with(int(e.world.Tick / 32))
	}
	visits := int64(e.regions.add(region))
	rank := int64(maxCost+left+e.price(t)/e.timeDiscount+t.penalty/4) + visits*visits*int64(revisitPenalty)
	e.guided.push(uint64(min(rank, 1<<31))<<32 | item)
	if visits := e.districts.add(e.districtKey(t).with(timingKey)); visits < familiar {
		e.novel.push(uint64(visits)<<58 | uint64(maxCost+left)>>4<<32 | item)
	}
}
