package bots_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
)

// hops is a row of pillars, with spikes between them.
func hops(t *testing.T, gap, pillar int) *domain.Course {
	t.Helper()
	floor := "######" + strings.Repeat(strings.Repeat("^", gap)+strings.Repeat("#", pillar), 5) + "####"
	air := strings.Repeat(".", len(floor))
	return drawn(t, air, air, air, air, air, air, air, air, "S"+air[2:]+"G", floor, strings.Repeat("#", len(floor)))
}

func TestDifficultyRisesAsGapsWidenAndPillarsNarrow(t *testing.T) {
	t.Parallel()
	var last bots.Rating
	for i, size := range [][2]int{{0, 6}, {7, 4}, {10, 1}} {
		course := hops(t, size[0], size[1])
		rating := bots.Rate(t.Context(), start(course, 1))
		if rating.Difficulty <= last.Difficulty || i == 0 && (rating.Difficulty != 1 || len(rating.Deaths) > 0) || i > 0 && len(rating.Deaths) == 0 {
			t.Errorf("gaps of %d have difficulty %d, with %d deaths, after %d", size[0], rating.Difficulty, len(rating.Deaths), last.Difficulty)
		}
		for _, at := range rating.Deaths {
			if at.Col < 5 || at.Row < 8 {
				t.Errorf("a death at %v is far from any spike", at)
			}
		}
		last = rating
	}
}

func TestCheckTellsImpossibleFromUnknown(t *testing.T) {
	t.Parallel()
	high := []string{"..........G"}
	for range 20 {
		high = append(high, "...........")
	}
	for verdict, rows := range map[bots.Verdict][]string{
		bots.Finishable: {".....", "S...G", "#####"},
		bots.Impossible: {"..#..", "S.#.G", "#####"},
		bots.Unknown:    append(high, "S.^^^^^^^^^", "###########"),
	} {
		report, err := bots.Check(t.Context(), drawn(t, rows...))
		if err != nil || report.Verdict != verdict || report.Sound() != (verdict == bots.Finishable) || report.Sound() == (report.Rating.Difficulty == bots.Hardest) {
			t.Errorf("want %s, got %+v, %v", verdict, report, err)
		}
	}
}

func TestAStoppedCheckSaysSo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := bots.Check(ctx, awkward(t, "shafts")); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
