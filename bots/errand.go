package bots

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// errand is a key to take or a door to open.
type errand struct {
	piece domain.PieceID
	door  bool
	spots []spotID // where a runner does it
}

// checklist has a byte for each errand, 1 once it is done, and then the number
// of keys in hand.
type checklist []byte

const maxKeys = 255

func (c checklist) keys() int { return int(c[len(c)-1]) }

func (g *guide) listErrands() {
	pieces := g.course.Pieces()
	if !slices.ContainsFunc(pieces, func(p domain.Piece) bool { return p.Tile == domain.Door }) {
		return
	}
	for id, p := range pieces {
		if p.Tile != domain.Key && p.Tile != domain.Door {
			continue
		}
		e := errand{piece: domain.PieceID(id), door: p.Tile == domain.Door}
		for c := p.Cell; g.course.PieceAt(c) == e.piece; c.Row-- {
			e.spots = append(e.spots, g.id(c))
		}
		e.spots = append(e.spots, e.spots[0]+g.perRow)
		g.errands = append(g.errands, e)
	}
	g.rooms = newRooms(g.terrain, g.meter)
}

func (g *guide) checklistOf(w *domain.World, a domain.Actor) checklist {
	done := make(checklist, len(g.errands)+1)
	for i, e := range g.errands {
		done[i] = byte(bit(!w.Present(e.piece, a), 0))
	}
	done[len(g.errands)] = byte(min(w.Runners[a].Inventory.Keys, maxKeys))
	g.meter.spend(int64(len(done) / 3))
	return done
}

// doing is the checklist after one more errand.
func (g *guide) doing(done checklist, i int) checklist {
	next := slices.Clone(done)
	next[i] = 1
	if g.errands[i].door {
		next[len(g.errands)]--
	} else {
		next[len(g.errands)]++
	}
	return next
}

// choices lists the errands that can be done next and may help, nearest first.
func (g *guide) choices(done checklist, from spotID, within func(spotID) bool) (choices []int) {
	doors := 0
	for i, e := range g.errands {
		doors += bit(e.door && done[i] == 0, 0)
	}
	for i, e := range g.errands {
		helps := e.door && done.keys() > 0 || !e.door && done.keys() < min(doors, maxKeys)
		if done[i] == 0 && helps && slices.ContainsFunc(e.spots, within) {
			choices = append(choices, i)
		}
	}
	distance := func(i int) int { return cellsApart(g.cell(from), g.cell(g.errands[i].spots[0])) }
	slices.SortStableFunc(choices, func(a, b int) int { return distance(a) - distance(b) })
	return choices
}
