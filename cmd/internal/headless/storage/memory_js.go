package storage

import (
	"io"
	"io/fs"
	"slices"
	"sync"
	"time"

	"github.com/ghostline-game/ghostline/replays/safe"
)

// memory is the store of a page that is refused any other. It lasts until the page goes.
type memory struct {
	mutex   sync.Mutex
	listing *listing
	files   map[string][]byte
	locks   map[string]bool
}

func newMemory() *memory {
	return &memory{listing: newFolder("/"), files: map[string][]byte{}, locks: map[string]bool{}}
}

func (m *memory) Stat(path string) (fs.FileInfo, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.listing.stat(path)
}

func (m *memory) List(path string) ([]fs.DirEntry, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.listing.list(path)
}

func (m *memory) Read(path string, limit int) ([]byte, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	data, found := m.files[rooted(path)]
	switch {
	case !found:
		return nil, pathError("open", path, fs.ErrNotExist)
	case len(data) > limit:
		return nil, safe.InFile(path, safe.TooLarge(limit))
	}
	return slices.Clone(data), nil
}

func (m *memory) Write(path string, source io.Reader) error {
	data, err := io.ReadAll(source)
	if err != nil {
		return err
	}
	return m.change(path, func([]byte) []byte { return data })
}

func (m *memory) WritePrivate(path string, source io.Reader) error { return m.Write(path, source) }

func (m *memory) Append(path string, data []byte) error {
	return m.change(path, func(old []byte) []byte { return append(old, data...) })
}

func (m *memory) change(path string, edit func(old []byte) []byte) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	key := rooted(path)
	if err := m.listing.mayPut(key); err != nil {
		return pathError("write", path, err)
	}
	m.files[key] = edit(m.files[key])
	m.listing.put(key, int64(len(m.files[key])), time.Now())
	return nil
}

func (m *memory) Remove(path string) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	delete(m.files, rooted(path))
	m.listing.remove(rooted(path))
	return nil
}

func (m *memory) TryLock(path string) (io.Closer, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	key := rooted(path)
	if m.locks[key] {
		return nil, ErrLocked
	}
	m.locks[key] = true
	return newLock(func() error {
		m.mutex.Lock()
		defer m.mutex.Unlock()
		delete(m.locks, key)
		return nil
	}), nil
}
