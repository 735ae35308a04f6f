package campaign_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
)

func TestEveryLevelHasItsOwnLandmarkAndInItsWorldItsOwnLight(t *testing.T) {
	worlds, err := campaign.Worlds()
	if err != nil {
		t.Fatal(err)
	}
	owners := map[string]string{}
	for _, world := range worlds {
		for _, level := range world.Levels {
			look := level.Course.Level().Look
			for _, part := range look.Parts() {
				if !slices.Contains(part.Names, *part.Value) {
					t.Errorf("%s has the %s %q", level.BuiltIn, part.Key, *part.Value)
				}
			}
			for _, own := range []string{look.Landmark, fmt.Sprint(look.Light, " in ", world.Name)} {
				if other := owners[own]; other != "" {
					t.Errorf("%s and %s share %s", other, level.BuiltIn, own)
				}
				owners[own] = level.BuiltIn
			}
		}
	}
}
