package cli_test

import (
	"os"
	"testing"
)

type solved struct {
	Finished, Impossible bool
	Ticks                int
	Closest              []int
}

func TestSolveWritesAReplayThatVerifiesAndNeverVaries(t *testing.T) {
	s := newShell(t)
	line := jsonLines[solved](s, s.run(0, "solve flat.toml -o a.replay --json").stdout)[0]
	verified := jsonLines[solved](s, s.run(0, "verify a.replay --json").stdout)[0]
	if !line.Finished || !verified.Finished || line.Ticks != verified.Ticks {
		t.Errorf("solve says %+v, verify %+v", line, verified)
	}
	s.has(s.run(0, "solve flat.toml -o b.replay").stdout, "racer finished in", "b.replay")
	if s.read("a.replay") != s.read("b.replay") {
		t.Error("two runs differ")
	}
	s.run(0, "solve flat.toml -o traced.replay --trace")
	if len(s.read("traced.replay")) <= len(s.read("a.replay")) {
		t.Error("--trace added nothing")
	}
}

func TestSolveWithNoRouteSaysHowFarItGotAndWritesNothing(t *testing.T) {
	s := newShell(t)
	s.write("shut.toml", "map = '''\n...#..\nS..#.G\n######\n'''")
	s.has(s.run(1, "solve shut.toml --bot rookie -o a.replay").stdout, "impossible", "rookie", "column 2, row 1")
	if line := jsonLines[solved](s, s.run(1, "solve shut.toml --json").stdout)[0]; line.Finished || !line.Impossible || len(line.Closest) != 2 {
		t.Errorf("got %+v", line)
	}
	if _, err := os.Stat("a.replay"); err == nil {
		t.Error("a replay was written")
	}
}

func TestSolveRefusesUnusableInput(t *testing.T) {
	s := newShell(t)
	s.has(s.run(2, "solve flat.toml --bot wizard").stderr, "wizard", "rookie")
	s.has(s.run(2, "solve missing.toml").stderr, "missing.toml")
	s.has(s.run(2, "solve flat.toml -o nowhere/a.replay").stderr, "nowhere")
	s.has(s.run(2, "solve flat.toml -o flat.toml").stderr, "same file")
}
