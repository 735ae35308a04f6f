package bots

import (
	"math/bits"

	"github.com/ghostline-game/ghostline/domain"
)

// wireSet has a bit for each wire, as in [domain.State.LiveWires].
type wireSet uint8

// setOf is the set of one wire, which is empty for NoWire.
func setOf(wire domain.Wire) wireSet { return wireSet(bit(true, int(wire)) >> 1) }

// wireAt is the wire of the gate in a cell, or NoWire.
func wireAt(course *domain.Course, c domain.Cell) domain.Wire {
	return course.Pieces()[course.PieceAt(c)].Wire
}

// demand is what a way to the goal asks of the wires. The zero demand asks nothing.
type demand struct {
	on, off wireSet
	moved   wireSet // their platforms must be under way, whether out or back
	timed   wireSet // the one of on whose timer is watched; any others are taken on trust
}

func (d demand) and(o demand) demand {
	if d.timed == 0 {
		d.timed = o.timed
	}
	return demand{d.on | o.on, d.off | o.off, d.moved | o.moved, d.timed}
}

func (d demand) size() int { return bits.OnesCount8(uint8(d.on | d.off | d.moved)) }

// within reports whether whatever meets o meets d.
func (d demand) within(o demand) bool { return d.on&^o.on|d.off&^o.off|d.moved&^o.moved == 0 }

// wires is how the wires stand in some state. The zero value is a level's start.
type wires struct {
	on, moved wireSet
	state     *domain.State // for the timers
}

func (w wires) meet(d demand) bool { return d.within(demand{on: w.on, off: ^w.on, moved: w.moved}) }

// withoutRivals is how the wires would stand if only an actor had pressed plates.
func (w wires) withoutRivals(a domain.Actor) wires {
	for i, c := range w.state.Circuits {
		w.on &^= wireSet(bit(c.Pressed != 0 && c.Pressed>>a&1 == 0, i))
	}
	return w
}

// lateness is the price of needing a wire for some time longer than its timer has left.
func (w wires) lateness(timed wireSet, span cost) cost {
	left, _ := w.state.Countdown(domain.Wire(bits.Len8(uint8(timed))))
	return lateness(span, left)
}

// lateness is a price and not a ban, since a runner may be quicker than the guide
// thinks. A timer of 0 is none.
func lateness(span cost, timer domain.Tick) cost {
	if timer == 0 {
		return 0
	}
	return 2 * max(span-cost(timer)*perTick, 0)
}

func (t *terrain) wiresIn(w *domain.World) wires {
	if len(w.Circuits) == 0 {
		return wires{}
	}
	on := wireSet(w.LiveWires())
	state := wires{on, on, &w.State}
	for _, route := range t.driven {
		if _, now := w.Clock(route); now > 0 {
			state.moved |= setOf(route.Wire())
		}
	}
	return state
}

// wiredSpot is what the wires have to do with one spot.
type wiredSpot struct {
	entry, floor, deck demand // for getting in, for a gate to stand on, and for a platform to ride
	deckWait           uint8

	toggles, starts wireSet     // what can be switched from here either way, and only on
	latches         wireSet     // what a runner here turns on for good, like it or not
	timer           domain.Tick // of what starts, or 0
}

// wire gives a spot its wiredSpot, for changing.
func (t *terrain) wire(s *spot) *wiredSpot {
	if s.wired == 0 {
		s.wired, t.wired = int32(len(t.wired)), append(t.wired, wiredSpot{})
	}
	return &t.wired[s.wired]
}

// addSwitch adds a plate or a wired lever.
func (t *terrain) addSwitch(f *domain.Fixture) {
	set := setOf(f.Wire)
	if f.Time > 0 {
		t.timed |= set
	} else {
		t.lasting |= set
	}
	add := func(s *spot) {
		w := t.wire(s)
		if f.Kind == domain.WiredLever && f.Time == 0 {
			w.toggles |= set
			return
		}
		if w.starts, w.timer = w.starts|set, max(w.timer, f.Time); f.Time == 0 {
			w.latches |= set
		}
	}
	if f.Kind == domain.WiredLever {
		t.around(f.At, 1, 0, 1, add)
		return
	}
	for c := range f.Cells {
		t.around(c, 0, 0, 0, add)
	}
}

// needing is the demand that a wire is on, or off. One that has only timers goes
// off for whoever waits.
func (t *terrain) needing(wire domain.Wire, on bool) demand {
	set := setOf(wire)
	if on {
		return demand{on: set, timed: set & t.timed}
	}
	return demand{off: set & t.lasting}
}

// addBarrier adds a cell that can be passed only while a wire is on, or off.
func (t *terrain) addBarrier(c domain.Cell, wire domain.Wire, on bool) {
	t.touching(c, func(s *spot) { t.wire(s).entry = t.wire(s).entry.and(t.needing(wire, on)) })
	t.around(c, 4, 4, 4, mark(nearWiredGate))
}

func (t *terrain) addWiredGate(c domain.Cell, wire domain.Wire) {
	tile := t.level.At(c)
	t.addBarrier(c, wire, tile == domain.GateShut)
	if c.Row == 0 || t.level.At(above(c)) == tile {
		return
	}
	s, floor := &t.spots[t.id(above(c))], t.needing(wire, tile == domain.GateOpen)
	if floor == (demand{}) {
		s.features |= floorUnflipped | floorFlipped
	} else {
		t.wire(s).floor = floor
	}
}

// addWiredDeck adds a spot on the path of a platform that moves only on a wire.
func (t *terrain) addWiredDeck(s *spot, wire domain.Wire, wait uint8) {
	w := t.wire(s)
	w.deck, w.deckWait = demand{moved: setOf(wire)}, wait
}
