package bots

import "math"

// A field holds the estimated cost to the goal from every spot, for each
// energy and each position of the gates, while the keys and doors stay as they
// are. It is a shortest-path search backwards from the goal that runs only as
// far as questions demand.
//
// No leap is ruled out: one that takes more energy than the runner has merely
// costs a great deal. So a wrong model slows the search but cannot hide a route.
type field struct {
	guide  *guide
	id     int
	opened []bool  // by PieceID: doors that are open
	pages  []*page // nil until a question is asked
	held   int     // pages
	open   queue   // of labels
	seeds  []seed
	beyond cost // from the seeds to the goal, where they do not say
}

// seed is a place where the search starts.
type seed struct {
	place  place
	need   energy
	advice advice
}

func (f *field) addSeed(s seed) {
	f.seeds = append(f.seeds, s)
	if f.pages != nil {
		f.offer(s.place, s.need, s.advice)
	}
}

// place is a spot together with a position of the gates.
type place int32

func placeOf(id spotID, flipped bool) place {
	if flipped {
		return place(2*id + 1)
	}
	return place(2 * id)
}

func (p place) spot() spotID { return spotID(p >> 1) }

func (p place) plane() int { return int(p & 1) }

// advice is a cost to the goal, with the heading of the first step in its low bits.
type advice uint32

const (
	noAdvice    advice = math.MaxUint32
	maxCost     cost   = 1 << 27
	headingBits        = 4
)

func adviceOf(c cost, h heading) advice { return advice(c)<<headingBits | advice(h) }

func (a advice) cost() cost { return cost(a >> headingBits) }

func (a advice) heading() heading { return heading(a & (1<<headingBits - 1)) }

// heading is one of 8 directions, or none.
type heading uint8

const stay heading = 4

func (h heading) across() int { return int(h%3) - 1 }

func (h heading) down() int { return int(h/3) - 1 }

// adviceByEnergy is one place's advice for every second energy.
type adviceByEnergy [maxEnergy/2 + 1]advice

func bandOf(e energy) int { return int(e+1) / 2 }

// Prices of energy that a runner lacks, for each band.
const (
	shortfall = 120 * perTick
	doubt     = 6 * perTick // for the first two bands, as a runner's energy is only a guess
)

// advise gives the cost to the goal from a place with some energy.
func (f *field) advise(p place, e energy) advice {
	if f.pages == nil {
		f.load()
	}
	l, band := f.adviceByEnergy(p), bandOf(e)
	for {
		best := l[band]
		for more := 1; more <= 2 && band+more < len(l) && best != noAdvice; more++ {
			best = min(best, l[band+more]+adviceOf(cost(more)*doubt, 0))
		}
		if len(f.open) == 0 || advice(f.open[0]>>32) >= best || f.guide.meter.finished {
			return best
		}
		for n := 0; n < 32 && len(f.open) > 0; n++ {
			f.settle()
		}
	}
}

// offer records that the goal costs a from a place, given some energy, and
// queues the place if that is news.
func (f *field) offer(p place, need energy, a advice) {
	l, band := f.adviceByEnergy(p), bandOf(need)
	if l[band].cost() <= a.cost() || a.cost() >= maxCost {
		return
	}
	for i := band; i < len(l) && a < l[i]; i++ {
		l[i] = a
	}
	for i, dearer := band-1, a+adviceOf(shortfall, 0); i >= 0 && dearer < l[i]; i, dearer = i-1, dearer+adviceOf(shortfall, 0) {
		l[i] = dearer
	}
	f.open.push(uint64(a)<<32 | uint64(need)<<24 | uint64(p))
}

// arrive is offer, with whatever energy the spot itself supplies.
func (f *field) arrive(p place, need energy, a advice) {
	s := &f.guide.spots[p.spot()]
	if leap := f.guide.style.leap; s.features&(floorUnflipped<<p.plane()) != 0 && need <= leap {
		need = 0
	} else if s.refresh > 0 && need > 0 && need <= energy(s.refresh) {
		f.offer(p, 0, a+adviceOf(cost(s.wait)*perTick, 0))
	} else if s.features&(floorUnflipped<<p.plane()) != 0 {
		f.offer(p, 0, a+adviceOf(cost(need-leap)*shortfall/2, 0))
	}
	if need > maxEnergy {
		need, a = maxEnergy, a+adviceOf(cost(need-maxEnergy)*shortfall/2, 0)
	}
	f.offer(p, need, a)
}

func (f *field) blocked(p place) bool {
	s := &f.guide.spots[p.spot()]
	return s.features&(walled|shutUnflipped<<p.plane()) != 0 || s.door != 0 && !f.opened[s.door]
}

// settle takes the cheapest queued place and offers it to those that lead there.
func (f *field) settle() {
	label, g := f.open.pop(), f.guide
	to, need, a := place(label&(1<<24-1)), energy(label>>24&0xff), advice(label>>32)
	if f.adviceByEnergy(to)[bandOf(need)] < a {
		return
	}
	g.meter.spend(4)
	g.settled++
	s := &g.spots[to.spot()]
	if s.features&atLever != 0 && !f.blocked(to^1) {
		f.arrive(to^1, need, adviceOf(a.cost()+2*perTick, stay))
	}
	base := a.cost() + cost(s.delay)*perTick
	for i := range g.links {
		via := &g.links[i]
		from := to - via.across - via.down
		if f.blocked(from) {
			continue
		}
		c := base + via.cost
		if via.across != 0 && via.down != 0 {
			if f.blocked(to-via.across) || f.blocked(to-via.down) {
				continue
			}
			c += cost(min(g.spots[(to-via.across).spot()].delay, g.spots[(to-via.down).spot()].delay)) * perTick
		}
		if via.down > 0 && g.spots[from.spot()].features&onLedge != 0 {
			c += 6 * perTick
		}
		f.arrive(from, need+via.energy, adviceOf(c, via.heading))
	}
}

// link is a step from one spot to a neighbour.
type link struct {
	heading      heading
	across, down place // offsets
	cost         cost
	energy       energy
}

// Costs of a tile's climb and a tile's fall.
const (
	climbCost = 60
	fallCost  = 44
)

func newLinks(t *terrain) (links []link) {
	for h := range heading(9) {
		via := link{heading: h, across: place(2 * h.across()), down: place(2 * spotID(h.down()) * t.perRow)}
		var level, upright cost
		if h.across() != 0 {
			level = t.style.pace
		}
		switch h.down() {
		case -1:
			upright, via.energy = max(climbCost, t.style.pace), 2
		case 0:
			via.energy = 1
		case 1:
			upright = fallCost
		}
		via.cost = max(level, upright) + min(level, upright)/5
		if h != stay {
			links = append(links, via)
		}
	}
	return links
}
