package campaign_test

import (
	"cmp"
	"testing"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
)

func TestEveryReleaseKeepsTheLevelsThatItNames(t *testing.T) {
	releases := campaign.Rules().Releases
	if len(releases) == 0 || releases[0].Version != "1.0.0" || len(releases[0].Levels) != 18 {
		t.Fatalf("the releases are %+v", releases)
	}
	for _, release := range releases {
		for _, want := range release.Levels {
			text, err := assets.ReleasedLevel(release.Version, want.BuiltIn)
			level, parseErr := campaign.Parse(want.BuiltIn, text)
			if err := cmp.Or(err, parseErr); err != nil || level.ID.String() != want.ID || want.Medals.Ace == 0 {
				t.Errorf("%s of %s is %v with %v, not %+v", want.BuiltIn, release.Version, level.ID, err, want)
			}
			if _, err := campaign.Level(want.BuiltIn); err != nil {
				t.Errorf("the records of %s have no level to go to: %v", release.Version, err)
			}
		}
	}
}
