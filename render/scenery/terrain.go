package scenery

import (
	"image"

	"github.com/ghostline-game/ghostline/render/sheet"
)

const (
	// TileSize is the side of a tile in pixels.
	TileSize = 16
	// Phases is after how many tiles, across and down, the rock's pattern repeats.
	Phases = 4

	brightest = 5 // rock is drawn with the letters '0' to '5'
)

// Terrain cuts the tiles of one theme.
type Terrain struct {
	wall    [wallSize][wallSize]stone
	cover   sheet.Grid
	floor   sheet.Grid
	palette *sheet.Palette
	ragged  bool
}

// NewTerrain lays the wall of a theme and lights it from the top left.
func NewTerrain(art *sheet.Sheet, theme Theme) *Terrain {
	t := &Terrain{cover: art.Frames(theme.String() + ".cover")[0], palette: art.Palette(theme.String()), ragged: worlds[theme].ragged}
	t.floor = art.Frames(theme.String() + ".floor")[0]
	at := worlds[theme].masonry(art)
	for y := range wallSize {
		for x := range wallSize {
			t.wall[y][x] = at(x, y)
		}
	}
	for y := range wallSize {
		for x := range wallSize {
			t.wall[y][x].relief += t.bevel(x, y)
		}
	}
	return t
}

func (t *Terrain) bevel(x, y int) int {
	joint := func(dx, dy int) bool { return t.wall[(y+dy)&(wallSize-1)][(x+dx)&(wallSize-1)].id == 0 }
	switch {
	case joint(0, 1) || joint(1, 0):
		return -1
	case joint(0, -1) || joint(-1, 0) && joint(-1, -1):
		return 1
	case t.ragged && (joint(0, 2) || Noise(x/2, y)%23 == 0):
		return -1
	}
	return 0
}

// Tile returns the picture of a tile of that shape at that column and row.
func (t *Terrain) Tile(shape Shape, column, row int) *image.RGBA {
	left, top := Wrap(column, Phases)*TileSize, Wrap(row, Phases)*TileSize
	tile, depths := sheet.NewGrid(TileSize, TileSize), shape.depths()
	topping := t.topping(shape)
	for y := range TileSize {
		for x := range TileSize {
			s := &t.wall[top+y][left+x]
			inset := shape.inset(x, y)
			if t.ragged && s.id == 0 && inset < 2 && (shape&Top == 0 || y > 2) {
				inset--
			}
			if inset < 0 {
				continue
			}
			letter := '0' + byte(shade(s, depths, x, y, inset))
			if cover := topping.At((left+x)%topping.W, y); shape&Top != 0 && cover != sheet.Clear && (inset > 0 || y == 0) {
				letter = cover
			}
			tile.Set(x, y, letter)
		}
	}
	return tile.Image(t.palette)
}

// topping is what lies along the top of a tile.
func (t *Terrain) topping(shape Shape) sheet.Grid {
	if shape&Indoors != 0 {
		return t.floor
	}
	return t.cover
}

// depthAt is how many pixels from open space a point lies, given the depths of its tile's corners.
func depthAt(depths [4]int, x, y int) int {
	upper, lower := depths[0]*(TileSize-x)+depths[1]*x, depths[3]*(TileSize-x)+depths[2]*x
	return (upper*(TileSize-y) + lower*y) / TileSize
}

// shade darkens whole stones, not pixels, as they lie deeper, so that the
// light ends along the joints.
func shade(s *stone, depths [4]int, x, y, inset int) int {
	if inset == 0 || s.id == 0 && inset > 1 {
		return 0
	}
	depth := depthAt(depths, x+s.toMiddle.X*3/4, y+s.toMiddle.Y*3/4) + Noise(s.id, 0)%7 - 3
	switch {
	case inset == 1 && s.id == 0:
		return 2
	case inset == 1:
		return min(brightest, max(3, 4+s.relief))
	case depth < 11:
		return min(brightest, 3+s.relief+max(0, 1-depth/4)*(Noise(s.id, 1)&1))
	case depth < 21:
		return max(1, min(3, 2+s.relief))
	case depth < 33:
		return max(0, min(1, 2+s.relief))
	}
	return 0
}

// inset returns how many pixels (x, y) lies inside the tile's outline, which
// rounds off the outer corners. It is negative outside.
func (s Shape) inset(x, y int) int {
	toSide := [4]int{y, TileSize - 1 - x, TileSize - 1 - y, x}
	inset := TileSize
	for i, c := range corners {
		a, b := toSide[i], toSide[(i+3)%4]
		if s&(Top<<i) != 0 {
			inset = min(inset, a)
		}
		if s&c.sides == c.sides {
			inset = min(inset, a+b-2)
		}
		if s&c.inner != 0 {
			inset = min(inset, a+b)
		}
	}
	return inset
}
