package tools_test

import (
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools/toolstest"
)

type runInfo struct {
	Level, Player      string
	Seed               uint64
	Ticks, Commands    int
	Finished, Standard bool
}

// info is what `game info` says of run.replay.
func info(s toolstest.Shell) runInfo {
	return toolstest.JSONLines[runInfo](s, s.Run(0, "info --json run.replay").Stdout)[0]
}

func TestRecordRunsForTheRightLength(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	for _, c := range []struct {
		commands, flags string
		want            runInfo
	}{
		{`[]`, "", runInfo{Player: "script", Seed: 7, Ticks: 60}},
		{`[]`, "--ticks 0 --seed 0", runInfo{Player: "script"}},
		{`[]`, "--ticks 1296000", runInfo{Player: "script", Seed: 7, Ticks: 1296000}},
		{`[[1295999, 0, "attack", 0, 0, ""]]`, "", runInfo{Player: "script", Seed: 7, Ticks: 1296000, Commands: 1}},
		{toolstest.RunRight, "--ticks 70", runInfo{Player: "script", Seed: 7, Ticks: 70, Commands: 1}},
		{`[[400, 1, "attack", 0, 0, ""], [0, 0, "move", 1000, 0, ""]]`, "", runInfo{Player: "script, script", Seed: 7, Ticks: 460, Commands: 2, Finished: true}},
	} {
		s.Write("run.json", c.commands)
		s.Record(c.flags)
		s.Run(0, "verify run.replay")
		if c.want.Level, c.want.Standard = "Flat", true; info(s) != c.want {
			t.Errorf("%s %s: got %+v, want %+v", c.commands, c.flags, info(s), c.want)
		}
	}
}

func TestRecordStopsAtTheGoal(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Record("--ticks 9000")
	if info := info(s); !info.Finished || info.Ticks > 300 {
		t.Errorf("got %+v", info)
	}
}

func TestEveryListedLevelCanBeRecordedByItsID(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	levels := toolstest.JSONLines[struct{ ID, Name string }](s, s.Run(0, "levels --json").Stdout)
	s.Has(s.Run(0, "levels").Stdout, levels[0].ID, levels[0].Name)
	for _, level := range levels {
		s.Run(0, "record --commands run.json -o run.replay "+strings.ToUpper(level.ID))
		s.Has(s.Run(0, "info run.replay").Stdout, level.Name+" (built in: "+level.ID+")")
	}
}

func TestConvertRoundTripsByteForByte(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	for _, flags := range []string{"", "--trace"} {
		s.Record(flags)
		s.Run(0, "convert run.replay copy.JSON")
		s.Run(0, "convert copy.JSON copy.replay")
		if s.Read("copy.replay") != s.Read("run.replay") {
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
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Record("--ticks 100")
	states := toolstest.JSONLines[state](s, s.Run(0, "trace run.replay").Stdout)
	if len(states) != 101 || states[0].Tick != 0 || states[100].Tick != 100 {
		t.Fatalf("there are %d lines, from %+v", len(states), states[0])
	}
	if first := states[0].Actors[0]; first.HP != 100 || first.X != 18*256 || first.Y != (5*16-22)*256 || states[1].Actors[0].X <= first.X {
		t.Errorf("the run starts %+v", states[:2])
	}
	s.Run(0, "convert run.replay run-replay.json")
	s.Has(s.Read("run-replay.json"), `"hash": "`+states[100].Hash+`"`)
}

func TestTraceOfADivergingReplayGoesToTheEndAndFails(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Record("--ticks 100 --trace")
	s.Edit("late.replay", `[70,0,"jump"`, `[75,0,"jump"`)
	out := s.Run(1, "trace late.replay")
	s.Has(out.Stdout, `{"tick":100,`)
	s.Has(out.Stderr, "late.replay: diverged at tick 71")
}
