package main

import (
	"fmt"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/need"
	"github.com/ghostline-game/ghostline/replays"
)

// rates is how a skill of the human model fares against the shipped medals.
type rates struct {
	runs, finished, deaths int
	earned                 [4]int // runs that earn each medal or a better one, from bronze
}

func (r *rates) add(t testing.TB, level campaign.Track, skill bots.Skill, runs uint64) {
	t.Helper()
	const firstSeed = 1000 // past those that the medals were picked from
	setup := replays.NewSetup(level.Course, level.BuiltIn, replays.Runner{})
	plan, _ := bots.PlanHuman(t.Context(), setup.NewWorld(), skill, bots.Options{})
	if plan == nil {
		t.Fatalf("skill %d has no plan for %s", skill, level.BuiltIn)
	}
	for seed := range runs {
		run := plan.Run(t.Context(), firstSeed+seed)
		if r.runs, r.deaths = r.runs+1, r.deaths+len(run.Deaths); !run.Finished {
			continue
		}
		r.finished++
		for i, medal := range []string{"bronze", "silver", "gold", "ace"} {
			if run.Ticks <= shipped(t, level.BuiltIn, medal).Result.Time() {
				r.earned[i]++
			}
		}
	}
}

// BenchmarkMedalRates makes the table in docs/bots.md, from 20 runs of each level.
func BenchmarkMedalRates(b *testing.B) {
	levels, err := campaign.Levels()
	if err != nil {
		b.Fatal(err)
	}
	for skill := bots.Newcomer; skill <= bots.Expert; skill++ {
		b.Run(fmt.Sprint("skill ", skill), func(b *testing.B) {
			var r rates
			for _, level := range levels {
				r.add(b, level, skill, 20)
			}
			for i, unit := range []string{"bronze-%", "silver-%", "gold-%", "ace-%"} {
				b.ReportMetric(100*float64(r.earned[i])/float64(r.runs), unit)
			}
			b.ReportMetric(100*float64(r.finished)/float64(r.runs), "finished-%")
			b.ReportMetric(float64(r.deaths)/float64(r.runs), "deaths/run")
		})
	}
}

func TestOnEveryBuiltInLevelGoldCanBeWonWithSmallErrors(t *testing.T) {
	need.Time(t)
	levels, err := campaign.Levels()
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range levels {
		t.Run(level.BuiltIn, func(t *testing.T) {
			t.Parallel()
			var r rates
			if r.add(t, level, 8, 20); r.earned[2] == 0 || r.earned[3] > 0 {
				t.Errorf("of %d runs at skill 8, those that earn each medal are %v", r.runs, r.earned)
			}
		})
	}
}
