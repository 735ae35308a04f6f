//go:build unix

package safe_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/ghostline-game/ghostline/replays/safe"
)

func TestANewFileFollowsTheUmaskAndAnOldOneKeepsItsMode(t *testing.T) {
	for umask, fresh := range map[int]fs.FileMode{0o077: 0o600, 0o002: 0o664} {
		path, before := filepath.Join(t.TempDir(), strings.Repeat("n", 255)), syscall.Umask(umask)
		for _, want := range []fs.FileMode{fresh, 0o646} {
			err := safe.WriteFile(path, nil)
			if info, statErr := os.Stat(path); err != nil || statErr != nil || info.Mode() != want {
				t.Errorf("umask %o: got %v, %v, want %v", umask, info, err, want)
			}
			if err := os.Chmod(path, 0o646); err != nil {
				t.Error(err)
			}
		}
		syscall.Umask(before)
	}
}

func TestAReadOnlyFileIsNeverReplaced(t *testing.T) {
	folder := t.TempDir()
	path, link := filepath.Join(folder, "file"), filepath.Join(folder, "link")
	if err := errors.Join(os.WriteFile(path, []byte("old"), 0o444), os.Symlink(path, link)); err != nil {
		t.Fatal(err)
	}
	for _, err := range []error{safe.CheckWritable(path), safe.WriteFile(path, nil), safe.WriteFile(link, nil)} {
		if err == nil || !strings.Contains(err.Error(), "read-only") {
			t.Errorf("got %v", err)
		}
	}
	if got, _ := os.ReadFile(path); string(got) != "old" {
		t.Errorf("the file holds %q", got)
	}
}
