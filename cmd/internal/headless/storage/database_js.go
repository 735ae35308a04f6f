package storage

import (
	"errors"
	"fmt"
	"sync"
	"syscall/js"
)

// The tables of the database. Later releases must read them as they are.
const (
	// infoTable holds [path, size, milliseconds since 1970] by path.
	infoTable = "info"
	// partTable holds a file's bytes by [path, offset], so that appending reads nothing.
	partTable = "parts"
	// lockTable holds the name of the tab that has a lock, by path.
	lockTable = "locks"
	// stateTable holds the count of all writes under writesKey.
	stateTable = "state"
	writesKey  = "writes"
)

var tables = []any{infoTable, partTable, lockTable, stateTable}

// database is IndexedDB for goroutines, which may wait as JavaScript may not.
type database struct {
	name   string
	tables []any

	mutex      sync.Mutex
	connection js.Value
}

// connect opens the database, unless it is open. Browsers close one when the
// player clears the site's data, and some do when a tab sleeps.
func (d *database) connect() (connection js.Value, err error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	defer catch(&err)
	if d.connection.Truthy() && !d.connection.Get("closed").Truthy() {
		return d.connection, nil
	}
	request := js.Global().Get("indexedDB").Call("open", d.name, 1)
	if next(request, "upgradeneeded", "success", "error") == "upgradeneeded" {
		for _, table := range d.tables {
			request.Get("result").Call("createObjectStore", table)
		}
		next(request, "success", "error")
	}
	d.connection = result(request)
	// Reflect.set is bound to its arguments, so no Go function has to outlive the connection.
	d.connection.Set("onclose", js.Global().Get("Reflect").Get("set").Call("bind", nil, d.connection, "closed", true, d.connection))
	return d.connection, nil
}

// mode is how a transaction may use the database.
type mode struct{ access, durability string }

var (
	reading = mode{"readonly", "default"}
	// writing survives the death of the tab, and flushing a power cut too.
	writing  = mode{"readwrite", "relaxed"}
	flushing = mode{"readwrite", "strict"}
)

// transact runs work as one transaction on every table, and waits until any
// changes are committed. work may wait for nothing but [await], or the transaction would end.
func (d *database) transact(m mode, work func(table func(name string) js.Value)) (err error) {
	connection, err := d.connect()
	if err != nil {
		return err
	}
	defer catch(&err)
	transaction := connection.Call("transaction", d.tables, m.access, map[string]any{"durability": m.durability})
	ended, stop := listen(transaction, "complete", "abort")
	defer stop()
	work(func(name string) js.Value { return transaction.Call("objectStore", name) })
	if m != reading && <-ended == "abort" {
		panic(js.Error{Value: transaction.Get("error")})
	}
	return nil
}

// await returns the result of a request, or panics as a call that throws does.
func await(request js.Value) js.Value {
	next(request, "success", "error")
	return result(request)
}

func result(request js.Value) js.Value {
	if failure := request.Get("error"); failure.Truthy() {
		panic(js.Error{Value: failure})
	}
	return request.Get("result")
}

// next waits for one of some events, and returns its name. The caller goes on
// within that event, while a transaction is still active.
func next(target js.Value, events ...string) string {
	fired, stop := listen(target, events...)
	defer stop()
	return <-fired
}

// listen sends the name of the first of some events.
func listen(target js.Value, events ...string) (fired <-chan string, stop func()) {
	names := make(chan string, 1)
	handler := js.FuncOf(func(_ js.Value, args []js.Value) any {
		select {
		case names <- args[0].Get("type").String():
		default:
		}
		return nil
	})
	for _, event := range events {
		target.Set("on"+event, handler)
	}
	return names, func() {
		for _, event := range events {
			target.Set("on"+event, nil)
		}
		handler.Release()
	}
}

// catch turns what JavaScript throws into an error that is fit to show.
func catch(err *error) {
	switch cause := recover().(type) {
	case nil:
	case js.Error:
		if *err = errors.New("the browser's storage gave up"); !cause.Truthy() {
			return
		}
		if *err = ErrFull; cause.Get("name").String() != "QuotaExceededError" {
			*err = fmt.Errorf("the browser's storage failed (%s)", cause.Get("message").String())
		}
	case *js.ValueError:
		*err = errors.New("the browser has no storage")
	default:
		panic(cause)
	}
}
