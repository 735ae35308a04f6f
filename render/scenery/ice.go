package scenery

import (
	"image"
	"image/color"
	"math"

	"github.com/ghostline-game/ghostline/render/sheet"
)

// facets are the slanting planes inside ice. They are larger than a tile, so
// that they run across its edges.
var facets = scatter(3, 3, func(dx, dy, nearest, second int) (crack bool, relief int) {
	if dx+dy < -3 {
		relief = 1
	}
	return math.Sqrt(float64(second))-math.Sqrt(float64(nearest)) < 1.6, relief
}, 2, 2)

// Ice returns a tile of a body of ice, whose shape counts rock as closed. It is
// pale at its surface and deepens inward. The ramp runs from the outline to white.
func Ice(shape Shape, column, row int, ramp []color.NRGBA) *image.RGBA {
	left, top := Wrap(column, Phases)*TileSize, Wrap(row, Phases)*TileSize
	img, depths, lightest := image.NewRGBA(image.Rect(0, 0, TileSize, TileSize)), shape.depths(), len(ramp)-1
	for i := range TileSize * TileSize {
		x, y := i%TileSize, i/TileSize
		inset := shape.inset(x, y)
		if shape&Bottom != 0 { // the underside has melted into swags
			under := TileSize - 1 - y - int(1.6+1.6*math.Sin(float64(left+x)*5*2*math.Pi/wallSize))
			inset = min(inset, under)
			if shape&Left != 0 {
				inset = min(inset, (x+under-5)*2/3)
			}
			if shape&Right != 0 {
				inset = min(inset, (TileSize-1-x+under-5)*2/3)
			}
		}
		facet := facets((left+x+(top+y))%wallSize, top+y)
		tone := lightest - 3 - (depthAt(depths, x, y)+dither(x, y)/3)/12 + facet.relief - Noise(facet.id, 4)%3/2
		switch {
		case inset < 0:
			continue
		case shape&Top != 0 && y < 3 && (inset > 0 || y == 0):
			tone = lightest - y
		case inset == 0:
			tone = 0
		case inset == 1:
			tone = lightest - 2
		case facet.id == 0:
			tone = min(tone+2, lightest-1)
		default:
			tone = max(tone, 1)
		}
		img.SetRGBA(x, y, color.RGBA(ramp[tone]))
	}
	return img
}

// Bank returns the rock that laps over a tile of ice from its rocky sides, and
// cuts across the corner between two of them, so that ice lies in a basin and
// not in steps. It leaves the open sides bare, since they are what is slippery.
func (t *Terrain) Bank(rocky, open Shape, column, row int) *image.RGBA {
	left, top := Wrap(column, Phases)*TileSize, Wrap(row, Phases)*TileSize
	tile := sheet.NewGrid(TileSize, TileSize)
	for i := range TileSize * TileSize {
		x, y := i%TileSize, i/TileSize
		toSide, toRock, toAir := [4]int{y, TileSize - 1 - x, TileSize - 1 - y, x}, TileSize, TileSize
		for side, c := range corners {
			if rocky&(Top<<side) != 0 {
				toRock = min(toRock, toSide[side])
			}
			if rocky&c.sides == c.sides {
				toRock = min(toRock, (toSide[side]+toSide[(side+3)%4]-11)*2/3)
			}
			if open&(Top<<side) != 0 {
				toAir = min(toAir, toSide[side])
			}
		}
		along := float64(left+x+top+y) * 2 * math.Pi / wallSize
		switch lap := min(int(2.6+1.3*math.Sin(3*along)+math.Sin(7*along)), toAir/2) - toRock; {
		case toAir < 3:
		case lap == 1:
			tile.Set(x, y, '0')
		case lap > 1:
			tile.Set(x, y, '0'+byte(shade(&t.wall[top+y][left+x], [4]int{1, 1, 1, 1}, x, y, TileSize)))
		}
	}
	return tile.Image(t.palette)
}
