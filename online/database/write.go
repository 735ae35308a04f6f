package database

import (
	"cmp"
	"context"
	"fmt"
)

// Write does some short work, and returns nil once it would survive a power cut. Other
// writes may share the transaction, so work that returns an error must not have changed anything.
func (db *DB) Write(ctx context.Context, work func(*Tx) error) error {
	c := &change{work: work}
	err := db.changes.Do(ctx, c)
	return cmp.Or(err, c.refusal)
}

type change struct {
	work    func(*Tx) error
	refusal error
}

// runChanges keeps each one's error its own, unless it came after a change.
func runChanges(t *Tx, group []*change) {
	for _, c := range group {
		before := t.statements
		if c.refusal = c.work(t); c.refusal != nil && t.statements != before {
			t.fail(fmt.Errorf("a write was refused half way: %v", c.refusal)) //nolint:errorlint // the others must not take it for their own
		}
	}
}

// WriteAlone is Write for work of any length, in a transaction of its own that an error undoes.
// It waits for the lock until the context ends, since whoever has it may be as long.
func (db *DB) WriteAlone(ctx context.Context, work func(*Tx) error) error {
	return patiently(ctx, func() error { return db.write(ctx, work) })
}

func (db *DB) write(ctx context.Context, work func(*Tx) error) error {
	return db.transact(ctx, db.writes, writing, func(t *Tx) error {
		t.tallied = map[Time]int{}
		t.fail(db.checkFile())
		t.query(`UPDATE counter SET writes = writes + 1 RETURNING last_id`).into(&t.lastID) // takes the lock
		before := t.lastID
		if err := work(t); err != nil {
			return err
		}
		t.Settle()
		if t.lastID != before {
			t.exec(`UPDATE counter SET last_id = $1`, t.lastID)
		}
		return nil
	})
}

// newID is a number that nothing in the database has had.
func (t *Tx) newID() int64 {
	t.lastID++
	return t.lastID
}

// Check says why the database cannot be used, or returns nil. It writes only if the last write failed.
func (db *DB) Check(ctx context.Context) error {
	if db.failing.Load() || db.checkFile() != nil {
		return db.Write(ctx, func(*Tx) error { return nil })
	}
	return db.checkSchema(ctx)
}
