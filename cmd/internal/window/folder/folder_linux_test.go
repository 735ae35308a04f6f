package folder_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/window/folder"
)

// fileManager makes a script the only program there is.
func fileManager(t *testing.T, script string) {
	programs := t.TempDir()
	t.Setenv("PATH", programs)
	if err := os.WriteFile(filepath.Join(programs, "xdg-open"), []byte("#!/bin/sh\n"+script+"\n"), 0o755); err != nil {
		t.Fatal(err)
	}
}

func TestTheFileManagerGetsOneArgumentAndItIsAFolder(t *testing.T) {
	home, elsewhere := t.TempDir(), t.TempDir()
	shown, awkward := filepath.Join(elsewhere, "shown"), `-a "b" $(c); #d %20 é`
	t.Setenv("SHOWN", shown)
	t.Chdir(home)
	fileManager(t, `printf '%s|' "$@" >"$SHOWN"`)
	for _, c := range []struct{ name, path, want string }{
		{"an awkward name", awkward, filepath.Join(home, awkward)},
		{"a folder of ours that is not made yet", filepath.Join(home, "levels"), filepath.Join(home, "levels")},
		{"a missing folder elsewhere", filepath.Join(elsewhere, "gone", "too"), elsewhere},
		{"a file", shown, elsewhere},
	} {
		err := folder.Opener(home)(t.Context(), c.path)
		if got, _ := os.ReadFile(shown); err != nil || string(got) != c.want+"|" {
			t.Errorf("%s: the arguments were %q (%v), want %q", c.name, got, err, c.want)
		}
	}
}

func TestARefusalIsAnError(t *testing.T) {
	fileManager(t, "exit 3")
	if err := folder.Opener(t.TempDir())(t.Context(), "."); err == nil || !strings.Contains(err.Error(), "xdg-open") {
		t.Errorf("got %v", err)
	}
}

func TestAFileManagerThatStaysOpenDoesNotKeepTheGameFromEnding(t *testing.T) {
	fileManager(t, "/bin/sleep 1; exit 3")
	ended, end := context.WithCancel(t.Context())
	end()
	if err := folder.Opener(t.TempDir())(ended, "."); err != nil {
		t.Errorf("the game waited, and got %v", err)
	}
}
