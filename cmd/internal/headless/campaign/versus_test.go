package campaign_test

import (
	"flag"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race"
)

var everyMatch = flag.Bool("every-match", false, "race bots on every built-in level, not on a sample")

// The sample has a plain level, one that doubles back, gates that shut, and ferries.
var matchSample = []string{"first-light", "belfry", "interlock", "cableway"}

func TestBotsOfOneSkillMostlyAllFinishARoundAndTakeTurnsToWin(t *testing.T) {
	const rounds, skill = 3, 5
	tracks, err := campaign.Levels()
	if err != nil {
		t.Fatal(err)
	}
	var started, finished int
	var score race.Score
	for _, track := range tracks {
		if !*everyMatch && !slices.Contains(matchSample, track.BuiltIn) {
			continue
		}
		solo := replays.NewSetup(track.Course, "", replays.Runner{})
		plan, _ := bots.PlanHuman(t.Context(), solo.NewWorld(), skill, bots.Options{})
		if plan == nil {
			t.Fatalf("%s has no plan", track.BuiltIn)
		}
		var results []replays.Result
		before := finished
		for seed := range uint64(rounds) {
			round := race.NewRound(track.Course, track.BuiltIn, make([]replays.Runner, domain.MaxRunners))
			for seat := range domain.MaxRunners {
				lane, actor := round.Seat(seat)
				lane.Drivers = append(lane.Drivers, plan.NewHuman(lane.World(), actor, seed*domain.MaxRunners+uint64(seat)))
			}
			for !round.Over() && round.Tally.Tick < 300*domain.TicksPerSecond {
				round.Step()
			}
			result := round.Result()
			if slices.Contains(results, result) {
				t.Errorf("%s: two rounds gave %v", track.BuiltIn, result.Times)
			}
			score.Add(result)
			results, started, finished = append(results, result), started+domain.MaxRunners, finished+result.Finishers()
		}
		if t.Logf("%s: %d", track.BuiltIn, finished-before); finished-before < rounds*domain.MaxRunners/2 {
			t.Errorf("%s: only %d finishes in %d rounds", track.BuiltIn, finished-before, rounds)
		}
	}
	if t.Logf("%d of %d finished", finished, started); finished*100 < started*80 || slices.Contains(score[:], 0) {
		t.Errorf("%d of %d finished, and the seats won %v", finished, started, score)
	}
}
