//go:build unix

package folder

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
)

func show(folder string) error {
	command := exec.Command("xdg-open", folder)
	if runtime.GOOS == "darwin" {
		command = exec.Command("open", folder)
		if filepath.Ext(folder) != "" { // it may be an application, which open would start
			command = exec.Command("open", "-R", folder)
		}
	}
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // Ctrl-C in the game's terminal is not for it
	if err := command.Run(); err != nil {
		return fmt.Errorf("%s failed: %w", command.Args[0], err)
	}
	return nil
}
