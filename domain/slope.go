package domain

// Grade is how a floor tilts: the halves of a pixel that it drops for each pixel
// to the right. It is -2 for `/`, 0 on the level and 2 for `\`.
type Grade int8

// Drop is how far the floor falls along a horizontal move. A climb is negative.
func (g Grade) Drop(dx Fixed) Fixed { return Fixed(g) * dx / 2 }

// Slope is the shape of a sloped tile. It is solid beneath its surface, so its
// underside is a ceiling and its high side a wall.
//
// A hitbox never overlaps it: a body rests on its uphill corner. That one rule
// covers every arrangement of slopes, walls and ceilings.
type Slope struct {
	Grade Grade
	Low   Fixed // the height of its low side above the bottom of its cell
}

func (t traits) slope() Slope {
	s := Slope{Grade: 2}
	if t&shallow != 0 {
		s.Grade = 1
	}
	if t&risesRight != 0 {
		s.Grade = -s.Grade
	}
	if t&raised != 0 {
		s.Low = TileSize / 2
	}
	return s
}

// Slope is the shape of a tile, if it is a slope.
func (t *TileTable) Slope(tile Tile) (s Slope, is bool) {
	if t[tile]&sloped == 0 {
		return s, false
	}
	return t[tile].slope(), true
}

// Sloped reports whether a tile is a slope.
func (t *TileTable) Sloped(tile Tile) bool { return t[tile]&sloped != 0 }

// Height is the slope's greatest height between two positions, which count from
// its cell's left edge and overlap the cell. It is rounded up, so never 0.
func (s Slope) Height(left, right Fixed) Fixed {
	if s.Grade < 0 {
		return s.Low + (Fixed(-s.Grade)*min(right, TileSize)+1)>>1
	}
	return s.Low + (Fixed(s.Grade)*(TileSize-max(left, 0))+1)>>1
}

// top is the height on the map of the highest point of a slope in a cell,
// between two positions on the map.
func (s Slope) top(cell Cell, left, right Fixed) Fixed {
	o := cell.Origin()
	return o.Y + TileSize - s.Height(left-o.X, right-o.X)
}

// slopeIn finds the highest slope in a row, between two positions at most a tile
// apart. The grade is 0 where they lie to either side of its crest.
func (g *grid) slopeIn(row int, left, right Fixed) (top Fixed, grade Grade, found bool) {
	for col := left.Tiles(); col <= (right - 1).Tiles(); col++ {
		cell := Cell{col, row}
		t := g.traitsAt(cell)
		if t&sloped == 0 {
			continue
		}
		s := t.slope()
		if y := s.top(cell, left, right); !found || y < top {
			top, grade, found = y, s.Grade, true
			if b := cell.Box(); grade < 0 && right > b.Right || grade > 0 && left < b.Left {
				grade = 0
			}
		}
	}
	return top, grade, found
}

// gradeUnder is the grade of the slope that a box rests on, or 0.
func (g *grid) gradeUnder(b Box) Grade {
	if top, grade, found := g.slopeIn(b.Bottom.Tiles(), b.Left, b.Right); found && top == b.Bottom {
		return grade
	}
	return 0
}

// slopeOverlaps reports whether a box, at most a tile wide, overlaps a slope.
func (g *grid) slopeOverlaps(b Box) bool {
	for row := b.Top.Tiles(); row <= (b.Bottom - 1).Tiles(); row++ {
		if top, _, found := g.slopeIn(row, b.Left, b.Right); found && top < b.Bottom {
			return true
		}
	}
	return false
}

// slideOverSlopes is slideX on a level with slopes, which lift a body that moves
// into them. Only the leading edge can meet anything, so the move is made in two
// parts: within the column of that edge, and within the next.
func (w *World) slideOverSlopes(b *Body, size Size, dx Fixed) bool {
	side, edge := directionOf(dx), b.leadingEdge(size, dx)
	room := edge & (TileSize - 1)
	if dx > 0 {
		room = TileSize - 1 - room
	}
	if abs(dx) <= room {
		return w.climb(b, size, dx)
	}
	return w.climb(b, size, side.times(room)) && !w.sideBlocks(edge.Tiles()+int(side), b, size, side) &&
		w.climb(b, size, dx-side.times(room))
}

// sideBlocks reports whether a wall, or the side of a slope, keeps a body out of a column.
func (w *World) sideBlocks(col int, b *Body, size Size, towards Direction) bool {
	feet := b.Y + size.H
	for row := b.Y.Tiles(); row <= (feet - 1).Tiles(); row++ {
		t := w.shutTraits(Cell{col, row})
		if t&(solid|shifting) != 0 {
			return true
		}
		if t&sloped == 0 {
			continue
		}
		s := t.slope()
		height := s.Low + max(s.Grade.Drop(towards.times(TileSize)), 0)
		if feet > Fixed(row+1)<<tileShift-height {
			return true
		}
	}
	return false
}

// climb moves a body's leading edge to a place in a column that it may enter, and
// up any slope there. If a ceiling wedges it, it stops short and reports false.
func (w *World) climb(b *Body, size Size, dx Fixed) bool {
	feet := b.Y + size.H
	cell := Vec{b.leadingEdge(size, dx) + dx, feet - 1}.Cell()
	b.X += dx
	t := w.grid.traitsAt(cell)
	if t&sloped == 0 {
		return true
	}
	s := t.slope()
	top := s.top(cell, b.X, b.X+size.W)
	if top >= feet || w.slideUp(b, size, feet-top) {
		return true
	}
	b.X += (b.Y + size.H - top) * 2 / Fixed(s.Grade)
	return false
}

// slideDownToSlopes is slideDown on a level with slopes.
func (w *World) slideDownToSlopes(b *Body, size Size, drop Fixed) traits {
	feet := b.Y + size.H
	for row := (feet - 1).Tiles(); row <= (feet + drop).Tiles(); row++ {
		var floor traits
		level := Fixed(row) << tileShift
		if level >= feet {
			floor = w.barrierIn(row, b.X, b.X+size.W, solid|oneWay) &^ sloped
		}
		if top, _, found := w.grid.slopeIn(row, b.X, b.X+size.W); found && top <= feet+drop && (floor == 0 || top == level) {
			floor, level = floor|sloped, top
		}
		if floor != 0 {
			b.Y = level - size.H
			return floor
		}
	}
	b.Y += drop
	return 0
}
