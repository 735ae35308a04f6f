package webtest

import (
	"context"
	"time"
)

// A theft is time for which the host of a virtual machine did not run one of its processors,
// somewhere between two moments. A thread on another processor may spin in the kernel until
// that one answers, and is charged for the wait. All three are in the trace's microseconds.
type theft struct{ from, to, length float64 }

// watchThefts gathers those that the kernel reports until the context ends. A real machine has none.
func watchThefts(ctx context.Context) (thefts []theft) {
	then, before := stolenSoFar()
	for ctx.Err() == nil {
		time.Sleep(10 * time.Millisecond)
		now, totals := stolenSoFar()
		for i := range min(len(totals), len(before)) {
			if length := totals[i] - before[i]; length > 0 { // it is reported once it has ended
				thefts = append(thefts, theft{then - length, now, length})
			}
		}
		then, before = now, totals
	}
	return thefts
}

// work is an event's CPU time, but no more than is left of its length without the longest theft in it.
func (e traceEvent) work(thefts []theft) float64 {
	var stolen float64
	for _, t := range thefts {
		stolen = max(stolen, min(t.length, min(t.to, e.TS+e.Dur)-max(t.from, e.TS)))
	}
	return min(e.Tdur, e.Dur-stolen)
}
