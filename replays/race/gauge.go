package race

import (
	"context"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// Gauge says how much of a course is behind a runner who is still being played.
// It goes by one run's route, so a trip back for a key is progress.
type Gauge struct {
	// Checkpoints are the shares of those on the route.
	Checkpoints []float32

	chart *chart
}

// NewGauge plays a run through, which should be one that finishes.
func NewGauge(ctx context.Context, run *replays.Replay) (*Gauge, error) {
	r, err := load(ctx, Field{Runs: []Source{{Replay: run}}}, true, nil)
	if err != nil {
		return nil, err
	}
	return &Gauge{r.Checkpoints, r.chart}, nil
}

// Share is from 0 at the start to 1 at the goal. Off the route it is that of the nearest
// place on it, which takes some microseconds to find. Where the route passes twice, it prefers
// the pass with the same keys and levers, and then the one nearer to the runner's share before.
func (g *Gauge) Share(w *domain.World, a domain.Actor, before float32) float32 {
	const otherKeys, otherLevers, otherPass = 12, 4, 3 // as if so many tiles further off
	const passTicks = 90                               // apart along the route, two places are of different passes
	c, r := g.chart, &w.Runners[a]
	if r.FinishedAt > 0 {
		return 1
	}
	if r.Dead() {
		return before
	}
	here, share, least := c.placeOf(w, a), before, float32(uncharted)
	for id, p := range c.places {
		across, down := p.col-here.col, p.row-here.row
		cost := float32(max(across, -across) + max(down, -down))
		if cost >= least || placeID(id) <= goalID || p.dead != 0 {
			continue
		}
		if p.keys != here.keys || p.doors != here.doors {
			cost += otherKeys
		}
		if p.flipped != here.flipped || p.wires != here.wires {
			cost += otherLevers
		}
		there := c.share(c.toGo[id])
		if cost += otherPass * min(1, max(there-before, before-there)*float32(c.toGo[startID])/passTicks); cost < least {
			share, least = there, cost
		}
	}
	return share
}

// share is how much of the course is behind someone with a time to go.
func (c *chart) share(toGo domain.Tick) float32 {
	return max(0, min(1, 1-float32(toGo)/float32(max(c.toGo[startID], 1))))
}

// Share is how much of the course was behind an entrant at the last Rank, from 0 to 1.
func (r *Race) Share(e *Entrant) float32 { return r.chart.share(e.toGo) }
