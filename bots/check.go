package bots

import (
	"context"

	"github.com/ghostline-game/ghostline/domain"
)

// Verdict is whether a level can be finished.
type Verdict string

// The verdicts.
const (
	Finishable Verdict = "finishable" // a bot has finished it
	Impossible Verdict = "impossible" // it is proved that nothing can
	Unknown    Verdict = "unknown"    // the search found no route, but one may exist
)

// Report is what [Check] finds out about a level.
type Report struct {
	Verdict Verdict
	// Closest is how far the search got on a level that is not Finishable.
	Closest domain.Cell
	// Problems are looked for only on a Finishable level. Any other is rated [Hardest].
	Problems Problems
	Rating   Rating
}

// Sound reports whether the level can be finished and has no problem.
func (r *Report) Sound() bool { return r.Verdict == Finishable && len(r.Problems.Found) == 0 }

// Check finds out whether a level can be finished under the standard Tuning, where a
// runner can be left unable to, and how hard it is. It fails only with the context's error.
func Check(ctx context.Context, course *domain.Course) (Report, error) {
	w := soloWorld(course)
	route := Solve(ctx, w, Racer, Options{FirstRoute: true})
	report := Report{Verdict: Unknown, Closest: route.Closest, Rating: Rating{Difficulty: Hardest}}
	switch {
	case route.Finished:
		report = Report{Verdict: Finishable, Problems: FindProblems(ctx, w, route.Commands, route.Ticks), Rating: Rate(ctx, w)}
	case route.Impossible:
		report.Verdict = Impossible
	}
	return report, ctx.Err()
}

// soloWorld is where a record begins.
func soloWorld(course *domain.Course) *domain.World {
	return domain.NewWorld(course, domain.StandardTuning(), course.Level().Seed, 1)
}
