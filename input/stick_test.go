package input_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
)

func TestAStickIsStillInItsDeadZoneAndRunsFromHalfTilt(t *testing.T) {
	for _, c := range []struct {
		tilt     float64
		deadZone int
		want     domain.Axis
	}{
		{0.2, 20, 0}, {0.25, 20, 200}, {0.4, 20, 350}, {0.5, 20, 1000}, {-1, 20, -1000},
		{0.1, 5, 200}, {0.55, 60, 0}, {0.75, 60, 1000},
	} {
		var stick input.Stick
		if x, y := stick.Round(c.tilt, 0, c.deadZone); x != c.want || y != 0 {
			t.Errorf("tilt %v with a dead zone of %d gives %d,%d, want %d,0", c.tilt, c.deadZone, x, y, c.want)
		}
	}
}

func TestAStickThatFallsBackIntoItsDeadZoneStops(t *testing.T) {
	var stick input.Stick
	stick.Round(1, 0, 20)
	if x, y := stick.Round(0.19, 0, 20); x != 0 || y != 0 {
		t.Errorf("got %d,%d", x, y)
	}
}

func TestATremblingThumbSettlesWhereverItRests(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	tremble := func(size float64) float64 { return (2*random.Float64() - 1) * size }
	for range 1000 {
		var stick input.Stick
		tilt, angle := random.Float64(), tremble(math.Pi)
		var last [2]domain.Axis
		changes := 0
		for range 60 {
			sin, cos := math.Sincos(angle + tremble(0.04))
			now := tilt + tremble(0.019)
			x, y := stick.Round(now*cos, now*sin, input.DefaultDeadZone)
			if last != [2]domain.Axis{x, y} {
				last = [2]domain.Axis{x, y}
				changes++
			}
		}
		if changes > 2 {
			t.Fatalf("a tilt of %.3f at %.3f radians changed %d times in a second", tilt, angle, changes)
		}
	}
}
