// Package toolstest runs command lines in a scratch folder. Only tests import it.
package toolstest

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The files that a shell starts with.
const (
	FlatLevel = `name = "Flat"
seed = 7
map = '''
........................................
........................................
........................................
........................................
.S....................................G.
########################################
'''`
	RunRight = `[[0, 0, "move", 1000, 0, ""], [70, 0, "jump", 0, 0, "press"], [200, 0, "attack", 0, 0, ""]]`
)

// Shell runs command lines in a scratch folder that holds flat.toml and run.json.
type Shell struct {
	*testing.T
	run func(args []string, stdout, stderr io.Writer) int
}

// New returns a shell for the Run method of a program.
func New(t *testing.T, run func(args []string, stdout, stderr io.Writer) int) Shell {
	t.Chdir(t.TempDir())
	t.Setenv("GHOSTLINE_HOME", t.TempDir())
	s := Shell{t, run}
	s.Write("flat.toml", FlatLevel)
	s.Write("run.json", RunRight)
	return s
}

// Check ends the test on an error.
func (s Shell) Check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// Write makes a file.
func (s Shell) Write(path, text string) {
	s.Check(os.MkdirAll(filepath.Dir(path), 0o700))
	s.Check(os.WriteFile(path, []byte(text), 0o600))
}

// Read returns a file.
func (s Shell) Read(path string) string {
	data, err := os.ReadFile(path)
	s.Check(err)
	return string(data)
}

// Output is what a command printed.
type Output struct{ Stdout, Stderr string }

// Run requires an exit status of a command line whose arguments have no spaces.
func (s Shell) Run(status int, line string) Output {
	s.Helper()
	var stdout, stderr strings.Builder
	if got := s.run(strings.Fields(line), &stdout, &stderr); got != status {
		s.Fatalf("%s: exit status %d, want %d\n%s%s", line, got, status, &stdout, &stderr)
	}
	return Output{stdout.String(), stderr.String()}
}

// Record writes run.replay from flat.toml and run.json.
func (s Shell) Record(flags string) {
	s.Helper()
	s.Run(0, "record flat.toml --commands run.json -o run.replay "+flags)
}

// Edit changes the JSON of run.replay as text, and converts it to another replay.
func (s Shell) Edit(to, before, after string) {
	s.Helper()
	s.Run(0, "convert run.replay edit.json")
	s.Has(s.Read("edit.json"), before)
	s.Write("edit.json", strings.Replace(s.Read("edit.json"), before, after, 1))
	s.Run(0, "convert edit.json "+to)
}

// Has requires a text to hold some pieces.
func (s Shell) Has(text string, pieces ...string) {
	s.Helper()
	for _, piece := range pieces {
		if !strings.Contains(text, piece) {
			s.Errorf("%q is not in:\n%.2000s", piece, text)
		}
	}
}

// JSONLines parses an object from each line.
func JSONLines[T any](s Shell, text string) (values []T) {
	for line := range strings.Lines(text) {
		var value T
		s.Check(json.Unmarshal([]byte(line), &value))
		values = append(values, value)
	}
	return values
}
