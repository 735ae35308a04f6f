package ui

import (
	"image"
	"math"

	"github.com/ghostline-game/ghostline/render/canvas"
)

// point is a place in a shape's own coordinates, with y growing downward.
type point struct{ x, y float64 }

// shape reports whether it covers a point.
type shape func(point) bool

// polygon returns the shape with the given corners.
func polygon(corners ...point) shape {
	return func(p point) bool {
		inside, a := false, corners[len(corners)-1]
		for _, b := range corners {
			if (a.y > p.y) != (b.y > p.y) && p.x < a.x+(p.y-a.y)*(b.x-a.x)/(b.y-a.y) {
				inside = !inside
			}
			a = b
		}
		return inside
	}
}

// mirrored returns the polygon whose right half has the given corners, from top to bottom.
func mirrored(corners ...point) shape {
	half := polygon(append(corners, point{-1, corners[len(corners)-1].y}, point{-1, corners[0].y})...)
	return func(p point) bool { return half(point{math.Abs(p.x), p.y}) }
}

func disc(centre point, radius float64) shape {
	return func(p point) bool { return math.Hypot(p.x-centre.x, p.y-centre.y) <= radius }
}

// metal is the three shades of an embossed surface.
type metal struct{ light, mid, dark canvas.Color }

func newMetal(light, mid, dark uint32) metal {
	return metal{canvas.RGB(light), canvas.RGB(mid), canvas.RGB(dark)}
}

// emboss paints a w by h picture of the pixels for which covers is true, in the
// shade that face gives them, with a lit top edge, a shaded bottom edge and a
// dark outline. The outermost pixels are left for the outline.
func emboss(w, h int, covers func(x, y int) bool, face func(x, y int) (metal, canvas.Color)) *image.NRGBA {
	mask := image.NewAlpha(image.Rect(-1, -1, w+1, h+1))
	for y := 1; y < h-1; y++ {
		for x := 1; x < w-1; x++ {
			if covers(x, y) {
				mask.Pix[mask.PixOffset(x, y)] = 1
			}
		}
	}
	in := func(x, y int) bool { return mask.Pix[mask.PixOffset(x, y)] != 0 }
	img := image.NewNRGBA(image.Rect(0, 0, w, h))
	for y := range h {
		for x := range w {
			if !in(x, y) {
				if in(x-1, y) || in(x+1, y) || in(x, y-1) || in(x, y+1) {
					img.SetNRGBA(x, y, Night)
				}
				continue
			}
			m, shade := face(x, y)
			if !in(x, y-1) {
				shade = m.light
			} else if !in(x, y+1) {
				shade = m.dark
			}
			img.SetNRGBA(x, y, shade)
		}
	}
	return img
}
