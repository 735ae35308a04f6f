package store

import (
	"fmt"
	"os"
	"path/filepath"
)

// Home returns the folder of the player's data: $GHOSTLINE_HOME, or else
// ghostline in the OS's config folder. The folder need not exist yet.
func Home() (string, error) {
	if home := os.Getenv("GHOSTLINE_HOME"); home != "" {
		return filepath.Abs(home)
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("no folder for settings and runs (%w); set GHOSTLINE_HOME to one", err)
	}
	return filepath.Join(config, "ghostline"), nil
}
