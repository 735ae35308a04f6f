package bots

import "github.com/ghostline-game/ghostline/domain"

// explorer is a best-first search for any way forward. A state's rank worsens
// with the square of how many came to its region before it, so a dead end soon
// costs more than any detour.
type explorer struct {
	*planner
	history history
	open    queue // rank, node, and a bit for the node's second, thorough turn
	seen    tally // by likeness
	visits  tally // by region and scene
	// cache holds recent states by node; others are rebuilt from an ancestor.
	cache    []*saved
	target   cost // standing with an estimate below this is success
	found    int32
	finishes bool // found is at the goal
	mourned  bool
	survey   *survey // may be nil
}

// Bounds on the explorer's memory.
const (
	maxNodes    = 3 << 20
	cachedNodes = 1 << 15
)

const (
	exploreStride domain.Tick = 8
	// toGoal is the target that only finishing meets.
	toGoal cost = -maxCost
	// thoroughDelay is how much worse all else must look before the rare moves get a turn.
	thoroughDelay = 40 * perTick
	deathToll     = 600 * perTick
)

// explore searches from every point of a route until it meets the target or has
// spent up to the limit. The result need not keep all of that route.
func (p *planner) explore(from route, target cost, limit int64, s *survey) (r route, finishes, ok bool) {
	e := explorer{planner: p, history: make(history, 1, 1024), target: toGoal, survey: s}
	e.cache = make([]*saved, cachedNodes)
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
	e.target = target
	for e.found == 0 && len(e.open) > 0 && len(e.history) < maxNodes && p.meter.before(limit) {
		e.expand(e.open.pop())
	}
	return e.history.routeTo(e.found), e.finishes, e.found != 0
}

func (e *explorer) keep(t trace, node int32) *saved {
	slot := &e.cache[node%cachedNodes]
	if *slot == nil {
		*slot = new(saved)
	}
	e.save(*slot, t, node)
	return *slot
}

// recall puts the world in a node's state.
func (e *explorer) recall(node int32) *saved {
	if s := e.cache[node%cachedNodes]; s != nil && s.node == node {
		e.restore(s)
		return s
	}
	if node == 0 {
		return e.keep(e.rewind(), 0)
	}
	t := e.recall(e.history[node].parent).trace
	if e.perform(e.history[node].move, &t, nil) == died {
		t.toll += deathToll
	}
	return e.keep(t, node)
}

func (e *explorer) expand(entry uint64) {
	node, thorough := int32(uint32(entry)>>1), entry&1 != 0
	from := e.recall(node)
	_, h := e.estimate(from.trace.field)
	waits := e.runner().Grounded() && e.restless()
	ticks := exploreStride
	if thorough {
		ticks = e.oddStride(node)
	} else {
		e.open.push(entry + uint64(thoroughDelay)<<32 + 1)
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
	if e.found != 0 {
		return
	}
	t := e.restore(from)
	switch e.perform(m, &t, nil) {
	case finished:
		e.found, e.finishes = e.history.add(from.node, m), true
	case died:
		// From a hopeless start, the only way on is back through a checkpoint.
		if !e.mourned {
			e.mourned, t.toll = true, t.toll+deathToll
			e.enqueue(&t, e.history.add(from.node, m))
		}
	case moved:
		alike := e.likeness(&t, 10)
		if e.restless() {
			alike = alike.with(int(e.world.Tick / exploreStride))
		}
		if e.seen.add(alike) == 0 {
			e.enqueue(&t, e.history.add(from.node, m))
		}
	}
}

func (e *explorer) enqueue(t *trace, node int32) {
	e.meter.spend(4)
	left, _ := e.estimate(t.field)
	r := e.runner()
	if left < e.target && r.Grounded() && r.Active() {
		e.found = node
	}
	if e.survey != nil {
		e.survey.add(r, left)
	}
	visits := int64(e.visits.add(e.scene(e.region(t))))
	rank := int64(left+e.price(t)/4+t.toll/4) + visits*visits*int64(3*perTick) + int64(maxCost)
	e.open.push(uint64(min(rank, 1<<31))<<32 | uint64(node)<<1)
}
