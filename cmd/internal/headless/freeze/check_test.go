package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/replays/records"
)

func TestOnlyWhatHasBeenFrozenIsReleased(t *testing.T) {
	frozen := campaign.Rules().Releases[:2]
	for _, version := range []string{"2.0.0", "2.0.1", "0.0.0-test", "1.0.0"} {
		if err := checkFrozen(version, frozen[1], frozen); err != nil {
			t.Errorf("%s, with nothing changed: %v", version, err)
		}
	}
	for named, change := range map[string]func(*records.Release){
		"the Tuning":                     func(r *records.Release) { r.Tuning.CoyoteTicks++ },
		"the level first-light":          func(r *records.Release) { r.Levels[0].ID = r.Levels[1].ID },
		"the medal times of first-light": func(r *records.Release) { r.Levels[0].Medals.Gold-- },
		"the level extra":                func(r *records.Release) { r.Levels = append(r.Levels, records.ReleasedLevel{BuiltIn: "extra"}) },
		"the level tailwind": func(r *records.Release) {
			r.Levels = slices.DeleteFunc(r.Levels, func(l records.ReleasedLevel) bool { return l.BuiltIn == "tailwind" })
		},
	} {
		today := frozen[1]
		today.Levels = slices.Clone(today.Levels)
		change(&today)
		for version, advice := range map[string]string{
			"2.1.0": "; first run: go run ./cmd/internal/headless/freeze 2.1.0",
			"2.0.0": ", and 2.0.0 is already frozen; choose a new version",
		} {
			if err := checkFrozen(version, today, frozen); err == nil || !strings.Contains(err.Error(), "release 2.0.0 in "+named+advice) {
				t.Errorf("%s with a change to %s: %v", version, named, err)
			}
		}
	}
}
