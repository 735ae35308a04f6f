package safe

import (
	"errors"
	"io/fs"
	"testing"
	"testing/synctest"
)

func TestARenameIsRetriedOnlyWhileItIsBlockedAndNotForEver(t *testing.T) {
	blocked := errors.New("blocked")
	for _, c := range []struct {
		failures, attempts int
		failure, want      error
	}{{3, 4, blocked, nil}, {99, 10, blocked, blocked}, {99, 1, fs.ErrNotExist, fs.ErrNotExist}} {
		synctest.Test(t, func(t *testing.T) {
			attempts := 0
			err := retry(func() error {
				if attempts++; attempts <= c.failures {
					return c.failure
				}
				return nil
			}, func(err error) bool { return errors.Is(err, blocked) })
			if !errors.Is(err, c.want) || attempts != c.attempts {
				t.Errorf("%+v: got %v after %d attempts", c, err, attempts)
			}
		})
	}
}
