package bots

import "github.com/ghostline-game/ghostline/domain"

// rooms divides a level at its doors. Each door is a room of its own.
type rooms struct {
	of  []int32 // by spotID; 0 in walls
	all []room
}

type room struct {
	door       domain.PieceID
	neighbours []int32
}

func newRooms(t *terrain, m *meter) rooms {
	r := rooms{of: make([]int32, len(t.spots)), all: make([]room, 1)}
	for id, s := range t.spots {
		if s.features&walled == 0 && r.of[id] == 0 {
			r.flood(t, m, spotID(id))
		}
	}
	return r
}

func (r *rooms) flood(t *terrain, m *meter, from spotID) {
	n, door := int32(len(r.all)), t.spots[from].door
	r.all = append(r.all, room{door: door})
	r.of[from] = n
	for stack := []spotID{from}; len(stack) > 0; {
		id := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		m.spend(1)
		for _, next := range [...]spotID{id - 1, id + 1, id - t.perRow, id + t.perRow} {
			switch other := r.of[next]; {
			case t.spots[next].features&walled != 0 || other == n:
			case other != 0:
				r.all[n].neighbours = append(r.all[n].neighbours, other)
				r.all[other].neighbours = append(r.all[other].neighbours, n)
			case t.spots[next].door == door:
				r.of[next] = n
				stack = append(stack, next)
			}
		}
	}
}

// within tells which spots are joined to one by open doors. The shut doors at
// the edge of that space count as within it.
func (r *rooms) within(from spotID, opened []bool) func(spotID) bool {
	joined := make([]bool, len(r.all))
	joined[r.of[from]] = true
	for stack := []int32{r.of[from]}; len(stack) > 0; {
		here := &r.all[stack[len(stack)-1]]
		stack = stack[:len(stack)-1]
		for _, n := range here.neighbours {
			if door := r.all[n].door; !joined[n] && (door == domain.NoPiece || opened[door]) {
				stack = append(stack, n)
			}
			joined[n] = true
		}
	}
	return func(id spotID) bool { return joined[r.of[id]] }
}
