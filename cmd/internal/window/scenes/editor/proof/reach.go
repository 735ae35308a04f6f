package proof

import (
	"context"
	"slices"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/replays/pace"
)

// surveys is the number of places along a broken run that the bot looks around from.
const surveys = 12

// With no run to go along, the bot looks from the start, for this many steps at
// first and at most.
const firstSurvey, lastSurvey = 2_000_000, 32_000_000

// Reached reports whether a bot has been in a cell of a level with NoRoute.
func (a *Answer) Reached(c domain.Cell) bool {
	return a.reached != nil && a.course.Level().Contains(c) && a.reached[c.Row*a.course.Level().Width+c.Col]
}

// reach adds to the reached cells. It copies them, since the scene may be drawing the old ones.
func (a *Answer) reach(more bots.Area) {
	l := a.course.Level()
	cells := make([]bool, len(l.Tiles))
	copy(cells, a.reached)
	for c := range edit.Bounds(l).Cells() {
		if more.Contains(c) {
			cells[c.Row*l.Width+c.Col] = true
		}
	}
	a.reached = cells
}

// surveyAlong looks around from places on the broken run. A bot that knows the
// goal is shut off soon gives up, and from the start alone its area would end
// far short of the wall.
func surveyAlong(ctx context.Context, a Answer) Answer {
	w, script := newWorld(a.course), domain.NewScript(a.brokenCommands)
	for i := 1; i <= surveys && ctx.Err() == nil; i++ {
		for int(w.Tick) < (len(a.Broken)-1)*i/surveys {
			w.Advance(script)
			pace.Yield()
		}
		a.reach(bots.Solve(ctx, w, bots.Racer, bots.Options{FirstRoute: true}).Reached)
	}
	a.next = nil
	return a
}

// surveyFor looks around from the start, and then for four times as long if
// that showed anywhere new.
func surveyFor(steps int64) inquiry {
	return func(ctx context.Context, a Answer) Answer {
		before := a.reached
		_, result := a.solve(ctx, bots.Racer, bots.Options{FirstRoute: true, SurveySteps: steps})
		a.reach(result.Reached)
		a.closest, a.next = result.Closest, nil
		if steps < lastSurvey && !slices.Equal(before, a.reached) {
			a.next = surveyFor(4 * steps)
		}
		return a
	}
}
