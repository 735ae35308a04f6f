package domain

// crowdedSector is the most movers in a runner's sector that are worked out one
// by one. With more, it is quicker to place every mover once for all runners.
const crowdedSector = 32

// trafficTicks is for how many ticks the movers are placed at a time, so that
// each one's route is fetched from memory only now and then.
const trafficTicks = 16

// traffic is where all the platforms, or all the saws, are during a few ticks.
// It depends on nothing but the clock, so it is no part of the state. Each Step
// writes the places of wired movers over it.
type traffic struct {
	routes []Route
	first  Tick
	places []pair // of the top left corners: a row for each tick from first
	widths []pair
	legs   []uint8 // where each mover last was, from which its next leg is sought
}

// pair holds an X and a Y, so that one subtraction compares both: a sign bit is
// set if either is less.
type pair uint64

const pairSigns = 1<<63 | 1<<31

func pairOf(x, y Fixed) pair { return pair(uint32(x))<<32 | pair(uint32(y)) }

func (p pair) vec() Vec { return Vec{Fixed(p >> 32), Fixed(p)} }

// newTraffic has storage only if some sector is crowded.
func newTraffic(rs *routes) traffic {
	if rs.sectors.fullest() <= crowdedSector {
		return traffic{}
	}
	count := len(rs.all)
	t := traffic{rs.all, never, make([]pair, (trafficTicks+1)*count), make([]pair, count), make([]uint8, count)}
	for i := range rs.all {
		t.widths[i] = pairOf(rs.all[i].width, 0)
	}
	return t
}

// during gives the places at a tick and at the next.
func (t *traffic) during(tick Tick) (before, after []pair) {
	if tick < t.first || tick-t.first >= trafficTicks {
		t.first = tick - tick%trafficTicks
		for i := range t.routes {
			t.legs[i] = t.routes[i].plot(t.first, t.legs[i], t.places[i:], len(t.routes))
		}
	}
	rows := t.places[int(tick-t.first)*len(t.routes):]
	return rows[:len(t.routes)], rows[len(t.routes):][:len(t.routes)]
}

// plot writes the mover's place on each tick from the first, a stride apart. It
// begins its search for the leg at one given, and returns the last.
func (r *Route) plot(first Tick, n uint8, places []pair, stride int) uint8 {
	period, legs := 2*r.oneWay, r.legs
	cycle := (uint32(first) + r.lag) % period
	if listed := r.places; legs == nil {
		for i := uint(0); i < uint(len(places)); i, cycle = i+uint(stride), cycle+1 {
			cycle = min(cycle, cycle-period) // wraps to 0 without a branch
			places[i] = listed[min(cycle, period-cycle)]
		}
		return 0
	}
	for i, l := uint(0), &legs[n]; i < uint(len(places)); i, cycle = i+uint(stride), cycle+1 {
		cycle = min(cycle, cycle-period)
		phase := min(cycle, period-cycle)
		for ; phase > l.end; l = &legs[n] {
			n++
		}
		for ; phase < l.start; l = &legs[n] {
			n--
		}
		places[i] = l.at(phase)
	}
	return n
}

// touchesSaw reports whether a box meets any saw at the end of a tick.
func (t *traffic) touchesSaw(box Box, tick Tick) bool {
	_, places := t.during(tick)
	box = box.moved(-TileSize/2, -TileSize/2) // from hubs to corners
	reach := box.Grown(SawRadius)
	least, most := pairOf(max(reach.Left, 0), max(reach.Top, 0)), pairOf(reach.Right, reach.Bottom)
	missed := ^pair(0) // saws that stand still may all be in one place
	for _, p := range places {
		if ((most-p)|(p-least))&pairSigns == 0 && p != missed {
			if missed = p; box.touchesCircle(p.vec(), SawRadius) {
				return true
			}
		}
	}
	return false
}

// nextDeck is the first platform, from a number on, that the runner sinks into
// during a tick and that was not above feetBefore. With none, it is their count.
func (t *traffic) nextDeck(from int, tick Tick, r *Runner, feetBefore Fixed, footing Footing) int {
	before, after := t.during(tick)
	most, left, high := pairOf(r.X+RunnerWidth-1, r.lowestDeck(footing)), pairOf(r.X+1, 0), pairOf(0, feetBefore)
	before, widths := before[:len(after)], t.widths[:len(after)]
	for i := uint(from); i < uint(len(after)); i++ {
		if p := after[i]; ((most-p)|(p+widths[i]-left)|(before[i]-high))&pairSigns == 0 {
			return int(i)
		}
	}
	return len(after)
}
