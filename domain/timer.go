package domain

// returnClearance is how far every runner must be before a flyer comes back.
const returnClearance = 2 * TileSize

// Timer is a piece that will change by itself: a shaking block that will fall,
// or a fallen block, spent refill or defeated flyer that will return.
type Timer struct {
	Piece PieceID
	End   Tick
}

// TimeLeft is how long until a piece falls or returns, or 0 if it is at rest.
// [World.Present] tells which of the two is coming.
func (s *State) TimeLeft(id PieceID) Tick {
	for _, t := range s.Timers {
		if t.Piece == id {
			return max(t.End-s.Tick, 1)
		}
	}
	return 0
}

// shakeCrumbles starts the crumbling blocks under a runner's feet.
func (w *World) shakeCrumbles(a Actor, r *Runner) {
	box := r.Box()
	for col := box.Left.Tiles(); col <= (box.Right - 1).Tiles(); col++ {
		cell := Cell{col, box.Bottom.Tiles()}
		if id := w.course.PieceAt(cell); w.grid.traitsAt(cell)&crumbly != 0 && w.TimeLeft(id) == 0 {
			w.Timers = append(w.Timers, Timer{id, w.Tick + 1 + w.tuning.CrumbleTicks})
			w.emitPiece(CrumbleShook, a, id, 0)
		}
	}
}

func (w *World) removeForAWhile(id PieceID) {
	w.gone().add(id)
	w.Timers = append(w.Timers, Timer{id, w.Tick + 1 + w.tuning.ReturnTicks})
}

func (w *World) stepTimers() {
	w.occupied = w.occupied[:0]
	kept := 0
	for _, t := range w.Timers {
		switch {
		case w.Tick+1 < t.End:
		case !w.gone().has(t.Piece):
			w.gone().add(t.Piece)
			t.End = w.Tick + 1 + w.tuning.ReturnTicks
			w.emitPiece(CrumbleFell, Nobody, t.Piece, 0)
		case len(w.occupied) > 0 && w.occupied.has(w.course.masses.of[t.Piece]): // known to have no room
		case w.roomToReturn(t.Piece):
			w.gone().remove(t.Piece)
			w.emitPiece(PieceReturned, Nobody, t.Piece, 0)
			continue
		}
		w.Timers[kept] = t
		kept++
	}
	w.Timers = w.Timers[:kept]
}

func (w *World) roomToReturn(id PieceID) bool {
	switch p := &w.course.pieces[id]; {
	case p.Tile == Flyer:
		return !w.runnerIn(p.Cell.Box().Grown(returnClearance))
	case p.Tile != Crumble:
		return true
	case w.tuning.HoldOpen == 0:
		return !w.runnerIn(p.Cell.Box())
	}
	if len(w.occupied) == 0 {
		w.occupied = w.occupied[:len(w.course.lasting)]
		w.findOccupied(w.occupied)
	}
	return !w.occupied.has(w.course.masses.of[id])
}

func (w *World) runnerIn(area Box) bool {
	for i := range w.Runners {
		if r := &w.Runners[i]; r.FinishedAt == 0 && r.Box().Overlaps(area) {
			return true
		}
	}
	return false
}
