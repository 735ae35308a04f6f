package input

import (
	"math"

	"github.com/ghostline-game/ghostline/domain"
)

const (
	// runTilt is the tilt from which a stick says the same as a key.
	runTilt = 0.5
	// leastWalk is the travel kept for walking when the dead zone is large.
	leastWalk = 0.1
	// A stick keeps its pace until it is tiltSlack below it, and its direction
	// until it is turnSlack of an eighth of a turn beyond it.
	tiltSlack = 0.04
	turnSlack = 0.12
)

// Stick rounds an analogue stick to 8 directions and 3 paces. It keeps its last
// answer near a boundary, so that a trembling thumb is still. The zero value is centred.
type Stick struct {
	// pace counts the thresholds passed, and eighth the turn from right towards down.
	pace   int
	eighth float64
}

// Round takes the stick's tilt and the dead zone in percent, and returns the axes of a Move.
func (s *Stick) Round(tiltX, tiltY float64, deadZone int) (x, y domain.Axis) {
	if eighth := math.Atan2(tiltY, tiltX) / (math.Pi / 4); s.pace == 0 || math.Abs(math.Remainder(eighth-s.eighth, 8)) > 0.5+turnSlack {
		s.eighth = math.Round(eighth)
	}
	walk := float64(deadZone)/100 + tiltSlack
	run := max(runTilt, walk+leastWalk)
	tilt, pace := math.Hypot(tiltX, tiltY), 0
	for i, threshold := range [...]float64{walk, (walk + run) / 2, run} {
		if i < s.pace {
			threshold -= tiltSlack
		}
		if tilt >= threshold {
			pace++
		}
	}
	s.pace = pace
	length := [...]domain.Axis{0, 200, 350, domain.FullTilt}[pace]
	sin, cos := math.Sincos(s.eighth * math.Pi / 4)
	return length * domain.Axis(math.Round(cos)), length * domain.Axis(math.Round(sin))
}

// Tilt is the position of whichever pad's movement stick leans furthest, from
// -1 to 1 on each axis and before the dead zone. Positive is right, or down.
func (d *Devices) Tilt() (x, y float64) { return furthestTilt(d.connected) }

func furthestTilt(devices []*Device) (x, y float64) {
	for _, d := range devices {
		if dx, dy := d.tilt(Right)-d.tilt(Left), d.tilt(Down)-d.tilt(Up); math.Hypot(dx, dy) > math.Hypot(x, y) {
			x, y = dx, dy
		}
	}
	return x, y
}

func (d *Device) tilt(a Action) float64 {
	var most float64
	for _, c := range d.bound(a) {
		most = max(most, d.controls[c].tilt)
	}
	return most
}
