package bots

import "github.com/ghostline-game/ghostline/domain"

// guide estimates the cost from a state to the goal. It keeps a field for each
// combination of keys taken and doors opened that comes up, and each field leads
// to the key or door from which the rest of the way is cheapest.
type guide struct {
	*terrain
	meter      *meter
	links      []link
	objectives []objective
	rooms      rooms
	fields     map[string]*field // by checklist
	lenient    *field            // as if every door were open, and every wire as it suits
	doorless   *field            // for a level without doors

	loaded  []*field // those that hold pages
	pages   int
	made    int // fields
	settled int // places, in all fields
}

// Limits on the guide. The orders in which objectives can be done are too many to
// compare, so it falls back on the first order that works, and then on going to
// whichever objective is nearest.
const (
	comparedFields      = 48
	comparedSettled     = 400_000
	lookAheadObjectives = 160
	nearestChoices      = 16
	maxFields           = 8192
	maxPages            = 80_000 // of 1 KB; past it they are dropped, and worked out again
)

func newGuide(w *domain.World, s *style, m *meter) *guide {
	g := &guide{terrain: newTerrain(w.Course(), w.Tuning(), s, m), meter: m, fields: map[string]*field{}}
	g.links = newLinks(g.terrain)
	g.listObjectives()
	g.lenient = g.newField()
	for _, e := range g.objectives {
		g.lenient.opened[e.piece] = true
	}
	g.lenient.leadTo(g.goals)
	if g.doorless = g.lenient; len(g.wired) > 1 && len(g.objectives) == 0 {
		g.doorless = g.newField()
		g.doorless.leadTo(g.goals)
	}
	g.lenient.unwired = true
	return g
}

func (g *guide) newField() *field {
	g.meter.spend(int64(8*len(g.objectives) + 2*len(g.rooms.all)))
	f := &field{guide: g, id: len(g.fields), serial: g.made, opened: make([]bool, len(g.course.Pieces()))}
	f.layers = []*layer{{field: f}}
	g.made++
	return f
}

func (g *guide) mayCompare() bool {
	return len(g.fields) <= comparedFields+len(g.objectives) && g.settled <= comparedSettled
}

func (g *guide) mayLookAhead() bool {
	return len(g.fields) <= 2*comparedFields+3*len(g.objectives) && g.settled <= 3*comparedSettled
}

// fieldFor is the field for an actor's keys and the world's doors. The field
// that held until now is before, which is nil at the start of a route.
func (g *guide) fieldFor(w *domain.World, a domain.Actor, before *field) *field {
	if len(g.objectives) == 0 {
		return g.doorless
	}
	done, here := g.checklistOf(w, a), g.id(footCell(&w.Runners[a]))
	switch f := g.fields[string(done)]; {
	case f != nil:
		return f
	case len(g.fields) >= maxFields:
		return g.lenient
	case len(g.objectives) <= lookAheadObjectives && (before == nil || g.mayLookAhead()):
		return g.lookAheadField(done, here)
	}
	return g.nearestField(done, placeOf(here, w.Flipped), g.wiresIn(w), before)
}

// begin makes a field that leads to the goals that no door hides, and lists the
// objectives to choose from.
func (g *guide) begin(done checklist, from spotID) (*field, []int) {
	f := g.newField()
	g.fields[string(done)] = f
	for i, e := range g.objectives {
		f.opened[e.piece] = done[i] == 1
	}
	within := g.rooms.within(from, f.opened)
	for i, goal := range g.goals {
		if within(goal) {
			f.leadTo(g.goals[i : i+1])
		}
	}
	return f, g.choices(done, from, within)
}

// lookAheadField is a field that looks through later objectives all the way to the goal.
func (g *guide) lookAheadField(done checklist, from spotID) *field {
	if f := g.fields[string(done)]; f != nil {
		return f
	}
	f, choices := g.begin(done, from)
	for _, i := range choices {
		if f.leads() && !g.mayCompare() || len(g.fields) >= maxFields || g.meter.finished {
			break
		}
		f.leadInto(g.objectives[i].spots, g.lookAheadField(g.doing(done, i), g.objectives[i].spots[0]))
	}
	return f
}

// nearestField is a cheap field that leads to the goal or else to the nearest
// objective. Its estimates carry on from those of the field before.
func (g *guide) nearestField(done checklist, from place, state wires, before *field) *field {
	f, choices := g.begin(done, from.spot())
	if !f.leads() {
		for _, i := range choices[:min(len(choices), nearestChoices)] {
			f.leadTo(g.objectives[i].spots)
		}
	}
	if before == nil {
		return f
	}
	if then, now := before.advise(from, g.style.leap, state), f.advise(from, g.style.leap, state); then != noAdvice && now != noAdvice {
		f.beyond = before.beyond + then.cost() - now.cost()
	}
	return f
}

// leadTo makes spots ends of the field.
func (f *field) leadTo(spots []spotID) {
	for _, id := range spots {
		for plane := range f.guide.planes {
			if p := placeOf(id, plane == 1); f.guide.spots[id].features&walled == 0 {
				f.layers[0].addSeed(seed{p, 0, way{advice: adviceOf(0, stay)}})
			}
		}
	}
}

// leadInto makes spots lead on into another field.
func (f *field) leadInto(spots []spotID, next *field) {
	for _, id := range spots {
		for plane := range f.guide.planes {
			p := placeOf(id, plane == 1)
			if next.blocked(p) {
				continue
			}
			next.advise(p, f.guide.style.leap, wires{})
			for _, l := range next.layers {
				f.carryOver(l, p)
			}
		}
	}
}

// carryOver makes seeds of the ways from a place in a layer of another field.
func (f *field) carryOver(from *layer, p place) {
	for band := range len(adviceByEnergy{}) {
		w := from.way(p, band)
		if w.advice == noAdvice {
			return
		}
		if l := f.layerFor(from.demand); l != nil {
			w.advice = adviceOf(max(w.cost()+from.beyond, 0), stay)
			l.addSeed(seed{p, energy(2 * band), w})
		}
	}
}

// leads reports whether the field has a seed.
func (f *field) leads() bool { return len(f.layers) > 1 || len(f.layers[0].seeds) > 0 }
