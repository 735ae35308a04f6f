package race_test

import (
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race"
)

func TestADeadHeatScoresForBothAndATieAtTheTopPlaysOn(t *testing.T) {
	var sc race.Score
	for range race.WinsNeeded {
		sc.Add(replays.Result{Finished: true, Times: [domain.MaxRunners]domain.Tick{90, 90, 91, 0}})
	}
	if _, decided := sc.Champion(); decided || sc != (race.Score{3, 3, 0, 0}) {
		t.Fatalf("the score is %v and decided is %t, want 3 all and undecided", sc, decided)
	}
	sc.Add(replays.Result{Finished: true, Times: [domain.MaxRunners]domain.Tick{95, 90, 0, 0}})
	if actor, decided := sc.Champion(); !decided || actor != 1 {
		t.Errorf("the champion is %d, decided %t, want 1", actor, decided)
	}
}
