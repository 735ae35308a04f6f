package input

import (
	"image"
	"math"
)

// In points. The stick steers once the thumb is stickStart from its centre, until it
// is back within stickStop. The centre trails at most stickLeash behind, so turning
// round never takes long.
const stickStart, stickStop, stickLeash = 12, 8, 36

// In degrees from level. Running has the widest share, because a thumb moves in an
// arc, and a dash that goes astray is fatal. A direction lasts until it is angleSlack out.
const runAngle, uprightAngle, angleSlack = 30, 65, 5

// thumbStick is a floating stick, which gives the eight directions of the keys.
type thumbStick struct {
	point   float64
	x, y    float64 // of its centre
	at, way image.Point
}

// newThumbStick centres the stick under the thumb. A thumb on one of the waiting
// stick's arrows presses that arrow instead, as on a D-pad.
func newThumbStick(s surface, at image.Point) thumbStick {
	const arrowsFrom = 24
	centre := at
	if away := length(at.Sub(s.stickHome())); away >= float64(s.px(arrowsFrom)) && away <= float64(s.px(stickRadius+edgeReach)) {
		centre = s.stickHome()
	}
	stick := thumbStick{point: s.point, x: float64(centre.X), y: float64(centre.Y)}
	stick.move(at)
	return stick
}

func (s *thumbStick) centre() image.Point {
	return image.Pt(int(math.Round(s.x)), int(math.Round(s.y)))
}

func (s *thumbStick) move(to image.Point) {
	dx, dy := float64(to.X)-s.x, float64(to.Y)-s.y
	away := math.Hypot(dx, dy) / s.point
	if s.at = to; away > stickLeash {
		s.x, s.y = s.x+dx*(1-stickLeash/away), s.y+dy*(1-stickLeash/away)
	}
	was := s.way
	if s.way = (image.Point{}); away < stickStop || was == s.way && away < stickStart {
		return
	}
	slack := func(axis int) float64 {
		switch {
		case was == image.Point{}:
			return 0
		case axis == 0:
			return -angleSlack
		}
		return angleSlack
	}
	angle := math.Atan2(math.Abs(dy), math.Abs(dx)) * 180 / math.Pi
	if angle < uprightAngle+slack(was.X) {
		s.way.X = int(math.Copysign(1, dx))
	}
	if angle > runAngle-slack(was.Y) {
		s.way.Y = int(math.Copysign(1, dy))
	}
}

func (s *thumbStick) hold(down *[actionCount]bool) {
	down[Left], down[Right], down[Up], down[Down] = s.way.X < 0, s.way.X > 0, s.way.Y < 0, s.way.Y > 0
}
