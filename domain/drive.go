package domain

import (
	"cmp"
	"slices"
)

// Drive is how many ticks along its path a wired platform or saw is.
type Drive struct {
	Was, Now Tick // before and after the latest Step
	Saved    Tick // at a lone runner's checkpoint
}

// gang is the movers of one wire. The one with the longest path is the last to
// reach either end, so while it rests they all do.
type gang struct {
	wire    Wire
	last    member
	members []member
}

type member struct {
	drive  int // its place in State.Drives
	oneWay Tick
}

// connect gives each wired mover its Drive, and each wired gate its Wire.
func (m *machines) connect(c *Course) {
	for _, all := range [][]Route{c.platforms.all, c.saws.all} {
		for i := range all {
			if route := &all[i]; route.wire != NoWire {
				route.drive, route.number = uint16(len(m.driven)), uint16(i)
				m.driven, m.wires = append(m.driven, route), max(m.wires, int(route.wire))
			}
		}
	}
	for wire := Wire(1); int(wire) <= m.wires; wire++ {
		g := gang{wire: wire}
		for i, route := range m.driven {
			if route.wire == wire {
				g.members = append(g.members, member{i, Tick(route.oneWay)})
			}
		}
		if len(g.members) > 0 {
			g.last = slices.MaxFunc(g.members, func(a, b member) int { return cmp.Compare(a.oneWay, b.oneWay) })
			m.gangs = append(m.gangs, g)
		}
	}
	if wires := c.level.GateWires(); wires != nil {
		for id := 1; id < len(c.pieces); id++ {
			c.pieces[id].Wire = Wire(wires[c.level.index(c.pieces[id].Cell)])
		}
	}
}

// Clock is the tick to give a Route's At, Deck or Hub for where its mover is now,
// and for where it was a tick ago. Without a wire that is the world's own tick.
func (s *State) Clock(route *Route) (was, now Tick) {
	if route.wire == NoWire {
		return max(s.Tick-1, 0), s.Tick
	}
	d := &s.Drives[route.drive]
	return d.Was, d.Now
}

// stride is Clock during a Step: for the start of this tick, and for its end.
func (w *World) stride(route *Route) (from, to Tick) {
	if route.wire == NoWire {
		return w.Tick, w.Tick + 1
	}
	return w.Clock(route)
}

// stepDrives moves each wired mover a tick towards the far end of its path if its
// wire is on, and otherwise towards the start. They wait with a lone runner, so
// a ferry that was there at the checkpoint is there after each death.
func (w *World) stepDrives() {
	drives, gangs := w.Drives, w.course.machines.gangs
	for i := range gangs {
		g := &gangs[i]
		if last := &drives[g.last.drive]; w.Live(g.wire) {
			if last.Was != g.last.oneWay || last.Now != g.last.oneWay {
				w.drive(g, 1)
			}
		} else if last.Was|last.Now != 0 {
			w.drive(g, -1)
		}
	}
	if w.decks.routes != nil || w.blades.routes != nil {
		w.placeDrives()
	}
}

func (w *World) drive(g *gang, way Tick) {
	if len(w.Runners) == 1 && w.Runners[0].Waiting {
		way = 0
	}
	drives := w.Drives
	for _, m := range g.members {
		d := &drives[m.drive]
		d.Was, d.Now = d.Now, max(0, min(d.Now+way, m.oneWay))
	}
}

// placeDrives writes where the wired movers are over the traffic.
func (w *World) placeDrives() {
	for i, route := range w.course.machines.driven {
		t := &w.decks
		if route.width == 0 {
			t = &w.blades
		}
		if t.routes != nil {
			before, after := t.during(w.Tick)
			from, to := route.At(w.Drives[i].Was), route.At(w.Drives[i].Now)
			before[route.number], after[route.number] = pairOf(from.X, from.Y), pairOf(to.X, to.Y)
		}
	}
}

func (w *World) saveDrives() {
	for i := range w.Drives {
		w.Drives[i].Saved = w.Drives[i].Now
	}
}

// restoreDrives puts the wired movers where they were when the checkpoint saved.
func (w *World) restoreDrives() {
	for i := range w.Drives {
		d := &w.Drives[i]
		d.Was, d.Now = d.Saved, d.Saved
	}
}
