//go:build unix

package crash

import "syscall"

func withoutConsole() *syscall.SysProcAttr { return nil }
