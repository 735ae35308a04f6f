package commands_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools/toolstest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/commands"
)

func TestEveryCommandHasHelpWithAnExampleOfItsOwnProgram(t *testing.T) {
	for name, s := range map[string]toolstest.Shell{"game": toolstest.New(t, commands.Game.Run), "ghostline": toolstest.New(t, tools.Ghostline.Run)} {
		listed := regexp.MustCompile(`(?m)^  ([a-z]+)  `).FindAllStringSubmatch(s.Run(0, "--help").Stdout, -1)
		if len(listed) < 7 {
			t.Fatalf("the help lists %v", listed)
		}
		for _, command := range listed {
			_, example, _ := strings.Cut(s.Run(0, command[1]+" --help").Stdout, "Example")
			s.Has(example, "\n    "+name)
		}
	}
}

func TestPaddedTicksAreDecimal(t *testing.T) {
	s := toolstest.New(t, commands.Game.Run)
	s.Record("--ticks 100")
	s.Has(s.Run(2, "export run.replay -o out.gif --from 0900").Stderr, "tick 900 is past the end")
}
