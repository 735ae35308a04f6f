package commands_test

import (
	"fmt"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools/toolstest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/commands"
)

func TestSmallFilesThatTogetherUnpackPastTheLimitAreRefused(t *testing.T) {
	s := toolstest.New(t, commands.Game.Run)
	s.Write("run.json", "[]")
	s.Record("--trace --ticks 100000") // 800 KB unpacked
	for i := range 130 {
		s.Write(fmt.Sprintf("field/%d.replay", i), s.Read("run.replay"))
	}
	for _, line := range []string{"play flat.toml --ghost field", "watch field", "export field -o race.gif"} {
		s.Has(s.Run(2, line).Stderr, "the limit of 96 MB")
	}
}

func TestAnUnusableGhostOutranksOneThatDiverges(t *testing.T) {
	s := toolstest.New(t, commands.Game.Run)
	s.Record("")
	s.Edit("wrong.replay", `"move",1000`, `"move",-1000`)
	s.Has(s.Run(1, "play flat.toml --ghost wrong.replay").Stderr, "wrong.replay: diverged")
	s.Has(s.Run(2, "play flat.toml --ghost wrong.replay --ghost run.json").Stderr, "run.json: not a Ghostline replay")
}
