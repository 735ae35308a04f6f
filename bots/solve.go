package bots

import (
	"cmp"
	"context"
	"math"

	"github.com/ghostline-game/ghostline/domain"
)

// Options adjusts a search. The zero value plans a full run for actor 0.
type Options struct {
	// Actor is the runner to plan for. Any others keep their controls as they are.
	Actor domain.Actor
	// FirstRoute stops at the first route that finishes, however slow it is.
	FirstRoute bool
	// Without is what the runner may not do.
	Without Feats
	// RouteSteps is the work to spend on finding any route. Zero means a long search.
	RouteSteps int64
	// SurveySteps is the work to spend on Result.Reached when the level is proved
	// impossible. Zero means a brief look.
	SurveySteps int64
	// Progress, if set, is called every few milliseconds on the searching goroutine.
	Progress func(Progress)
}

// Progress is how a search is going.
type Progress struct {
	Steps  int64       // spent so far
	Budget int64       // about where Steps will end; it changes when a route is found
	Best   domain.Tick // the best finishing time so far, or 0
}

// Result is what a search found.
type Result struct {
	Finished bool
	// Ticks is the world's tick when the runner reaches the goal.
	Ticks domain.Tick
	// Commands are the run, sorted, from the world's tick onward.
	Commands []domain.Command

	// Impossible is set only when it is proved that no run can finish.
	Impossible bool
	// Closest is where the runner stood with the least of the way left, and
	// Reached is where they have been. They are set when there is no route.
	Closest domain.Cell
	Reached Area

	// Interrupted is set if the context ended the search early.
	Interrupted bool
	// Steps is the work done, which is the same on every machine.
	Steps int64
}

// Budgets in steps.
const (
	routeBudget  = 100_000_000 // to find any route
	surveyBudget = 500_000     // to show how far one gets on an impossible level
	climbBudget  = 3_000_000   // for one expert move
	onwardBudget = 1_500_000   // to explore on from it
	reportEvery  = 50_000
	// glanceEvery is the steps between looks at the context, at which a browser has its turn.
	glanceEvery = 2_000
)

// Solve plans a run from a world's present state, and leaves the world as it
// is. If the context ends, it promptly returns the best run so far.
func Solve(ctx context.Context, w *domain.World, bot Bot, options Options) Result {
	return solve(ctx, w, bot.style(), options)
}

// solver keeps the best of the routes that the searches find.
type solver struct {
	*planner
	best          route
	bestPrice     cost
	finishers     []pricedRoute // every route that has finished
	stepsPerWidth int64         // steps for each unit of a beam's width, over the whole level
	progress      Progress
}

type pricedRoute struct {
	route
	price cost
}

func solve(ctx context.Context, w *domain.World, st style, options Options) Result {
	if at := w.Runners[options.Actor].FinishedAt; at != 0 {
		return Result{Finished: true, Ticks: at}
	}
	s := solver{progress: Progress{Budget: cmp.Or(options.RouteSteps, routeBudget)}}
	return s.run(ctx, w, st, options)
}

// run searches for as long as the solver's budget and the style's effort allow.
func (s *solver) run(ctx context.Context, w *domain.World, st style, options Options) Result {
	s.bestPrice = math.MaxInt32
	// Ace makes all of racer's attempts too, so it is never the slower.
	opening := st
	if st.inventive {
		opening = Racer.style()
	}
	s.planner = newPlanner(w, options.Actor, opening, glanceEvery, func() bool {
		if options.Progress != nil && s.meter.spent >= s.progress.Steps+reportEvery {
			s.progress.Steps = s.meter.spent
			options.Progress(s.progress)
		}
		return ctx.Err() == nil
	})
	s.without = options.Without
	s.meter.next = reportEvery // so that even a search that is stopped at once solves a tiny level
	s.prepare()
	result := s.findRoute(w, cmp.Or(options.SurveySteps, surveyBudget))
	if result.Finished {
		if !options.FirstRoute {
			s.improve(opening)
			racer := *s
			if st != opening {
				s.improve(st)
			}
			if !st.human && !s.meter.finished {
				s.polish(racer)
			}
		}
		s.play(s.best, &result.Commands)
		result.Ticks = s.runner().FinishedAt
		result.Commands = s.tidy(result.Commands, result.Ticks)
	}
	result.Interrupted, result.Steps = s.meter.finished, s.meter.spent
	return result
}

// findRoute explores several times over, each time from the best route of the
// last, because a search that has tired of everywhere does better afresh. In between it
// tries the climber, unless the bot is held to a hand's timing.
func (s *solver) findRoute(w *domain.World, surveySteps int64) Result {
	proved := impossible(w, &s.meter)
	if proved {
		s.progress.Budget = s.meter.spent + surveySteps
	}
	view := survey{reached: newArea(s.guide.level), closest: footCell(s.runner()), left: math.MaxInt32}
	var r route
	var climbed int64 // steps, which come out of the last try
	for _, try := range [...]struct {
		percent      int64
		timeDiscount cost
	}{{8, usualDiscount}, {20, 64}, {45, 4}, {70, 1024}, {100, 16}} {
		limit := min(s.progress.Budget/100*try.percent+climbed, s.progress.Budget)
		if !s.meter.before(limit) {
			continue
		}
		var best leader
		r, best = s.explore(r, request{target: toGoal, limit: limit, survey: &view, timeDiscount: try.timeDiscount})
		if before := s.meter.spent; !best.finishes && !proved && !s.style.human {
			r, best = s.climbOn(r, &view)
			climbed += s.meter.spent - before
		}
		if best.finishes {
			s.consider(r)
			return Result{Finished: true}
		}
	}
	return Result{Impossible: proved, Closest: view.closest, Reached: view.reached}
}

// climbOn takes turns between the climber and the explorer, for as long as the climber gets further.
func (s *solver) climbOn(r route, view *survey) (route, leader) {
	for {
		onward, end := s.climb(r, min(s.meter.spent+climbBudget, s.progress.Budget))
		if end.stuck {
			return r, end
		}
		if r, s.climbs = onward, true; !end.finishes {
			r, end = s.explore(r, request{target: toGoal, limit: min(s.meter.spent+onwardBudget, s.progress.Budget), survey: view, timeDiscount: usualDiscount})
		}
		if end.finishes {
			return r, end
		}
	}
}
