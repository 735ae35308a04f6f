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

// near is the traits of the cell that holds a body's top left, which say what it may meet.
func (g *grid) near(x, y Fixed) traits { return g.traits[g.index(x.Tiles(), y.Tiles())] }

// slopeNear reports whether a move of less than a tile could bring a body to a slope.
func (g *grid) slopeNear(b *Body) bool { return g.hilly && g.near(b.X, b.Y)&nearSlope != 0 }

// mark adds a trait to a block of cells, which may reach into the border.
func (g *grid) mark(first, last Cell, near traits) {
	for row := first.Row; row <= last.Row; row++ {
		cells := g.traits[g.index(first.Col, row) : g.index(last.Col, row)+1]
		for i := range cells {
			cells[i] |= near
		}
	}
}

// markNear flags each cell from which a runner, who spans at most 2
// columns and 3 rows, could overlap a block of cells.
func (g *grid) markNear(first, last Cell, near traits) {
	g.mark(Cell{first.Col - 1, first.Row - 2}, last, near)
}

// markNearAll is markNear for areas that may overlap. Rather than mark cells many
// times over, it marks them all.
func (c *Course) markNearAll(areas []Box, near traits) {
	work := 0
	for _, area := range areas {
		first, last := c.span(area)
		if work += (last.Col - first.Col + 1) * (last.Row - first.Row + 1); work > len(c.traits) {
			c.markNear(Cell{}, Cell{c.level.Width - 1, c.level.Height - 1}, near)
			return
		}
		c.markNear(first, last, near)
	}
}
