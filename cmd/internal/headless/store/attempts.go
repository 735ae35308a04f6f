package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// CountAttempt adds one to a level's attempts, however the try ends. The count
// is the length of a file, so adding to it needs no reading, lock or flush.
func (l *Library) CountAttempt(t Track, assisted bool) error {
	if err := appendByte(l.attemptsPath(t, assisted)); err != nil {
		return fmt.Errorf("the attempt was not counted: %w", err)
	}
	return nil
}

func appendByte(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteString(".")
	return errors.Join(err, file.Close())
}

func (l *Library) attempts(t Track, assisted bool) int {
	info, err := os.Stat(l.attemptsPath(t, assisted))
	if err != nil {
		return 0
	}
	return int(info.Size())
}

func (l *Library) attemptsPath(t Track, assisted bool) string {
	return filepath.Join(l.home, "attempts", string(ownCategory(assisted)), t.ID.String())
}
