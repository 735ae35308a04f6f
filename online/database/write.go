package database

import "context"

// Write does some short work, and returns nil once it would survive a power cut. Other
// writes may share the transaction, so work that returns an error must not have changed anything.
func (db *DB) Write(ctx context.Context, work func(*Tx) error) error {
	return db.writeQueue.do(ctx, work)
}

func (db *DB) commit(group []*job) {
	ctx, cancel := db.bounded(context.Background())
	defer cancel()
	err := db.write(ctx, func(t *Tx) error { return t.runAll(group) })
	db.failing.Store(err != nil)
	answer(group, err)
}

// WriteAlone is Write for work of any length, in a transaction of its own that an error undoes.
// It waits for the lock until the context ends, since whoever has it may be as long.
func (db *DB) WriteAlone(ctx context.Context, work func(*Tx) error) error {
	return patiently(ctx, func() error { return db.write(ctx, work) })
}

func (db *DB) write(ctx context.Context, work func(*Tx) error) error {
	return db.transact(ctx, db.writes, writing, func(t *Tx) error {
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
	if db.failing.Load() || db.checkFile() != nil {
		return db.Write(ctx, func(*Tx) error { return nil })
	}
	return db.checkSchema(ctx)
}
