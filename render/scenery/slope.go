package scenery

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/sheet"
)

// Incline is the surface of a sloped tile: its heights in pixels at the tile's two sides.
type Incline struct{ Left, Right int }

// InclineOf is the surface of a slope.
func InclineOf(slope domain.Slope) Incline {
	return Incline{Left: slope.Height(0, 0).Pixels(), Right: slope.Height(domain.TileSize, domain.TileSize).Pixels()}
}

// Top is the row of the highest pixel of ground in a column of the tile.
func (n Incline) Top(x int) int {
	if n.Right > n.Left {
		x++
	}
	return TileSize - (n.Left*(TileSize-x)+n.Right*x+TileSize-1)/TileSize
}

// coverOn is what grows on a slope at a depth beneath its surface. The level
// ground's cover is sheared, and stretched so as to look as thick.
func coverOn(cover sheet.Grid, n Incline, x, depth int) byte {
	if max(n.Left-n.Right, n.Right-n.Left) == TileSize {
		depth = (depth*3 + 1) / 4
	}
	return cover.At(x%cover.W, depth)
}

// Slope is Tile for a slope. Of the shape, only Left, Right, Bottom and Indoors count.
func (t *Terrain) Slope(n Incline, shape Shape, column, row int) *image.RGBA {
	left, top := Wrap(column, Phases)*TileSize, Wrap(row, Phases)*TileSize
	tile, depths := sheet.NewGrid(TileSize, TileSize), [4]int{2: n.Right / TileSize, 3: n.Left / TileSize}
	for x := range TileSize {
		for y := n.Top(x); y < TileSize; y++ {
			inset := shape.inset(x, y)
			letter := '0' + byte(shade(&t.wall[top+y][left+x], depths, x, y, max(inset, 0)))
			if cover := coverOn(t.topping(shape), n, left+x, y-n.Top(x)); cover != sheet.Clear && (inset > 0 || y == n.Top(x)) {
				letter = cover
			}
			tile.Set(x, y, letter)
		}
	}
	return tile.Image(t.palette)
}

// Skirt is the part of a slope's cover that lies on the tile beneath it.
func (t *Terrain) Skirt(n Incline, shape Shape, column int) *image.RGBA {
	left, tile := Wrap(column, Phases)*TileSize, sheet.NewGrid(TileSize, t.topping(shape).H*4/3)
	for x := range tile.W {
		for y := range tile.H {
			tile.Set(x, y, coverOn(t.topping(shape), n, left+x, TileSize+y-n.Top(x)))
		}
	}
	return tile.Image(t.palette)
}
