package bots

// routeGuide is an alternative to the guide, made from a route that is known to finish: the
// distance that remains along it, for the spots beside it. Where the guide
// misleads, as when a bomb must first be fetched, a beam can follow this instead.
type routeGuide map[uint64]advice // by packed routeKey

type routeKey struct {
	field     *field
	place     place
	heldItems heldItems
	layer     uint8 // of the field, for what the rest of the route demands of the wires
}

// packed is the key as one word, which a map looks up several times as fast.
func (k routeKey) packed() uint64 {
	return uint64(k.field.serial)<<40 | uint64(k.layer)<<32 | uint64(k.heldItems)<<30 | uint64(k.place)
}

// heldItems has a bit for each thing in hand that can open a way: a bomb, and a shield.
type heldItems uint8

// routeGuideRadius is how many tiles from the route a route guide reaches.
const routeGuideRadius = 4

func (p *planner) routeKey(f *field) routeKey {
	r := p.runner()
	return routeKey{f, p.place(), heldItems(bit(r.Inventory.Bombs > 0, 0) | bit(p.world.Tick < r.ShieldEnd, 1)), 0}
}

// passing is the routeKey of a point on a route.
func (p *planner) passing(f *field) routeKey {
	key := p.routeKey(f)
	if len(p.world.Circuits) > 0 {
		_, layer := f.choose(key.place, p.energy(), p.guide.wiresIn(p.world))
		key.layer = uint8(layer)
	}
	return key
}

// newRouteGuide makes the route guide of a route.
func (p *planner) newRouteGuide(r route) routeGuide {
	t := p.rewind()
	keys := []routeKey{p.passing(t.field)}
	for _, m := range r {
		p.perform(m, &t, nil)
		if key := p.passing(t.field); key != keys[len(keys)-1] {
			keys = append(keys, key)
		}
	}
	return p.guideAlong(keys)
}

// guideAlong makes the route guide of the points that a run passes, in order.
func (p *planner) guideAlong(keys []routeKey) routeGuide {
	guide, left := routeGuide{}, cost(0)
	next := p.guide.cell(keys[len(keys)-1].place.spot())
	for i := len(keys) - 1; i >= 0; i-- {
		c := p.guide.cell(keys[i].place.spot())
		across, down := abs(next.Col-c.Col), abs(next.Row-c.Row)
		left += cost(5*max(across, down)+min(across, down)) * p.style.pace / 5
		guide.spread(p.guide, keys[i], adviceOf(left, headingFrom(c, next)))
		p.meter.spend(200)
		next = c
	}
	return guide
}

// spread gives a point of the route to the spots around it, which pay a little
// extra for being off it.
func (t routeGuide) spread(g *guide, key routeKey, a advice) {
	type step struct {
		place  place
		advice advice
		depth  int
	}
	steps := append(make([]step, 0, 512), step{key.place, a, 0})
	for n := 0; n < len(steps); n++ {
		s := steps[n]
		key.place = s.place
		if known, ok := t[key.packed()]; ok && known <= s.advice {
			continue
		}
		t[key.packed()] = s.advice
		for i := 0; i < len(g.links) && s.depth < routeGuideRadius; i++ {
			via := &g.links[i]
			if from := s.place - via.across - via.down; !key.field.blocked(from) &&
				!key.field.blocked(s.place-via.across) && !key.field.blocked(s.place-via.down) {
				steps = append(steps, step{from, adviceOf(s.advice.cost()+via.cost*5/4, via.heading), s.depth + 1})
			}
		}
	}
}

// advise lets a runner follow any part of the route guide that needs no more
// items than they have, and no wire to be otherwise than it is.
func (t routeGuide) advise(key routeKey, state wires) advice {
	best, held := noAdvice, key.heldItems
	for i, l := range key.field.layers {
		if key.layer = uint8(i); !state.meet(l.demand) {
			continue
		}
		for key.heldItems = 0; key.heldItems <= held; key.heldItems++ {
			if a, ok := t[key.packed()]; ok && key.heldItems&^held == 0 {
				best = min(best, a)
			}
		}
	}
	return best
}
