package transfer

import (
	"io"
	"path/filepath"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
)

// Deliver hands the player a file that is theirs to use outside the game. A desktop
// writes it at path. A browser downloads it under that name, and keeps nothing.
func Deliver(store storage.Store, path string, data io.Reader) error {
	if !InBrowser {
		return store.Write(path, data)
	}
	whole, err := io.ReadAll(data)
	if err == nil {
		Download(filepath.Base(path), whole)
	}
	return err
}

// Delivered tells the player what [Deliver] has done.
func Delivered(path string) string {
	if InBrowser {
		return "Downloaded " + filepath.Base(path)
	}
	return "Saved " + path
}
