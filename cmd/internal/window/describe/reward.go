package describe

import (
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/records"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// Reward names a reward, as in "Moss colours".
func Reward(r records.Reward) string {
	if r.Costume.Trail != domain.NoTrail {
		return safe.Capital(r.Costume.Trail.String()) + " trail"
	}
	return safe.Capital(r.Costume.Colors.String()) + " colours"
}

// Demand says what earns a reward.
func Demand(r records.Reward) string {
	what := r.Medal.String()
	if r.Medal == records.NoMedal {
		what = "Every shard"
	}
	return what + " on " + plural.Count(r.Levels, "level")
}

// DemandIcon is the picture of what a reward asks for.
func DemandIcon(r records.Reward) ui.Icon {
	if r.Medal == records.NoMedal {
		return ui.Shard
	}
	return MedalIcon(r.Medal)
}

// Earned tells of new rewards where no card shows them.
func Earned(rewards []records.Reward) string {
	var names []string
	for _, reward := range rewards {
		names = append(names, Reward(reward))
	}
	return "Earned: " + strings.Join(names, ", ") + ". See Profile, Looks."
}
