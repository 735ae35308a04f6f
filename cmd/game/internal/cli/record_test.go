package cli_test

import (
	"strings"
	"testing"
)

type runInfo struct {
	Level, Player      string
	Seed               uint64
	Ticks, Commands    int
	Finished, Standard bool
}

// info is what `game info` says of run.replay.
func (s shell) info() runInfo {
	return jsonLines[runInfo](s, s.run(0, "info --json run.replay").stdout)[0]
}

func TestRecordRunsForTheRightLength(t *testing.T) {
	s := newShell(t)
	for _, c := range []struct {
		commands, flags string
		want            runInfo
	}{
		{`[]`, "", runInfo{Player: "script", Seed: 7, Ticks: 60}},
		{`[]`, "--ticks 0 --seed 0", runInfo{Player: "script"}},
		{`[]`, "--ticks 1296000", runInfo{Player: "script", Seed: 7, Ticks: 1296000}},
		{`[[1295999, 0, "attack", 0, 0, ""]]`, "", runInfo{Player: "script", Seed: 7, Ticks: 1296000, Commands: 1}},
		{runRight, "--ticks 70", runInfo{Player: "script", Seed: 7, Ticks: 70, Commands: 1}},
		{`[[400, 1, "attack", 0, 0, ""], [0, 0, "move", 1000, 0, ""]]`, "", runInfo{Player: "script, script", Seed: 7, Ticks: 460, Commands: 2, Finished: true}},
	} {
		s.write("run.json", c.commands)
		s.record(c.flags)
		s.run(0, "verify run.replay")
		if c.want.Level, c.want.Standard = "Flat", true; s.info() != c.want {
			t.Errorf("%s %s: got %+v, want %+v", c.commands, c.flags, s.info(), c.want)
		}
	}
}

func TestRecordStopsAtTheGoal(t *testing.T) {
	s := newShell(t)
	s.record("--ticks 9000")
	if info := s.info(); !info.Finished || info.Ticks > 300 {
		t.Errorf("got %+v", info)
	}
}

func TestEveryListedLevelCanBeRecordedByItsID(t *testing.T) {
	s := newShell(t)
	levels := jsonLines[struct{ ID, Name string }](s, s.run(0, "levels --json").stdout)
	s.has(s.run(0, "levels").stdout, levels[0].ID, levels[0].Name)
	for _, level := range levels {
		s.run(0, "record --commands run.json -o run.replay "+strings.ToUpper(level.ID))
		s.has(s.run(0, "info run.replay").stdout, level.Name+" (built in: "+level.ID+")")
	}
}

func TestConvertRoundTripsByteForByte(t *testing.T) {
	s := newShell(t)
	for _, flags := range []string{"", "--trace"} {
		s.record(flags)
		s.run(0, "convert run.replay copy.JSON")
		s.run(0, "convert copy.JSON copy.replay")
		if s.read("copy.replay") != s.read("run.replay") {
			t.Errorf("the bytes differ with the flags %q", flags)
		}
	}
}

func TestTracePrintsEveryTickFromZero(t *testing.T) {
	type state struct {
		Tick   int
		Hash   string
		Actors []struct{ HP, X, Y int }
	}
	s := newShell(t)
	s.record("--ticks 100")
	states := jsonLines[state](s, s.run(0, "trace run.replay").stdout)
	if len(states) != 101 || states[0].Tick != 0 || states[100].Tick != 100 {
		t.Fatalf("there are %d lines, from %+v", len(states), states[0])
	}
	if first := states[0].Actors[0]; first.HP != 100 || first.X != 18*256 || first.Y != (5*16-22)*256 || states[1].Actors[0].X <= first.X {
		t.Errorf("the run starts %+v", states[:2])
	}
	s.run(0, "convert run.replay run-replay.json")
	s.has(s.read("run-replay.json"), `"hash": "`+states[100].Hash+`"`)
}

func TestTraceOfADivergingReplayGoesToTheEndAndFails(t *testing.T) {
	s := newShell(t)
	s.record("--ticks 100 --trace")
	s.edit("late.replay", `[70,0,"jump"`, `[75,0,"jump"`)
	out := s.run(1, "trace late.replay")
	s.has(out.stdout, `{"tick":100,`)
	s.has(out.stderr, "late.replay: diverged at tick 71")
}
