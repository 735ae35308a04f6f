package bots

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// beam advances many runners a stride at a time, and keeps the most promising
// few of their successors, spread over many regions.
type beam struct {
	*planner
	width      int
	history    history
	live, next []saved
	children   []child
	order      []uint64
	alike      counter
	regions    counter
	leader     leader
	footed     bool // one on the ground has been chosen for the next stride
	// tried, if set, is shown the planner's world after each move that goes on or finishes.
	tried func(parent int32, m move, t *routeNotes)
}

// child is a move that has been tried from a live runner.
type child struct {
	parent           int32
	move             move
	grounded, chosen bool
	left             cost
	fineKey, region  digest
}

// leader is the best foothold so far, or the best finish.
type leader struct {
	node     int32
	left     cost // the estimate from there; at the goal, the price of the run
	since    domain.Tick
	until    domain.Tick // when the beam gives up, if it has no better foothold by then
	finishes bool
	stuck    bool // the beam found nothing better in good time
}

// lead makes the planner's world the leader. Beside a platform's path, the beam
// will wait for as long as the platform may be away.
func (b *beam) lead(node int32, left cost) {
	const patience domain.Tick = 200
	var wait domain.Tick
	for route := range b.platformsNear {
		wait = max(wait, route.Period())
	}
	b.leader = leader{node: node, left: left, since: b.world.Tick, until: b.world.Tick + patience + wait}
}

// maxBeamNodes bounds the memory of one sweep.
const maxBeamNodes = 4 << 20

// newBeam starts a beam at the end of a route, and leaves the planner's world there.
// It takes over the storage of the planner's last beam.
func (p *planner) newBeam(from route, width int) *beam {
	b := &p.lastBeam
	*b = beam{planner: p, width: width, history: append(b.history[:0], branch{}), live: slices.Grow(b.live[:0], width)[:1], next: slices.Grow(b.next[:0], width),
		children: b.children, order: b.order, alike: b.alike, regions: b.regions}
	t := p.play(from, nil)
	p.save(&b.live[0], t, 0)
	b.lead(0, 0)
	b.leader.left, _ = p.estimate(t.field)
	return b
}

// sweep runs a beam from the end of a route until it finishes, gets stuck, or
// has a foothold a span of ticks ahead. It returns the route to its leader.
func (p *planner) sweep(from route, width int, span domain.Tick, limit int64) (route, leader) {
	b := p.newBeam(from, width)
	before := p.meter.spent
	for horizon := p.world.Tick + span; b.leader.since < horizon; b.choose() {
		if len(b.live) == 0 || b.live[0].state.Tick >= b.leader.until || len(b.history) >= maxBeamNodes || !p.meter.before(limit) {
			b.leader.stuck = !b.leader.finishes
			break
		}
		b.branch()
	}
	p.swept += p.meter.spent - before
	return slices.Concat(from, b.history.routeTo(b.leader.node)), b.leader
}

// branch tries every move from every live runner.
func (b *beam) branch() {
	b.children, b.order = b.children[:0], b.order[:0]
	for i := 0; i < len(b.live) && !b.meter.finished; i++ {
		from := &b.live[i]
		_, h := b.estimate(b.restore(from).field)
		for _, m := range b.listMoves(h, b.style.stride, b.style.thorough) {
			t := b.restore(from)
			o := b.perform(m, &t, nil)
			if b.tried != nil && (o == moved || o == finished) {
				b.tried(from.node, m, &t)
			}
			switch o {
			case moved:
				b.addChild(int32(i), m, &t)
			case finished:
				if price := b.price(&t); !b.leader.finishes || price < b.leader.left {
					b.leader = leader{node: b.history.add(from.node, m), left: price, until: domain.MaxTicks, finishes: true}
				}
			}
		}
	}
}

func (b *beam) addChild(parent int32, m move, t *routeNotes) {
	b.meter.spend(2)
	left, _ := b.estimate(t.field)
	// The first to finish need not be the cheapest, so those who may yet beat it go on.
	if b.leader.finishes && b.price(t)+max(left, 0)*3/4 >= b.leader.left {
		return
	}
	score := left + t.penalty - b.worthInHand() + maxCost
	b.order = append(b.order, uint64(score)<<32|uint64(len(b.children)))
	b.children = append(b.children, child{parent: parent, move: m, grounded: b.foothold(), left: left,
		fineKey: b.fineKey(t, 9), region: b.regionKey(t)})
}

// choose makes the best children live. Some places are kept for those on the
// ground, since the best may all be leaping to their deaths.
func (b *beam) choose() {
	slices.Sort(b.order)
	b.alike.reset()
	b.regions.reset()
	b.next, b.footed = b.next[:0], false
	b.admit(b.width-b.width/5, false)
	b.admit(b.width, true)
	b.admit(b.width, false)
	b.live, b.next = b.next, b.live
}

func (b *beam) admit(upTo int, groundedOnly bool) {
	quota := 2 + b.width/32
	for _, entry := range b.order {
		if len(b.next) >= upTo {
			return
		}
		c := &b.children[uint32(entry)]
		if c.chosen || groundedOnly && !c.grounded {
			continue
		}
		if c.chosen = true; b.alike.add(c.fineKey) > 0 || b.regions.add(c.region) >= quota {
			continue
		}
		from := &b.live[c.parent]
		t, node := b.restore(from), b.history.add(from.node, c.move)
		b.perform(c.move, &t, nil)
		b.next = b.next[:len(b.next)+1]
		b.save(&b.next[len(b.next)-1], t, node)
		if c.grounded && !b.footed && c.left < b.leader.left && !b.leader.finishes {
			b.lead(node, c.left)
		}
		b.footed = b.footed || c.grounded
	}
}

// runBeams extends a route with beams of one width, calling on the explorer wherever they get
// stuck, until it finishes or a beam runs freely for a span of ticks.
func (p *planner) runBeams(r route, width int, span domain.Tick, limit int64) (route, leader) {
	for {
		var best leader
		if r, best = p.sweep(r, width, span, limit); !best.stuck {
			return r, best
		}
		q := request{target: best.left - 8*p.style.pace, limit: limit, timeDiscount: usualDiscount}
		if p.climbs {
			q.limit = p.meter.spent + (limit-p.meter.spent)/8
		}
		onward, found := p.explore(r, q)
		if found.stuck && p.climbs {
			onward, found = p.climb(r, limit)
		}
		if found.stuck {
			return r, best
		}
		if r = onward; found.finishes {
			return r, found
		}
	}
}
