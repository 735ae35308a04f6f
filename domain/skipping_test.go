package domain_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/ghostline-game/ghostline/domain"
)

func TestSkippingWhatIsFarOrAtRestChangesNothing(t *testing.T) {
	var plain *domain.World
	forAnyRun(t, func(t *rapid.T, w, _ *domain.World, commands []domain.Command) {
		if w.Tick == 0 {
			plain = domain.NewWorld(w.Course().Exhaustive(), *w.Tuning(), uint64(w.Generator), len(w.Runners))
		}
		if got, want := w.Step(commands), plain.Step(commands); !slices.Equal(got, want) || w.Hash() != plain.Hash() {
			t.Fatalf("tick %d: %+v with %v, and not %+v with %v", w.Tick, w.Runners, got, plain.Runners, want)
		}
	})
}

func TestRootsAreRoundedDown(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for n := range int64(200_000) {
		if n >= 100_000 {
			n = 1 + dice.Int64N(1<<31-1)>>dice.IntN(20)
		}
		for _, square := range []int64{n * n, n*n + n, n*n + 2*n} {
			if got := domain.Root(square); int64(got) != n {
				t.Fatalf("the root of %d is %d, and should be %d", square, got, n)
			}
		}
	}
}
