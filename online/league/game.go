package league

import (
	"maps"
	"slices"

	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

// Game is what a release ships.
type Game struct {
	Rules   records.Rules
	Shipped replays.Shipped
	// Levels are the built-in ones, in campaign order.
	Levels    []replays.Stop
	Marathons []replays.Itinerary
}

// CheckRelease tells a client to update if its release had other rules or levels than
// today's. A release that this one has never heard of is a later one, and is let be.
func (l *League) CheckRelease(version string) error {
	if slices.Contains(l.outdated, version) {
		return protocol.Refuse(protocol.UpdateClient, "this server has newer rules or levels than Ghostline %s; update the game to use it", version)
	}
	return nil
}

func (g Game) outdatedReleases() (versions []string) {
	today := map[string]string{}
	for _, level := range g.Levels {
		today[level.BuiltIn] = level.Course.Level().ID().String()
	}
	for _, release := range g.Rules.Releases {
		then := map[string]string{}
		for _, level := range release.Levels {
			then[level.BuiltIn] = level.ID
		}
		if release.Version != "" && (!maps.Equal(then, today) || release.Tuning != g.Rules.Standard) {
			versions = append(versions, release.Version)
		}
	}
	return versions
}
