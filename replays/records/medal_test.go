package records_test

import (
	"testing"

	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

func TestOnlyABotOfAMedalsNameIsItsPacer(t *testing.T) {
	for medal := records.NoMedal; medal <= records.Ace; medal++ {
		if bot, person := records.PacerOf(medal.Word()+" bot", replays.Bot), records.PacerOf(medal.Pacer(), replays.Person); bot != medal || person != records.NoMedal {
			t.Errorf("%v: its bot paces %v, and a person of that name %v", medal, bot, person)
		}
	}
}
