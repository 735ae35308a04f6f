package replays

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/ghostline-game/ghostline/replays/safe"
)

// ErrNoReplays is wrapped by the error for a folder that holds none.
var ErrNoReplays = errors.New("the folder has no " + Extension + " files")

// Find lists the replays that a path means: a file itself, or every *.replay
// beneath a folder and outside any testdata within it, in the order of their
// names. It returns what it found even if some folders could not be read.
// Files with any more extensions that are given count too.
func Find(path string, more ...string) (files []string, err error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, nil // reading it will say what is wrong
	}
	extensions := append([]string{Extension}, more...)
	root := path + string(filepath.Separator) // makes a link to a folder a folder
	_ = filepath.WalkDir(root, func(file string, entry fs.DirEntry, unreadable error) error {
		switch {
		case unreadable != nil:
			err = unreadable
		case entry.IsDir() && entry.Name() == "testdata" && file != root:
			return filepath.SkipDir
		case slices.ContainsFunc(extensions, func(e string) bool { return safe.HasExtension(file, e) }) && isFile(file, entry):
			files = append(files, file)
		}
		return nil
	})
	if err == nil && len(files) == 0 {
		err = safe.InFile(path, ErrNoReplays)
	}
	return files, err
}

// isFile is false for a pipe or a device, whose reading might never end. A
// broken link counts, so that it is reported.
func isFile(path string, entry fs.DirEntry) bool {
	if entry.Type()&fs.ModeSymlink == 0 {
		return entry.Type().IsRegular()
	}
	info, err := os.Stat(path)
	return err != nil || info.Mode().IsRegular()
}
