package scenery

import (
	"image"
	"image/color"
	"math"
)

// A lining is the pattern of a back wall: for each pixel of the repeating
// square, a place in the ramp of joints, shade, face and light. None is the
// pattern of its world's rock, so that a wall is never taken for something solid.
type lining func(x, y int) (tone int)

var linings = [Themes]lining{Grove: brickwork, Foundry: sheeting, Summit: frozenFall, Dunes: plaster, Harbour: boarding}

func brickwork(x, y int) int {
	course := y / 8
	along := (x + course%2*8) % wallSize
	switch {
	case y%8 == 7 || along%16 == 15:
		return 1
	case Noise(along/16, course)%7 == 0:
		return 3
	}
	return 2
}

// sheeting is corrugated iron between riveted stanchions.
func sheeting(x, y int) int {
	switch {
	case x == 0 || x == 7:
		return 0
	case x < 7 && (x != 3 || y%8 != 3):
		return 3
	case x < 7 || y == wallSize-1 || x%4 == 3:
		return 1
	}
	return 2
}

// frozenFall is long, wavering runs of old ice.
func frozenFall(x, y int) int {
	sway := int(2 + 1.5*math.Sin(float64(y+x/8*11)*2*math.Pi/wallSize))
	run := (x + sway) % wallSize / 4
	return [...]int{2, 2, 1, 2, 3, 2}[Noise(run, (y+Noise(run, 5))%wallSize/32)%6]
}

// plaster is smooth, with a painted band of keys.
func plaster(x, y int) int {
	const key = "#####.##" + "#...#.#." + "#.#.#.#." + "#.###.#." + "#.....#." + "#######."
	switch {
	case y == 0 || y == 11:
		return 3
	case y >= 3 && y < 9 && key[(y-3)*8+x%8] == '#', y > 12 && Noise(x/2, y)%61 == 0:
		return 1
	}
	return 2
}

// boarding is upright boards, nailed along a rail.
func boarding(x, y int) int {
	switch {
	case x%8 == 7:
		return 0
	case x%8 == 3 && y == 6, Noise(x, (y+x*7)%wallSize/16)%11 == 0:
		return 1
	case Noise(x/8, 1)%3 == 0:
		return 3
	}
	return 2
}

// BackWall returns the repeating square of the wall that stands behind a
// theme's enclosed places, Phases tiles on a side.
func BackWall(theme Theme, ramp []color.NRGBA) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, wallSize, wallSize))
	for y := range wallSize {
		for x := range wallSize {
			img.SetRGBA(x, y, color.RGBA(ramp[linings[theme](x, y)]))
		}
	}
	return img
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
