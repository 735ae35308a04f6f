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
	serial int    // unlike the id, it also tells the lenient field from the first
	opened []bool // by PieceID: doors that are open
	// unwired has every wire be as it suits.
	unwired bool
	layers  []*layer // the first demands nothing
	held    int      // pages; 0 until a question is asked
	// frontier is the least advice that is queued in any layer.
	frontier advice
	beyond   cost // from the seeds to the goal, where they do not say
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

func bandOf(e energy) int { return int(e+1) >> 1 }

// Prices of energy that a runner lacks, for each band.
const (
	shortfall = 120 * perTick
	doubt     = 6 * perTick // for the first two bands, as a runner's energy is only a guess
)

// advise gives the cost to the goal from a place with some energy.
func (f *field) advise(p place, e energy, state wires) advice {
	a, _ := f.choose(p, e, state)
	return a
}

// choose is advise, and also says which layer the advice is from.
func (f *field) choose(p place, e energy, state wires) (best advice, chosen int) {
	if f.held == 0 {
		f.load()
	}
	plain, band := f.layers[0].adviceByEnergy(p), bandOf(e)
	for {
		best, chosen = plain.with(band), 0
		for i := 1; i < len(f.layers); i++ {
			if a := f.layers[i].advise(p, band, state); a < best {
				best, chosen = a, i
			}
		}
		if f.frontier >= best || f.guide.meter.finished {
			return best, chosen
		}
		f.searchOn()
	}
}

// with is the advice for a runner who seems to have the energy of a band.
func (l *adviceByEnergy) with(band int) advice {
	best := l[band]
	for more := 1; more <= 2 && band+more < len(l) && best != noAdvice; more++ {
		best = min(best, l[band+more]+adviceOf(cost(more)*doubt, 0))
	}
	return best
}

func (f *field) blocked(p place) bool {
	s := &f.guide.spots[p.spot()]
	return s.features&(walled|shutUnflipped<<p.plane()) != 0 || s.door != 0 && !f.opened[s.door]
}
