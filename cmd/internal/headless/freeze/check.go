package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/replays/records"
)

const freezeCommand = "go run ./cmd/internal/headless/freeze "

// checkFrozen refuses to ship what no release has frozen, since later releases
// could then neither judge this one's runs nor read its codes.
func checkFrozen(version string, today records.Release, frozen []records.Release) error {
	var nearest string
	var changed []string
	for _, release := range frozen {
		differing := differences(release, today)
		if len(differing) == 0 {
			return nil
		}
		if changed == nil || len(differing) <= len(changed) {
			nearest, changed = release.Version, differing
		}
	}
	cause := fmt.Sprintf("this build differs from release %s in %s", nearest, strings.Join(changed, ", "))
	if slices.ContainsFunc(frozen, func(r records.Release) bool { return r.Version == version }) {
		return fmt.Errorf("%s, and %s is already frozen; choose a new version, and first run: %sVERSION", cause, version, freezeCommand)
	}
	return fmt.Errorf("%s; first run: %s%s", cause, freezeCommand, version)
}

// differences names what plays or is judged differently in two releases.
func differences(then, today records.Release) (names []string) {
	if then.Tuning != today.Tuning {
		names = append(names, "the Tuning")
	}
	left := slices.Clone(then.Levels)
	for _, level := range today.Levels {
		at := slices.IndexFunc(left, func(old records.ReleasedLevel) bool { return old.BuiltIn == level.BuiltIn })
		if at < 0 || left[at].ID != level.ID {
			names = append(names, "the level "+level.BuiltIn)
		} else if left[at].Medals != level.Medals {
			names = append(names, "the medal times of "+level.BuiltIn)
		}
		if at >= 0 {
			left = slices.Delete(left, at, at+1)
		}
	}
	for _, removed := range left {
		names = append(names, "the level "+removed.BuiltIn)
	}
	return names
}
