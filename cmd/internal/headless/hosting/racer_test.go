package hosting_test

import (
	"flag"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	rig "github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/online/league/racer"
	"github.com/ghostline-game/ghostline/replays"
)

var update = flag.Bool("update", false, "plan racer's runs of the built-in levels again")

// Planning takes most of a second, so without -planning only the last level's run is compared with a new plan.
// The test of relabelled runs does the first's.
func TestRacersRunsAreShippedForEveryLevel(t *testing.T) {
	const stale = "%s: the shipped run is not racer's; run `go generate ./online/league/racer`"
	levels := sure(campaign.Levels())
	for i, level := range levels {
		setup := replays.NewSetup(level.Course, level.BuiltIn, replays.Runner{Name: string(bots.Racer), Driver: replays.Bot})
		plan := func() bots.Result { return bots.Solve(t.Context(), setup.NewWorld(), bots.Racer, bots.Options{}) }
		if *update {
			run := plan()
			rig.Must(t, replays.Save("../../../../online/league/racer/runs/"+level.BuiltIn+replays.Extension, replays.Record(setup, run.Commands, run.Ticks).Plain()))
			continue
		}
		run, err := replays.Decode(racer.Run(level.BuiltIn))
		if err != nil || !replays.Record(setup, run.Commands, run.Result.Ticks).Result.Finished {
			t.Errorf(stale, level.BuiltIn)
		} else if (*planning || i == len(levels)-1 && !testing.Short()) && !slices.Equal(run.Commands, plan().Commands) {
			t.Errorf(stale, level.BuiltIn)
		}
	}
}
