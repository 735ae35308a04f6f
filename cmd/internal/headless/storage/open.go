//go:build !js

package storage

import (
	"fmt"
	"os"
	"path/filepath"
)

// Open returns the player's data folder: $GHOSTLINE_HOME, or else ghostline in
// the system's config folder. It need not exist yet.
func Open() (Home, error) {
	if folder := os.Getenv("GHOSTLINE_HOME"); folder != "" {
		folder, err := filepath.Abs(folder)
		return OnDisk(folder), err
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return Home{}, fmt.Errorf("no folder for settings and runs (%w); set GHOSTLINE_HOME to one", err)
	}
	return OnDisk(filepath.Join(config, "ghostline")), nil
}
