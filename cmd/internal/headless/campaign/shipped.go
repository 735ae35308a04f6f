package campaign

import (
	"slices"
	"strings"
	"sync"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// Shipped is the levels and Tunings of today and of every release, for making and reading codes.
var Shipped = sync.OnceValue(func() replays.Shipped {
	shipped := replays.Shipped{Tunings: []domain.Tuning{Rules().Standard}, Level: shippedLevel}
	for _, release := range Rules().Releases {
		if !slices.Contains(shipped.Tunings, release.Tuning) {
			shipped.Tunings = append(shipped.Tunings, release.Tuning)
		}
	}
	return shipped
})

// TrackOfShared is the level of a code.
func TrackOfShared(shared replays.Shared) Track {
	if shared.Run == nil && replays.IsRestyledDaily(shared.Course) {
		return NewTrack(shared.Course)
	}
	return TrackOf(&replays.Replay{Setup: replays.Setup{Course: shared.Course, BuiltIn: shared.BuiltIn}})
}

// shippedLevel prefers today's copy of a level, whose looks may have been improved.
func shippedLevel(prefix string) (*domain.Course, string) {
	for _, release := range Rules().Releases {
		for _, old := range release.Levels {
			if !strings.HasPrefix(old.ID, prefix) {
				continue
			}
			t, _ := Level(old.BuiltIn)
			if t.ID.String() != old.ID {
				text, _ := assets.ReleasedLevel(release.Version, old.BuiltIn)
				t, _ = Parse(old.BuiltIn, text) // a test opens them all
			}
			return t.Course, old.BuiltIn
		}
	}
	for _, b := range builtIns() {
		if t, err := b.open(); err == nil && strings.HasPrefix(t.ID.String(), prefix) {
			return t.Course, t.BuiltIn
		}
	}
	return nil, ""
}
