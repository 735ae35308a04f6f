package bots_test

import (
	"context"
	"errors"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
)

func TestMedalsAreRealRunsEachFasterThanTheLast(t *testing.T) {
	// On the second level every bot would take the same time.
	for _, course := range []*domain.Course{drawn(t, "..........", "S...^....G", "##########"), drawn(t, "..", "SG", "##")} {
		runs, err := bots.MedalRuns(t.Context(), course)
		if err != nil {
			t.Fatal(err)
		}
		for i, run := range runs {
			replay(t, start(course, 1), 0, run.Commands, run.Ticks)
			if run.Medal != bots.AceMedal {
				checkKeyboard(t, run.Commands)
			}
			if i > 0 && run.Ticks >= runs[i-1].Ticks {
				t.Errorf("the times are out of order: %+v", runs.Times())
			}
		}
	}
}

func TestALevelThatFinishesItselfStillHasMedals(t *testing.T) {
	runs, err := bots.MedalRuns(t.Context(), drawn(t, ".", "S", ".", "G", "#"))
	if m := bots.Medals(domain.Medals{}, runs.Times()); err != nil || m.Ace == 0 || m.Ace >= m.Gold || m.Gold >= m.Silver || m.Silver >= m.Bronze {
		t.Errorf("got %+v, %v", m, err)
	}
}

func TestMedalsSayWhyThereAreNone(t *testing.T) {
	course := drawn(t, "..#..", "S.#.G", "#####")
	if _, err := bots.MedalRuns(t.Context(), course); !errors.Is(err, bots.ErrNoRoute) {
		t.Errorf("a walled-off goal gave %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := bots.MedalRuns(ctx, course); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled search gave %v", err)
	}
}

func TestSetMedalsStandAndDerivedOnesGiveWay(t *testing.T) {
	derived := domain.Medals{Bronze: 2400, Silver: 1800, Gold: 1200, Ace: 900}
	for _, c := range []struct{ set, derived, want domain.Medals }{
		{domain.Medals{}, derived, derived},
		{domain.Medals{Gold: 1000}, derived, domain.Medals{Bronze: 2400, Silver: 1800, Gold: 1000, Ace: 900}},
		{domain.Medals{Gold: 600}, derived, domain.Medals{Bronze: 2400, Silver: 1800, Gold: 600, Ace: 550}},
		{domain.Medals{Gold: 2400}, derived, domain.Medals{Bronze: 2816, Silver: 2600, Gold: 2400, Ace: 900}},
		{domain.Medals{Bronze: 1030, Ace: 1000}, derived, domain.Medals{Bronze: 1030, Silver: 1015, Gold: 1007, Ace: 1000}},
		{domain.Medals{Gold: 600}, domain.Medals{}, domain.Medals{Gold: 600}},
	} {
		if got := bots.Medals(c.set, c.derived); got != c.want {
			t.Errorf("%+v with %+v gave %+v, want %+v", c.set, c.derived, got, c.want)
		}
	}
}
