package bots

import (
	"context"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// Pacer plans one run that earns a medal whose time is already set, to race as its ghost.
// It is much quicker than [MedalRuns]. The medal's own player tries first, and then each
// better one. It fails with [ErrNoRoute] if none is fast enough, or with the context's error.
func Pacer(ctx context.Context, course *domain.Course, medal Medal, time domain.Tick) (MedalRun, error) {
	start := soloWorld(course)
	for _, skill := range medalSkills[slices.Index([]Medal{BronzeMedal, SilverMedal, GoldMedal, AceMedal}, medal):] {
		plan, _ := PlanHuman(ctx, start, skill, Options{})
		if plan == nil {
			continue
		}
		runs := slices.DeleteFunc(plan.sample(ctx, 0, 1_500_000, 7), func(r HumanRun) bool { return !r.Finished || r.Ticks > time })
		if len(runs) > 0 {
			// A death is as bad as being 2 s faster than the medal asks.
			flaws := func(r HumanRun) int { return 120*len(r.Deaths) + int(time-r.Ticks) }
			run := slices.MinFunc(runs, func(a, b HumanRun) int { return flaws(a) - flaws(b) })
			return MedalRun{medal, run.Ticks, run.Commands}, ctx.Err()
		}
	}
	search := &enough{Context: ctx}
	best := Solve(search, start, Ace, Options{Progress: func(p Progress) { search.found = p.Best != 0 && p.Best <= time }})
	if err := ctx.Err(); err != nil {
		return MedalRun{}, err
	}
	if !best.Finished || best.Ticks > time {
		return MedalRun{}, ErrNoRoute
	}
	return MedalRun{medal, best.Ticks, best.Commands}, nil
}

// enough ends a search once it has found what was wanted. Unlike a derived context, it
// still asks its parent each time, which is when a browser has its turn.
type enough struct {
	context.Context
	found bool
}

func (e *enough) Err() error {
	if e.found {
		return context.Canceled
	}
	return e.Context.Err()
}
