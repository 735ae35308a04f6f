package scenery

import (
	"image"
	"image/color"
	"math"
)

// Corners says which corners of a tile lie on the back wall, a bit for each,
// clockwise from the top left.
type Corners uint8

// AllCorners is a tile that the back wall fills.
const AllCorners Corners = 0b1111

// BackWall returns a tile of the wall that stands behind enclosed places. It
// is the rock's own pattern in the flat colours of a ramp: joints, shade, face
// and light. Where it ends it loses whole stones, so that its edge is a ruin's.
func (t *Terrain) BackWall(on Corners, column, row int, ramp []color.NRGBA) *image.RGBA {
	// Half a pattern out of step, so that no stone runs on from the rock into the wall.
	left, top := Wrap(column+Phases/2, Phases)*TileSize, Wrap(row+Phases/2, Phases)*TileSize
	img := image.NewRGBA(image.Rect(0, 0, TileSize, TileSize))
	for y := range TileSize {
		for x := range TileSize {
			s := &t.wall[top+y][left+x]
			if !on.covers(x+s.toMiddle.X, y+s.toMiddle.Y) {
				continue
			}
			tone := 0
			if s.id != 0 {
				tone = max(1, min(3, 2+s.relief-Noise(s.id, 2)%3/2))
			}
			img.SetRGBA(x, y, color.RGBA(ramp[tone]))
		}
	}
	return img
}

// covers reports whether a point in or near the tile is nearer to the corners
// that are on the wall than to the others.
func (c Corners) covers(x, y int) bool {
	x, y = max(0, min(TileSize, x)), max(0, min(TileSize, y))
	share := 0
	for i, weight := range [...]int{(TileSize - x) * (TileSize - y), x * (TileSize - y), x * y, (TileSize - x) * y} {
		share += int(c>>i&1) * weight
	}
	return 2*share > TileSize*TileSize
}

// The size of a window's opening, in tiles.
const (
	WindowColumns = 3
	WindowRows    = 3
)

// Window returns the frame that goes over an opening in the back wall, in the
// colours of the wall's ramp. It is arched if the rock is ragged, and otherwise
// has a factory's panes.
func (t *Terrain) Window(ramp []color.NRGBA) *image.RGBA {
	const rim, w, h = 2, WindowColumns * TileSize, WindowRows * TileSize
	img := image.NewRGBA(image.Rect(0, 0, w+2*rim, h+2*rim))
	for i := range img.Rect.Dx() * img.Rect.Dy() {
		x, y := i%img.Rect.Dx()-rim, i/img.Rect.Dx()-rim
		// inset is how far the pixel lies inside the opening of one light.
		inset, bar := min(x, w-1-x, y, h-1-y)-1, x%12 == 0 || y%12 == 0
		if t.ragged {
			const radius = w / 4
			dx, dy := 2*Wrap(x, 2*radius)+1-2*radius, max(0, 2*(radius-y))
			inset, bar = min(inset, radius-2-int(math.Hypot(float64(dx), float64(dy))/2)), false
		}
		tone := 2
		switch {
		case inset > 0 && !bar:
			continue
		case inset >= 0 || y == h+1:
			tone = 0
		case inset >= -2:
			tone = len(ramp) - 1
		}
		img.SetRGBA(x+rim, y+rim, color.RGBA(ramp[tone]))
	}
	return img
}
