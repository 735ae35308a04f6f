//go:build !js

package storage_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
)

func TestHomeFollowsTheEnvironment(t *testing.T) {
	chosen := t.TempDir()
	t.Setenv("GHOSTLINE_HOME", chosen)
	if home, err := storage.Open(); err != nil || home.Folder != chosen {
		t.Errorf("got %q, %v", home.Folder, err)
	}
	t.Setenv("GHOSTLINE_HOME", "")
	t.Setenv("HOME", chosen)
	config, _ := os.UserConfigDir()
	if home, err := storage.Open(); err != nil || home.Folder != filepath.Join(config, "ghostline") {
		t.Errorf("got %q, %v", home.Folder, err)
	}
}

func TestADiskKeepsTheStoreContract(t *testing.T) { checkContract(t, storage.OnDisk(t.TempDir())) }
