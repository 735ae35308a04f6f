package render

import (
	"image"
	"math"

	"github.com/ghostline-game/ghostline/domain"
)

// vec is a position or a velocity in pixels.
type vec struct{ x, y float32 }

// sideways are the steps to a tile's four neighbours, by quarter turns from up.
var sideways = [4]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

func vecOf(p image.Point) vec         { return vec{float32(p.X), float32(p.Y)} }
func (a vec) plus(b vec) vec          { return vec{a.x + b.x, a.y + b.y} }
func (a vec) minus(b vec) vec         { return vec{a.x - b.x, a.y - b.y} }
func (a vec) times(k float32) vec     { return vec{a.x * k, a.y * k} }
func (a vec) length() float32         { return float32(math.Sqrt(float64(a.x*a.x + a.y*a.y))) }
func (a vec) pixel() image.Point      { return image.Pt(round(a.x), round(a.y)) }
func round(v float32) int             { return int(math.Floor(float64(v) + 0.5)) }
func sin(radians float32) float32     { return float32(math.Sin(float64(radians))) }
func clamp(v, lo, hi float32) float32 { return max(lo, min(hi, v)) }

// heading returns the unit vector at that share of a turn, clockwise from the right.
func heading(turns float32) vec {
	y, x := math.Sincos(2 * math.Pi * float64(turns))
	return vec{float32(x), float32(y)}
}

func pointOf(v domain.Vec) image.Point { return image.Pt(v.X.Pixels(), v.Y.Pixels()) }

func placeOf(v domain.Vec) vec {
	return vec{float32(v.X) / float32(domain.Pixel), float32(v.Y) / float32(domain.Pixel)}
}

func rectOf(b domain.Box) image.Rectangle {
	return image.Rect(b.Left.Pixels(), b.Top.Pixels(), b.Right.Pixels(), b.Bottom.Pixels())
}

// velocityOf includes the rise or fall along a slope.
func velocityOf(r *domain.Runner) vec {
	return placeOf(domain.Vec{X: r.VX, Y: r.VY + r.Grade.Drop(r.VX)})
}

func cornerOf(c domain.Cell) image.Point { return image.Pt(c.Col*tileSize, c.Row*tileSize) }

func middleOf(c domain.Cell) image.Point { return cornerOf(c).Add(image.Pt(tileSize/2, tileSize/2)) }

func extentOf(l *domain.Level) image.Point { return image.Pt(l.Width*tileSize, l.Height*tileSize) }

// cellOf returns the cell that holds a world pixel. It rounds down left of the
// map and above it too, as division would not.
func cellOf(p image.Point) domain.Cell { return domain.Cell{Col: p.X >> 4, Row: p.Y >> 4} }
