package domain

// masses groups the shifting pieces that are of one kind and touch side by side
// or one above the other. A mass goes by the PieceID of one of its pieces.
type masses struct {
	of     []PieceID // by piece
	bounds []Box     // by mass
}

// join makes the masses of two pieces one.
func (m *masses) join(a, b PieceID) {
	a, b = m.find(a), m.find(b)
	m.of[b], m.bounds[a] = a, m.bounds[a].union(m.bounds[b])
}

func (m *masses) find(id PieceID) PieceID {
	for m.of[id] != id {
		m.of[id] = m.of[m.of[id]]
		id = m.of[id]
	}
	return id
}

func newMasses(c *Course) masses {
	m := masses{make([]PieceID, len(c.pieces)), make([]Box, len(c.pieces))}
	for id, piece := range c.pieces {
		m.of[id], m.bounds[id] = PieceID(id), piece.Cell.Box()
	}
	for id := PieceID(1); int(id) < len(c.pieces); id++ {
		piece := c.pieces[id]
		for cell := piece.Cell; c.PieceAt(cell) == id && c.traitsAt(cell)&shifting != 0; cell.Row-- {
			for _, next := range [...]Cell{{cell.Col - 1, cell.Row}, {cell.Col, cell.Row - 1}} {
				if c.level.At(next) == piece.Tile {
					m.join(id, c.PieceAt(next))
				}
			}
			mass := m.find(id)
			m.bounds[mass] = m.bounds[mass].union(cell.Box())
		}
	}
	for id := range m.of {
		m.of[id] = m.find(PieceID(id))
	}
	return m
}

// piecesIn yields the shifting pieces that a runner overlaps, some more than once.
func (w *World) piecesIn(r *Runner, yield func(PieceID)) {
	first, last := w.course.span(r.Box())
	for row := first.Row; row <= last.Row; row++ {
		for i := w.grid.index(first.Col, row); i <= w.grid.index(last.Col, row); i++ {
			if w.grid.traits[i]&shifting != 0 {
				yield(w.course.ids[i])
			}
		}
	}
}

// heldOpen reports whether a runner is inside a part of a gate's or door's mass
// that should be shut. Closing the rest could wall them in.
func (w *World) heldOpen(mass PieceID) (held bool) {
	m := &w.course.masses
	for i := 0; i < len(w.Runners) && !held; i++ {
		if r := &w.Runners[i]; !r.Dead() && r.Box().Overlaps(m.bounds[mass]) {
			w.piecesIn(r, func(id PieceID) { held = held || m.of[id] == mass && !w.gone().has(id) })
		}
	}
	return held
}

// findOccupied fills a set with the masses that have a racing runner inside them.
func (w *World) findOccupied(set pieceSet) {
	clear(set)
	for i := range w.Runners {
		if r := &w.Runners[i]; r.FinishedAt == 0 {
			w.piecesIn(r, func(id PieceID) { set.add(w.course.masses.of[id]) })
		}
	}
}
