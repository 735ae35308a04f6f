package tools_test

import (
	"os"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools/toolstest"
)

type solved struct {
	Finished, Impossible bool
	Ticks                int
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
