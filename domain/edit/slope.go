package edit

import "github.com/ghostline-game/ghostline/domain"

// SlopeRun draws one straight slope between two columns, as steep as a sloped tile,
// and fills the air beneath it with rock down to its foot. It climbs or falls from
// the first cell towards the second's row; on one row, it tilts as the tile does.
// Within one column it is the tile alone.
func SlopeRun(from, to domain.Cell, tile domain.Tile) Edit {
	by := Offset(from, to)
	if by.Col == 0 {
		return Brush(from, from, tile)
	}
	side := by.Col / max(by.Col, -by.Col)
	slope, _ := tiles.Slope(tile)
	grade := slope.Grade
	if by.Row*side*int(grade) < 0 {
		grade = -grade
	}
	step, down := stepOf(grade), side
	if grade < 0 {
		down = -side
	}
	last := by.Col * side / len(step) // whole steps only, so that each end meets a level floor
	foot := max(from.Row, from.Row+down*last)
	return painting("slope", to, tile, func(p *painter) {
		for i := range (last + 1) * len(step) {
			c, part := Shift(from, domain.Cell{Col: side * i, Row: down * (i / len(step))}), i%len(step)
			if side < 0 {
				part = len(step) - 1 - part
			}
			p.set(c, step[part])
			for c.Row++; c.Row <= min(foot, p.level.Height) && p.level.At(c) == domain.Air; c.Row++ {
				p.set(c, domain.Solid)
			}
		}
	})
}

var tiles = domain.NewTileTable()

// stepOf is the tiles, from left to right, with which a grade crosses one row.
func stepOf(grade domain.Grade) []domain.Tile {
	switch grade {
	case -2:
		return []domain.Tile{domain.SlopeUp}
	case -1:
		return []domain.Tile{domain.ShallowUpLow, domain.ShallowUpHigh}
	case 1:
		return []domain.Tile{domain.ShallowDownHigh, domain.ShallowDownLow}
	}
	return []domain.Tile{domain.SlopeDown}
}
