package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// patch is the back wall of a square of tiles.
type patch struct {
	walled [patchSize][patchSize]bool
	// tints are the wall's at the corners of the tiles. It fades out where it
	// ends, so that it has no edge to be taken for rock, and is in shadow under a roof.
	tints [patchSize + 1][patchSize + 1]canvas.Color
	// window and lamp are tiles counted from the patch's first. A patch has one at most.
	window, lamp image.Rectangle
}

// ballot says of each tile in and around a patch how far it is enclosed (above
// 0) or in the open (below 0).
type ballot struct {
	votes [3 * patchSize][3 * patchSize]float32
	rock  [3 * patchSize][3 * patchSize]bool
}

// spread blends each vote with its neighbours', but never through rock. That
// rounds off the wall's outline. Each round reaches one tile further.
func (b *ballot) spread() {
	const last = 3*patchSize - 1
	for _, way := range sideways[:2] {
		before := b.votes
		for y := 1; y < last; y++ {
			for x := 1; x < last; x++ {
				for _, side := range [...]int{-1, 1} {
					if nx, ny := x+side*way.X, y+side*way.Y; !b.rock[ny][nx] {
						b.votes[y][x] += (before[ny][nx] - before[y][x]) / 3
					}
				}
			}
		}
	}
}

// tintAt is the wall's tint at the top left corner of a tile.
func (b *ballot) tintAt(x, y int) canvas.Color {
	var open, walled float32
	for i := range 4 {
		if x, y := x-i%2, y-i/2; !b.rock[y][x] {
			if open++; b.votes[y][x] > 0 {
				walled++
			}
		}
	}
	tint := canvas.White
	if b.rock[y-1][x] || b.rock[y-1][x-1] {
		tint = canvas.RGB(0x9898a8)
	}
	return canvas.Alpha(tint, walled/max(open, 1))
}

// findBackWall finds the back wall of the patch whose first tile is given, from
// the surveys of that patch and of the eight around it.
func findBackWall(level *domain.Level, first domain.Cell, survey surveyor) *patch {
	var b ballot
	for n := range 9 {
		left, top := n%3*patchSize, n/3*patchSize
		corner := domain.Cell{Col: first.Col + left - patchSize, Row: first.Row + top - patchSize}
		found := survey(level, corner)
		for i := range patchSize * patchSize {
			x, y := i%patchSize, i/patchSize
			cell := domain.Cell{Col: corner.Col + x, Row: corner.Row + y}
			b.rock[top+y][left+x] = !level.Contains(cell) || isGround(level.At(cell))
			b.votes[top+y][left+x] = float32(found>>i&1)*2 - 1
		}
	}
	for range patchSize - 2 { // any further, and two patches would disagree along their border
		b.spread()
	}
	p := new(patch)
	for y := range p.tints {
		for x := range p.tints[y] {
			p.tints[y][x] = b.tintAt(patchSize+x, patchSize+y)
			if x < patchSize && y < patchSize {
				p.walled[y][x] = b.votes[patchSize+y][patchSize+x] > 0
			}
		}
	}
	p.placeFittings(level, first, &b)
	return p
}

// placeFittings gives every other column of patches a window where there is room for
// one, and the rest a lamp. Both stand a little above a floor, so that they line up along a hall.
func (p *patch) placeFittings(level *domain.Level, first domain.Cell, b *ballot) {
	const left, overFloor = 3, 2
	fits := func(r image.Rectangle) bool {
		for i := range r.Dx() * r.Dy() {
			x, y := r.Min.X+i%r.Dx(), r.Min.Y+i/r.Dx()
			if cell := (domain.Cell{Col: first.Col + x, Row: first.Row + y}); level.At(cell) != domain.Air || b.votes[patchSize+y][patchSize+x] <= 0 {
				return false
			}
		}
		return true
	}
	glazed := first.Col/patchSize%2 == 0 && mayHaveWindow(level, domain.Cell{Col: first.Col + left, Row: first.Row})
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

// mayHaveWindow is true anywhere in a factory or a ship, never in a mountain, and elsewhere unless deep underground.
func mayHaveWindow(level *domain.Level, cell domain.Cell) bool {
	if theme := scenery.ThemeNamed(level.Theme); theme != scenery.Grove && theme != scenery.Dunes {
		return theme != scenery.Summit
	}
	left, right := domain.Cell{Col: cell.Col - shaftWidth, Row: cell.Row}, domain.Cell{Col: cell.Col + shaftWidth, Row: cell.Row}
	underChimney := buried(level, left) && buried(level, right)
	return !buried(level, cell) && !underChimney
}

func buried(level *domain.Level, cell domain.Cell) bool {
	const deep = 10 // tiles of rock overhead
	rock := 0
	for ; cell.Row >= 0 && rock < deep; cell.Row-- {
		if isGround(level.At(cell)) {
			rock++
		}
	}
	return rock == deep
}
