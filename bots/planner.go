package bots

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// planner is what the searches share: a world to try moves in, and the guide.
type planner struct {
	style      style
	without    Feats
	actor      domain.Actor
	meter      meter
	guide      *guide
	routeGuide routeGuide // while set, it overrules the guide
	world      *domain.World
	root       domain.State // where routes begin

	// climbs has a beam that is stuck call on the climber, after a short try of the explorer.
	climbs bool
	swept  int64 // the steps that beams have spent

	lastBeam beam
	moves    []move
	scratch  [domain.NumKinds]domain.Command
}

// route is the moves from the planner's root.
type route []move

// newPlanner calls carryOn after every so many steps, and winds up once it
// reports false.
func newPlanner(w *domain.World, actor domain.Actor, s style, every int64, carryOn func() bool) *planner {
	p := &planner{style: s, actor: actor, world: w.Clone()}
	p.meter = meter{every: every, next: every, carryOn: carryOn}
	p.root.CopyFrom(&w.State)
	return p
}

func (p *planner) prepare() { p.guide = newGuide(p.world, &p.style, &p.meter) }

func (p *planner) runner() *domain.Runner { return &p.world.Runners[p.actor] }

// rewind puts the world back at the root.
func (p *planner) rewind() routeNotes {
	p.world.CopyFrom(&p.root)
	return routeNotes{field: p.guide.fieldFor(p.world, p.actor, nil)}
}

// play leaves the world at the end of a route.
func (p *planner) play(r route, log *[]domain.Command) routeNotes {
	t := p.rewind()
	for _, m := range r {
		p.perform(m, &t, log)
	}
	return t
}

// price is what the style makes of the time and penalties so far.
func (p *planner) price(t *routeNotes) cost {
	return cost(p.world.Tick-p.root.Tick)*perTick + t.penalty
}

// history is a tree of moves. The first node is the root.
type history []branch

type branch struct {
	parent int32
	move   move
}

func (h *history) add(parent int32, m move) int32 {
	*h = append(*h, branch{parent, m})
	return int32(len(*h) - 1)
}

func (h history) routeTo(node int32) (r route) {
	for ; node > 0; node = h[node].parent {
		r = append(r, h[node].move)
	}
	slices.Reverse(r)
	return r
}

// saved is a state from which a search goes on.
type saved struct {
	state      domain.State
	routeNotes routeNotes
	node       int32
}

func (p *planner) save(s *saved, t routeNotes, node int32) {
	s.state.CopyFrom(&p.world.State)
	s.routeNotes, s.node = t, node
}

func (p *planner) restore(s *saved) routeNotes {
	p.world.CopyFrom(&s.state)
	return s.routeNotes
}
