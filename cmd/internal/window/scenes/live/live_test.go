package live

import (
	"math"
	"testing"
)

func TestSlowMotionShowsTheSameShareOfATickInEveryUpdate(t *testing.T) {
	for speed := 50; speed <= 100; speed++ {
		var pace Pace
		ticks, last, least := 0.0, 0.0, 1.0
		for update := range 300 {
			if pace.Due(speed) {
				ticks++
			}
			short := float64(pace.Short(speed))
			if step := ticks - short - last; update > 0 && math.Abs(step-float64(speed)/100) > 1e-4 || short >= 1 {
				t.Fatalf("at %d%%, Update %d showed %g of a tick, and is %g short", speed, update, step, short)
			}
			last, least = ticks-short, min(least, short)
		}
		if least > 0 {
			t.Errorf("at %d%% the picture is always %g of a tick late", speed, least)
		}
	}
}
