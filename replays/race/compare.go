package race

import "github.com/ghostline-game/ghostline/domain"

// Gaps is how far b was behind a in the standings, or if negative ahead, when both had reached each of
// some evenly spaced places from the start to the goal. It stops short where either run does. The gap at the goal is exact.
func Gaps(a, b *Entrant, places int) []domain.Tick {
	first, second := a.arrivals(places), b.arrivals(places)
	gaps := make([]domain.Tick, min(len(first), len(second)))
	for i := range gaps {
		tick := max(first[i], second[i])
		behindA, behindB := a.wakeAt(tick), b.wakeAt(tick)
		if gaps[i] = behindA.gapTo(b.Trace.ToGo(tick)) - behindB.gapTo(a.Trace.ToGo(tick)); a.Time > 0 && b.Time > 0 && tick == max(a.Time, b.Time) {
			gaps[i] = b.Time - a.Time
		} else if a.brokeOffBefore(tick) || b.brokeOffBefore(tick) { // else it would seem to wait there for the other
			gaps[i] = second[i] - first[i]
		}
	}
	return gaps
}

func (e *Entrant) brokeOffBefore(tick domain.Tick) bool { return e.Time == 0 && e.End() < tick }

func (e *Entrant) arrivals(places int) []domain.Tick {
	ticks, finished := []domain.Tick{0}, e.Time > 0 && e.Divergence() == nil
	for tick := domain.Tick(0); tick <= e.End(); tick += e.Trace.stride {
		for share := e.Trace.chart.share(e.Trace.ToGo(tick)); len(ticks) < places-1 && float32(len(ticks)) <= share*float32(places-1); {
			ticks = append(ticks, tick)
		}
	}
	for finished && len(ticks) < places {
		ticks = append(ticks, e.Time)
	}
	return ticks
}

// Meeting is a checkpoint that two entrants both reached.
type Meeting struct {
	// Share is how much of the course lies before it.
	Share float32
	// Ticks are when each of them got there.
	Ticks [2]domain.Tick
}

// Meetings lists the start, and then the checkpoints that both reached, in a's order.
func (r *Race) Meetings(a, b *Entrant) []Meeting {
	meetings := []Meeting{{}}
	for _, split := range a.Splits {
		if tick, reached := b.SplitAt(split.Checkpoint); reached {
			meetings = append(meetings, Meeting{r.chart.share(a.Trace.ToGo(split.Tick)), [2]domain.Tick{split.Tick, tick}})
		}
	}
	return meetings
}

// StartLevel plays the later of two entrants' runs ahead of the race's clock, so that both are
// at a meeting on the same tick, to which it takes the race. They must not share a world.
func (r *Race) StartLevel(a, b *Entrant, m Meeting) {
	r.goal, r.End = min(m.Ticks[0], m.Ticks[1]), 0
	for _, e := range r.Entrants {
		for i, one := range [...]*Entrant{a, b} {
			if e.Shares(one) {
				e.playback.skip = m.Ticks[i] - r.goal
			}
		}
		r.End = max(r.End, e.End()-e.Skip())
	}
	r.arrive(nil)
	r.Rank()
}
