package cli_test

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/game/internal/cli"
	"github.com/ghostline-game/ghostline/replays"
)

func TestEveryCommandHasHelpWithAnExample(t *testing.T) {
	s := newShell(t)
	listed := regexp.MustCompile(`(?m)^  ([a-z]+)  `).FindAllStringSubmatch(s.run(0, "--help").stdout, -1)
	if len(listed) < 7 {
		t.Fatalf("the help lists %v", listed)
	}
	for _, command := range listed {
		_, example, _ := strings.Cut(s.run(0, command[1]+" --help").stdout, "Example")
		s.has(example, "\n    game")
	}
}

func TestTheVersionIsPrintedAndStoredInReplays(t *testing.T) {
	s := newShell(t)
	s.record("")
	s.has(s.run(0, "--version").stdout, "Ghostline "+replays.Build())
	s.has(s.run(0, "info run.replay --json").stdout, `"build":"`+replays.Build()+`"`)
}

func TestUnusableInputExitsWithTwoAndNamesTheCause(t *testing.T) {
	s := newShell(t)
	s.record("")
	s.write("bad.json", `[[0, 0, "hop", 0, 0, ""]]`)
	s.write("bad.toml", "map = 'S?G'")
	s.write("empty/notes.txt", "")
	for line, words := range map[string]string{
		"verify":                      "`game verify --help`",
		"verify run.replay --quick":   "--quick",
		"verify run.replay --jobs=-1": "--jobs",
		"verify empty":                "empty: the folder has no .replay files",
		"verify run.replay empty":     "empty: the folder has no .replay files",
		"rerecord empty":              "no .replay files",
		"verify gone.replay":          "gone.replay: ",
		"info caf\xe9,é.replay":       `caf\xe9,é.replay: `,
		"info flat.toml":              "flat.toml: not a Ghostline replay",
		"trace empty":                 "empty: ",
		"convert run.replay out.txt":  "must end in .json or .replay",
		"convert run.json out.replay": "`game record`",

		"record nowhere --commands run.json -o out.replay":                   "`game levels`",
		"record bad.toml --commands run.json -o out.replay":                  "bad.toml:1:",
		"record flat.toml --commands bad.json -o out.replay":                 "bad.json: line 1: entry 1: kind",
		"record flat.toml --commands run.json -o no/out.replay":              "does not exist",
		"record flat.toml --commands run.json -o out.replay --ticks 1296001": "6 hours",
	} {
		s.has(s.run(2, line).stderr, words)
	}
	s.run(2, "info out.replay")
}

func TestAnOutputThatIsAlsoAnInputIsRefused(t *testing.T) {
	s := newShell(t)
	s.record("")
	for _, line := range []string{
		"record flat.toml --commands run.json -o ./run.json", "record flat.toml --commands run.json -o flat.toml", "convert run.replay ./run.replay",
	} {
		s.has(s.run(2, line).stderr, "same file")
	}
	if s.read("run.json") != runRight || s.read("flat.toml") != flatLevel {
		t.Error("an input was overwritten")
	}
}

func TestNamesFromAFileCannotActOnTheTerminal(t *testing.T) {
	s := newShell(t)
	s.write("flat.toml", strings.Replace(flatLevel, "Flat", `\u001b[2J\u009b\nok`, 1))
	s.record("")
	s.edit("run.replay", `"name": "script"`, `"name": "\u001b]0;x\u0007\u202e"`)
	for _, line := range []string{"info run.replay", "info run.replay --json"} {
		out := s.run(0, line).stdout
		if s.has(out, "[2J", "]0;x"); strings.ContainsAny(out, "\x1b\a\u009b\u202e") || strings.Contains(out, "\nok") {
			t.Errorf("game %s printed %q", line, out)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestResultsThatCannotBeWrittenAreAnError(t *testing.T) {
	s := newShell(t)
	s.record("")
	for _, command := range []string{"trace", "info"} {
		var stderr strings.Builder
		if status := cli.Run([]string{command, "run.replay"}, fullDisk{}, &stderr); status != 2 || stderr.String() != "game: no space left\n" {
			t.Errorf("%s: exit status %d with %q", command, status, &stderr)
		}
	}
}

func TestPaddedNumbersAreDecimal(t *testing.T) {
	s := newShell(t)
	s.record("--seed 010 --ticks 0100")
	s.has(s.run(0, "info run.replay --json").stdout, `"seed":10,`, `"ticks":100,`)
	s.has(s.run(2, "export run.replay -o out.gif --from 0900").stderr, "tick 900 is past the end")
	s.has(s.run(2, "verify run.replay --jobs many").stderr, `--jobs: "many" is not a whole number`)
}
