package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

const (
	lockWait = 5 * time.Second
	lockPoll = 5 * time.Millisecond
)

// LockOthersOut keeps other copies of the game from something in the home folder until the lock is closed.
func LockOthersOut(home, name string) (*flock.Flock, error) {
	if err := os.MkdirAll(home, 0o755); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(home, "."+name+".lock"))
	wait, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	_, err := lock.TryLockContext(wait, lockPoll)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, errors.New("another copy of the game is holding " + lock.Path())
	}
	return lock, err
}
