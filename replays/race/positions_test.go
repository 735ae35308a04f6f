package race_test

import (
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

func TestAPassMustLastButAFinishCountsAtOnce(t *testing.T) {
	setup := replays.NewSetup(racetest.Lane(t), "", make([]replays.Runner, 3)...)
	w := setup.NewWorld()
	var p race.Positions
	expect := func(when string, order ...domain.Actor) {
		t.Helper()
		if !slices.Equal(p.Order, order) {
			t.Errorf("%s the order is %v, want %v", when, p.Order, order)
		}
	}
	for tick := range 200 {
		p.Update(w, [...]float32{0.5, 0.49 + 0.02*float32(tick/10%2), 0.1, 0})
		expect("neck and neck", 0, 1, 2)
	}
	for range 20 {
		p.Update(w, [...]float32{0.5, 0.6, 0.7, 0})
	}
	expect("after two passes", 2, 1, 0)
	w.Runners[0].FinishedAt, w.Runners[1].FinishedAt = 90, 90
	p.Update(w, [...]float32{1, 1, 1, 0})
	if first, second, third := p.Place(w, 0), p.Place(w, 1), p.Place(w, 2); first != 1 || second != 1 || third != 3 {
		t.Errorf("after a dead heat the places are %d, %d and %d", first, second, third)
	}
}
