package bots

// A layer is the part of a field whose ways make one demand of the wires. Searching
// backwards, a wired gate adds to the demand and a switch takes from it, so a
// level has only the few layers that its wiring calls for, and not one for each
// position of all its wires.
type layer struct {
	*field
	demand
	pages []*page
	spans []*spanPage // if the demand is timed
	open  queue       // of labels
	seeds []seed
}

// way is advice, with how long the timed wire of its layer must stay on.
type way struct {
	advice
	span cost
}

// after is a way with a step before it.
func (w way) after(c cost, h heading) way { return way{adviceOf(w.cost()+c, h), w.span + c} }

// dearer is a way with a price that takes no time.
func (w way) dearer(c cost) way { return way{w.advice + adviceOf(c, 0), w.span} }

// seed is a place where the search starts.
type seed struct {
	place place
	need  energy
	way   way
}

// Limits on a field's layers. Past fewLayers, a way that demands several wires is
// given up wherever one that demands less of them is at most a detour dearer.
const (
	fewLayers = 8
	maxLayers = 96
	detour    = 900 * perTick
)

// layerFor is the layer for a demand. It is nil if no state meets that, or there are too many.
func (f *field) layerFor(d demand) *layer {
	if f.unwired {
		return f.layers[0]
	}
	for _, l := range f.layers {
		if l.demand == d {
			return l
		}
	}
	if d.on&d.off != 0 || len(f.layers) == maxLayers {
		return nil
	}
	l := &layer{field: f, demand: d}
	if f.layers = append(f.layers, l); f.held > 0 {
		l.load()
	}
	return l
}

func (l *layer) addSeed(s seed) {
	l.seeds = append(l.seeds, s)
	if l.held > 0 {
		l.offer(s.place, s.need, s.way)
	}
}

// advise is the layer's advice so far, if the wires meet its demand.
func (l *layer) advise(p place, band int, state wires) advice {
	if !state.meet(l.demand) || l.pages[l.pageOf(p)] == nil {
		return noAdvice
	}
	a := l.adviceByEnergy(p).with(band)
	if l.timed != 0 && a != noAdvice {
		a += adviceOf(state.lateness(l.timed, l.way(p, band).span), 0)
	}
	return a
}

// searchOn settles a few more places. Layers that demand less keep a detour
// ahead, so that they are there to make the others needless.
func (f *field) searchOn() {
	next, least := f.layers[0], 2*maxCost
	for _, l := range f.layers {
		if len(l.open) == 0 {
			continue
		}
		if c := advice(l.open[0]>>32).cost() + detour*cost(max(l.size()-1, 0)); c < least {
			next, least = l, c
		}
	}
	for n := 0; n < 32 && len(next.open) > 0; n++ {
		next.settle()
	}
	f.frontier = noAdvice
	for _, l := range f.layers {
		if len(l.open) > 0 {
			f.frontier = min(f.frontier, advice(l.open[0]>>32))
		}
	}
}

// needless reports whether a way from a place is to be given up.
func (l *layer) needless(p place, band int, w way) bool {
	if l.held > 2*maxPages {
		return true
	}
	if len(l.layers) <= fewLayers || l.size() < 2 {
		return false
	}
	l.guide.meter.spent += int64(len(l.layers) / 8)
	for _, other := range l.layers {
		if other.size() < l.size() && other.within(l.demand) && other.way(p, band).cost() <= w.cost()+detour {
			return true
		}
	}
	return false
}

// offer records a way to the goal from a place, given some energy, and
// queues the place if that is news.
func (l *layer) offer(p place, need energy, w way) {
	known, band, a := l.adviceByEnergy(p), bandOf(need), w.advice
	if known[band].cost() <= a.cost() || a.cost() >= maxCost {
		return
	}
	first, end := band, band
	for ; end < len(known) && a < known[end]; end++ {
		known[end] = a
	}
	for dearer := a + adviceOf(shortfall, 0); first > 0 && dearer < known[first-1]; dearer += adviceOf(shortfall, 0) {
		first--
		known[first] = dearer
	}
	for i := first; i < end && l.timed != 0; i++ {
		l.spans[l.pageOf(p)][p.inPage()][i] = w.span
	}
	l.open.push(uint64(a)<<32 | uint64(need)<<24 | uint64(p))
	l.frontier = min(l.frontier, a)
}

