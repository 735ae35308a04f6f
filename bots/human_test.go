package bots_test

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
)

// checkKeyboard fails unless one hand on a keyboard could give the commands.
func checkKeyboard(t *testing.T, commands []domain.Command) {
	t.Helper()
	checkHand(t, commands)
	held := false
	for _, c := range commands {
		if c.X%domain.FullTilt != 0 || c.Y%domain.FullTilt != 0 || c.Kind == domain.Jump && held == (c.Arg == domain.Press) {
			t.Fatalf("no keyboard gives %+v", c)
		}
		held = held != (c.Kind == domain.Jump)
	}
}

func planned(t testing.TB, course *domain.Course, skill bots.Skill) *bots.HumanPlan {
	t.Helper()
	plan, result := bots.PlanHuman(t.Context(), start(course, 1), skill, bots.Options{})
	if plan == nil {
		t.Fatalf("skill %d has no plan for %q; it got to %+v", skill, course.Level().Name, result.Closest)
	}
	return plan
}

func TestHumansFinishWithAKeyboardAndSkillPays(t *testing.T) {
	t.Parallel()
	const runs = 20
	course := load(t, builtIn+"/23-cutting-floor.toml")
	var times, deaths []int
	for _, skill := range []bots.Skill{bots.Expert, 5, bots.Newcomer} {
		plan, time, died, seen := planned(t, course, skill), 0, 0, map[string]bool{}
		for seed := range uint64(runs) {
			run := plan.Run(t.Context(), seed)
			checkKeyboard(t, run.Commands)
			if counts := replay(t, start(course, 1), 0, run.Commands, run.Ticks); counts[domain.Died] != len(run.Deaths) {
				t.Errorf("%d deaths are listed as %v", counts[domain.Died], run.Deaths)
			}
			time, died, seen[fmt.Sprint(run.Commands)] = time+int(run.Ticks), died+len(run.Deaths), true
		}
		if times, deaths = append(times, time), append(deaths, died); len(seen) != runs {
			t.Errorf("%d seeds gave %d runs at skill %d", runs, len(seen), skill)
		}
	}
	if times[0]*9/8 > times[1] || times[1]*9/8 > times[2] || deaths[0] >= deaths[1] || deaths[1] >= deaths[2] {
		t.Errorf("from expert to newcomer, the times are %v and the deaths %v", times, deaths)
	}
}

// checkNoneLinger fails if a runner is in some state for 10 s on end, in any of a number of runs.
func checkNoneLinger(t *testing.T, course *domain.Course, skill bots.Skill, runs uint64, inState func(*domain.Runner) bool) {
	t.Helper()
	plan := planned(t, course, skill)
	for seed := range runs {
		run, w := plan.Run(t.Context(), seed), start(course, 1)
		var lingered domain.Tick
		for script := domain.NewScript(run.Commands); w.Tick < run.Ticks; w.Advance(script) {
			if lingered++; !inState(&w.Runners[0]) {
				lingered = 0
			}
			if lingered > 10*domain.TicksPerSecond {
				t.Fatalf("seed %d has lingered for 10 s at tick %d", seed, w.Tick)
			}
		}
	}
}

func TestAHumanWhoHangsFromARopeThinksAgain(t *testing.T) {
	t.Parallel()
	checkNoneLinger(t, load(t, "../replays/regression/gorge.toml"), bots.Newcomer, 20, (*domain.Runner).Roped)
}

func TestAHumanSetsOffFromACheckpointInTheEnd(t *testing.T) {
	t.Parallel()
	checkNoneLinger(t, load(t, builtIn+"/55-keelhaul.toml"), 4, 8, func(r *domain.Runner) bool { return r.Waiting })
}

func TestHumansCopeWithGeneratedLevels(t *testing.T) {
	for seed := range uint64(6) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			course := courseOf(t, generate(seed, 10))
			run := planned(t, course, bots.Skill(2*seed%10+1)).Run(t.Context(), seed)
			checkKeyboard(t, run.Commands)
			replay(t, start(course, 1), 0, run.Commands, run.Ticks)
		})
	}
}

func TestASeedGivesOneRunWhateverRanBefore(t *testing.T) {
	t.Parallel()
	course := load(t, builtIn+"/16-sun-gate.toml")
	used := planned(t, course, 2)
	for seed := range uint64(10) {
		used.Run(t.Context(), seed)
	}
	if a, b := used.Run(t.Context(), 77), planned(t, course, 2).Run(t.Context(), 77); !reflect.DeepEqual(a, b) {
		t.Errorf("the runs take %v and %v", a.Ticks, b.Ticks)
	}
}

