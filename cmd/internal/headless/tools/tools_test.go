package tools_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools/toolstest"
	"github.com/ghostline-game/ghostline/replays"
)

func TestTheVersionIsPrintedAndStoredInReplays(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Record("")
	s.Has(s.Run(0, "--version").Stdout, "Ghostline "+replays.Build())
	s.Has(s.Run(0, "info run.replay --json").Stdout, `"build":"`+replays.Build()+`"`)
}

func TestUnusableInputExitsWithTwoAndNamesTheCause(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Record("")
	s.Write("bad.json", `[[0, 0, "hop", 0, 0, ""]]`)
	s.Write("bad.toml", "map = 'S?G'")
	s.Write("empty/notes.txt", "")
	for line, words := range map[string]string{
		"verify":                      "`ghostline verify --help`",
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
		s.Has(s.Run(2, line).Stderr, words)
	}
	s.Run(2, "info out.replay")
}

func TestAnOutputThatIsAlsoAnInputIsRefused(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Record("")
	for _, line := range []string{
		"record flat.toml --commands run.json -o ./run.json", "record flat.toml --commands run.json -o flat.toml", "convert run.replay ./run.replay",
	} {
		s.Has(s.Run(2, line).Stderr, "same file")
	}
	if s.Read("run.json") != toolstest.RunRight || s.Read("flat.toml") != toolstest.FlatLevel {
		t.Error("an input was overwritten")
	}
}

func TestNamesFromAFileCannotActOnTheTerminal(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Write("flat.toml", strings.Replace(toolstest.FlatLevel, "Flat", `\u001b[2J\u009b\nok`, 1))
	s.Record("")
	s.Edit("run.replay", `"name": "script"`, `"name": "\u001b]0;x\u0007\u202e"`)
	for _, line := range []string{"info run.replay", "info run.replay --json"} {
		out := s.Run(0, line).Stdout
		if s.Has(out, "[2J", "]0;x"); strings.ContainsAny(out, "\x1b\a\u009b\u202e") || strings.Contains(out, "\nok") {
			t.Errorf("game %s printed %q", line, out)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestResultsThatCannotBeWrittenAreAnError(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Record("")
	for _, command := range []string{"trace", "info"} {
		var stderr strings.Builder
		if status := tools.Ghostline.Run([]string{command, "run.replay"}, fullDisk{}, &stderr); status != 2 || stderr.String() != "ghostline: no space left\n" {
			t.Errorf("%s: exit status %d with %q", command, status, &stderr)
		}
	}
}

func TestPaddedNumbersAreDecimal(t *testing.T) {
	s := toolstest.New(t, tools.Ghostline.Run)
	s.Record("--seed 010 --ticks 0100")
	s.Has(s.Run(0, "info run.replay --json").Stdout, `"seed":10,`, `"ticks":100,`)
	s.Has(s.Run(2, "verify run.replay --jobs many").Stderr, `--jobs: "many" is not a whole number`)
}
