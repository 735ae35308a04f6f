package crash

import (
	"syscall"

	"golang.org/x/sys/windows"
)

// withoutConsole keeps Windows from opening a console for the watcher of a game that has none.
func withoutConsole() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS}
}
