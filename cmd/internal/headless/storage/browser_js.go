package storage

import (
	"io"
	"io/fs"
	"math"
	"sync"
	"syscall/js"
	"time"

	"github.com/ghostline-game/ghostline/replays/safe"
)

const (
	browserFolder = "/saves"
	// listingLife is how long Stat and List may miss what another tab has done.
	// Taking a lock always catches up.
	listingLife = 250 * time.Millisecond
	// listingPage is how many files are listed in one of the browser's tasks.
	listingPage = 500
)

// Open returns the player's data in the browser, which every tab of the site
// shares. Where storage is refused it is kept in memory, and Fleeting is set.
func Open() (Home, error) { return openBrowser("ghostline"), nil }

func openBrowser(name string) Home {
	b := &browser{database: database{name: name, tables: tables}, locks: newLocks(name)}
	if err := b.catchUp(); err != nil {
		return Home{Store: newMemory(), Folder: browserFolder, Fleeting: true}
	}
	// A browser that is short of room clears out sites, unless they have asked it not to.
	// Firefox puts that to the player, so it waits for a visit with something to lose.
	if manager := js.Global().Get("navigator").Get("storage"); b.listed.files > 0 && manager.Truthy() && manager.Get("persist").Truthy() {
		manager.Call("persist")
	}
	return Home{Store: b, Folder: browserFolder}
}

// browser keeps files in IndexedDB. Every request there takes a turn of the
// browser's event loop, and a library has thousands of runs, so their names,
// sizes and dates are also kept in memory.
type browser struct {
	database database
	locks    *locks

	mutex   sync.Mutex // guards the rest, and is held through each change
	listing *listing
	listed  version
	checked time.Time
}

// version changes with any file. A removal adds nothing to the database, so that
// it works when that is full: only the count of files tells of it.
type version struct{ writes, files int }

func readVersion(table func(string) js.Value) version {
	writes := table(stateTable).Call("get", writesKey)
	files := await(table(infoTable).Call("count")) // requests finish in order
	return version{countIn(result(writes)), files.Int()}
}

func countIn(value js.Value) int {
	if value.IsUndefined() {
		return 0
	}
	return value.Int()
}

// catchUp lists the files again if another tab has changed any.
func (b *browser) catchUp() error {
	if time.Since(b.checked) < listingLife {
		return nil
	}
	found, latest := b.listing, b.listed
	err := b.database.transact(reading, func(table func(string) js.Value) {
		if latest = readVersion(table); found == nil || latest != b.listed {
			found = readListing(table(infoTable))
		}
	})
	if err == nil {
		b.listing, b.listed, b.checked = found, latest, time.Now()
	}
	return err
}

func readListing(infos js.Value) *listing {
	found := newFolder("/")
	for last, more := "", true; more; {
		page := await(infos.Call("getAll", keyRange().Call("lowerBound", last, true), listingPage))
		for i := range page.Length() {
			info := page.Index(i)
			last = info.Index(0).String()
			found.put(last, int64(info.Index(1).Int()), time.UnixMilli(int64(info.Index(2).Float())))
		}
		more = page.Length() == listingPage
	}
	return found
}

func keyRange() js.Value { return js.Global().Get("IDBKeyRange") }

func partsOf(key string) js.Value {
	return keyRange().Call("bound", []any{key, 0}, []any{key, math.MaxFloat64})
}

func (b *browser) Stat(path string) (fs.FileInfo, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if err := b.catchUp(); err != nil {
		return nil, pathError("stat", path, err)
	}
	return b.listing.stat(path)
}

func (b *browser) List(path string) ([]fs.DirEntry, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if err := b.catchUp(); err != nil {
		return nil, pathError("open", path, err)
	}
	return b.listing.list(path)
}

func (b *browser) Read(path string, limit int) (data []byte, err error) {
	var parts js.Value
	err = b.database.transact(reading, func(table func(string) js.Value) {
		parts = await(table(partTable).Call("getAll", partsOf(rooted(path))))
	})
	if err == nil && parts.Length() == 0 {
		err = fs.ErrNotExist
	}
	if err != nil {
		return nil, pathError("open", path, err)
	}
	for i := range parts.Length() {
		part, at := parts.Index(i), len(data)
		if at+part.Length() > limit {
			return nil, safe.InFile(path, safe.TooLarge(limit))
		}
		data = append(data, make([]byte, part.Length())...)
		js.CopyBytesToGo(data[at:], part)
	}
	return data, nil
}

func (b *browser) Write(path string, source io.Reader) error {
	data, err := io.ReadAll(source)
	if err != nil {
		return err
	}
	return pathError("write", path, b.put(rooted(path), data, false))
}

func (b *browser) WritePrivate(path string, source io.Reader) error { return b.Write(path, source) }

func (b *browser) Append(path string, data []byte) error {
	return pathError("write", path, b.put(rooted(path), data, true))
}

// put replaces a file, or adds to it.
func (b *browser) put(key string, data []byte, add bool) error {
	part := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(part, data)
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if err := b.listing.mayPut(key); err != nil {
		return err
	}
	m := flushing
	if add {
		m = writing
	}
	var offset, modified int64
	var isNew bool
	err := b.database.transact(m, func(table func(string) js.Value) {
		writes := table(stateTable).Call("get", writesKey)
		old := await(table(infoTable).Call("get", key))
		modified = time.Now().UnixMilli()
		if isNew = old.IsUndefined(); !isNew {
			modified = max(modified, int64(old.Index(2).Float())+1) // a change always changes the date
			if add {
				offset = int64(old.Index(1).Int())
			} else {
				table(partTable).Call("delete", partsOf(key))
			}
		}
		table(partTable).Call("put", part, []any{key, offset})
		table(infoTable).Call("put", []any{key, offset + int64(len(data)), modified}, key)
		table(stateTable).Call("put", countIn(result(writes))+1, writesKey)
	})
	if err != nil {
		return err
	}
	b.listing.put(key, offset+int64(len(data)), time.UnixMilli(modified))
	if b.listed.writes++; isNew {
		b.listed.files++
	}
	return nil
}

func (b *browser) Remove(path string) error {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	key, removed := rooted(path), 0
	err := b.database.transact(writing, func(table func(string) js.Value) {
		removed = await(table(infoTable).Call("count", key)).Int()
		table(infoTable).Call("delete", key)
		table(partTable).Call("delete", partsOf(key))
	})
	if err == nil {
		b.listing.remove(key)
		b.listed.files -= removed
	}
	return pathError("remove", path, err)
}

func (b *browser) TryLock(path string) (io.Closer, error) {
	lock, err := b.locks.try(&b.database, rooted(path))
	if err == nil {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		b.checked = time.Time{}
	}
	return lock, err
}
