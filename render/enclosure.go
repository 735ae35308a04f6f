package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/scenery"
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
	// voteRange is how many tiles on each side of a corner have a say in it.
	voteRange = 2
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

// patch is the back wall of a square of tiles.
type patch struct {
	corners [patchSize][patchSize]scenery.Corners
	// window and lamp are tiles counted from the patch's first. A patch has one at most.
	window, lamp image.Rectangle
}

// findBackWall finds the back wall of the patch whose first tile is given. Each
// corner goes with most of the open tiles around it, which leaves no specks.
func findBackWall(level *domain.Level, first domain.Cell) *patch {
	var votes [patchSize + 2*voteRange][patchSize + 2*voteRange]int
	for y := range votes {
		for x := range votes[y] {
			switch cell := (domain.Cell{Col: first.Col + x - voteRange, Row: first.Row + y - voteRange}); {
			case level.At(cell) == domain.Solid:
			case enclosed(level, cell):
				votes[y][x] = 1
			default:
				votes[y][x] = -1
			}
		}
	}
	p := new(patch)
	for y := range p.corners {
		for x := range p.corners[y] {
			for i, corner := range [...]image.Point{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}} {
				sum := 0
				for n := range 4 * voteRange * voteRange {
					sum += votes[corner.Y+n/(2*voteRange)][corner.X+n%(2*voteRange)]
				}
				if sum > 0 {
					p.corners[y][x] |= 1 << i
				}
			}
		}
	}
	p.placeFittings(level, first)
	return p
}

// placeFittings gives every other column of patches a window where there is room for
// one, and the rest a lamp. Both stand a little above a floor, so that they line up along a hall.
func (p *patch) placeFittings(level *domain.Level, first domain.Cell) {
	const left, overFloor = 3, 2
	fits := func(r image.Rectangle) bool {
		for i := range r.Dx() * r.Dy() {
			x, y := r.Min.X+i%r.Dx(), r.Min.Y+i/r.Dx()
			if cell := (domain.Cell{Col: first.Col + x, Row: first.Row + y}); level.At(cell) != domain.Air || !enclosed(level, cell) {
				return false
			}
		}
		return true
	}
	glazed := first.Col/patchSize%2 == 0 && scenery.ThemeNamed(level.Theme) != scenery.Summit
	for y := range patchSize {
		height := clearance(level, domain.Cell{Col: first.Col + left, Row: first.Row + y}, image.Pt(0, 2))
		window := image.Rect(left, y, left+scenery.WindowColumns, y+scenery.WindowRows)
		switch {
		case glazed && height == scenery.WindowRows+overFloor && fits(window.Inset(-1)):
			p.window = window
			return
		case !glazed && height == 2+overFloor && fits(image.Rect(left-1, y, left+2, y+2)):
			p.lamp = image.Rect(left, y, left+1, y+1)
			return
		}
	}
}
