package domain

import "slices"

// pieceSet is a set of PieceIDs, a bit each.
type pieceSet []uint64

func (s pieceSet) has(id PieceID) bool { return s[id/64]>>(id%64)&1 != 0 }
func (s pieceSet) add(id PieceID)      { s[id/64] |= 1 << (id % 64) }
func (s pieceSet) remove(id PieceID)   { s[id/64] &^= 1 << (id % 64) }

func (s pieceSet) empty() bool {
	return !slices.ContainsFunc(s, func(word uint64) bool { return word != 0 })
}

// The sets in State.Marks: two for the world, then two for each runner.
const (
	goneSet = iota
	awakeSet
	worldSets

	setsPerRunner = 2
)

func (w *World) set(n int) pieceSet {
	words := len(w.course.lasting)
	return w.Marks[n*words : (n+1)*words]
}

// in is set(n).has(id), without the cost of making the set.
func (w *World) in(n int, id PieceID) bool {
	return w.Marks[n*len(w.course.lasting)+int(id/64)]>>(id%64)&1 != 0
}

// gone holds opened doors, broken and fallen blocks, spent refills and defeated enemies.
func (w *World) gone() pieceSet { return w.set(goneSet) }

// awake holds the posts of the enemies in State.Enemies.
func (w *World) awake() pieceSet { return w.set(awakeSet) }

// taken holds the pickups and checkpoints that one runner has touched.
func (w *World) taken(a Actor) pieceSet { return w.set(worldSets + setsPerRunner*int(a)) }

// unsaved holds what one runner has changed since their last checkpoint, which
// is what their death undoes.
func (w *World) unsaved(a Actor) pieceSet { return w.set(worldSets + setsPerRunner*int(a) + 1) }

// Present reports whether a piece is still there for an actor: a pickup not
// taken, a checkpoint not reached, a door not opened, a block not broken or
// fallen, a refill not spent, an enemy not defeated.
func (w *World) Present(id PieceID, a Actor) bool {
	return !w.gone().has(id) && !w.taken(a).has(id)
}

// Asleep reports whether a piece is an enemy that waits at its post.
func (w *World) Asleep(id PieceID) bool {
	return id != NoPiece && w.grid.traitsAt(w.course.pieces[id].Cell)&posted != 0 &&
		!w.gone().has(id) && !w.awake().has(id)
}

// removePiece takes a piece out of the world until the actor's death undoes it.
func (w *World) removePiece(id PieceID, a Actor) {
	w.gone().add(id)
	w.unsaved(a).add(id)
}
