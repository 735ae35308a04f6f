package store

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/cespare/xxhash/v2"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

const maxIndexBytes = 256 << 20

// index remembers the runs of a folder that have been verified, so that each is
// simulated once. Its file is only a cache: one that is missing, torn or made
// by another build is ignored, and a failure to write it costs only time.
type index struct {
	path string

	mutex   sync.Mutex
	entries map[string]indexEntry // by file name; nil until loaded
	changed bool
}

// indexEntry holds for as long as the file has the same size and date.
type indexEntry struct {
	Size, Modified int64
	Run            Run
}

func (l *Library) index(f folder) *index {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.indexes[f] == nil {
		l.indexes[f] = &index{path: filepath.Join(l.home, "cache", string(f.category), f.name)}
	}
	return l.indexes[f]
}

// lock takes the mutex, and reads the file the first time.
func (x *index) lock() {
	x.mutex.Lock()
	if x.entries != nil {
		return
	}
	x.entries = map[string]indexEntry{}
	data, err := safe.ReadFile(x.path, maxIndexBytes)
	if err != nil || len(data) < 8 || binary.LittleEndian.Uint64(data) != indexSum(data[8:]) {
		return
	}
	if gob.NewDecoder(bytes.NewReader(data[8:])).Decode(&x.entries) != nil {
		clear(x.entries)
	}
}

// indexSum also covers what a run's entry depends on besides its file.
func indexSum(data []byte) uint64 {
	sum := xxhash.New()
	fmt.Fprintf(sum, "%s %v %#v", replays.Build(), domain.StandardTuning(), Run{})
	_, _ = sum.Write(data) // a hash cannot fail
	return sum.Sum64()
}

func (x *index) get(info os.FileInfo) (Run, bool) {
	x.lock()
	defer x.mutex.Unlock()
	entry, found := x.entries[info.Name()]
	return entry.Run, found && entry.Size == info.Size() && entry.Modified == info.ModTime().UnixNano()
}

func (x *index) put(info os.FileInfo, run Run) {
	x.lock()
	defer x.mutex.Unlock()
	x.entries[info.Name()], x.changed = indexEntry{info.Size(), info.ModTime().UnixNano(), run}, true
}

func (x *index) forget(name string) {
	x.lock()
	defer x.mutex.Unlock()
	delete(x.entries, name)
	x.changed = true
}

// save writes what has changed, keeping only the files with these sorted names.
func (x *index) save(names []string) {
	x.lock()
	defer x.mutex.Unlock()
	if !x.changed {
		return
	}
	x.changed = false
	maps.DeleteFunc(x.entries, func(name string, _ indexEntry) bool {
		_, found := slices.BinarySearch(names, name)
		return !found
	})
	var body bytes.Buffer
	if gob.NewEncoder(&body).Encode(x.entries) == nil {
		writeCache(x.path, append(binary.LittleEndian.AppendUint64(nil, indexSum(body.Bytes())), body.Bytes()...))
	}
}

// writeCache is neither atomic nor checked, since whatever reads a cache verifies it.
func writeCache(path string, data []byte) {
	if os.MkdirAll(filepath.Dir(path), 0o755) == nil {
		_ = os.WriteFile(path, data, 0o644)
	}
}
