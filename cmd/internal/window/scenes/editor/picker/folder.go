package picker

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/domain/levelfile"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// maxEntries is how much of a folder is shown.
const maxEntries = 20_000

// listing is the level files and the folders in a folder, without hidden ones.
type listing struct {
	files, folders []string
	cut            bool
}

func list(store storage.Store, folder string) (listing, error) {
	entries, err := store.List(folder)
	if err != nil {
		return listing{}, err
	}
	l := listing{cut: len(entries) > maxEntries}
	for _, entry := range entries[:min(len(entries), maxEntries)] {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."):
		case entry.IsDir() || entry.Type()&os.ModeSymlink != 0 && isFolder(store, filepath.Join(folder, name)):
			l.folders = append(l.folders, name)
		case safe.HasExtension(name, levelfile.Extension):
			l.files = append(l.files, name)
		}
	}
	for _, names := range [][]string{l.files, l.folders} {
		slices.SortFunc(names, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	}
	return l, nil
}

func isFolder(store storage.Store, path string) bool {
	info, err := store.Stat(path)
	return err == nil && info.IsDir()
}

// resolve turns typed text into the absolute path of a folder or a level file.
func resolve(store storage.Store, folder, typed string, mustExist bool) (path string, folderNamed bool, err error) {
	path = strings.TrimSpace(typed)
	if path == "" {
		return "", false, errors.New("the name is empty")
	}
	if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(path, "~/")) {
		path = home + path[1:]
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(folder, path)
	}
	if path = filepath.Clean(path); isFolder(store, path) {
		return path, true, nil
	}
	if _, err := store.Stat(path); err == nil && mustExist {
		return path, false, nil
	}
	if !safe.HasExtension(path, levelfile.Extension) {
		path += levelfile.Extension
	}
	if mustExist {
		_, err = store.Stat(path)
	}
	return path, false, err
}
