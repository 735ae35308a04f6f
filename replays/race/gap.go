package race

import "github.com/ghostline-game/ghostline/domain"

// wake measures every gap that is shown: how long ago a leader passed the place where
// somebody is now. It looks back along the leader's trace, so ask about the nearest first.
type wake struct {
	trace *Trace
	now   domain.Tick // of the leader's run
	// sample is the earliest since which the leader has stayed at or beyond the last place asked about.
	sample int
}

func (e *Entrant) wakeAt(tick domain.Tick) wake {
	return wake{trace: &e.Trace, now: tick, sample: e.Trace.Until(tick) - 1}
}

// gapTo is the gap to somebody with a time to go. It is 0 unless they are behind.
func (w *wake) gapTo(toGo domain.Tick) domain.Tick {
	t := w.trace
	if toGo <= t.ToGo(w.now) {
		return 0
	}
	for w.sample > 0 && t.chart.toGo[t.samples[w.sample-1].place] <= toGo {
		w.sample--
	}
	return w.now - domain.Tick(w.sample)*t.stride
}
