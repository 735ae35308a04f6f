// Package console gets the program's words to whoever started it: through the
// terminal or pipe if there is one, and in a message box after a double-click.
package console

import (
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"golang.org/x/term"
)

const (
	title = "Ghostline"
	// maxAlertRunes keeps a box smaller than the screen.
	maxAlertRunes = 1200
)

// Run runs a command line on the process's own streams and returns its exit
// status. If a desktop started it and it fails, a box shows why.
func Run(args []string, program func(args []string, stdout, stderr io.Writer) int) int {
	Attach()
	// A desktop passes nothing, or the whole paths of the files to open.
	if len(args) > 0 && !filepath.IsAbs(args[0]) || heard() {
		return program(args, os.Stdout, os.Stderr)
	}
	var said strings.Builder
	status := program(args, os.Stdout, io.MultiWriter(&said, os.Stderr))
	if status != 0 {
		Alert(said.String())
	}
	return status
}

var alerted sync.Once

// Alert shows why the program is ending in the system's message box, unless
// somebody reads standard error. Only the first call shows anything.
func Alert(text string) {
	if heard() {
		return
	}
	if runes := []rune(text); len(runes) > maxAlertRunes {
		text = string(runes[:maxAlertRunes]) + "…"
	}
	alerted.Do(func() { showBox(strings.TrimSpace(text)) })
}

// heard reports whether standard error leads to a person or a script. A file does
// only on Windows: other desktops send every program's errors to one.
func heard() bool {
	info, err := os.Stderr.Stat()
	if err != nil {
		return false
	}
	return info.Mode()&os.ModeNamedPipe != 0 || runtime.GOOS == "windows" && info.Mode().IsRegular() ||
		term.IsTerminal(int(os.Stderr.Fd()))
}
