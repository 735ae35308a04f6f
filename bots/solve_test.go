package bots_test

import (
	"context"
	"reflect"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
)

var firstRoute = bots.Options{FirstRoute: true}

func TestAwkwardLevelsAreFinished(t *testing.T) {
	for _, course := range folder(t, "testdata") {
		t.Run(course.Level().Name, func(t *testing.T) {
			t.Parallel()
			mustSolve(t, course, bots.Racer, firstRoute)
			mustSolve(t, course, bots.Rookie, firstRoute)
		})
	}
}

// Ace starts from racer's route, so it finishes whatever racer does.
func TestBuiltInLevelsAreFinished(t *testing.T) {
	for _, course := range folder(t, builtIn) {
		t.Run(course.Level().Name, func(t *testing.T) {
			t.Parallel()
			mustSolve(t, course, bots.Racer, firstRoute)
			mustSolve(t, course, bots.Rookie, firstRoute)
		})
	}
}

func TestGeneratedLevelsAreFinished(t *testing.T) {
	for seed := range uint64(100) {
		mustSolve(t, courseOf(t, generate(seed, 14)), bots.Racer, firstRoute)
	}
}

func TestLargeLevelsAreFinished(t *testing.T) {
	for _, level := range []*domain.Level{maze(2, 60, 30), tower(2, domain.MaxHeight), vault(3, 30), plain(), generate(5, 100)} {
		t.Run(level.Name, func(t *testing.T) {
			t.Parallel()
			mustSolve(t, courseOf(t, level), bots.Racer, firstRoute)
		})
	}
}

func TestEachBotIsFasterThanTheOneBefore(t *testing.T) {
	t.Parallel()
	course := awkward(t, "saws")
	first := mustSolve(t, course, bots.Racer, firstRoute).Ticks
	rookie := mustSolve(t, course, bots.Rookie, bots.Options{}).Ticks
	racer := mustSolve(t, course, bots.Racer, bots.Options{}).Ticks
	ace := mustSolve(t, course, bots.Ace, bots.Options{}).Ticks
	if racer >= first || racer >= rookie || ace >= racer {
		t.Errorf("first route %d, rookie %d, racer %d, ace %d", first, rookie, racer, ace)
	}
}

func TestBotsUseWhatTheLevelCallsFor(t *testing.T) {
	for name, kind := range map[string]domain.EventKind{
		"bomb": domain.Exploded, "shield": domain.Shielded, "pogo": domain.Bounced, "blocks": domain.BlockBroken,
		"refills": domain.Refilled, "levers": domain.LeverPulled, "shafts": domain.WallJumped,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			course := awkward(t, name)
			result := mustSolve(t, course, bots.Racer, bots.Options{})
			if counts := replay(t, start(course, 1), 0, result.Commands, result.Ticks); counts[kind] == 0 || counts[domain.Died] > 0 {
				t.Errorf("the event happened %d times, with %d deaths", counts[kind], counts[domain.Died])
			}
		})
	}
}

func TestAClearRunIsMadeWithoutJitter(t *testing.T) {
	course := drawn(t,
		"..............................",
		"S............................G",
		"##############################")
	if commands := mustSolve(t, course, bots.Rookie, bots.Options{}).Commands; len(commands) != 1 {
		t.Errorf("holding right would do, but rookie gave %v", commands)
	}
}

func TestALevelAlwaysGivesTheSameRun(t *testing.T) {
	t.Parallel()
	course := courseOf(t, generate(7, 6))
	quiet := mustSolve(t, course, bots.Racer, bots.Options{})
	watched := mustSolve(t, course, bots.Racer, bots.Options{Progress: func(bots.Progress) {}})
	if !reflect.DeepEqual(quiet, watched) {
		t.Errorf("one run takes %d ticks and %d steps, the other %d and %d", quiet.Ticks, quiet.Steps, watched.Ticks, watched.Steps)
	}
}

func TestPlanningStartsFromAnyStateAndActor(t *testing.T) {
	w := start(awkward(t, "three-keys"), 2)
	options := bots.Options{Actor: 1, FirstRoute: true}
	for script := domain.NewScript(bots.Solve(t.Context(), w, bots.Racer, options).Commands); w.Runners[1].Inventory.Keys == 0; {
		w.Advance(script)
	}
	before := w.Hash()
	result := bots.Solve(t.Context(), w, bots.Rookie, options)
	if w.Hash() != before {
		t.Error("Solve changed the world")
	}
	replay(t, w, 1, result.Commands, result.Ticks)
}

func TestAHopelessFallIsPlannedThroughTheRespawn(t *testing.T) {
	w := start(drawn(t,
		"........",
		"....S..G",
		"....####",
		"........"), 1)
	w.Runners[0].Body, w.Runners[0].Footing = domain.Body{Y: 2 * domain.TileSize, VY: 5 * domain.Pixel}, domain.InAir
	w.Runners[0].X, w.Runners[0].DashSpent = domain.TileSize, true
	result := bots.Solve(t.Context(), w, bots.Racer, bots.Options{})
	if deaths := replay(t, w, 0, result.Commands, result.Ticks)[domain.Died]; deaths != 1 {
		t.Errorf("%d deaths", deaths)
	}
}

func TestAWastedBombIsWonBackByDying(t *testing.T) {
	w := start(awkward(t, "bomb"), 1)
	for script := domain.NewScript(mustSolve(t, w.Course(), bots.Racer, firstRoute).Commands); w.Runners[0].Inventory.Bombs == 0; {
		w.Advance(script)
	}
	w.Runners[0].Inventory.Bombs = 0
	result := bots.Solve(t.Context(), w, bots.Racer, firstRoute)
	if deaths := replay(t, w, 0, result.Commands, result.Ticks)[domain.Died]; deaths != 1 {
		t.Errorf("%d deaths", deaths)
	}
}

func TestCancellingKeepsTheBestSoFar(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	w := start(awkward(t, "three-keys"), 1)
	var last bots.Progress
	result := bots.Solve(ctx, w, bots.Ace, bots.Options{Progress: func(p bots.Progress) {
		if last = p; p.Best > 0 && p.Steps > 500_000 {
			cancel()
		}
	}})
	if !result.Interrupted || result.Ticks != last.Best || result.Steps > last.Steps+50_000 {
		t.Errorf("after %+v came %d ticks in %d steps; interrupted: %v", last, result.Ticks, result.Steps, result.Interrupted)
	}
	replay(t, w, 0, result.Commands, result.Ticks)
}

func TestCancellingAtOnceClaimsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	result := bots.Solve(ctx, start(courseOf(t, plain()), 1), bots.Racer, bots.Options{})
	if result.Finished || result.Impossible || !result.Interrupted {
		t.Errorf("finished %v, impossible %v, interrupted %v", result.Finished, result.Impossible, result.Interrupted)
	}
}

func TestTheFirstRoutesWorkGrowsWithLengthAndNoFaster(t *testing.T) {
	perColumn := func(level *domain.Level) int64 {
		return mustSolve(t, courseOf(t, level), bots.Racer, firstRoute).Steps / int64(level.Width)
	}
	long := repeating(77, 960)
	for kind, level := range repeating(77, 96) {
		if short, long := perColumn(level), perColumn(long[kind]); 2*long > 5*short {
			t.Errorf("obstacle %d takes %d steps a column, and %d on a level ten times as long", kind, short, long)
		}
	}
}
