package render

import (
	"image"
	"math"

	"github.com/ghostline-game/ghostline/domain"
)

// carriage is how a figure is held: lowered onto a slope, and turned about its centre.
type carriage struct {
	centre vec
	lean   float32 // clockwise, in radians
}

func carriageOf(level *domain.Level, r *domain.Runner, lean float32) carriage {
	return carriage{vecOf(pointOf(r.Box().Centre()).Add(image.Pt(0, sag(level, r.Box())))), lean}
}

// leanOf is the lean that a runner tends to: along a rope, with a slope that
// they ride, and forward on one that they climb.
func leanOf(r *domain.Runner) float32 {
	const mostOnRope, perGrade = 1.1, 0.14
	switch {
	case !r.Active():
	case r.Roped() && !r.Grounded():
		way := placeOf(r.Rope.Anchor.Sub(r.Box().Centre()))
		return clamp(float32(math.Atan2(float64(way.x), math.Abs(float64(way.y))+tileSize/2)), -mostOnRope, mostOnRope)
	case rides(r):
		return perGrade * float32(r.Grade)
	case r.VX != 0:
		return -perGrade / 2 * float32(r.Grade)
	}
	return 0
}

// rides reports whether a runner is carried along a slope faster than legs could go.
func rides(r *domain.Runner) bool {
	const least = 5 * domain.Pixel
	return r.Grade != 0 && max(r.Momentum, -r.Momentum) >= least
}

// place is where a point of the figure is, given from its feet.
func (c carriage) place(fromFeet vec) vec {
	at := fromFeet.plus(vec{y: float32(domain.RunnerHeight.Pixels() / 2)})
	if c.lean == 0 {
		return c.centre.plus(at)
	}
	way := heading(c.lean / (2 * math.Pi))
	return c.centre.plus(vec{at.x*way.x - at.y*way.y, at.x*way.y + at.y*way.x})
}

func (c carriage) feet() image.Point { return c.place(vec{}).pixel() }

// hand is where the pose hanging holds the rope.
func (c carriage) hand(flip bool) image.Point {
	if flip {
		return c.place(vec{-7, -22}).pixel()
	}
	return c.place(vec{6, -22}).pixel()
}