// drive lets a Human play, and returns its commands. meddle may change the world first, on each tick.
func drive(t *testing.T, w *domain.World, h *bots.Human, meddle func()) (commands []domain.Command) {
	t.Helper()
	for range 2 * 60 * domain.TicksPerSecond {
		meddle()
		before := len(commands)
		commands = h.Commands(w, commands)
		if again := h.Commands(w, nil); !slices.Equal(again, commands[before:]) {
			t.Fatalf("asked twice at tick %d, it gave %v and %v", w.Tick, commands[before:], again)
		}
		if w.Step(commands[before:]); w.Finished() {
			return commands
		}
	}
	t.Fatal("it did not finish")
	return nil
}

func TestAHumanReactsToASurpriseOnlyAfterADelay(t *testing.T) {
	course := drawn(t, "..............................", "..............................", "..............................",
		"..............................", "S.......^^.......^^......^...G", "##############################")
	for _, c := range []struct {
		skill bots.Skill
		least domain.Tick // the reaction, less a large error of timing
	}{{bots.Newcomer, 14}, {bots.Expert, 8}} {
		const surprise = 75
		plan, noticed := planned(t, course, c.skill), 0
		for seed := range uint64(8) {
			w := start(course, 1)
			calm := drive(t, w, plan.NewHuman(w, 0, seed), func() {})
			w = start(course, 1)
			moved := drive(t, w, plan.NewHuman(w, 0, seed), func() {
				if w.Tick == surprise {
					w.Runners[0].X = course.Start().X
				}
			})
			if n := domain.FirstAt(calm, surprise+c.least); !slices.Equal(calm[:n], moved[:domain.FirstAt(moved, surprise+c.least)]) {
				t.Errorf("skill %d, seed %d, reacted within %d ticks", c.skill, seed, c.least)
			}
			if !slices.Equal(calm, moved) {
				noticed++
			}
		}
		if noticed < 8 {
			t.Errorf("skill %d noticed %d of 8 surprises", c.skill, noticed)
		}
	}
}

func TestAHumanWhoIsSealedInRespawns(t *testing.T) {
	course := drawn(t, "..........", "..........", "S........G", "##########", "#....#####", "#....#####", "##########")
	w := start(course, 1)
	w.Runners[0].X, w.Runners[0].Y = 2*domain.TileSize, 6*domain.TileSize-domain.RunnerHeight
	commands := drive(t, w, planned(t, course, 5).NewHuman(w, 0, 1), func() {})
	if !slices.ContainsFunc(commands, func(c domain.Command) bool { return c.Arg == domain.Respawn }) || w.Tick > 10*domain.TicksPerSecond {
		t.Errorf("it took %v, with %v", w.Tick, commands)
	}
}

func TestAHumanFollowsARewind(t *testing.T) {
	course := awkward(t, "crumble")
	w, rewinds := start(course, 1), 0
	var earlier domain.State
	drive(t, w, planned(t, course, 7).NewHuman(w, 0, 1), func() {
		if w.Tick == 30 {
			earlier.CopyFrom(&w.State)
		} else if w.Tick == 90 && rewinds < 3 {
			w.CopyFrom(&earlier)
			rewinds++
		}
	})
	if rewinds != 3 {
		t.Errorf("the run was over after %d rewinds", rewinds)
	}
}

func TestHumansShareAPlanInOneRace(t *testing.T) {
	t.Parallel()
	course := courseOf(t, generate(3, 14))
	plan, w := planned(t, course, 6), start(course, domain.MaxRunners)
	var field domain.Controllers
	for actor := range domain.Actor(domain.MaxRunners) {
		field = append(field, plan.NewHuman(w, actor, 1))
	}
	for !w.AllFinished() && w.Tick < 5*60*domain.TicksPerSecond {
		w.Advance(field)
	}
	if !w.AllFinished() || w.Runners[0].FinishedAt == w.Runners[1].FinishedAt {
		t.Errorf("got %+v", w.Runners)
	}
}

func TestAHumanStopsWithItsContext(t *testing.T) {
	course := awkward(t, "shafts")
	plan := planned(t, course, 5)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if run := plan.Run(ctx, 1); run.Finished {
		t.Error("the run went on")
	}
	if plan, result := bots.PlanHuman(ctx, start(course, 1), 5, bots.Options{}); plan != nil || !result.Interrupted {
		t.Errorf("planning went on: %+v", result)
	}
}

func TestASkillThatFindsNoWayOfItsOwnTakesALesserOnes(t *testing.T) {
	t.Parallel()
	plan, _ := bots.PlanHuman(t.Context(), start(load(t, builtIn+"/31-glissade.toml"), 1), bots.Expert, bots.Options{})
	if plan == nil || !plan.Run(t.Context(), 1).Finished {
		t.Error("an expert does not get over Glissade's crevasse")
	}
}
