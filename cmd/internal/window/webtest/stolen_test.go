package webtest

import "testing"

func TestOnlyTimeThatTheHostTookDuringATaskIsExcused(t *testing.T) {
	busy, interrupted := traceEvent{TS: 1000, Dur: 100, Tdur: 90}, traceEvent{TS: 1000, Dur: 190, Tdur: 90}
	for name, c := range map[string]struct {
		task   traceEvent
		thefts []theft
		want   float64
	}{
		"a real machine":                  {busy, nil, 90},
		"thefts before and after":         {busy, []theft{{890, 1000, 100}, {1100, 1210, 100}}, 90},
		"a wait for the other processor":  {busy, []theft{{985, 1095, 100}}, 5},
		"a short theft in a long window":  {busy, []theft{{900, 1200, 20}}, 80},
		"a theft that it was not charged": {interrupted, []theft{{1040, 1150, 100}}, 90},
		"both processors taken at once":   {interrupted, []theft{{1040, 1150, 100}, {1040, 1150, 100}}, 90},
	} {
		if got := c.task.work(c.thefts); got != c.want {
			t.Errorf("%s: %v of work, not %v", name, got, c.want)
		}
	}
}
