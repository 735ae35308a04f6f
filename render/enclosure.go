package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
)

const (
	// A level is surveyed for shelter in square patches, as they come into view.
	patchSize = 8 // tiles, a power of two

	// sightRange is how many tiles away rock still encloses a place.
	sightRange = 26
	// A place that is taller, wider and roomier than these, in tiles, keeps the view.
	hallHeight, shaftWidth, nookRadius = 15, 6, 7
	// slabDepth is the thickest rock, in tiles, that is an island and not a roof.
	slabDepth = 4
	// A hole in the wall of up to so many tiles would look like a mistake.
	largestHole = 400
	// So would a larger one with a long, ragged edge: one tile of wall to every raggedness of its own.
	largestRaggedHole, raggedness = 1000, 8
)

// sightLines are the directions in which a tile looks for daylight, in half
// tiles. None is level, since a tunnel is open at both ends.
var sightLines = [...]image.Point{
	{0, -2}, {-1, -2}, {1, -2}, {-2, -2}, {2, -2}, {-2, -1}, {2, -1},
	{-1, 2}, {1, 2}, {-2, 2}, {2, 2},
}

// clearance is how many tiles a line from a cell goes before it meets rock, or
// sightRange if it meets none.
func clearance(level *domain.Level, from domain.Cell, way image.Point) int {
	return clearanceWithin(sightRange, level, from, way)
}

// clearanceWithin is the lesser of clearance and reach, and looks no further than it must.
func clearanceWithin(reach int, level *domain.Level, from domain.Cell, way image.Point) int {
	for i := 1; i < reach; i++ {
		cell := domain.Cell{Col: from.Col + way.X*i/2, Row: from.Row + way.Y*i/2}
		if cell.Row < 0 {
			break
		}
		if tiles.Solid(level.At(cell)) {
			return i
		}
	}
	return reach
}

// inShaft reports whether there is rock close by on both sides of a cell.
func inShaft(level *domain.Level, cell domain.Cell) bool {
	left := clearanceWithin(shaftWidth, level, cell, image.Pt(-2, 0))
	return left+clearanceWithin(shaftWidth+1-left, level, cell, image.Pt(2, 0)) <= shaftWidth
}

// underSky reports whether a cell is open to the sky, or has only the edge of a
// thin slab over it.
func underSky(level *domain.Level, cell domain.Cell) bool {
	rock, beside := 0, false
	for row := cell.Row; row >= max(0, cell.Row-sightRange) && rock <= slabDepth; row-- {
		if tiles.Solid(level.At(domain.Cell{Col: cell.Col, Row: row})) {
			rock++
		}
	}
	for across := -shaftWidth; across <= shaftWidth && rock <= slabDepth && !beside; across++ {
		beside = clearance(level, domain.Cell{Col: cell.Col + across, Row: cell.Row}, image.Pt(0, -2)) == sightRange
	}
	return beside
}

// enclosed reports whether an open cell is in a cave, a hall or a shaft. Under
// an arch or a floating island it is not: one is open below, the other aslant.
func enclosed(level *domain.Level, cell domain.Cell) bool {
	below, narrow := clearance(level, cell, image.Pt(0, 2)), inShaft(level, cell)
	if below == sightRange && (!narrow || cell.Row+sightRange >= level.Height) {
		return false
	}
	higher := domain.Cell{Col: cell.Col, Row: cell.Row - shaftWidth}
	if underSky(level, cell) && (tiles.Solid(level.At(higher)) || !inShaft(level, higher)) { // a chimney is open to the sky too
		return false
	}
	open, room := 0, 0
	for _, way := range sightLines {
		tiles := clearance(level, cell, way)
		if tiles == sightRange {
			open++
		}
		if open > 1 {
			return false
		}
		room += min(tiles, hallHeight)
	}
	return clearance(level, cell, image.Pt(0, -2))+below <= hallHeight || narrow || room <= nookRadius*len(sightLines)
}

// A surveyor is survey or tidySurvey, perhaps with a memory.
type surveyor func(level *domain.Level, first domain.Cell) uint64

