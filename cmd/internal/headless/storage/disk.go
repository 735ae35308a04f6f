package storage

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/ghostline-game/ghostline/replays/safe"
)

// OnDisk is a data folder in the computer's own file system.
func OnDisk(folder string) Home { return Home{Store: disk{}, Folder: folder} }

type disk struct{}

func (disk) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }

func (disk) List(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }

func (disk) Read(path string, limit int) ([]byte, error) {
	// Opening a pipe would wait for ever.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, safe.InFile(path, errors.New("this is a folder or a device, not an ordinary file"))
	}
	return safe.ReadFile(path, limit)
}

func (disk) Write(path string, data io.Reader) error {
	if err := makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	defer flush(filepath.Dir(path))
	return safe.WriteFrom(path, data)
}

func (d disk) WritePrivate(path string, data io.Reader) error {
	if err := makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	empty, err := os.OpenFile(path, os.O_CREATE, 0o600) // whose mode Write keeps
	if err != nil {
		return err
	}
	return cmp.Or(empty.Close(), d.Write(path, data))
}

func (disk) Append(path string, data []byte) error {
	if err := makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	written, err := file.Write(data)
	if info, statErr := file.Stat(); err != nil && written > 0 && statErr == nil {
		err = errors.Join(err, os.Truncate(path, info.Size()-int64(written)))
	}
	return errors.Join(err, file.Close())
}

func (disk) Remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (disk) TryLock(path string) (io.Closer, error) {
	if err := makeFolder(filepath.Dir(path)); err != nil {
		return nil, err
	}
	lock := flock.New(path)
	if got, err := lock.TryLock(); !got {
		return nil, cmp.Or(err, ErrLocked)
	}
	return lock, nil
}

// makeFolder flushes each folder that gains one, so that a power cut leaves the whole path.
func makeFolder(path string) error {
	parent := filepath.Dir(path)
	if _, err := os.Stat(path); err == nil || parent == path {
		return err
	}
	if err := makeFolder(parent); err != nil {
		return err
	}
	defer flush(parent)
	return os.MkdirAll(path, 0o777) // unlike Mkdir, content to have lost a race
}

func flush(folder string) {
	if opened, err := os.Open(folder); err == nil {
		_ = opened.Sync() // Windows cannot flush a folder, and its rename is already written through
		opened.Close()
	}
}
