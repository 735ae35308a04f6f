package bots

import "github.com/ghostline-game/ghostline/domain"

// Area is a set of a level's cells. The zero Area is empty.
type Area struct {
	level *domain.Level
	cells []bool
}

func newArea(l *domain.Level) Area { return Area{l, make([]bool, len(l.Tiles))} }

// Contains reports whether a cell is in the area.
func (a Area) Contains(c domain.Cell) bool {
	return a.level != nil && a.level.Contains(c) && a.cells[c.Row*a.level.Width+c.Col]
}

// add reports whether the cell is on the map and new to the area.
func (a Area) add(c domain.Cell) bool {
	if !a.level.Contains(c) || a.Contains(c) {
		return false
	}
	a.cells[c.Row*a.level.Width+c.Col] = true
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
