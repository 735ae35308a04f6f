package proof

import (
	"context"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
)

// Verdict is what is known of a level.
type Verdict uint8

// The verdicts.
const (
	Searching Verdict = iota
	Unplayable
	Finishable
	NoRoute
)

// Answer is all that is known of one version of a level.
type Answer struct {
	Verdict Verdict
	// Problem is why the level is Unplayable.
	Problem error
	// Run shows that the level is Finishable.
	Run *Run
	// Broken is the last finishing run, as far as the place where it now fails.
	Broken Route
	// Reached is where the bot has been, if there is NoRoute, and Impossible says
	// that no run at all can exist.
	Reached    bots.Area
	Impossible bool
	// BeyondRookie says that the rookie has tried and failed.
	BeyondRookie bool
	// Medals are the bots' times, once they are known.
	Medals domain.Medals

	course *domain.Course
	next   inquiry // nil when there is no more to learn
}

// inquiry is one step of background work. It returns a better answer.
type inquiry func(context.Context, Answer) Answer

// Busy reports whether the bots have more to find out.
func (a *Answer) Busy() bool { return a.next != nil }

// retry tries runs that finished earlier versions. The first that still finishes
// is the answer; last is the one to show if it fails.
func retry(level *domain.Level, yours, last *Run) Answer {
	course, err := domain.NewCourse(level)
	if err != nil {
		return Answer{Verdict: Unplayable, Problem: err}
	}
	a := Answer{course: course, next: anyRoute(bots.Racer)}
	for _, old := range []*Run{yours, last} {
		if old == nil {
			continue
		}
		run, route := attempt(course, old.By, old.commands, old.Time)
		if run != nil {
			return a.finishable(run)
		}
		if old == last {
			a.Broken = route.until(old.Route)
		}
	}
	return a
}

func (a Answer) finishable(run *Run) Answer {
	a.Verdict, a.Run, a.Reached, a.next = Finishable, run, bots.Area{}, askRookie
	if run.By == You {
		a.next = proposeMedals
	}
	return a
}

func (a Answer) solve(ctx context.Context, bot bots.Bot, options bots.Options) (*Run, bots.Result) {
	result := bots.Solve(ctx, newWorld(a.course), bot, options)
	if !result.Finished {
		return nil, result
	}
	run, _ := attempt(a.course, string(bot), result.Commands, result.Ticks)
	return run, result
}

// anyRoute settles the verdict as quickly as it can be.
func anyRoute(bot bots.Bot) inquiry {
	return func(ctx context.Context, a Answer) Answer {
		run, result := a.solve(ctx, bot, bots.Options{FirstRoute: true})
		if run != nil {
			return a.finishable(run)
		}
		a.Verdict, a.Reached, a.Impossible, a.next = NoRoute, result.Reached, result.Impossible, nil
		if bot != bots.Ace && !result.Impossible {
			a.next = anyRoute(bots.Ace)
		}
		return a
	}
}

func askRookie(ctx context.Context, a Answer) Answer {
	if run, _ := a.solve(ctx, bots.Rookie, bots.Options{}); run != nil {
		a.Run = run
	} else if a.Run.By != string(bots.Rookie) {
		a.BeyondRookie = true
		if run, _ := a.solve(ctx, bots.Bot(a.Run.By), bots.Options{}); run != nil {
			a.Run = run
		}
	}
	a.next = proposeMedals
	return a
}

func proposeMedals(ctx context.Context, a Answer) Answer {
	if runs, err := bots.MedalRuns(ctx, a.course); err == nil {
		a.Medals = runs.Times()
	}
	a.next = nil
	return a
}
