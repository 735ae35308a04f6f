package daily

import (
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

func TestALaterEditionTakesOverOnlyFromItsDay(t *testing.T) {
	const change = Last - 10
	later := append(editions(), edition{change, func(day, _ int) *domain.Level { return &domain.Level{Width: day} }})
	before, _ := levelFrom(later, change-1)
	if was, _ := Level(change - 1); before.ID() != was.ID() {
		t.Error("the day before the change has changed")
	}
	for day := range 2 {
		if level, _ := levelFrom(later, change+Date(day)); level.Width != day {
			t.Errorf("day %d of the new edition is %q", day, level.Name)
		}
	}
}
