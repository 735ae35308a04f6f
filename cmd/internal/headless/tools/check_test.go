package tools_test

import (
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools/toolstest"
)

type checked struct {
	Verdict    string
	Difficulty int
	Problems   []struct {
		Kind string
		At   [2]int
	}
}

func TestCheckPassesOnlyALevelThatIsFinishableAndHasNoProblem(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Has(s.Run(0, "check flat.toml").Stdout, "finishable, difficulty 1 of 10", "no traps")
	s.Has(s.Run(0, "check flat.toml --json").Stdout, `"problems":[]`)

	s.Write("pit.toml", "map = '''\n.......\n.S...G.\n#%%%###\n#...###\n#...###\n#######\n'''")
	s.Has(s.Run(1, "check pit.toml").Stdout, "finishable", "trap at column", "row 4")
	line := toolstest.JSONLines[checked](s, s.Run(1, "check pit.toml --json").Stdout)[0]
	if line.Verdict != "finishable" || len(line.Problems) != 1 || line.Problems[0].Kind != "trap" || line.Problems[0].At[1] != 4 {
		t.Errorf("got %+v", line)
	}

	s.Write("shut.toml", "map = '''\n...#..\nS..#.G\n######\n'''")
	s.Has(s.Run(1, "check shut.toml").Stdout, "impossible", "column 2, row 1")
	if line := toolstest.JSONLines[checked](s, s.Run(1, "check shut.toml --json").Stdout)[0]; line.Verdict != "impossible" || line.Difficulty != 10 {
		t.Errorf("got %+v", line)
	}
	s.Has(s.Run(2, "check missing.toml").Stderr, "missing.toml")
}
