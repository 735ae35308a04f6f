package storage

import (
	"crypto/rand"
	"io"
	"strings"
	"sync"
	"syscall/js"
	"time"
)

// goneWithin is how long the browser is given to say that a tab has gone.
const goneWithin = 2 * time.Second

// locks keeps tabs from one another. The browser's own Web Locks need HTTPS.
//
// A lock is a row that names its tab. That tab holds open an empty database of the
// same name, and a browser deletes a database only once nobody has it open. So the
// deletion succeeds exactly when the tab has closed or crashed, and never while it
// is merely hidden, frozen or busy, which a heartbeat could not tell apart.
type locks struct {
	family   string
	presence database
	swept    sync.Once

	mutex sync.Mutex
	gone  map[string]chan struct{} // by tab; closed once it has gone
}

func newLocks(store string) *locks {
	family := store + "-tab-"
	return &locks{family: family, presence: database{name: family + rand.Text()}, gone: map[string]chan struct{}{}}
}

func (l *locks) try(d *database, key string) (io.Closer, error) {
	if _, err := l.presence.connect(); err != nil {
		return nil, err
	}
	l.swept.Do(l.sweep)
	for absent := ""; ; {
		holder := ""
		err := d.transact(writing, func(table func(string) js.Value) {
			if row := await(table(lockTable).Call("get", key)); row.Truthy() {
				holder = row.String()
			}
			if holder == "" || holder == absent {
				table(lockTable).Call("put", l.presence.name, key)
			}
		})
		switch {
		case err != nil:
			return nil, err
		case holder == "" || holder == absent:
			return newLock(func() error {
				return d.transact(writing, func(table func(string) js.Value) { table(lockTable).Call("delete", key) })
			}), nil
		case holder == l.presence.name || !l.hasGone(holder):
			return nil, ErrLocked
		}
		absent = holder
	}
}

// hasGone reports whether a tab has closed. Only the first question about one waits.
func (l *locks) hasGone(tab string) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.gone[tab] == nil {
		gone := make(chan struct{})
		l.gone[tab] = gone
		request := js.Global().Get("indexedDB").Call("deleteDatabase", tab)
		deleted, stop := listen(request, "success")
		go func() {
			<-deleted
			stop()
			close(gone)
		}()
		select {
		case <-gone:
		case <-time.After(goneWithin):
		}
	}
	select {
	case <-l.gone[tab]:
		return true
	default:
		return false
	}
}

// sweep has the databases of other tabs deleted, each once its tab has gone.
func (l *locks) sweep() {
	factory := js.Global().Get("indexedDB")
	if !factory.Get("databases").Truthy() { // Firefox before 126
		return
	}
	var listed js.Func
	listed = js.FuncOf(func(_ js.Value, args []js.Value) any {
		defer listed.Release()
		for i := range args[0].Length() {
			if name := args[0].Index(i).Get("name").String(); strings.HasPrefix(name, l.family) && name != l.presence.name {
				factory.Call("deleteDatabase", name)
			}
		}
		return nil
	})
	factory.Call("databases").Call("then", listed)
}

// lock is released by its first Close.
type lock func() error

func newLock(release func() error) lock { return sync.OnceValue(release) }

func (l lock) Close() error { return l() }
