package replays_test

import (
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

func TestABudgetTakesAFullFieldOfTenMinuteRunsButFewOfTheLongest(t *testing.T) {
	var budget replays.Budget
	ordinary := mashed(yard, 1, 10*minute, 1).Plain()
	for range replays.MaxPlaybacks {
		must(0, budget.Add(ordinary))
	}
	longest := *ordinary
	longest.Commands = make([]domain.Command, domain.MaxCommands)
	must(0, budget.Add(&longest))
	refused(t, budget.Add(&longest), "the limit of 96 MB")
	must(0, budget.Add(ordinary))
}
