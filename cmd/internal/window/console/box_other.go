//go:build !windows && !darwin

package console

import (
	"os/exec"
	"strings"
)

// showBox uses a program that most desktops have, since X11 has no box of its own.
// With neither, the log and the notice at the next start remain.
func showBox(text string) {
	if exec.Command("zenity", "--error", "--no-markup", "--title="+title, "--text="+strings.ReplaceAll(text, `\`, `\\`)).Start() != nil {
		_ = exec.Command("xmessage", "-center", "-title", title, text).Start()
	}
}
