// Package crash leaves a log when the game cannot start or dies, and says where it is.
//
// No code in a Go process runs after a fatal error, or after a panic on a
// goroutine that does not expect one. So while the window is open, a second copy
// of the program waits for the runtime's report on a pipe.
package crash

import (
	"fmt"
	"os"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/window/console"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// Guard calls open, which runs the window. If that returns an error or the process
// crashes meanwhile, a log is left in the data folder home and the player is told.
// The error that Guard returns names the log.
func Guard(home string, open func() error) error {
	dismiss, err := startWatcher(home)
	if err != nil {
		fmt.Fprintln(os.Stderr, "game: a crash will leave no log:", safe.Text(err.Error()))
		dismiss = func() {}
	}
	err = open()
	dismiss() // not deferred: a panic is reported only after deferred calls have run
	if err == nil {
		return nil
	}
	where := keep(home, []byte(err.Error()+"\n"))
	console.Alert("Ghostline had to stop: " + safe.Text(err.Error()) + "\n\n" + where)
	return fmt.Errorf("%w. %s", err, where)
}

// keep writes a log, and returns a sentence that says where, or why there is none.
func keep(home string, report []byte) string {
	path, err := write(home, report, time.Now())
	if err != nil {
		return safe.Text("No log could be written: " + err.Error())
	}
	return safe.Text("The log is " + path)
}
