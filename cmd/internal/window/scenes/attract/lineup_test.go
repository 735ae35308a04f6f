package attract

import (
	"flag"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays/race"
)

var wholeTour = flag.Bool("tour", false, "measure attract mode on every level, not on one in fifteen")

func TestATourShowsTwoRunnersNineTenthsOfTheTimeWithMistakesAndChangesOfLead(t *testing.T) {
	levels, err := campaign.Levels()
	if err != nil {
		t.Fatal(err)
	}
	s := newStage(t)
	var races, frames, together, changes, deaths int
	for i, level := range levels {
		if !*wholeTour && i%15 != 1 {
			continue
		}
		runs, err := closeRace(t.Context(), level, uint64(i))
		if err != nil || len(runs) < 2 {
			t.Fatalf("%s has %d runs: %v", level.BuiltIn, len(runs), err)
		}
		r, err := race.New(t.Context(), race.Field{Runs: runs}, nil)
		if err != nil {
			t.Fatal(err)
		}
		shown, good, story := 0, 0, storyOf(r.Entrants)
		for tour := (tour{next: r}); tour.cast == nil || tour.clock < tour.end; shown++ {
			tour.cancel = func() {} // as if the next race were being planned
			if tour.update(s); tour.cast.InPicture() >= 2 {
				good++
			}
		}
		t.Logf("%-16s %3d s, two on screen %3d%%, %+v", level.BuiltIn, shown/domain.TicksPerSecond, 100*good/shown, story)
		races, frames, together, changes, deaths = races+1, frames+shown, together+good, changes+story.changes, deaths+story.deaths
	}
	t.Logf("%d races, %d s: two on screen %.1f%%, %d changes of lead, %d deaths", races, frames/domain.TicksPerSecond, 100*float64(together)/float64(frames), changes, deaths)
	if 10*together < 9*frames || changes < races || deaths == 0 {
		t.Error("want two on screen for 90% of the time, a change of lead a race, and a death")
	}
}

func TestEachSeedGivesAnotherRace(t *testing.T) {
	levels, err := campaign.Levels()
	if err != nil {
		t.Fatal(err)
	}
	var hashes [2]uint64
	for seed := range hashes {
		runs, err := closeRace(t.Context(), levels[0], uint64(seed))
		if err != nil || len(runs) != len(kits) {
			t.Fatalf("got %d runs and %v", len(runs), err)
		}
		hashes[seed] = runs[0].Replay.Result.Hash
	}
	if hashes[0] == hashes[1] {
		t.Error("two seeds gave the same run")
	}
}
