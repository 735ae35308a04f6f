package campaign_test

import (
	"context"
	"slices"
	"sync"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
)

// reports has a function for each level's id, which checks it the first time that it is called.
var reports = sync.OnceValue(func() map[string]func() (bots.Report, error) {
	levels, _ := campaign.Levels() // the tests have them already
	checks := map[string]func() (bots.Report, error){}
	for _, level := range levels {
		checks[level.BuiltIn] = sync.OnceValues(func() (bots.Report, error) { return bots.Check(context.Background(), level.Course) })
	}
	return checks
})

func reportOn(t *testing.T, level campaign.Track) bots.Report {
	t.Helper()
	report, err := reports()[level.BuiltIn]()
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestNoLevelHasAProblem(t *testing.T) {
	searching(t)
	for _, level := range campaignLevels(t) {
		t.Run(level.BuiltIn, func(t *testing.T) {
			t.Parallel()
			if report := reportOn(t, level); !report.Sound() || report.Problems.Partial {
				t.Errorf("it is %s, with %+v", report.Verdict, report.Problems)
			}
		})
	}
}

func TestAWorldsLastThreeLevelsAreItsHardest(t *testing.T) {
	searching(t)
	for _, world := range campaignWorlds(t) {
		t.Run(world.Name, func(t *testing.T) {
			t.Parallel()
			var scores, difficulties []int
			for _, level := range world.Levels {
				rating := reportOn(t, level).Rating
				scores, difficulties = append(scores, rating.Score), append(difficulties, rating.Difficulty)
			}
			t.Logf("scores %v, difficulties %v", scores, difficulties)
			if first := len(scores) - 3; slices.Min(scores[first:]) <= slices.Max(scores[:first]) {
				t.Error("an earlier level is as hard as one of the last three")
			}
		})
	}
}

func TestEachWorldIsHarderThanTheOneBefore(t *testing.T) {
	searching(t)
	var before float64
	for _, world := range campaignWorlds(t) {
		total := 0
		for _, level := range world.Levels {
			total += reportOn(t, level).Rating.Difficulty
		}
		mean := float64(total) / float64(len(world.Levels))
		if t.Logf("%s: %.1f", world.Name, mean); mean <= before {
			t.Errorf("%s is no harder", world.Name)
		}
		before = mean
	}
}

func TestTheCampaignTakes25MinutesAtSilver(t *testing.T) {
	var total domain.Tick
	for _, world := range campaignWorlds(t) {
		before := total
		for _, level := range world.Levels {
			silver := ghost(t, level, "silver")
			total += silver.Result.Time() - silver.Commands[0].Tick // a ghost may start late
		}
		t.Logf("%s: %v", world.Name, total-before)
	}
	if total < 25*60*domain.TicksPerSecond {
		t.Errorf("it takes %v", total)
	}
}
