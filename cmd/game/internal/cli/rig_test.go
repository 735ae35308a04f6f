package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/game/internal/cli"
)

const (
	flatLevel = `name = "Flat"
seed = 7
map = '''
........................................
........................................
........................................
........................................
.S....................................G.
########################################
'''`
	runRight = `[[0, 0, "move", 1000, 0, ""], [70, 0, "jump", 0, 0, "press"], [200, 0, "attack", 0, 0, ""]]`
)

// shell runs command lines in a scratch folder that holds flat.toml and run.json.
type shell struct{ *testing.T }

func newShell(t *testing.T) shell {
	t.Chdir(t.TempDir())
	t.Setenv("GHOSTLINE_HOME", t.TempDir())
	s := shell{t}
	s.write("flat.toml", flatLevel)
	s.write("run.json", runRight)
	return s
}

func (s shell) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s shell) write(path, text string) {
	s.check(os.MkdirAll(filepath.Dir(path), 0o700))
	s.check(os.WriteFile(path, []byte(text), 0o600))
}

func (s shell) read(path string) string {
	data, err := os.ReadFile(path)
	s.check(err)
	return string(data)
}

type output struct{ stdout, stderr string }

// run requires an exit status of a command line whose arguments have no spaces.
func (s shell) run(status int, line string) output {
	s.Helper()
	var stdout, stderr strings.Builder
	if got := cli.Run(strings.Fields(line), &stdout, &stderr); got != status {
		s.Fatalf("game %s: exit status %d, want %d\n%s%s", line, got, status, &stdout, &stderr)
	}
	return output{stdout.String(), stderr.String()}
}

// record writes run.replay from flat.toml and run.json.
func (s shell) record(flags string) {
	s.Helper()
	s.run(0, "record flat.toml --commands run.json -o run.replay "+flags)
}

// edit changes the JSON of run.replay as text, and converts it to another replay.
func (s shell) edit(to, before, after string) {
	s.Helper()
	s.run(0, "convert run.replay edit.json")
	s.has(s.read("edit.json"), before)
	s.write("edit.json", strings.Replace(s.read("edit.json"), before, after, 1))
	s.run(0, "convert edit.json "+to)
}

func (s shell) has(text string, pieces ...string) {
	s.Helper()
	for _, piece := range pieces {
		if !strings.Contains(text, piece) {
			s.Errorf("%q is not in:\n%.2000s", piece, text)
		}
	}
}

// jsonLines parses an object from each line.
func jsonLines[T any](s shell, text string) (values []T) {
	for line := range strings.Lines(text) {
		var value T
		s.check(json.Unmarshal([]byte(line), &value))
		values = append(values, value)
	}
	return values
}
