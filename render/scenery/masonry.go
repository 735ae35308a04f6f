package scenery

import (
	"image"
	"math"

	"github.com/ghostline-game/ghostline/render/sheet"
)

// wallSize is the side in pixels of the repeating wall that tiles are cut from.
const wallSize = Phases * TileSize

// stone is one stone or plate of a wall, as seen from a pixel in it.
type stone struct {
	id       int         // 0 in the joints between stones
	toMiddle image.Point // from the pixel
	relief   int         // shades lighter than the stone's face
}

// stoneAt describes a wall.
type stoneAt func(x, y int) stone

// cobbles are rounded and lie in rough courses.
func cobbles(*sheet.Sheet) stoneAt {
	return scatter(5, 7, func(dx, dy, nearest, second int) (joint bool, relief int) {
		return math.Sqrt(float64(second))-math.Sqrt(float64(nearest)) < 3.6 || dx*dx+2*dy*dy > 84, 0
	}, 2, 3)
}

// crags are tall splinters with a lit face and a dark one.
func crags(*sheet.Sheet) stoneAt {
	return scatter(6, 4, func(dx, dy, nearest, second int) (joint bool, relief int) {
		if 2*dx+dy < -2 {
			relief = -1
		}
		return second-nearest < 70, relief
	}, 3, 2)
}

// scatter divides the wall among the nearest of across by down jittered points.
// Distances are weighted on each axis, which stretches the stones.
func scatter(across, down int, carve func(dx, dy, nearest, second int) (bool, int), weightX, weightY int) stoneAt {
	middles := make([]image.Point, across*down)
	for i := range middles {
		column, row := i%across, i/across
		middles[i] = image.Pt((column*8+row%2*4+Noise(i, 1)%6-4)*wallSize/(across*8), (row*8+Noise(i, 2)%6+1)*wallSize/(down*8))
	}
	return func(x, y int) stone {
		var s stone
		nearest, second := math.MaxInt32, math.MaxInt32
		for i, m := range middles {
			dx, dy := (m.X-x+wallSize/2)&(wallSize-1)-wallSize/2, (m.Y-y+wallSize/2)&(wallSize-1)-wallSize/2
			d := dx*dx*weightX*weightX + dy*dy*weightY*weightY
			second = min(second, max(d, nearest))
			if d < nearest {
				nearest, s = d, stone{id: i + 1, toMiddle: image.Pt(dx, dy)}
			}
		}
		joint, relief := carve(s.toMiddle.X, s.toMiddle.Y, nearest, second)
		if s.relief = relief; joint {
			s.id = 0
		}
		return s
	}
}

// planking is long boards with a grain, pegged at their ends, like a ship's side.
func planking(*sheet.Sheet) stoneAt {
	const length, height = wallSize / 2, 8
	return func(x, y int) stone {
		course := y / height
		along := (x + course*13 + Noise(course, 3)%3*4) % wallSize
		left, up := along%length, y%height
		s := stone{id: 1 + 2*course + along/length, toMiddle: image.Pt((length/2-left)/4, height/2-up)}
		switch {
		case left == length-1 || up == height-1:
			s.id = 0
		case (left == 2 || left == length-5) && up == 3:
			s.relief = -2
		case up > 1 && up < height-2 && Noise((along+up*5)/7, y)%7 == 0:
			s.relief = -1
		}
		return s
	}
}

// plates are riveted rectangles, laid out by a grid of the sheet.
func plates(art *sheet.Sheet) stoneAt {
	layout := art.Frames("foundry.plates")[0]
	cell := wallSize / layout.W
	return func(x, y int) stone {
		plate := plateAround(layout, x/cell, y/cell)
		plate.Min, plate.Max = plate.Min.Mul(cell), plate.Max.Mul(cell)
		s := stone{id: 1 + plate.Min.X + plate.Min.Y*wallSize, toMiddle: plate.Min.Add(plate.Max).Div(2).Sub(image.Pt(x, y))}
		left, up, right, down := x-plate.Min.X, y-plate.Min.Y, plate.Max.X-1-x, plate.Max.Y-1-y
		switch {
		case right == 0 || down == 0:
			s.id = 0
		case plate.Dy() == cell: // a narrow plate is a grille
			if left%3 == 2 && up > 1 && down > 2 && right > 2 {
				s.relief = -2
			}
		case (left == 2 || right == 4) && (up == 2 || down == 4):
			s.relief = 2
		case (left == 2 || right == 4) && (up == 3 || down == 3):
			s.relief = -1
		}
		return s
	}
}

func plateAround(layout sheet.Grid, x, y int) image.Rectangle {
	run := func(dx, dy int) int {
		n := 0
		for layout.At(x+dx*(n+1), y+dy*(n+1)) == layout.At(x, y) && n < layout.W {
			n++
		}
		return n
	}
	return image.Rect(x-run(-1, 0), y-run(0, -1), x+run(1, 0)+1, y+run(0, 1)+1)
}

// ashlar is sandstone sawn into blocks, in courses of several heights. The grain
// of the stone runs level through the thick ones.
func ashlar(*sheet.Sheet) stoneAt {
	courses := [...]struct{ height, length, shift int }{{13, 32, 5}, {8, 16, 14}, {12, 32, 22}, {9, 32, 9}, {14, 32, 28}, {8, 16, 3}}
	return func(x, y int) stone {
		row := 0
		for ; y >= courses[row].height; row++ {
			y -= courses[row].height
		}
		course := courses[row]
		along := (x + course.shift) % wallSize
		left := along % course.length
		s := stone{id: 1 + row*wallSize + along/course.length, toMiddle: image.Pt(course.length/2-left, course.height/2-y)}
		switch corner := (left == 1 || left == course.length-1) && (y == 0 || y == course.height-2); {
		case left == 0 || y == course.height-1 || corner:
			s.id = 0
		case course.height > 10 && y == 4+Noise(s.id, left/9)%3 && Noise(left/5, s.id)%3 != 0:
			s.relief = -1
		}
		return s
	}
}
