package likeness

import (
	"math/rand/v2"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

func TestGapsRuleOutOnlyWhatLiningUpWould(t *testing.T) {
	dice, ruledOut := rand.New(rand.NewPCG(1, 2)), 0
	for range 3000 {
		var original, copied Timing
		faults := 2 + dice.IntN(20)
		for range 20 + dice.IntN(60) {
			gap, what := domain.Tick(1+dice.IntN(1+dice.IntN(90))), changes(1<<dice.IntN(kinds)|1<<dice.IntN(stickChanges))
			original.ticks += gap
			original.moments = append(original.moments, moment{original.ticks - 1, what})
			switch copied.ticks += gap; dice.IntN(3 * faults) {
			case 0:
				continue
			case 1:
				copied.ticks++
			case 2:
				what |= 1 << dice.IntN(kinds)
			}
			copied.moments = append(copied.moments, moment{copied.ticks - 1, what})
		}
		s := NewSuspect(copied)
		lacked := s.lacks(original, len(original.moments))
		if !s.mayHave(original.moments, lacked) {
			t.Fatalf("%v lacks %d of %v, but is ruled out", copied, lacked, original)
		}
		if !s.mayHave(original.moments, lacked/3) {
			ruledOut++
		}
	}
	if ruledOut < 1000 {
		t.Errorf("only %d were ruled out", ruledOut)
	}
}
