package tools_test

import (
	"os"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools/toolstest"
)

type solved struct {
	Finished, Impossible bool
	Ticks, Deaths        int
	Closest              []int
}

func TestSolveWritesAReplayThatVerifiesAndNeverVaries(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	line := toolstest.JSONLines[solved](s, s.Run(0, "solve flat.toml -o a.replay --json").Stdout)[0]
	verified := toolstest.JSONLines[solved](s, s.Run(0, "verify a.replay --json").Stdout)[0]
	if !line.Finished || !verified.Finished || line.Ticks != verified.Ticks {
		t.Errorf("solve says %+v, verify %+v", line, verified)
	}
	s.Has(s.Run(0, "solve flat.toml -o b.replay").Stdout, "racer finished in", "b.replay")
	if s.Read("a.replay") != s.Read("b.replay") {
		t.Error("two runs differ")
	}
	s.Run(0, "solve flat.toml -o traced.replay --trace")
	if len(s.Read("traced.replay")) <= len(s.Read("a.replay")) {
		t.Error("--trace added nothing")
	}
}

func TestSolveWithNoRouteSaysHowFarItGotAndWritesNothing(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Write("shut.toml", "map = '''\n...#..\nS..#.G\n######\n'''")
	s.Has(s.Run(1, "solve shut.toml --bot rookie -o a.replay").Stdout, "impossible", "rookie", "column 2, row 1")
	if line := toolstest.JSONLines[solved](s, s.Run(1, "solve shut.toml --json").Stdout)[0]; line.Finished || !line.Impossible || len(line.Closest) != 2 {
		t.Errorf("got %+v", line)
	}
	if _, err := os.Stat("a.replay"); err == nil {
		t.Error("a replay was written")
	}
}

func TestSolveRefusesUnusableInput(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Has(s.Run(2, "solve flat.toml --bot wizard").Stderr, "wizard", "rookie")
	s.Has(s.Run(2, "solve missing.toml").Stderr, "missing.toml")
	s.Has(s.Run(2, "solve flat.toml -o nowhere/a.replay").Stderr, "nowhere")
	s.Has(s.Run(2, "solve flat.toml -o flat.toml").Stderr, "same file")
}

func TestTheHumanBotPlaysAnotherRunForEachSeedAndCountsItsDeaths(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	line := toolstest.JSONLines[solved](s, s.Run(0, "solve needlepoint --bot human --skill 1 --seed 4 -o a.replay --json").Stdout)[0]
	if verified := toolstest.JSONLines[solved](s, s.Run(0, "verify a.replay --json").Stdout)[0]; !verified.Finished || verified.Ticks != line.Ticks || line.Deaths == 0 {
		t.Errorf("solve says %+v, verify %+v", line, verified)
	}
	s.Write("hop.toml", "map = '''\n............\n............\n............\nS...^...^..G\n############\n'''")
	s.Has(s.Run(0, "solve hop.toml --bot human -o b.replay").Stdout, "human finished in", "death")
	s.Run(0, "solve hop.toml --bot human --skill 5 --seed 1 -o c.replay")
	s.Run(0, "solve hop.toml --bot human --seed 0 -o d.replay")
	if s.Read("b.replay") != s.Read("c.replay") || s.Read("b.replay") == s.Read("d.replay") {
		t.Error("the seed alone should decide the run")
	}
	s.Run(0, "solve hop.toml --name Zed -o e.replay")
	s.Has(s.Run(0, "info e.replay").Stdout, "Zed")
	s.Has(s.Run(2, "solve hop.toml --bot human --skill 11").Stderr, "1 to 10")
	s.Has(s.Run(2, "solve hop.toml --bot human --skill 0").Stderr, "1 to 10")
	s.Has(s.Run(2, "solve hop.toml --skill 3").Stderr, "--bot human")
}
