package bots

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// Medal names one of a level's four times to beat.
type Medal string

// The medals.
const (
	BronzeMedal Medal = "bronze"
	SilverMedal Medal = "silver"
	GoldMedal   Medal = "gold"
	AceMedal    Medal = "ace"
)

// MedalRun is a bot's finishing run from the start of a level, alone, with the
// standard Tuning and the level's own seed.
type MedalRun struct {
	Medal    Medal
	Ticks    domain.Tick
	Commands []domain.Command
}

// MedalSet is the runs behind a level's medals: bronze, silver, gold and ace, each
// faster than the one before, unless the level finishes itself.
type MedalSet [4]MedalRun

// Times are the runs' times.
func (r *MedalSet) Times() domain.Medals {
	return domain.Medals{Bronze: r[0].Ticks, Silver: r[1].Ticks, Gold: r[2].Ticks, Ace: r[3].Ticks}
}

// ErrNoRoute means that no bot finished the level.
var ErrNoRoute = errors.New("no route found")

// medalSkills are the skills of the human model behind bronze, silver and gold.
var medalSkills = [...]Skill{Newcomer, 4, 8}

// MedalRuns plans the four runs that set a level's medals, which takes several
// seconds. Bronze, silver and gold are typical runs of the human model at three
// skills, and ace is [Ace]. It fails with [ErrNoRoute] or the context's error.
func MedalRuns(ctx context.Context, course *domain.Course) (MedalSet, error) {
	start := soloWorld(course)
	best := Solve(ctx, start, Ace, Options{})
	runs := MedalSet{{Medal: BronzeMedal}, {Medal: SilverMedal}, {Medal: GoldMedal}, {Medal: AceMedal}}
	runs[3].Ticks, runs[3].Commands = best.Ticks, best.Commands
	// Those who may set a medal, the likeliest first. A better one stands in for one who cannot finish.
	players := []player{botPlayer(ctx, start, Racer)}
	found := best.Finished
	for i := len(medalSkills) - 1; i >= 0 && found; i-- {
		if plan, _ := PlanHuman(ctx, start, medalSkills[i], Options{}); plan != nil {
			players = slices.Insert(players, 0, plan.player(ctx))
		}
		var run HumanRun
		next := runs[i+1].Ticks
		for ; len(players) > 0; players = players[1:] {
			if run = players[0].noFasterThan(next + max(next/8, 6)); run.Finished {
				break
			}
		}
		runs[i].Ticks, runs[i].Commands, found = run.Ticks, run.Commands, run.Finished
	}
	if err := ctx.Err(); err != nil {
		return MedalSet{}, err
	}
	if !found {
		return MedalSet{}, ErrNoRoute
	}
	return runs, nil
}

// player makes a run that starts after a wait, and takes at least some time if it can.
type player func(wait, least domain.Tick) HumanRun

// noFasterThan has a player start late if they are too quick, as when all must wait for one ferry.
func (play player) noFasterThan(least domain.Tick) HumanRun {
	var wait domain.Tick
	for tries := 0; ; tries++ {
		run := play(wait, least)
		if !run.Finished || run.Ticks >= least || run.Ticks <= wait { // the level may finish itself
			return run
		}
		wait += (least - run.Ticks) << tries
	}
}

func botPlayer(ctx context.Context, start *domain.World, bot Bot) player {
	return func(wait, _ domain.Tick) HumanRun {
		late := start.Clone()
		for range wait {
			late.Step(nil)
		}
		result := Solve(ctx, late, bot, Options{})
		return HumanRun{Finished: result.Finished, Ticks: result.Ticks, Commands: result.Commands}
	}
}

// player picks a typical run of many. Its ghost is there to be followed, so it is one
// near the median time with few deaths.
func (plan *HumanPlan) player(ctx context.Context) player {
	return func(wait, least domain.Tick) HumanRun {
		runs := slices.DeleteFunc(plan.sample(ctx, wait, 2_500_000, 7), func(r HumanRun) bool { return !r.Finished })
		if len(runs) == 0 {
			return HumanRun{}
		}
		slices.SortStableFunc(runs, func(a, b HumanRun) int { return cmp.Compare(a.Ticks, b.Ticks) })
		aim := max(runs[len(runs)/2].Ticks, least)
		// A death is as bad as a start that is 1 s late, or a time that is 8 s off.
		flaws := func(r HumanRun) int { return 480*len(r.Deaths) + int(8*max(least-r.Ticks, 0)+abs(r.Ticks-aim)) }
		return slices.MinFunc(runs, func(a, b HumanRun) int { return flaws(a) - flaws(b) })
	}
}

// Medals merges the times that a level sets with those derived from bot runs.
// Set times stand as they are, and derived ones give way to keep the order.
// Times that are zero in both stay zero.
func Medals(set, derived domain.Medals) domain.Medals {
	fixed := [...]domain.Tick{set.Ace, set.Gold, set.Silver, set.Bronze}
	times := [...]domain.Tick{derived.Ace, derived.Gold, derived.Silver, derived.Bronze}
	var faster domain.Tick
	for i := range times {
		if fixed[i] != 0 {
			times[i] = fixed[i]
		} else if times[i] != 0 && times[i] <= faster {
			times[i] = faster + max(faster/12, 1)
		}
		faster = max(faster, times[i])
	}
	var slower domain.Tick
	for i := len(times) - 1; i >= 0; i-- {
		if fixed[i] == 0 && slower != 0 && times[i] >= slower {
			times[i] = max(slower-max(slower/12, 1), 1)
			for _, better := range fixed[:i] {
				if better != 0 { // squeezed between two set times, it goes half way
					times[i] = max(times[i], (better+slower)/2)
				}
			}
		}
		if times[i] != 0 {
			slower = times[i]
		}
	}
	return domain.Medals{Ace: times[0], Gold: times[1], Silver: times[2], Bronze: times[3]}
}
