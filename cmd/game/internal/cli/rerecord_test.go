package cli_test

import (
	"testing"

	"github.com/ghostline-game/ghostline/cmd/game/internal/store"
	"github.com/ghostline-game/ghostline/replays"
)

// recordUnder writes run.replay as a build with another level or Tuning would have.
func (s shell) recordUnder(change func(*replays.Setup)) {
	level, err := store.OpenLevel("flat.toml")
	s.check(err)
	commands, err := replays.ParseCommands([]byte(s.read("run.json")))
	s.check(err)
	setup := replays.NewSetup(level.Course, "", replays.Runner{Name: "Ada"})
	change(&setup)
	s.check(replays.Save("run.replay", replays.Record(setup, commands, 600).Plain()))
}

func TestRerecordReportsAChangeAndRewritesOnlyWhenTold(t *testing.T) {
	s := newShell(t)
	s.recordUnder(func(setup *replays.Setup) { setup.Tuning.JumpSpeed -= 20 })
	old := s.read("run.replay")
	s.has(s.run(0, "rerecord .").stdout, "run.replay: changed from tick 71 in runners; still finishes", "another tuning", "--write would rewrite 1")
	s.has(s.run(0, "rerecord . --json").stdout, `"changed":true,"changed_at":71`, `"written":false`)
	if s.read("run.replay") != old {
		t.Fatal("the file changed without --write")
	}
	s.has(s.run(0, "rerecord . --write").stdout, "1 changed, 1 rewritten")
	s.run(0, "verify .")
	s.has(s.run(0, "info run.replay --json").stdout, `"player":"Ada"`, `"standard":true`, `"traced":false`)
	s.has(s.run(0, "rerecord . --write").stdout, "run.replay: unchanged", "0 changed, 0 rewritten")
}

func TestRerecordUpdatesATuningThatMadeNoDifference(t *testing.T) {
	s := newShell(t)
	s.recordUnder(func(setup *replays.Setup) { setup.Tuning.BombDamage++ })
	s.has(s.run(0, "rerecord . --write").stdout, "unchanged", "0 changed, 1 rewritten")
	if !s.info().Standard {
		t.Error("the tuning is still the old one")
	}
}

func TestRerecordSaysWhenARunNoLongerFinishes(t *testing.T) {
	s := newShell(t)
	s.write("flat.toml", "map = '''\n........\n.S..^.G.\n########\n'''")
	s.recordUnder(func(setup *replays.Setup) { setup.Tuning.Invincible = 1 })
	s.has(s.run(0, "rerecord run.replay").stdout, "no longer finishes")
}

func TestRerecordUsesTodaysBuiltInLevel(t *testing.T) {
	s := newShell(t)
	levels, err := store.BuiltInLevels()
	s.check(err)
	for id, name := range map[string]string{levels[0].BuiltIn: levels[0].Course.Level().Name, "since-removed": "Flat"} {
		s.recordUnder(func(setup *replays.Setup) { setup.BuiltIn = id })
		s.run(0, "rerecord run.replay --write")
		if got := s.info().Level; got != name {
			t.Errorf("a run of %s is now on %s, want %s", id, got, name)
		}
	}
}
