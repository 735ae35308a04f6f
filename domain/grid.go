package domain

import "slices"

// border is the depth of the wall around the grid. It is deep enough that no
// probe around a body on the map needs a range check.
const border = 3

// grid is the traits of each cell of a map and its border.
type grid struct {
	traits []traits
	stride int
	origin int  // the index of column 0, row 0
	hilly  bool // some cell is a slope
}

// newGrid is the border of a level, filled with wall.
func newGrid(l *Level) grid {
	g := grid{stride: l.Width + 2*border}
	g.origin = border*g.stride + border
	floor := g.index(-border, l.Height)
	g.traits = slices.Repeat([]traits{solid}, floor+border*g.stride)
	for i := floor; i < len(g.traits); i++ {
		g.traits[i] |= abyss
	}
	return g
}

func (g *grid) index(col, row int) int { return g.origin + row*g.stride + col }

func (g *grid) traitsAt(cell Cell) traits { return g.traits[g.index(cell.Col, cell.Row)] }
