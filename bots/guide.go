package bots

import "github.com/ghostline-game/ghostline/domain"

// guide estimates the cost from a state to the goal. It keeps a field for each
// combination of keys taken and doors opened that comes up, and each field leads
// to the key or door from which the rest of the way is cheapest.
type guide struct {
	*terrain
	meter   *meter
	course  *domain.Course
	links   []link
	errands []errand
	rooms   rooms
	fields  map[string]*field // by checklist
	lenient *field            // as if every door were open

	loaded  []*field // those that hold pages
	pages   int
	settled int // places, in all fields
}

// Limits on the guide. The orders in which errands can be done are too many to
// compare, so it falls back on the first order that works, and then on going to
// whichever errand is nearest.
const (
	comparedFields     = 48
	comparedSettled    = 400_000
	farsightedErrands  = 160
	nearsightedChoices = 16
	maxFields          = 8192
	maxPages           = 80_000 // of 1 KB; past it they are dropped, and worked out again
)

func newGuide(course *domain.Course, s *style, m *meter) *guide {
	g := &guide{terrain: newTerrain(course, s, m), meter: m, course: course, fields: map[string]*field{}}
	g.links = newLinks(g.terrain)
	g.listErrands()
	g.lenient = g.newField()
	for _, e := range g.errands {
		g.lenient.opened[e.piece] = true
	}
	g.lenient.leadTo(g.goals)
	return g
}

func (g *guide) newField() *field {
	g.meter.spend(int64(8*len(g.errands) + 2*len(g.rooms.all)))
	return &field{guide: g, id: len(g.fields), opened: make([]bool, len(g.course.Pieces()))}
}

func (g *guide) mayCompare() bool {
	return len(g.fields) <= comparedFields+len(g.errands) && g.settled <= comparedSettled
}

func (g *guide) mayLookAhead() bool {
	return len(g.fields) <= 2*comparedFields+3*len(g.errands) && g.settled <= 3*comparedSettled
}

// fieldFor is the field for an actor's keys and the world's doors. The field
// that held until now is before, which is nil at the start of a route.
func (g *guide) fieldFor(w *domain.World, a domain.Actor, before *field) *field {
	if len(g.errands) == 0 {
		return g.lenient
	}
	done, here := g.checklistOf(w, a), g.id(footCell(&w.Runners[a]))
	switch f := g.fields[string(done)]; {
	case f != nil:
		return f
	case len(g.fields) >= maxFields:
		return g.lenient
	case len(g.errands) <= farsightedErrands && (before == nil || g.mayLookAhead()):
		return g.farsighted(done, here)
	}
	return g.nearsighted(done, placeOf(here, w.Flipped), before)
}

// begin makes a field that leads to the goals that no door hides, and lists the
// errands to choose from.
func (g *guide) begin(done checklist, from spotID) (*field, []int) {
	f := g.newField()
	g.fields[string(done)] = f
	for i, e := range g.errands {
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

// farsighted is a field that looks through later errands all the way to the goal.
func (g *guide) farsighted(done checklist, from spotID) *field {
	if f := g.fields[string(done)]; f != nil {
		return f
	}
	f, choices := g.begin(done, from)
	for _, i := range choices {
		if len(f.seeds) > 0 && !g.mayCompare() || len(g.fields) >= maxFields || g.meter.finished {
			break
		}
		f.leadInto(g.errands[i].spots, g.farsighted(g.doing(done, i), g.errands[i].spots[0]))
	}
	return f
}

// nearsighted is a cheap field that leads to the goal or else to the nearest
// errand. Its estimates carry on from those of the field before.
func (g *guide) nearsighted(done checklist, from place, before *field) *field {
	f, choices := g.begin(done, from.spot())
	if len(f.seeds) == 0 {
		for _, i := range choices[:min(len(choices), nearsightedChoices)] {
			f.leadTo(g.errands[i].spots)
		}
	}
	if before == nil {
		return f
	}
	if then, now := before.advise(from, g.style.leap), f.advise(from, g.style.leap); then != noAdvice && now != noAdvice {
		f.beyond = before.beyond + then.cost() - now.cost()
	}
	return f
}

// leadTo makes spots ends of the field.
func (f *field) leadTo(spots []spotID) {
	for _, id := range spots {
		for plane := range f.guide.planes {
			if p := placeOf(id, plane == 1); f.guide.spots[id].features&walled == 0 {
				f.sow(seed{p, 0, adviceOf(0, stay)})
			}
		}
	}
}

// leadInto makes spots lead on into another field.
func (f *field) leadInto(spots []spotID, next *field) {
	for _, id := range spots {
		for plane := range f.guide.planes {
			p := placeOf(id, plane == 1)
			if next.blocked(p) || next.advise(p, f.guide.style.leap) == noAdvice {
				continue
			}
			for rung, a := range *next.ladder(p) {
				f.sow(seed{p, energy(2 * rung), adviceOf(max(a.cost()+next.beyond, 0), stay)})
			}
		}
	}
}
