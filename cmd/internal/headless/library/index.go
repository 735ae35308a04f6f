package library

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/cespare/xxhash/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/pace"
	"github.com/ghostline-game/ghostline/replays/records"
)

const (
	maxIndexBytes = 256 << 20
	// indexPage is how many entries are coded at once, between a browser's turns.
	indexPage = 256
)

// index remembers the runs or marathons of a folder that have been verified, so that each is
// simulated once. Its file is only a cache: one that is missing, torn or made
// by another build is ignored, and a failure to write it costs only time.
type index[T records.Run | records.Marathon] struct {
	store storage.Store
	path  string
	// judge stands for whatever an entry depends on besides its file.
	judge string

	mutex   sync.Mutex
	entries map[string]indexEntry[T] // by file name; nil until loaded
	changed bool
}

// indexEntry holds for as long as the file has the same size and date.
type indexEntry[T any] struct {
	Size, Modified int64
	Run            T
}

func (l *Library) index(f folder) *index[records.Run] {
	path := l.home.Path("cache", string(f.category), f.name)
	if f.onto.Course != nil {
		path += "-on-" + f.onto.ID.String()
	}
	return indexAt(l, l.indexes, path)
}

func (l *Library) marathonIndex(f folder, it replays.Itinerary) *index[records.Marathon] {
	levels := xxhash.New()
	for _, stop := range it.Stops {
		_, _ = levels.WriteString(stop.BuiltIn + replays.IdentityOf(stop.Course).String())
	}
	return indexAt(l, l.marathonIndexes, l.home.Path("cache", "marathons", string(f.category), fmt.Sprintf("%s-on-%x", f.name, levels.Sum64())))
}

func indexAt[T records.Run | records.Marathon](l *Library, open map[string]*index[T], path string) *index[T] {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if open[path] == nil {
		judge := fmt.Sprintf("%s %v %d %#v", replays.Build(), l.Rules.Standard, len(l.Rules.Releases), *new(T))
		open[path] = &index[T]{store: l.home, path: path, judge: judge}
	}
	return open[path]
}

// lock takes the mutex, and reads the file the first time.
func (x *index[T]) lock() {
	x.mutex.Lock()
	if x.entries != nil {
		return
	}
	x.entries = map[string]indexEntry[T]{}
	data, err := x.store.Read(x.path, maxIndexBytes)
	if err != nil || len(data) < 8 || binary.LittleEndian.Uint64(data) != x.sum(data[8:]) {
		return
	}
	for decoder := gob.NewDecoder(bytes.NewReader(data[8:])); err == nil; pace.Yield() {
		err = decoder.Decode(&x.entries) // adds a page
	}
	if !errors.Is(err, io.EOF) {
		clear(x.entries)
	}
}

func (x *index[T]) sum(data []byte) uint64 { return xxhash.Sum64(append([]byte(x.judge), data...)) }

func (x *index[T]) get(info fs.FileInfo) (T, bool) {
	x.lock()
	defer x.mutex.Unlock()
	entry, found := x.entries[info.Name()]
	return entry.Run, found && entry.Size == info.Size() && entry.Modified == info.ModTime().UnixNano()
}

func (x *index[T]) put(info fs.FileInfo, run T) {
	x.lock()
	defer x.mutex.Unlock()
	x.entries[info.Name()], x.changed = indexEntry[T]{info.Size(), info.ModTime().UnixNano(), run}, true
}

// forget makes every query look at a file afresh.
func (l *Library) forget(path string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for _, x := range l.indexes {
		if strings.HasPrefix(filepath.Base(x.path), filepath.Base(filepath.Dir(path))) {
			x.lock()
			delete(x.entries, filepath.Base(path))
			x.changed = true
			x.mutex.Unlock()
		}
	}
}

// save writes what has changed, keeping only the files with these sorted names.
func (x *index[T]) save(names []string) {
	x.lock()
	defer x.mutex.Unlock()
	if !x.changed {
		return
	}
	x.changed = false
	maps.DeleteFunc(x.entries, func(name string, _ indexEntry[T]) bool {
		_, found := slices.BinarySearch(names, name)
		return !found
	})
	var body bytes.Buffer
	encoder := gob.NewEncoder(&body)
	for some := range slices.Chunk(slices.Collect(maps.Keys(x.entries)), indexPage) {
		page := make(map[string]indexEntry[T], len(some))
		for _, name := range some {
			page[name] = x.entries[name]
		}
		if pace.Yield(); encoder.Encode(page) != nil {
			return
		}
	}
	_ = x.store.Write(x.path, io.MultiReader(bytes.NewReader(binary.LittleEndian.AppendUint64(nil, x.sum(body.Bytes()))), &body))
}
