//go:build !js

// Package folder shows folders in the system's file manager.
package folder

import (
	"context"
	"os"
	"path/filepath"
	"time"
)

// patience is how long a refusal may take. Some file managers return only when
// they are closed, so one that is still running by then has worked.
const patience = 3 * time.Second

// Opener returns the function that shows a folder, or nil on a system with no
// folders. A missing folder is made if it is in the data folder home; otherwise the
// nearest one above it is shown. So a file is never opened, whatever it is named.
func Opener(home string) func(ctx context.Context, path string) error {
	return func(ctx context.Context, path string) error {
		path, err := filepath.Abs(path) // which also keeps it from looking like a flag or a URL
		if err != nil {
			return err
		}
		if inner, err := filepath.Rel(home, path); err == nil && filepath.IsLocal(inner) {
			_ = os.MkdirAll(path, 0o755) // if not, one above it is shown
		}
		result := make(chan error, 1)
		go func() { result <- show(nearestFolder(path)) }()
		select {
		case err := <-result:
			return err
		case <-time.After(patience):
		case <-ctx.Done():
		}
		return nil
	}
}

func nearestFolder(path string) string {
	for path != filepath.Dir(path) {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			break
		}
		path = filepath.Dir(path)
	}
	return path
}
