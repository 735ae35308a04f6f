package campaign

import (
	"encoding/json"
	"sync"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays/records"
)

// Rules are today's standard Tuning and what every release shipped.
var Rules = sync.OnceValue(func() records.Rules {
	rules := records.Rules{Standard: domain.StandardTuning()}
	for _, text := range assets.Releases() {
		var release records.Release
		if err := json.Unmarshal(text, &release); err != nil {
			panic("campaign: an embedded release is invalid: " + err.Error())
		}
		rules.Releases = append(rules.Releases, release)
	}
	return rules
})
