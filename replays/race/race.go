// Package race plays replays of one level side by side, each in its own world,
// and says who is ahead. One replay is a race of one. It draws nothing.
package race

import (
	"context"
	"slices"
	"time"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// MaxObserved is the longest move forwards that is shown to an Observer.
const MaxObserved = 16

// Observer is shown the followed world after a Step, with that Step's events.
type Observer func(*domain.World, []domain.Event)

// Race is a field of runs at one tick.
type Race struct {
	Field
	// Entrants are in the order of their runs, and Standings in order of place.
	Entrants, Standings []*Entrant
	// Followed is the entrant whose world is shown. It may be changed at any time.
	Followed *Entrant
	// End is the last tick that any run can be played to, which is short of
	// Length if the longest diverges.
	End domain.Tick
	// Best is the winner's time, or 0 if nobody finishes.
	Best domain.Tick
	// Ranked is the tick of the standings.
	Ranked domain.Tick
	// Checkpoints are how much of the course lies before each that the winner reached.
	Checkpoints []float32

	playbacks []*playback
	chart     *chart
	tick      domain.Tick
	goal      domain.Tick // where the playbacks are being taken
	moved     int         // how many of them are there
}

// playback is a run, which is played some ticks ahead of the race after StartLevel.
type playback struct {
	*replays.Playback
	skip domain.Tick
}

func (p *playback) seek(raceTick domain.Tick) { p.Seek(raceTick + p.skip) }

// New plays every run through once, to check it and to chart the level. That
// can take seconds, so it belongs in the background; report, if not nil, is
// told the share that is done.
func New(ctx context.Context, field Field, report func(done float32)) (*Race, error) {
	return load(ctx, field, len(field.Runs) > 1 || len(field.Runs[0].Replay.Runners) > 1, report)
}

func load(ctx context.Context, field Field, charted bool, report func(done float32)) (*Race, error) {
	runs, ticks := make([]*replays.Replay, len(field.Runs)), int64(0)
	for i, run := range field.Runs {
		runs[i], ticks = run.Replay, ticks+int64(run.Replay.Result.Ticks)*int64(len(run.Replay.Runners))
	}
	r := &Race{Field: field, chart: newChart(runs[0].Course)}
	blank := Trace{stride: domain.Tick(1 + ticks/maxSamples), chart: r.chart}
	for i, p := range replays.NewPlaybacks(runs) {
		r.playbacks = append(r.playbacks, &playback{Playback: p})
		if err := r.enter(ctx, field.Runs[i], r.playbacks[i], blank, charted); err != nil {
			return nil, err
		}
		if report != nil {
			report(float32(i+1) / float32(len(runs)))
		}
	}
	r.chart.solve(r.Best)
	nameAll(r.Entrants)
	winner := slices.IndexFunc(r.Entrants, func(e *Entrant) bool { return e.Time == r.Best })
	for _, m := range r.Meetings(r.Entrants[max(winner, 0)], r.Entrants[max(winner, 0)])[1:] {
		r.Checkpoints = append(r.Checkpoints, m.Share)
	}
	r.Standings, r.Followed = slices.Clone(r.Entrants), r.Entrants[0]
	r.arrive(nil)
	r.Rank()
	return r, nil
}

// Contested reports whether there is more than one entrant.
func (r *Race) Contested() bool { return len(r.Entrants) > 1 }

func (r *Race) enter(ctx context.Context, run Source, p *playback, blank Trace, charted bool) error {
	const ticksPerGlance = 4096
	runners := len(run.Replay.Runners)
	summary, seen := replays.Summary{Runners: make([]replays.Progress, runners)}, make([]lastSeen, runners)
	traces := slices.Repeat([]Trace{blank}, runners)
	for events := []domain.Event(nil); ; events = p.Step() {
		if p.Tick()%ticksPerGlance == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		summary.Note(p.World(), events)
		for a := range runners {
			if charted {
				r.chart.visit(&seen[a], p.World(), domain.Actor(a))
			}
			traces[a].note(p.World(), domain.Actor(a), seen[a].id)
		}
		if p.Done() {
			break
		}
	}
	for a, progress := range summary.Runners {
		e := &Entrant{Source: run, Actor: domain.Actor(a), Number: len(r.Entrants), Progress: progress, Trace: traces[a], playback: p}
		if e.StatusAt(p.End()) == Finished && (r.Best == 0 || e.Time < r.Best) {
			r.Best = e.Time
		}
		r.Entrants = append(r.Entrants, e)
	}
	r.End = max(r.End, p.End())
	return nil
}

// Tick is the tick that the entrants are at.
func (r *Race) Tick() domain.Tick { return r.tick }

// Approach works for about so long at taking the race to a tick, and reports
// whether it is there. A big field that has far to go needs several calls, and
// stays as it was until every run is ready, so that what is shown is always one
// true moment. A move that has begun is finished before another is taken up.
//
// observe, which may be nil, is shown each Step of a short move forwards.
func (r *Race) Approach(tick domain.Tick, patience time.Duration, observe Observer) bool {
	const smallField = 16 // is moved at once, so a few runs never skip a frame
	if tick = max(0, min(tick, r.End)); r.moved == 0 {
		r.goal = tick
	}
	for start := time.Now(); r.goal != r.tick && r.moved < len(r.playbacks); {
		if p := r.playbacks[r.moved]; p != r.Followed.playback {
			p.seek(r.goal)
		}
		if r.moved++; r.moved >= smallField && r.moved < len(r.playbacks) && time.Since(start) >= patience {
			r.Followed.playback.seek(r.tick) // it may have been moved before it was followed
			return false
		}
	}
	if r.goal != r.tick {
		r.arrive(observe)
	}
	return r.tick == tick
}

func (r *Race) arrive(observe Observer) {
	if p := r.Followed.playback; observe != nil && r.goal-r.tick <= MaxObserved {
		for p.Tick() < r.goal+p.skip && !p.Done() {
			observe(p.World(), p.Step())
		}
	}
	for _, e := range r.Entrants {
		e.playback.seek(r.goal)
		e.Runner, e.Tick = e.World().Runners[e.Actor], e.World().Tick
	}
	r.tick, r.moved = r.goal, 0
}
