package console

import (
	"strings"

	"golang.org/x/sys/windows"
)

// showBox waits for the player, since the box belongs to this process.
func showBox(text string) {
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(strings.ReplaceAll(text, "\x00", "")), windows.StringToUTF16Ptr(title),
		windows.MB_OK|windows.MB_ICONERROR|windows.MB_SETFOREGROUND) // there is nowhere left to report a failure
}
