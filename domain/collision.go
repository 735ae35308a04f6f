package domain

// Solid reports whether a cell blocks movement from every side now.
//
// A gate, door or block never closes on a runner: while one overlaps the cell
// it stays open, and it closes when the last of them has left. Under
// Tuning.HoldOpen a gate or door stays open throughout its mass.
func (w *World) Solid(cell Cell) bool {
	if !w.course.level.Contains(cell) {
		return w.course.level.At(cell) == Solid
	}
	return w.shutTraits(cell)&(solid|shifting) != 0
}

// SolidAt is Solid for a point, which may also be inside a slope.
func (w *World) SolidAt(at Vec) bool {
	cell := at.Cell()
	if !w.course.level.Contains(cell) {
		return w.course.level.At(cell) == Solid
	}
	t := w.grid.traitsAt(cell)
	if t&(shifting|sloped) == 0 {
		return t&solid != 0
	}
	return t&shifting != 0 && w.shut(cell) || t&sloped != 0 && at.Y >= t.slope().top(cell, at.X, at.X+1)
}

// shut is Solid for a shifting tile.
func (w *World) shut(cell Cell) bool {
	id := w.course.ids[w.course.index(cell.Col, cell.Row)]
	tile, wire := w.course.pieces[id].Tile, w.course.pieces[id].Wire
	if w.gone().has(id) || tile == GateShut && w.Switched(wire) || tile == GateOpen && !w.Switched(wire) {
		return false
	}
	if w.tuning.HoldOpen != 0 && tile != Block && tile != Crumble {
		return !w.heldOpen(w.course.masses.of[id])
	}
	box := cell.Box()
	for i := range w.Runners {
		if r := &w.Runners[i]; !r.Dead() && r.Box().Overlaps(box) {
			return false
		}
	}
	return true
}

// shutTraits is the traits of a cell, or zero for a shifting tile that is open.
func (w *World) shutTraits(cell Cell) traits {
	if t := w.grid.traitsAt(cell); t&shifting == 0 || w.shut(cell) {
		return t
	}
	return 0
}

// wallIn reports whether anything solid is in a column, between two heights at
// most two tiles apart. Reading three cells every time beats a loop, whose
// length a processor cannot predict.
func (w *World) wallIn(col int, top, bottom Fixed) bool {
	high, middle, low := Cell{col, top.Tiles()}, Cell{col, ((top + bottom) >> 1).Tiles()}, Cell{col, (bottom - 1).Tiles()}
	found := w.grid.traitsAt(high) | w.grid.traitsAt(middle) | w.grid.traitsAt(low)
	if found&shifting != 0 {
		found = w.shutTraits(high) | w.shutTraits(middle) | w.shutTraits(low)
	}
	return found&(solid|shifting) != 0
}

// barrierIn combines the traits of the tiles in a row, between two positions at
// most a tile apart, if one is shut or has a trait in blocks. Zero means that
// the way is clear.
func (w *World) barrierIn(row int, left, right Fixed, blocks traits) traits {
	first, last := Cell{left.Tiles(), row}, Cell{(right - 1).Tiles(), row}
	found := w.grid.traitsAt(first) | w.grid.traitsAt(last)
	if found&shifting != 0 {
		found = w.shutTraits(first) | w.shutTraits(last)
	}
	if found&(blocks|shifting) == 0 {
		return 0
	}
	return found
}

// fits reports whether a box on or beside the map overlaps nothing solid.
func (w *World) fits(b Box) bool {
	for col := b.Left.Tiles(); col <= (b.Right - 1).Tiles(); col++ {
		if w.wallIn(col, b.Top, b.Bottom) {
			return false
		}
	}
	return !w.grid.hilly || !w.grid.slopeOverlaps(b)
}

// leadingEdge is the last position inside a body on the side that it moves towards.
func (b *Body) leadingEdge(size Size, dx Fixed) Fixed {
	if dx > 0 {
		return b.X + size.W - 1
	}
	return b.X
}

// slideX moves a body sideways by less than a tile. If a wall is in the way it
// stops flush against it and reports false. Tiles are read only when the
// leading edge enters a new column.
func (w *World) slideX(b *Body, size Size, dx Fixed) bool {
	if w.grid.slopeNear(b) {
		return w.slideOverSlopes(b, size, dx)
	}
	edge := b.leadingEdge(size, dx)
	col := (edge + dx).Tiles()
	if col == edge.Tiles() || !w.wallIn(col, b.Y, b.Y+size.H) {
		b.X += dx
		return true
	}
	if dx > 0 {
		b.X = Fixed(col)<<tileShift - size.W
	} else {
		b.X = Fixed(col+1) << tileShift
	}
	return false
}

// slideUp is slideX for a rise.
func (w *World) slideUp(b *Body, size Size, rise Fixed) bool {
	row := (b.Y - rise).Tiles()
	if row == b.Y.Tiles() || w.barrierIn(row, b.X, b.X+size.W, solid|sloped) == 0 {
		b.Y -= rise
		return true
	}
	b.Y = Fixed(row+1) << tileShift
	return false
}

// slideDown moves a body down by less than a tile, and returns the traits of
// the floor that it then rests on, or zero. A drop of 0 only tests for a floor.
func (w *World) slideDown(b *Body, size Size, drop Fixed) traits {
	if w.grid.slopeNear(b) {
		return w.slideDownToSlopes(b, size, drop)
	}
	feet := b.Y + size.H
	row := (feet + drop).Tiles()
	if row != (feet - 1).Tiles() {
		if floor := w.barrierIn(row, b.X, b.X+size.W, solid|oneWay); floor != 0 {
			b.Y = Fixed(row)<<tileShift - size.H
			return floor
		}
	}
	b.Y += drop
	return 0
}
