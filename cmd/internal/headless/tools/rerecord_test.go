package tools_test

import (
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools/toolstest"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

// recordUnder writes run.replay as a build with another level or Tuning would have.
func recordUnder(s toolstest.Shell, change func(*replays.Setup)) {
	level, err := librarytest.ReadLevel("flat.toml")
	s.Check(err)
	commands, err := replays.ParseCommands([]byte(s.Read("run.json")))
	s.Check(err)
	setup := replays.NewSetup(level.Course, "", replays.Runner{Name: "Ada"})
	change(&setup)
	s.Check(replays.Save("run.replay", replays.Record(setup, commands, 600).Plain()))
}

func TestRerecordReportsAChangeAndRewritesOnlyWhenTold(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	recordUnder(s, func(setup *replays.Setup) { setup.Tuning.JumpSpeed -= 20 })
	old := s.Read("run.replay")
	s.Has(s.Run(0, "rerecord .").Stdout, "run.replay: changed from tick 71 in runners; still finishes", "another tuning", "--write would rewrite 1")
	s.Has(s.Run(0, "rerecord . --json").Stdout, `"changed":true,"changed_at":71`, `"written":false`)
	if s.Read("run.replay") != old {
		t.Fatal("the file changed without --write")
	}
	s.Has(s.Run(0, "rerecord . --write").Stdout, "1 changed, 1 rewritten")
	s.Run(0, "verify .")
	s.Has(s.Run(0, "info run.replay --json").Stdout, `"player":"Ada"`, `"standard":true`, `"traced":false`)
	s.Has(s.Run(0, "rerecord . --write").Stdout, "run.replay: unchanged", "0 changed, 0 rewritten")
}

func TestRerecordUpdatesATuningThatMadeNoDifference(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	recordUnder(s, func(setup *replays.Setup) { setup.Tuning.BombDamage++ })
	s.Has(s.Run(0, "rerecord . --write").Stdout, "unchanged", "0 changed, 1 rewritten")
	if !info(s).Standard {
		t.Error("the tuning is still the old one")
	}
}

func TestRerecordNeverReplacesAFinishByARunThatDoesNotFinish(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Write("run.json", `[[0, 0, "move", 1000, 0, ""], [100, 0, "move", 0, 0, ""]]`)
	recordUnder(s, func(setup *replays.Setup) { setup.Tuning.RunSpeed *= 2 })
	old := s.Read("run.replay")
	s.Has(s.Run(0, "rerecord run.replay --write").Stdout, "no longer finishes", "kept as it is", "1 changed, 0 rewritten")
	if s.Read("run.replay") != old {
		t.Error("the only finish was overwritten")
	}
}

func TestRerecordMovesARunOfAReleasedLevelToTodays(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	flat, err := librarytest.ReadLevel("flat.toml")
	s.Check(err)
	shipped, rules := campaign.Rules, campaign.Rules()
	rules.Releases = []records.Release{{Levels: []records.ReleasedLevel{{BuiltIn: "first-light", ID: flat.ID.String()}}}}
	campaign.Rules = func() records.Rules { return rules }
	defer func() { campaign.Rules = shipped }()
	s.Write("run.json", "[]")
	for id, name := range map[string]string{"first-light": "First Light", "cornice": "Flat", "since-removed": "Flat"} {
		recordUnder(s, func(setup *replays.Setup) { setup.BuiltIn = id })
		s.Run(0, "rerecord run.replay --write")
		if got := info(s).Level; got != name {
			t.Errorf("a run of %s is now on %s, want %s", id, got, name)
		}
	}
}
