package crash

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/window/console"
)

func recurse(n int) int { return recurse(n+1) + 1 } //nolint:staticcheck // it is meant to overflow

// endings are ways for a window to end.
var endings = map[string]func() error{
	"clean":     func() error { return nil },
	"killed":    func() error { self, _ := os.FindProcess(os.Getpid()); _ = self.Kill(); select {} },
	"error":     func() error { return errors.New("no OpenGL \x1b[2J") },
	"panic":     func() error { panic("on the main goroutine") },
	"goroutine": func() error { go panic("on another goroutine"); select {} },
	"fatal":     func() error { new(sync.Mutex).Unlock(); return nil },
	"overflow":  func() error { debug.SetMaxStack(1 << 20); return fmt.Errorf("%d", recurse(0)) },
}

// TestMain stands in for the game when a test runs this program again.
func TestMain(m *testing.M) {
	ending := endings[os.Getenv("ENDING")]
	if ending == nil {
		os.Exit(m.Run())
	}
	os.Exit(console.Run(os.Args[1:], func(args []string, _, stderr io.Writer) int {
		err := errors.New("that file cannot be opened")
		if len(args) == 0 {
			err = Guard(os.Getenv("DATA"), ending)
		}
		if err != nil {
			fmt.Fprintln(stderr, err)
			return 2
		}
		return 0
	}))
}

// game returns a command whose only other program is a message box, which writes
// its text to the file box.
func game(t *testing.T, ending, home string, args ...string) (command *exec.Cmd, box string) {
	programs := t.TempDir()
	box = filepath.Join(programs, "box")
	if err := os.WriteFile(filepath.Join(programs, "zenity"), []byte("#!/bin/sh\necho \"$@\" >\"$BOX\"\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	command = exec.Command(os.Args[0], args...)
	command.Env = append(os.Environ(), "ENDING="+ending, "DATA="+home, "PATH="+programs, "BOX="+box)
	return command, box
}

func TestEveryKindOfFailureLeavesALogAndSaysWhere(t *testing.T) {
	for ending, cause := range map[string]string{
		"error": "no OpenGL", "panic": "panic: on the main goroutine", "goroutine": "panic: on another goroutine",
		"fatal": "sync.fatal", "overflow": "crash.recurse",
	} {
		t.Run(ending, func(t *testing.T) {
			home := filepath.Join(t.TempDir(), "not made yet")
			command, _ := game(t, ending, home)
			said, err := command.CombinedOutput()
			path := Unseen(home)
			log, _ := os.ReadFile(path)
			if err == nil || !strings.Contains(string(log), cause) || !strings.Contains(string(log), runtime.GOARCH) {
				t.Errorf("the game ended with %v, and its log is %q", err, log)
			}
			if path == "" || !strings.Contains(string(said), "The log is "+path) {
				t.Errorf("the log is %q, and the game said %q", path, said)
			}
		})
	}
}

func TestARunWithNoFaultLeavesNothing(t *testing.T) {
	for _, ending := range []string{"clean", "killed"} {
		home := t.TempDir()
		command, _ := game(t, ending, home)
		said, _ := command.CombinedOutput() // which waits for the watcher too, as it shares the pipe
		if left, err := os.ReadDir(home); err != nil || len(left) > 0 || len(said) > 0 {
			t.Errorf("a %s game left %v (%v) and said %q", ending, left, err, said)
		}
	}
}

func TestACrashWithNowhereToWriteSaysSo(t *testing.T) {
	command, _ := game(t, "panic", os.Args[0]) // a file, where a folder should be
	if said, _ := command.CombinedOutput(); !strings.Contains(string(said), "No log could be written") {
		t.Errorf("the game said %q", said)
	}
}

func TestABoxShowsOnlyWhenNobodyReadsStandardError(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux's box is a program that a test can replace")
	}
	for _, c := range []struct {
		ending, argument string
		piped            bool
		want             string
	}{
		{"panic", "", true, ""},
		{"error", "", true, ""},
		{"clean", "verify", false, ""},
		{"panic", "", false, "logs/crash-"},
		{"error", "", false, "no OpenGL"},
		{"clean", "/dropped.replay", false, "that file cannot be opened"},
	} {
		command, box := game(t, c.ending, t.TempDir(), strings.Fields(c.argument)...)
		if c.piped {
			command.Stderr = io.Discard
		}
		if command.Run() == nil {
			t.Errorf("%+v: the game did not fail", c)
		}
		patience := time.Minute
		if c.want == "" {
			patience = 200 * time.Millisecond
		}
		var shown []byte
		for deadline := time.Now().Add(patience); len(shown) == 0 && time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
			shown, _ = os.ReadFile(box)
		}
		if !strings.Contains(string(shown), c.want) || c.want == "" && len(shown) > 0 || strings.Contains(string(shown), "\x1b") {
			t.Errorf("%+v: the box shows %q", c, shown)
		}
	}
}
