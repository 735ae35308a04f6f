package edit

import (
	"iter"

	"github.com/ghostline-game/ghostline/domain"
)

// Area is a rectangle of cells. The zero Area is empty.
type Area struct{ Col, Row, Width, Height int }

// Bounds is the whole of a level's map.
func Bounds(l *domain.Level) Area { return Area{Width: l.Width, Height: l.Height} }

// Span is the smallest area that holds two cells.
func Span(a, b domain.Cell) Area {
	col, row := min(a.Col, b.Col), min(a.Row, b.Row)
	return Area{col, row, max(a.Col, b.Col) - col + 1, max(a.Row, b.Row) - row + 1}
}

// Offset is the move that leads from one cell to another.
func Offset(from, to domain.Cell) domain.Cell {
	return domain.Cell{Col: to.Col - from.Col, Row: to.Row - from.Row}
}

// Shift moves a cell by an offset.
func Shift(c, by domain.Cell) domain.Cell {
	return domain.Cell{Col: c.Col + by.Col, Row: c.Row + by.Row}
}

// Empty reports whether the area has no cells.
func (a Area) Empty() bool { return a.Width <= 0 || a.Height <= 0 }

// Corner is the top left cell.
func (a Area) Corner() domain.Cell { return domain.Cell{Col: a.Col, Row: a.Row} }

// Last is the bottom right cell.
func (a Area) Last() domain.Cell {
	return domain.Cell{Col: a.Col + a.Width - 1, Row: a.Row + a.Height - 1}
}

// Contains reports whether the cell is in the area.
func (a Area) Contains(c domain.Cell) bool {
	return c.Col >= a.Col && c.Col < a.Col+a.Width && c.Row >= a.Row && c.Row < a.Row+a.Height
}

// Clamp returns the cell of the area that is nearest to c.
func (a Area) Clamp(c domain.Cell) domain.Cell {
	last := a.Last()
	return domain.Cell{Col: max(a.Col, min(c.Col, last.Col)), Row: max(a.Row, min(c.Row, last.Row))}
}

// Intersect returns the cells that two areas share.
func (a Area) Intersect(b Area) Area {
	col, row := max(a.Col, b.Col), max(a.Row, b.Row)
	both := Area{col, row, min(a.Col+a.Width, b.Col+b.Width) - col, min(a.Row+a.Height, b.Row+b.Height) - row}
	if both.Empty() {
		return Area{}
	}
	return both
}

// Slide moves the area by an offset, as far as it can go inside the bounds.
func (a Area) Slide(by domain.Cell, bounds Area) Area {
	bounds.Width -= a.Width - 1
	bounds.Height -= a.Height - 1
	corner := bounds.Clamp(Shift(a.Corner(), by))
	return Area{corner.Col, corner.Row, a.Width, a.Height}
}

// Cells yields the area's cells in reading order.
func (a Area) Cells() iter.Seq[domain.Cell] {
	return func(yield func(domain.Cell) bool) {
		for row := a.Row; row < a.Row+a.Height; row++ {
			for col := a.Col; col < a.Col+a.Width; col++ {
				if !yield(domain.Cell{Col: col, Row: row}) {
					return
				}
			}
		}
	}
}

func (a Area) index(c domain.Cell) int { return (c.Row-a.Row)*a.Width + c.Col - a.Col }
