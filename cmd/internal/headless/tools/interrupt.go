package tools

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// catchInterrupt makes Ctrl-C end a context instead of the program, until release.
func catchInterrupt() (interrupt context.Context, release func()) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
}

// grace is how long work that is under way may go on after Ctrl-C.
const grace = 200 * time.Millisecond

// unlessStopped gives up on work that outlasts ctx by more than the grace. A
// simulation cannot be stopped from outside, so it is left to end with the
// program, and must write nothing.
func unlessStopped[T any](ctx context.Context, work func() T) (result T, done bool) {
	finished := make(chan T, 1)
	go func() { finished <- work() }()
	select {
	case result = <-finished:
		return result, true
	case <-ctx.Done():
	}
	select {
	case result = <-finished:
		return result, true
	case <-time.After(grace):
		return result, false
	}
}
