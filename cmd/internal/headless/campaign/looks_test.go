package campaign_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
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

func TestEveryLevelHasPropsAndTheyStandOnRock(t *testing.T) {
	worlds, err := campaign.Worlds()
	if err != nil {
		t.Fatal(err)
	}
	for _, world := range worlds {
		for _, track := range world.Levels {
			level, props := track.Course.Level(), 0
			for _, f := range level.Fixtures {
				if f.Kind != domain.Prop {
					continue
				}
				if props++; level.At(f.At) != domain.Air || level.At(domain.Cell{Col: f.At.Col, Row: f.At.Row + 1}) != domain.Solid {
					t.Errorf("%s: the %s at %v is buried or floats", track.BuiltIn, domain.PropShapes()[f.Shape], f.At)
				}
			}
			if props == 0 {
				t.Errorf("%s has no props", track.BuiltIn)
			}
		}
	}
}
