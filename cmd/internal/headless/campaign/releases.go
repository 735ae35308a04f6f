package campaign

import (
	"encoding/json"
	"sync"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

// Rules are today's standard Tuning and what every release shipped.
var Rules = sync.OnceValue(func() records.Rules {
	rules := records.Rules{Standard: domain.StandardTuning()}
	for _, text := range assets.Releases() {
		release, err := parseRelease(text)
		if err != nil {
			panic("campaign: an embedded release is invalid: " + err.Error())
		}
		rules.Releases = append(rules.Releases, release)
	}
	return rules
})

// ReleaseFile is what a release.json holds. Its Tuning is by name, so that later releases can add values.
type ReleaseFile struct {
	Version string
	Tuning  map[string]int32
	Levels  []records.ReleasedLevel
}

func parseRelease(text []byte) (records.Release, error) {
	var file ReleaseFile
	if err := json.Unmarshal(text, &file); err != nil {
		return records.Release{}, err
	}
	tuning, err := replays.TuningOf(file.Tuning)
	if err != nil {
		return records.Release{}, err
	}
	return records.Release{Version: file.Version, Tuning: *tuning, Levels: file.Levels}, nil
}