// patchOf returns the first tile of the patch that holds a cell.
func patchOf(cell domain.Cell) domain.Cell {
	return domain.Cell{Col: cell.Col &^ (patchSize - 1), Row: cell.Row &^ (patchSize - 1)}
}

// bitOf is a cell's bit in the survey of its patch.
func bitOf(cell domain.Cell) uint64 {
	return 1 << (cell.Row&(patchSize-1)*patchSize + cell.Col&(patchSize-1))
}

// tidySurvey is a survey in which small holes in the wall are closed.
func tidySurvey(level *domain.Level, first domain.Cell, survey surveyor) uint64 {
	found := survey(level, first)
	judged := found
	for i := range patchSize * patchSize {
		cell := domain.Cell{Col: first.Col + i%patchSize, Row: first.Row + i/patchSize}
		if judged&bitOf(cell) != 0 || !level.Contains(cell) || isGround(level.At(cell)) || level.At(cell) == domain.Block {
			continue
		}
		region, hole := openRegion(level, cell, survey)
		if judged |= region; hole {
			found |= region
		}
	}
	return found
}

// openRegion returns the tiles of a patch with no wall that join one such, by any way as far as it looks.
// They are part of a hole if all that join it are few or ragged, cut off from the sky, and border a wall.
func openRegion(level *domain.Level, from domain.Cell, survey surveyor) (region uint64, hole bool) {
	type marks struct{ walled, reached uint64 } // of one patch
	type visit struct {
		domain.Cell
		patch *marks // carried along, since most steps stay in it
	}
	own := &marks{survey(level, patchOf(from)), bitOf(from)}
	patches := map[domain.Cell]*marks{patchOf(from): own}
	queue, edge := append(make([]visit, 0, largestRaggedHole+len(sideways)), visit{from, own}), 0
	for i := 0; i < len(queue); i++ {
		at := queue[i]
		if len(queue) > largestRaggedHole || at.Row == 0 {
			return own.reached, false
		}
		for _, way := range sideways {
			next, patch := domain.Cell{Col: at.Col + way.X, Row: at.Row + way.Y}, at.patch
			if !level.Contains(next) || isGround(level.At(next)) {
				continue
			}
			if first := patchOf(next); first != patchOf(at.Cell) {
				if patch = patches[first]; patch == nil {
					patch = &marks{walled: survey(level, first)}
					patches[first] = patch
				}
			}
			switch bit := bitOf(next); {
			case patch.reached&bit != 0:
			case patch.walled&bit != 0:
				edge++
			case level.At(next) == domain.Block: // a lid keeps the daylight out
				patch.reached |= bit
			default:
				patch.reached |= bit
				queue = append(queue, visit{next, patch})
			}
		}
	}
	return own.reached, edge > 0 && (len(queue) <= largestHole || len(queue) <= raggedness*edge)
}

// survey returns a bit for each enclosed tile of a patch, row by row. Between a
// roof and a floor all tiles go with the middle one, so that a cave has an upright mouth.
func survey(level *domain.Level, first domain.Cell) (found uint64) {
	for x := range patchSize {
		judged, verdict := domain.Cell{Col: -1}, false
		for y := range patchSize {
			cell := domain.Cell{Col: first.Col + x, Row: first.Row + y}
			if !level.Contains(cell) || isGround(level.At(cell)) {
				continue
			}
			if tiles.Sloped(level.At(cell)) { // its own sight lines would start in the ground
				cell.Row--
			}
			if up, down := clearance(level, cell, image.Pt(0, -2)), clearance(level, cell, image.Pt(0, 2)); up+down <= hallHeight {
				cell.Row = (2*cell.Row + down - up) / 2
			}
			if cell != judged {
				judged, verdict = cell, enclosed(level, cell)
			}
			if verdict {
				found |= 1 << (y*patchSize + x)
			}
		}
	}
	return found
}

func isGround(tile domain.Tile) bool { return tile == domain.Solid || tile == domain.Ice }
