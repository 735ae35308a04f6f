// Package storage is the one way to a player's data. Settings, runs, levels and
// journals all go through a [Store], which is the disk on a desktop and
// IndexedDB in a browser.
package storage

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"time"
)

// Store keeps files under paths. Folders come into being with their first file.
// Methods are safe for concurrent use and may be slow, so scenes call them from
// jobs. Errors are as those of package os, with [fs.ErrNotExist] for what is absent.
type Store interface {
	// Read returns an ordinary file of at most limit bytes.
	Read(path string, limit int) ([]byte, error)
	Stat(path string) (fs.FileInfo, error)
	// List returns what a folder holds, in the order of the names.
	List(path string) ([]fs.DirEntry, error)
	// Write replaces a file whole or not at all, and returns once it would survive a power cut.
	Write(path string, data io.Reader) error
	// WritePrivate is Write for a secret: other users of the computer cannot read a file that it makes.
	WritePrivate(path string, data io.Reader) error
	// Append adds to a file, whole or not at all. It is quick, and survives the death of the game.
	Append(path string, data []byte) error
	// Remove deletes a file. One that is already gone is no error.
	Remove(path string) error
	// TryLock keeps other copies of the game from a path, or fails with [ErrLocked].
	TryLock(path string) (io.Closer, error)
}

// ErrLocked says that another copy of the game holds a lock.
var ErrLocked = errors.New("another copy of the game is using this")

// ErrFull says that a browser has no more room for the game.
var ErrFull = errors.New("the browser's storage is full; delete some runs in Replays, or free some space")

// Home is a player's data folder.
type Home struct {
	Store
	Folder string
	// Fleeting says that nothing outlasts the game, as in a browser that refuses storage.
	Fleeting bool
}

// Path is the path of something in the folder.
func (h Home) Path(names ...string) string { return filepath.Join(h.Folder, filepath.Join(names...)) }

// Lock waits a few seconds for other copies of the game to finish with a part of the folder.
func (h Home) Lock(part string) (io.Closer, error) {
	const patience, poll = 5 * time.Second, 5 * time.Millisecond
	for start := time.Now(); ; time.Sleep(poll) {
		if lock, err := h.TryLock(h.Path("." + part + ".lock")); !errors.Is(err, ErrLocked) || time.Since(start) > patience {
			return lock, err
		}
	}
}
