package picker

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
)

func sampleFolder(t *testing.T) string {
	folder := t.TempDir()
	for _, name := range []string{"b.toml", "A.TOML", "C.toml", ".hidden.toml", "notes.txt", "more/x.toml"} {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, nil, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestAFolderListsItsLevelsAndFoldersInOrder(t *testing.T) {
	l, err := list(storage.OnDisk(""), sampleFolder(t))
	if err != nil || !slices.Equal(l.files, []string{"A.TOML", "b.toml", "C.toml"}) || !slices.Equal(l.folders, []string{"more"}) {
		t.Errorf("got %+v, %v", l, err)
	}
}

func TestTypedNamesLeadToFilesAndFolders(t *testing.T) {
	folder := sampleFolder(t)
	for _, c := range []struct {
		typed, want         string
		mustExist, isFolder bool
	}{
		{typed: " new ", want: "new.toml"},
		{typed: "notes.txt", want: "notes.txt.toml"},
		{typed: "notes.txt", want: "notes.txt", mustExist: true},
		{typed: "more/x", want: "more/x.toml", mustExist: true},
		{typed: filepath.Join(folder, "more"), want: "more", isFolder: true},
	} {
		path, isFolder, err := resolve(storage.OnDisk(""), folder, c.typed, c.mustExist)
		if err != nil || path != filepath.Join(folder, c.want) || isFolder != c.isFolder {
			t.Errorf("%q: got %q, %v, %v", c.typed, path, isFolder, err)
		}
	}
	for _, typed := range []string{" ", "absent"} {
		if _, _, err := resolve(storage.OnDisk(""), folder, typed, true); err == nil {
			t.Errorf("%q was accepted", typed)
		}
	}
}
