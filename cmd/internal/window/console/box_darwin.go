package console

import "os/exec"

// showBox passes the text as an argument of the script, so it is never read as code.
func showBox(text string) {
	_ = exec.Command("/usr/bin/osascript",
		"-e", "on run argv", "-e", "activate",
		"-e", "display alert (item 1 of argv) message (item 2 of argv) as critical",
		"-e", "end run", title, text).Start() // there is nowhere left to report a failure
}
