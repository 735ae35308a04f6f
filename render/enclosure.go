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
	for i := 1; i < sightRange; i++ {
		cell := domain.Cell{Col: from.Col + way.X*i/2, Row: from.Row + way.Y*i/2}
		if cell.Row < 0 {
			break
		}
		if tiles.Solid(level.At(cell)) {
			return i
		}
	}
	return sightRange
}

func widthAt(level *domain.Level, cell domain.Cell) int {
	return clearance(level, cell, image.Pt(-2, 0)) + clearance(level, cell, image.Pt(2, 0))
}

// underSky reports whether a cell is open to the sky, or has only the edge of a
// thin slab over it.
func underSky(level *domain.Level, cell domain.Cell) bool {
	rock, beside := 0, false
	for row := cell.Row; row >= max(0, cell.Row-sightRange); row-- {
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
	below, width := clearance(level, cell, image.Pt(0, 2)), widthAt(level, cell)
	if below == sightRange && (width > shaftWidth || cell.Row+sightRange >= level.Height) {
		return false
	}
	higher := domain.Cell{Col: cell.Col, Row: cell.Row - shaftWidth}
	if chimney := !tiles.Solid(level.At(higher)) && widthAt(level, higher) <= shaftWidth; !chimney && underSky(level, cell) {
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
	return clearance(level, cell, image.Pt(0, -2))+below <= hallHeight || width <= shaftWidth || room <= nookRadius*len(sightLines)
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
		if judged |= region[first]; hole {
			found |= region[first]
		}
	}
	return found
}

// openRegion returns, by patch, the tiles with no wall that join one such, as far
// as it looks. They are a hole if they are few or ragged, cut off from the sky, and border a wall.
func openRegion(level *domain.Level, from domain.Cell, survey surveyor) (region map[domain.Cell]uint64, hole bool) {
	region = map[domain.Cell]uint64{patchOf(from): bitOf(from)}
	queue, edge := append(make([]domain.Cell, 0, largestRaggedHole+len(sideways)), from), 0
	for i := 0; i < len(queue); i++ {
		if len(queue) > largestRaggedHole || queue[i].Row == 0 {
			return region, false
		}
		for _, way := range sideways {
			switch next := (domain.Cell{Col: queue[i].Col + way.X, Row: queue[i].Row + way.Y}); {
			case !level.Contains(next) || isGround(level.At(next)) || region[patchOf(next)]&bitOf(next) != 0:
			case survey(level, patchOf(next))&bitOf(next) != 0:
				edge++
			case level.At(next) == domain.Block: // a lid keeps the daylight out
				region[patchOf(next)] |= bitOf(next)
			default:
				region[patchOf(next)] |= bitOf(next)
				queue = append(queue, next)
			}
		}
	}
	return region, edge > 0 && (len(queue) <= largestHole || len(queue) <= raggedness*edge)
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
