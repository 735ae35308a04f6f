package tools

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// catchInterrupt makes Ctrl-C end a context instead of the program, until release.
func catchInterrupt() (interrupt context.Context, release func()) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
}

// uninterrupted does a command's last write. Ctrl-C during it would leave the
// temporary file behind.
func uninterrupted(write func() error) error {
	_, release := catchInterrupt()
	defer release()
	return write()
}
