package cli_test

import (
	"fmt"
	"testing"
)

func TestSmallFilesThatTogetherUnpackPastTheLimitAreRefused(t *testing.T) {
	s := newShell(t)
	s.write("run.json", "[]")
	s.record("--trace --ticks 100000") // 800 KB unpacked
	for i := range 130 {
		s.write(fmt.Sprintf("field/%d.replay", i), s.read("run.replay"))
	}
	for _, line := range []string{"play flat.toml --ghost field", "watch field", "export field -o race.gif"} {
		s.has(s.run(2, line).stderr, "the limit of 96 MB")
	}
}

func TestAnUnusableGhostOutranksOneThatDiverges(t *testing.T) {
	s := newShell(t)
	s.record("")
	s.edit("wrong.replay", `"move",1000`, `"move",-1000`)
	s.has(s.run(1, "play flat.toml --ghost wrong.replay").stderr, "wrong.replay: diverged")
	s.has(s.run(2, "play flat.toml --ghost wrong.replay --ghost run.json").stderr, "run.json: not a Ghostline replay")
}
