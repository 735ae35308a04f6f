package bots

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// objective is a key to take or a door to open.
type objective struct {
	piece domain.PieceID
	door  bool
	spots []spotID // where a runner does it
}

// checklist has a byte for each objective, 1 once it is done, and then the number
// of keys in hand.
type checklist []byte

const maxKeys = 255

func (c checklist) keys() int { return int(c[len(c)-1]) }

func (g *guide) listObjectives() {
	pieces := g.course.Pieces()
	if !slices.ContainsFunc(pieces, func(p domain.Piece) bool { return p.Tile == domain.Door }) {
		return
	}
	for id, p := range pieces {
		if p.Tile != domain.Key && p.Tile != domain.Door {
			continue
		}
		e := objective{piece: domain.PieceID(id), door: p.Tile == domain.Door}
		for c := p.Cell; g.course.PieceAt(c) == e.piece; c.Row-- {
			e.spots = append(e.spots, g.id(c))
		}
		e.spots = append(e.spots, e.spots[0]+g.perRow)
		g.objectives = append(g.objectives, e)
	}
	g.rooms = newRooms(g.terrain, g.meter)
}

func (g *guide) checklistOf(w *domain.World, a domain.Actor) checklist {
	done := make(checklist, len(g.objectives)+1)
	for i, e := range g.objectives {
		done[i] = byte(bit(!w.Present(e.piece, a), 0))
	}
	done[len(g.objectives)] = byte(min(w.Runners[a].Inventory.Keys, maxKeys))
	g.meter.spend(int64(len(done) / 3))
	return done
}

// doing is the checklist after one more objective.
func (g *guide) doing(done checklist, i int) checklist {
	next := slices.Clone(done)
	next[i] = 1
	if g.objectives[i].door {
		next[len(g.objectives)]--
	} else {
		next[len(g.objectives)]++
	}
	return next
}

// choices lists the objectives that can be done next and may help, nearest first.
func (g *guide) choices(done checklist, from spotID, within func(spotID) bool) (choices []int) {
	doors := 0
	for i, e := range g.objectives {
		doors += bit(e.door && done[i] == 0, 0)
	}
	for i, e := range g.objectives {
		helps := e.door && done.keys() > 0 || !e.door && done.keys() < min(doors, maxKeys)
		if done[i] == 0 && helps && slices.ContainsFunc(e.spots, within) {
			choices = append(choices, i)
		}
	}
	distance := func(i int) int { return cellsApart(g.cell(from), g.cell(g.objectives[i].spots[0])) }
	slices.SortStableFunc(choices, func(a, b int) int { return distance(a) - distance(b) })
	return choices
}
