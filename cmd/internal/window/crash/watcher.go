//go:build !js

package crash

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/ghostline-game/ghostline/cmd/internal/window/console"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// watcherVariable holds the data folder, in a process that is to be the watcher.
const watcherVariable = "GHOSTLINE_WATCH_FOR_CRASH"

// The watcher takes over here and not in main, so that it works in whatever
// program calls Guard, and does not wait for the engine to load.
func init() {
	if home := os.Getenv(watcherVariable); home != "" {
		watch(home)
		os.Exit(0)
	}
}

// startWatcher returns a function that ends the watcher and waits for it. It also
// ends by itself when this process does, for whatever reason.
func startWatcher(home string) (dismiss func(), err error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	reports, reporter, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer reports.Close()
	defer reporter.Close() // the runtime keeps a copy

	watcher := exec.Command(self)
	watcher.Env = append(os.Environ(), watcherVariable+"="+home)
	watcher.Stdin, watcher.SysProcAttr = reports, withoutConsole()
	if _, err := os.Stderr.Stat(); err == nil {
		watcher.Stderr = os.Stderr
	}
	if err := watcher.Start(); err != nil {
		return nil, err
	}
	if err := debug.SetCrashOutput(reporter, debug.CrashOptions{}); err != nil {
		return nil, errors.Join(err, watcher.Process.Release())
	}
	return func() {
		if debug.SetCrashOutput(nil, debug.CrashOptions{}) == nil {
			_ = watcher.Wait() // it has nothing to report
		}
	}, nil
}

// watch waits for the game to end. Anything that comes down the pipe is a crash.
func watch(home string) {
	signal.Ignore(os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT) // they are meant for the game
	console.Attach()
	report, _ := io.ReadAll(io.LimitReader(os.Stdin, maxReportBytes))
	if len(report) == 0 {
		return
	}
	_, _ = io.Copy(io.Discard, os.Stdin)
	where := keep(home, report)
	fmt.Fprintln(os.Stderr, "game: crashed.", where)
	cause, _, _ := bytes.Cut(bytes.TrimSpace(report), []byte("\n"))
	console.Alert(fmt.Sprintf("Ghostline crashed.\n\n%s\n\n%.300s", where, safe.Text(string(cause))))
}
