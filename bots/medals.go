package bots

import (
	"context"
	"errors"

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

// MedalRuns plans the four runs that set a level's medals, which takes several
// seconds. Bronze is a jog, silver is [Rookie], gold is a quick run within the
// same limits of the hand, and ace is [Ace]. It fails with [ErrNoRoute] or the
// context's error.
func MedalRuns(ctx context.Context, course *domain.Course) (MedalSet, error) {
	start := domain.NewWorld(course, domain.StandardTuning(), course.Level().Seed, 1)
	medals := [...]Medal{BronzeMedal, SilverMedal, GoldMedal, AceMedal}
	styles := [...]style{jogStyle(), rookieStyle(), expertStyle(), Ace.style()}
	var runs MedalSet
	for i := len(runs) - 1; i >= 0; i-- {
		var result Result
		if i == len(runs)-1 {
			result = solve(ctx, start, styles[i], Options{})
		} else {
			result, styles[i] = solveSlower(ctx, start, styles[i], styles[i+1], runs[i+1].Ticks)
		}
		if err := ctx.Err(); err != nil {
			return MedalSet{}, err
		}
		if !result.Finished {
			return MedalSet{}, ErrNoRoute
		}
		runs[i] = MedalRun{medals[i], result.Ticks, result.Commands}
	}
	return runs, nil
}

// solveSlower plans a run that is clearly slower than the next medal's. If a
// style is too quick, as when all must wait for one ferry, it starts late. If it
// cannot finish, the next medal's style stands in, and is returned.
func solveSlower(ctx context.Context, start *domain.World, own, standIn style, next domain.Tick) (Result, style) {
	least := next + max(next/8, 6)
	late := start.Clone()
	for tries := domain.Tick(0); ; tries++ {
		result := solve(ctx, late, own, Options{})
		switch {
		case !result.Finished && own != standIn:
			own = standIn
		case !result.Finished || result.Ticks >= least || late.Finished():
			return result, own
		default:
			for range (least - result.Ticks) << tries {
				late.Step(nil)
			}
		}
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
