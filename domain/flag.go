package domain

// Flag is what stands on the lowest tile of a goal or checkpoint, and reaches
// beyond it. The picture is drawn in these boxes, and touching them counts.
type Flag struct {
	Pole  Box // as wide as the tile, with the light around it
	Cloth Box // empty for a checkpoint
}

// The size of a flag that has room.
const (
	goalHeight       = 44 * Pixel
	checkpointHeight = 32 * Pixel
	clothWidth       = 23 * Pixel
	clothDrop        = 22 * Pixel // from the top of the pole to the cloth's lower edge

	// FlagRows is the most rows that a flag stands in.
	FlagRows = 3
)

func (l *Level) hasFlag(c Cell) bool {
	tile := l.At(c)
	return (tile == Goal || tile == Checkpoint) && l.At(Cell{c.Col, c.Row + 1}) != tile
}

// FlagOn is the flag of the goal or checkpoint whose lowest tile is given. It
// ends beneath any wall or ledge, so it cannot be touched from the room above.
func (l *Level) FlagOn(foot Cell, tiles *TileTable) Flag {
	rows := 1
	for rows < FlagRows && tiles[l.At(Cell{foot.Col, foot.Row - rows})]&(solid|sloped|shifting|oneWay) == 0 {
		rows++
	}
	pole, room := foot.Box(), Fixed(rows)*TileSize
	if l.At(foot) == Checkpoint {
		pole.Top = pole.Bottom - min(checkpointHeight, room)
		return Flag{Pole: pole}
	}
	pole.Top = pole.Bottom - min(goalHeight, room)
	middle := pole.Centre().X
	return Flag{pole, Box{middle, pole.Top + 4*Pixel, middle + clothWidth, min(pole.Top+clothDrop, pole.Bottom)}}
}

// Overlaps reports whether a box touches the flag.
func (f Flag) Overlaps(b Box) bool {
	return f.Pole.Overlaps(b) || f.Cloth != Box{} && f.Cloth.Overlaps(b)
}

// markNearFlag flags each cell from which a runner could touch a flag.
func (c *Course) markNearFlag(foot Cell) {
	c.mark(Cell{foot.Col - 1, max(foot.Row-FlagRows-1, 0)}, Cell{foot.Col + 1, foot.Row}, nearFlag)
}

func (w *World) touchFlags(a Actor, r *Runner) {
	l, box := w.course.level, r.Box()
	first, last := w.course.span(Box{box.Left - TileSize, box.Top, box.Right, box.Bottom + (FlagRows-1)*TileSize})
	for row := first.Row; row <= last.Row; row++ {
		for col := first.Col; col <= last.Col; col++ {
			cell := Cell{col, row}
			if w.grid.traitsAt(cell)&touchable != 0 && r.Active() && l.hasFlag(cell) && l.FlagOn(cell, &w.course.tiles).Overlaps(box) {
				w.touchTile(a, r, l.At(cell), cell)
			}
		}
	}
}
