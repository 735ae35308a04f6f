package database

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"runtime"
	"sync/atomic"
)

// maxGroup is the writes that may share a commit.
const maxGroup = 512

type write struct {
	work    func(*Tx) error
	refusal error
	done    chan error
}

// writeQueue gathers the writes that arrive while a commit waits for the disk.
type writeQueue struct {
	waiting           chan *write
	stopping, stopped chan struct{}
	failing           atomic.Bool
}

func (q *writeQueue) start(db *DB) {
	q.waiting, q.stopping, q.stopped = make(chan *write), make(chan struct{}), make(chan struct{})
	go func() {
		defer close(q.stopped)
		for {
			select {
			case first := <-q.waiting:
				db.commit(q.gather(first))
			case <-q.stopping:
				return
			}
		}
	}()
}

func (q *writeQueue) stop() {
	close(q.stopping)
	<-q.stopped
}

// gather lets requests that are ready to run join the group, which on one core they could not otherwise do.
func (q *writeQueue) gather(first *write) []*write {
	group := []*write{first}
	for idle := 0; idle < 2 && len(group) < maxGroup; {
		select {
		case next := <-q.waiting:
			group, idle = append(group, next), 0
		default:
			idle++
			runtime.Gosched()
		}
	}
	return group
}

// Write does some short work, and returns nil once it would survive a power cut. Other
// writes may share the transaction, so work that returns an error must not have changed anything.
func (db *DB) Write(ctx context.Context, work func(*Tx) error) error {
	w := &write{work: work, done: make(chan error, 1)}
	select {
	case db.queue.waiting <- w:
		return <-w.done
	case <-db.queue.stopping:
		return fmt.Errorf("%w: it is closed", ErrUnavailable)
	case <-ctx.Done():
		return fmt.Errorf("%w: %w", ErrUnavailable, ctx.Err())
	}
}

func (db *DB) commit(group []*write) {
	ctx, cancel := db.bounded(context.Background())
	defer cancel()
	err := db.WriteAlone(ctx, func(t *Tx) error {
		defer func() {
			if cause := recover(); cause != nil {
				t.fail(fmt.Errorf("a write panicked: %v", cause))
			}
		}()
		for _, w := range group {
			before := t.statements
			if w.refusal = w.work(t); w.refusal != nil && t.statements != before {
				t.fail(fmt.Errorf("a write was refused half way: %v", w.refusal)) //nolint:errorlint // the others must not take it for their own
			}
		}
		return nil
	})
	db.queue.failing.Store(err != nil)
	for _, w := range group {
		w.done <- cmp.Or(err, w.refusal)
	}
}

// WriteAlone is Write for work of any length, in a transaction of its own that an error undoes.
func (db *DB) WriteAlone(ctx context.Context, work func(*Tx) error) error {
	return db.transact(ctx, db.writes, &sql.TxOptions{}, func(t *Tx) error {
		t.tallied, t.levels = map[tally]int{}, map[string]Level{}
		t.fail(db.checkFile())
		t.query(`UPDATE counter SET writes = writes + 1 RETURNING last_id`).into(&t.lastID) // takes the lock
		before := t.lastID
		if err := work(t); err != nil {
			return err
		}
		t.settleTallies()
		for _, last := range t.finally {
			last()
		}
		if t.lastID != before {
			t.exec(`UPDATE counter SET last_id = $1`, t.lastID)
		}
		return nil
	})
}

// Finally puts off some reading until just before the commit, when ranks are up to date.
func (t *Tx) Finally(read func()) { t.finally = append(t.finally, read) }

// newID is a number that nothing in the database has had.
func (t *Tx) newID() int64 {
	t.lastID++
	return t.lastID
}

// Check says why the database cannot be used, or returns nil. It writes only if the last write failed.
func (db *DB) Check(ctx context.Context) error {
	if db.queue.failing.Load() || db.checkFile() != nil {
		return db.Write(ctx, func(*Tx) error { return nil })
	}
	return db.checkSchema(ctx)
}
