package bots

import "github.com/ghostline-game/ghostline/domain"

// Area is a set of a level's cells. The zero Area is empty.
type Area struct {
	width, height int
	cells         []bool
}

func newArea(l *domain.Level) Area { return Area{l.Width, l.Height, make([]bool, len(l.Tiles))} }

// Contains reports whether a cell is in the area.
func (a Area) Contains(c domain.Cell) bool { return a.covers(c) && a.cells[c.Row*a.width+c.Col] }

func (a Area) covers(c domain.Cell) bool {
	return c.Col >= 0 && c.Col < a.width && c.Row >= 0 && c.Row < a.height
}

// add reports whether the cell is on the map and new to the area.
func (a Area) add(c domain.Cell) bool {
	if !a.covers(c) || a.Contains(c) {
		return false
	}
	a.cells[c.Row*a.width+c.Col] = true
	return true
}

// survey records how far a search got.
type survey struct {
	reached Area
	closest domain.Cell
	left    cost // the estimate from closest
}

func (s *survey) add(r *domain.Runner, left cost) {
	c := footCell(r)
	s.reached.add(c)
	s.reached.add(above(c))
	if left < s.left && r.Grounded() {
		s.closest, s.left = c, left
	}
}
