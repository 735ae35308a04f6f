package bots_test

import (
	"context"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
)

func eachSection(t *testing.T, test func(*testing.T, section)) {
	t.Helper()
	for _, s := range append([]section{wispSection}, sections...) {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			test(t, s)
		})
	}
}

func TestEachSectionIsPassedByItsMechanic(t *testing.T) {
	eachSection(t, func(t *testing.T, s section) {
		t.Helper()
		for seed := range uint64(5) {
			course := courseOf(t, s.alone(seed))
			for _, bot := range []bots.Bot{bots.Racer, bots.Rookie} {
				result := mustSolve(t, course, bot, firstRoute)
				if counts := replay(t, start(course, 1), 0, result.Commands, result.Ticks); s.event != noEvent && counts[s.event] == 0 {
					t.Errorf("seed %d: %s did without the piece", seed, bot)
				}
				if bot == bots.Rookie {
					checkHand(t, result.Commands)
				}
			}
		}
	})
}

// The search has long enough to try the climber, which finds the leaps that only just reach.
func TestNoSectionIsPassedWithoutItsPiece(t *testing.T) {
	const steps = 11_000_000
	eachSection(t, func(t *testing.T, s section) {
		t.Helper()
		if s.event == domain.ChaseBegan {
			return // a chaser is in the way, and no means of getting anywhere
		}
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		result := bots.Solve(ctx, start(courseOf(t, stripped(s.alone(1))), 1), bots.Racer, bots.Options{FirstRoute: true, Progress: func(p bots.Progress) {
			if p.Steps > steps {
				stop()
			}
		}})
		if result.Finished {
			t.Errorf("it is passed in %d ticks", result.Ticks)
		}
	})
}

func TestDecorBeforeAChaserChangesNoSearch(t *testing.T) {
	solve := func(decor ...domain.Fixture) bots.Result {
		level := section{build: (*builder).chase}.alone(1)
		level.Fixtures = append(decor, level.Fixtures...)
		return bots.Solve(t.Context(), start(courseOf(t, level), 1), bots.Racer, bots.Options{FirstRoute: true})
	}
	plain, dressed := solve(), solve(domain.Fixture{Kind: domain.Arrow, Heading: domain.Up})
	if !plain.Finished || dressed.Steps != plain.Steps || dressed.Ticks != plain.Ticks {
		t.Errorf("with an arrow it finds %v in %d steps, and without, %v in %d", dressed.Ticks, dressed.Steps, plain.Ticks, plain.Steps)
	}
}

func TestAChaseCatchesARunnerWhoDawdles(t *testing.T) {
	course := courseOf(t, section{build: (*builder).chase}.alone(1))
	w, script := start(course, 1), domain.NewScript(mustSolve(t, course, bots.Rookie, firstRoute).Commands)
	r := &w.Runners[0]
	for !r.Chase.On || !r.Grounded() {
		w.Advance(script)
	}
	w.Step([]domain.Command{{Tick: w.Tick, Kind: domain.Move}})
	for range 2 * domain.TicksPerSecond {
		w.Step(nil)
	}
	if r.Deaths != 1 {
		t.Errorf("%d deaths", r.Deaths)
	}
}

func TestGeneratedMomentumLevelsAreFinished(t *testing.T) {
	t.Parallel()
	for seed := range uint64(20) {
		mustSolve(t, courseOf(t, generateMomentum(seed, 6)), bots.Racer, firstRoute)
	}
}

func TestAwkwardMachinesAreFinished(t *testing.T) {
	for _, course := range folder(t, "testdata/machines") {
		t.Run(course.Level().Name, func(t *testing.T) {
			t.Parallel()
			mustSolve(t, course, bots.Racer, firstRoute)
			checkHand(t, mustSolve(t, course, bots.Rookie, firstRoute).Commands)
		})
	}
}

func TestLiveBotsRaceThroughEachSection(t *testing.T) {
	eachSection(t, func(t *testing.T, s section) {
		t.Helper()
		for seed := range uint64(2) {
			level := s.alone(seed)
			for i := range level.Fixtures {
				// Without a timer, a ferry would leave with the leader and never come back for the rest.
				if f := &level.Fixtures[i]; f.Kind == domain.Plate && f.Time == 0 {
					f.Time = 10 * domain.TicksPerSecond
				}
			}
			race(t, start(courseOf(t, level), 3), func() {}, bots.Racer, bots.Ace, bots.Rookie)
		}
	})
}

func TestLiveBotsFinishGeneratedMomentumLevels(t *testing.T) {
	t.Parallel()
	for seed, bot := range []bots.Bot{bots.Rookie, bots.Racer, bots.Ace} {
		w := start(courseOf(t, generateMomentum(uint64(seed), 6)), 1)
		if race(t, w, func() {}, bot); w.Runners[0].Deaths > 0 {
			t.Errorf("%s died %d times", bot, w.Runners[0].Deaths)
		}
	}
}

func TestALiveBotRespawnsToTakeBackAPlate(t *testing.T) {
	w := start(awkward(t, "machines/bad-plate"), 1)
	w.Runners[0].X = 11 * domain.TileSize // on the plate
	w.Step(nil)
	if race(t, w, func() {}, bots.Racer); w.Runners[0].Deaths != 1 {
		t.Errorf("%d deaths", w.Runners[0].Deaths)
	}
}

func TestALongChainOfSwingsBeatsDashingOverGround(t *testing.T) {
	t.Parallel()
	const anchors = 40
	s := newSketch("chain", 8*anchors+16, 14, domain.Air)
	s.put(1, 11, domain.Start)
	s.put(s.Width-2, 11, domain.Goal)
	s.fill(0, 12, s.Width, 2, domain.Solid)
	dashing := mustSolve(t, courseOf(t, s.Level), bots.Racer, bots.Options{}).Ticks
	s.fill(5, 12, 8*anchors-1, 2, domain.Air)
	for i := range anchors {
		s.put(8+8*i, 7, domain.Anchor)
	}
	if swinging := mustSolve(t, courseOf(t, s.Level), bots.Racer, bots.Options{}).Ticks; swinging > dashing*9/10 {
		t.Errorf("swinging takes %d ticks, and dashing %d", swinging, dashing)
	}
}

func TestExpertLeapsAreFound(t *testing.T) {
	for _, course := range folder(t, "testdata/expert") {
		t.Run(course.Level().Name, func(t *testing.T) {
			t.Parallel()
			// The tricks of one leap: a jump out of a dash, then a dash, then a wall jump.
			leap, done, together := []domain.EventKind{domain.Jumped, domain.Dashed, domain.WallJumped}, 0, false
			w, script := start(course, 1), domain.NewScript(mustSolve(t, course, bots.Racer, firstRoute).Commands)
			for r := &w.Runners[0]; !w.Finished(); {
				for _, e := range w.Advance(script) {
					if e.Kind == domain.Landed {
						done = 0
					} else if done < len(leap) && e.Kind == leap[done] && (done > 0 || max(r.VX, -r.VX) > w.Tuning().DashEndSpeed) {
						done++
					}
				}
				together = together || done == len(leap)
			}
			if !together {
				t.Error("the level was finished without the leap")
			}
		})
	}
}