// arrive is offer, with whatever energy the spot itself supplies.
func (l *layer) arrive(p place, need energy, w way) {
	s := &l.guide.spots[p.spot()]
	switch leap, floor := l.guide.style.leap, s.features&(floorUnflipped<<p.plane()) != 0; {
	case floor && need <= leap:
		need = 0
	case need > 0 && need <= energy(s.refresh):
		l.offer(p, 0, w.dearer(cost(s.wait)*perTick))
	case floor:
		l.offer(p, 0, w.dearer(cost(need-leap)*shortfall/2))
	case s.wired != 0 && need > 0:
		wired, lacking := &l.guide.wired[s.wired], cost(max(need-leap, 0))*shortfall/2
		l.standOn(wired.floor, p, w.dearer(lacking))
		l.standOn(wired.deck, p, w.dearer(lacking+cost(wired.deckWait)*perTick))
	}
	if need > maxEnergy {
		need, w = maxEnergy, w.dearer(cost(need-maxEnergy)*shortfall/2)
	}
	l.offer(p, need, w)
}

// standOn offers a way from a floor that is there if a demand is met. The zero demand is no floor.
func (l *layer) standOn(floor demand, p place, w way) {
	if floor == (demand{}) {
		return
	}
	if next := l.demanding(floor, &w); next != nil {
		next.offer(p, 0, w)
	}
}

// demanding is the layer for a way with one more demand, or nil.
func (l *layer) demanding(more demand, w *way) *layer {
	if l.timed == 0 {
		w.span = 0
	}
	return l.layerFor(l.and(more))
}

// settle takes the cheapest queued place and offers it to those that lead there.
func (l *layer) settle() {
	label, g := l.open.pop(), l.guide
	to, need := place(label&(1<<24-1)), energy(label>>24&0xff)
	w := l.way(to, bandOf(need))
	if w.advice < advice(label>>32) || l != l.layers[0] && l.needless(to, bandOf(need), w) {
		return
	}
	g.meter.spend(4 + int64(min(len(l.layers)/4, 4))) // many layers do not stay in the cache
	g.settled++
	s := &g.spots[to.spot()]
	if s.features&atLever != 0 && !l.blocked(to^1) {
		l.arrive(to^1, need, w.after(switchCost, stay))
	}
	if s.wired != 0 {
		wired := &g.wired[s.wired]
		l.useSwitch(wired, to, need, w)
		if l.off&wired.latches != 0 {
			return
		}
		if l = l.demanding(wired.entry, &w); l == nil {
			return
		}
	}
	l.followLinks(to, need, w.after(cost(s.delay)*perTick, stay))
	if s.features&onFlight != 0 && need <= g.afterFlight() {
		for _, by := range g.flights[to.spot()] {
			if from := placeOf(by.from, to.plane() == 1); !l.blocked(from) {
				l.arrive(from, 0, w.after(by.cost, by.heading))
			}
		}
	}
}

const switchCost = 2 * perTick

// useSwitch offers a way to the layer that lacks the demands which a spot's switches can meet.
func (l *layer) useSwitch(at *wiredSpot, p place, need energy, w way) {
	set := at.toggles | at.starts
	rest := demand{l.on &^ set, l.off &^ at.toggles, l.moved &^ set, l.timed &^ set}
	if rest == l.demand {
		return
	}
	if l.timed&at.starts != 0 {
		w = w.dearer(lateness(w.span, at.timer))
	}
	if next := l.layerFor(rest); next != nil {
		next.arrive(p, need, w.after(switchCost, stay))
	}
}
