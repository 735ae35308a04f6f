package race

import (
	"container/heap"
	"math"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays/pace"
)

// maxLegs bounds a chart's memory. Ground covered after that is uncharted.
const maxLegs = 1 << 19

// uncharted is the time to go from a place that no run has joined to the others.
const uncharted = domain.Tick(math.MaxInt32)

// chart says how far each place is from the goal, along the routes that the
// runners themselves took. Distance as the crow flies would put last the one
// who goes back for a key, and finishing order would give the ending away.
type chart struct {
	doors  []domain.PieceID
	ids    map[place]placeID
	places []place             // by placeID
	legs   map[leg]domain.Tick // the quickest that anyone took
	first  []domain.Tick       // by placeID: when anyone first got there
	toGo   []domain.Tick       // by placeID, once solved
}

// place is a tile together with what changes the way on from it.
type place struct {
	col, row int16
	keys     int16
	dead     domain.PieceID // the checkpoint to return to, plus 1
	doors    uint32         // which of the first doors are shut
	flipped  bool
	wires    uint8 // which are on
}

type placeID int32

// Every run leaves the same start, and all goals are one place.
const (
	startID placeID = iota
	goalID
)

type leg struct{ from, to placeID }

// lastSeen is where a runner being charted was last seen, and since when.
type lastSeen struct {
	place place
	id    placeID
	since domain.Tick
}

func newChart(course *domain.Course) *chart {
	c := &chart{ids: map[place]placeID{}, places: make([]place, goalID+1), legs: map[leg]domain.Tick{}, first: []domain.Tick{startID: 0, goalID: uncharted}}
	for id, piece := range course.Pieces() {
		if piece.Tile == domain.Door && len(c.doors) < 32 {
			c.doors = append(c.doors, domain.PieceID(id))
		}
	}
	return c
}

func (c *chart) placeOf(w *domain.World, a domain.Actor) place {
	r := &w.Runners[a]
	cell := r.Box().Centre().Cell()
	p := place{col: int16(cell.Col), row: int16(cell.Row), keys: r.Inventory.Keys, flipped: w.Flipped, wires: w.LiveWires()}
	if r.Dead() {
		p.dead = r.Checkpoint + 1
	}
	for i, door := range c.doors {
		if w.Present(door, a) {
			p.doors |= 1 << i
		}
	}
	return p
}

// visit notes where a runner is now; t starts as the zero value at tick 0.
func (c *chart) visit(t *lastSeen, w *domain.World, a domain.Actor) {
	if t.id == goalID {
		return
	}
	p, id := c.placeOf(w, a), goalID
	if w.Runners[a].FinishedAt == 0 {
		if p == t.place && w.Tick > 0 || len(c.legs) >= maxLegs {
			return
		}
		var known bool
		if id, known = c.ids[p]; !known {
			id = placeID(len(c.first))
			c.ids[p], c.places, c.first = id, append(c.places, p), append(c.first, w.Tick)
		}
	}
	c.first[id] = min(c.first[id], w.Tick)
	way := leg{t.id, id}
	if best, known := c.legs[way]; !known || w.Tick-t.since < best {
		c.legs[way] = w.Tick - t.since
	}
	*t = lastSeen{place: p, id: id, since: w.Tick}
}

// solve works out the times to go. best is the winner's time, or 0 if nobody
// finished, when the furthest place that anyone reached stands in for the goal.
func (c *chart) solve(best domain.Tick) {
	places := len(c.first)
	onward, backward := make([][]hop, places), make([][]hop, places)
	for way, ticks := range c.legs {
		pace.Yield()
		onward[way.from] = append(onward[way.from], hop{way.to, ticks})
		backward[way.to] = append(backward[way.to], hop{way.from, ticks})
	}
	end := goalID
	if best == 0 {
		end = furthest(spread(onward, only(startID, places)))
		best = c.first[end]
	}
	// From a place that led nowhere, the way is back to where it was entered.
	c.toGo, c.legs = spread(onward, spread(backward, only(end, places))), nil
	// Everyone's quickest legs together add up to less than any real run.
	if whole := int64(c.toGo[startID]); best > 0 && whole > 0 && whole != int64(uncharted) {
		for id, ticks := range c.toGo {
			c.toGo[id] = domain.Tick(min(int64(ticks)*int64(best)/whole, int64(uncharted)))
		}
	}
}

// timeToGo estimates how long the winner would take from where a runner is.
func (c *chart) timeToGo(w *domain.World, a domain.Actor) domain.Tick {
	if id, known := c.ids[c.placeOf(w, a)]; known {
		return c.toGo[id]
	}
	return uncharted
}

// hop is a place and a time to it.
type hop struct {
	id    placeID
	ticks domain.Tick
}

// only returns times in which one place is charted.
func only(id placeID, places int) []domain.Tick {
	times := make([]domain.Tick, places)
	for i := range times {
		times[i] = uncharted
	}
	times[id] = 0
	return times
}

func furthest(times []domain.Tick) placeID {
	best := startID
	for id, ticks := range times {
		if ticks != uncharted && ticks > times[best] {
			best = placeID(id)
		}
	}
	return best
}

// spread fills in the uncharted times by Dijkstra's algorithm, and keeps the others.
func spread(hops [][]hop, times []domain.Tick) []domain.Tick {
	var queue hopQueue
	leave := func(from hop) {
		for _, next := range hops[from.id] {
			if times[next.id] == uncharted {
				heap.Push(&queue, hop{next.id, from.ticks + next.ticks})
			}
		}
	}
	for id, ticks := range times {
		if ticks != uncharted {
			leave(hop{placeID(id), ticks})
		}
	}
	for len(queue) > 0 {
		pace.Yield()
		if nearest := heap.Pop(&queue).(hop); times[nearest.id] == uncharted {
			times[nearest.id] = nearest.ticks
			leave(nearest)
		}
	}
	return times
}

type hopQueue []hop

func (q hopQueue) Len() int           { return len(q) }
func (q hopQueue) Less(i, j int) bool { return q[i].ticks < q[j].ticks }
func (q hopQueue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *hopQueue) Push(h any)        { *q = append(*q, h.(hop)) }

func (q *hopQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
