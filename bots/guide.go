package bots

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// guide estimates the cost from a state to the goal. It keeps a field for each
// combination of keys taken and doors opened that comes up, and each field leads
// to the key or door from which the rest of the way is cheapest.
type guide struct {
	*terrain
	meter   *meter
	course  *domain.Course
	strides []stride
	errands []errand
	rooms   rooms
	fields  map[string]*field // by which errands are done
	lenient *field            // as if every door were open
	pages   int
}

// errand is a key to take or a door to open.
type errand struct {
	piece domain.PieceID
	door  bool
	spots []spotID // where a runner does it
}

// Limits on the guide. Beyond the soft ones it stops comparing the orders in
// which errands can be done, and beyond the hard ones it ignores doors.
const (
	softFields, hardFields = 48, 2048
	softPages, hardPages   = 12_000, 120_000 // of 1 KB
)

func newGuide(course *domain.Course, s *style, m *meter) *guide {
	g := &guide{terrain: newTerrain(course, s, m), meter: m, course: course, fields: map[string]*field{}}
	g.strides = newStrides(g.terrain)
	g.listErrands()
	g.lenient = g.newField()
	for _, e := range g.errands {
		g.lenient.opened[e.piece] = true
	}
	for _, goal := range g.goals {
		g.lenient.addGoal(goal)
	}
	return g
}

func (g *guide) listErrands() {
	pieces := g.course.Pieces()
	if !slices.ContainsFunc(pieces, func(p domain.Piece) bool { return p.Tile == domain.Door }) {
		return
	}
	for id, p := range pieces {
		if p.Tile != domain.Key && p.Tile != domain.Door {
			continue
		}
		e := errand{piece: domain.PieceID(id), door: p.Tile == domain.Door, spots: []spotID{g.id(p.Cell) + g.stride}}
		for c := p.Cell; g.course.PieceAt(c) == e.piece; c.Row-- {
			e.spots = append(e.spots, g.id(c))
		}
		g.errands = append(g.errands, e)
	}
	g.rooms = newRooms(g.terrain, g.meter)
}

func (g *guide) newField() *field {
	f := &field{guide: g, id: len(g.fields), opened: make([]bool, len(g.course.Pieces()))}
	f.pages = make([]*page, (len(g.spots)/pageSpots+1)*g.planes)
	g.pages += len(f.pages)/128 + 1
	g.meter.spend(int64(len(f.pages)/64 + len(g.errands)))
	return f
}

func (g *guide) newPage() *page {
	g.pages++
	p := new(page)
	for i := range p[0] {
		p[0][i] = noAdvice
	}
	for i := range p {
		p[i] = p[0]
	}
	return p
}

func (g *guide) mayGrow() bool { return g.pages < hardPages && !g.meter.finished }

// fieldFor is the field for an actor's keys and the world's doors.
func (g *guide) fieldFor(w *domain.World, a domain.Actor) *field {
	if len(g.errands) == 0 {
		return g.lenient
	}
	done := make([]byte, len(g.errands)+1)
	for i, e := range g.errands {
		if !w.Present(e.piece, a) {
			done[i] = 1
		}
	}
	done[len(g.errands)] = byte(min(w.Runners[a].Inventory.Keys, maxKeys))
	return g.fieldAfter(done, g.id(footCell(&w.Runners[a])))
}

const maxKeys = 255

// fieldAfter is the field once some errands are done. The last byte of done
// counts the keys in hand. The runner is at from.
func (g *guide) fieldAfter(done []byte, from spotID) *field {
	if f := g.fields[string(done)]; f != nil {
		return f
	}
	if len(g.fields) >= hardFields || !g.mayGrow() {
		return g.lenient
	}
	f := g.newField()
	g.fields[string(done)] = f
	for i, e := range g.errands {
		f.opened[e.piece] = done[i] == 1
	}
	within := g.rooms.within(from, f.opened)
	for _, goal := range g.goals {
		if within(goal) {
			f.addGoal(goal)
		}
	}
	for _, i := range g.choices(done, from, within) {
		if f.viable && (len(g.fields) > softFields+len(g.errands) || g.pages > softPages) {
			break
		}
		f.addErrand(&g.errands[i], g.fieldAfter(g.doing(done, i), g.errands[i].spots[1]))
	}
	return f
}

// choices lists the errands that can be done next and may help, nearest first.
func (g *guide) choices(done []byte, from spotID, within func(spotID) bool) (choices []int) {
	keys, doors := int(done[len(g.errands)]), 0
	for i, e := range g.errands {
		if e.door && done[i] == 0 {
			doors++
		}
	}
	for i, e := range g.errands {
		helps := e.door && keys > 0 || !e.door && keys < min(doors, maxKeys)
		if done[i] == 0 && helps && slices.ContainsFunc(e.spots, within) {
			choices = append(choices, i)
		}
	}
	distance := func(i int) int { return cellsApart(g.cell(from), g.cell(g.errands[i].spots[1])) }
	slices.SortStableFunc(choices, func(a, b int) int { return distance(a) - distance(b) })
	return choices
}

func cellsApart(a, b domain.Cell) int { return abs(a.Col-b.Col) + abs(a.Row-b.Row) }

func (g *guide) doing(done []byte, i int) []byte {
	next := slices.Clone(done)
	next[i] = 1
	if g.errands[i].door {
		next[len(g.errands)]--
	} else {
		next[len(g.errands)]++
	}
	return next
}

func (f *field) addGoal(id spotID) {
	for plane := range f.guide.planes {
		if p := placeOf(id, plane == 1); !f.blocked(p) {
			f.offer(p, 0, adviceOf(0, stay))
			f.viable = true
		}
	}
}

// addErrand makes an errand's spots lead on into the field that follows it.
func (f *field) addErrand(e *errand, next *field) {
	for _, id := range e.spots {
		for plane := range f.guide.planes {
			p := placeOf(id, plane == 1)
			if !next.viable || next.blocked(p) || next.advise(p, f.guide.style.leap) == noAdvice {
				continue
			}
			f.viable = true
			for rung, a := range next.ladder(p) {
				f.offer(p, energy(2*rung), adviceOf(a.cost(), stay))
			}
		}
	}
}
