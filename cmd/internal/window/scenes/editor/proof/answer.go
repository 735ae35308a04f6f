package proof

import (
	"context"
	"errors"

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
	// Finish shows that the level is Finishable.
	Finish *Finish
	// Broken is the last finishing run, as far as the place where it now fails.
	Broken Route
	// Impossible says that there is NoRoute because no run at all can exist.
	Impossible bool
	// BeyondRookie says that the rookie has tried and failed.
	BeyondRookie bool
	// Problems and Rating are nil until they are known, which is only for a Finishable level.
	Problems *bots.Problems
	Rating   *Rating
	// Medals are the bots' times. They take many seconds to find, and until then
	// are an Estimate from the runs so far.
	Medals   domain.Medals
	Estimate bool

	brokenCommands []domain.Command
	reached        []bool // by tile
	closest        domain.Cell
	course         *domain.Course
	next           inquiry // nil when there is no more to learn
}

// inquiry is one step of background work. It returns a better answer.
type inquiry func(context.Context, Answer) Answer

// Busy reports whether the bots have more to find out.
func (a *Answer) Busy() bool { return a.next != nil }

// Troubles are the places to look at: a mistake; where the last run now fails, or
// else the nearest to the goal that a bot has come; and the traps and death loops.
func (a *Answer) Troubles() (places []domain.Cell) {
	if fault, ok := errors.AsType[*domain.LevelError](a.Problem); ok && fault.Cell != nil {
		return []domain.Cell{*fault.Cell}
	}
	for _, p := range a.Found() {
		places = append(places, p.At)
	}
	if len(a.Broken) > 0 {
		return append(places, a.Broken[len(a.Broken)-1].Cell())
	} else if a.Verdict == NoRoute {
		return append(places, a.closest)
	}
	return places
}

// retry tries runs that finished earlier versions. The first that still finishes
// is the answer; last is the one to show if it fails.
func retry(level *domain.Level, yours, last *Finish) Answer {
	course, err := domain.NewCourse(level)
	if err != nil {
		return Answer{Verdict: Unplayable, Problem: err}
	}
	a := Answer{course: course, next: anyRoute(bots.Racer)}
	for _, old := range []*Finish{yours, last} {
		if old == nil {
			continue
		}
		run, route := attempt(course, old.By, old.commands, old.Time)
		if run != nil {
			return a.finishable(run)
		}
		if old == last {
			a.Broken, a.brokenCommands = route.until(old.Route), old.commands
		}
	}
	return a
}

func (a Answer) finishable(run *Finish) Answer {
	a.Verdict, a.Finish, a.reached, a.next = Finishable, run, nil, findProblems
	return a
}

func (a Answer) solve(ctx context.Context, bot bots.Bot, options bots.Options) (*Finish, bots.Result) {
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
		a.Verdict, a.Impossible, a.closest, a.next = NoRoute, result.Impossible, result.Closest, nil
		a.reach(result.Reached)
		switch {
		case result.Impossible && a.Broken != nil:
			a.next = surveyAlong
		case result.Impossible:
			a.next = surveyFor(firstSurvey)
		case bot != bots.Ace:
			a.next = anyRoute(bots.Ace)
		}
		return a
	}
}

// askRookie looks for a plainer run than a quick bot's. The maker's own stands.
func askRookie(ctx context.Context, a Answer) Answer {
	if a.next = rate; a.Finish.By == You {
		return a
	}
	if run, _ := a.solve(ctx, bots.Rookie, bots.Options{}); run != nil {
		a.Finish = run
	} else if a.Finish.By != string(bots.Rookie) {
		a.BeyondRookie = true
		if run, _ := a.solve(ctx, bots.Bot(a.Finish.By), bots.Options{}); run != nil {
			a.Finish = run
		}
	}
	return a
}

// estimateMedals spreads the medals between the racer's time and the rookie's.
func estimateMedals(ctx context.Context, a Answer) Answer {
	fast := a.Finish.Time
	if run, _ := a.solve(ctx, bots.Racer, bots.Options{}); run != nil {
		fast = min(fast, run.Time)
	}
	slow := fast * 3 / 2
	if a.Finish.By == string(bots.Rookie) {
		slow = a.Finish.Time
	}
	spread := domain.Medals{Ace: fast, Gold: (fast + slow) / 2, Silver: slow, Bronze: slow * 7 / 5}
	a.Medals, a.Estimate, a.next = bots.Medals(domain.Medals{}, spread), true, timeMedals
	return a
}

func timeMedals(ctx context.Context, a Answer) Answer {
	if runs, err := bots.MedalRuns(ctx, a.course); err == nil {
		a.Medals, a.Estimate = runs.Times(), false
	}
	a.next = nil
	return a
}
