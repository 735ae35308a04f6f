package replays_test

import (
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

func TestAReplayPlaysItsOwnLevelAndTuning(t *testing.T) {
	setup := setupOf(sprint, 1)
	setup.BuiltIn, setup.Tuning.Invincible = "since-edited", 1
	r := throughFile(t, replays.Record(setup, []domain.Command{{X: domain.FullTilt}}, minute))
	equal(t, "level", r.Level().ID(), setup.Level().ID())
	equal(t, "finished over the spikes", r.Result.Finished, true)
	equal(t, "standard", r.Standard(), false)
}

func TestRetryingWithNothingChangedChangesNothing(t *testing.T) {
	for _, old := range []*replays.Replay{sprinted(), mashed(arena, 2, 500, 1).Plain()} {
		retried := replays.Retry(old, old.Course, old.Tuning)
		equal(t, "result", retried.Result, old.Result)
		equal(t, "change", replays.FirstChange(old, retried), nil)
	}
}

func TestARunRetriedOnAnEditedLevelFinishesOrShowsWhereItStops(t *testing.T) {
	old := sprinted()
	farther := throughFile(t, replays.Retry(old, courseOf(strings.Replace(sprint, "G.", ".G", 1)), old.Tuning))
	equal(t, "finishes later", farther.Result.Time() > old.Result.Time(), true)

	walled := replays.Retry(old, courseOf(strings.Replace(sprint, "...G", "#..G", 1)), old.Tuning)
	equal(t, "finished", walled.Result.Finished, false)
	equal(t, "ticks", walled.Result.Ticks, old.Result.Ticks)
	equal(t, "column", must(replays.Summarize(walled)).Runners[0].At.X.Tiles(), 34)
}

func TestTheFirstChangeIsExactEvenForAPlainReplay(t *testing.T) {
	old, tuning := sprinted().Plain(), domain.StandardTuning()
	tuning.JumpSpeed += 10
	change := replays.FirstChange(old, replays.Retry(old, old.Course, tuning))
	equal(t, "tick", change.Tick, old.Commands[1].Tick+1)
	equal(t, "part", change.Part(), "runners")
}
