package database

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"

	"github.com/ghostline-game/ghostline/online/protocol"
)

// Tx is a transaction. Its first failure sticks: from then on its methods do nothing
// and return zeros, and the failure is the result of the whole transaction.
type Tx struct {
	db   *DB
	pool *pool
	ctx  context.Context
	conn *sql.Conn
	tx   *sql.Tx // both are nil in a glance
	err  error

	// levels are those that have been read since the last change.
	levels map[protocol.Level]Level

	// Of a write.
	lastID     int64
	statements int // that may have changed something
	unsent     *pgx.Batch
	tallied    map[Time]int
}

// Failed reports whether what has been read may be wrong, and so must not be remembered.
func (t *Tx) Failed() bool { return t.err != nil }

func (t *Tx) fail(err error) {
	if t.err == nil && err != nil {
		t.err = fmt.Errorf("%w: %w", ErrUnavailable, err)
		t.db.failure.Store(new(time.Now()))
	}
}

// Read does some work on one moment's view of the data.
func (db *DB) Read(ctx context.Context, work func(*Tx) error) error {
	ctx, cancel := db.bounded(ctx)
	defer cancel()
	return db.transact(ctx, db.reads, reading, work)
}

// Glance is a cheaper Read, in which each query has a view of its own.
func (db *DB) Glance(ctx context.Context, work func(*Tx) error) error {
	ctx, cancel := db.bounded(ctx)
	defer cancel()
	return db.transact(ctx, db.reads, nil, work)
}

// A write must see what was committed while it waited for the lock, whatever PostgreSQL's default is. SQLite ignores the levels.
var (
	reading = &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}
	writing = &sql.TxOptions{Isolation: sql.LevelReadCommitted}
)

// bounded gives up on a silent network. SQLite has a limit of its own, and
// a context that can end would cost it a goroutine for each statement.
func (db *DB) bounded(ctx context.Context) (context.Context, context.CancelFunc) {
	if db.postgres {
		return context.WithTimeout(ctx, patience)
	}
	return context.Background(), func() {}
}

// transact commits unless the work returns an error. With no options it begins no transaction.
func (db *DB) transact(ctx context.Context, p *pool, options *sql.TxOptions, work func(*Tx) error) error {
	t := &Tx{db: db, pool: p, ctx: ctx, levels: map[protocol.Level]Level{}}
	select {
	case p.turns <- struct{}{}:
		defer func() { <-p.turns }()
	case <-ctx.Done():
		t.fail(ctx.Err())
		return t.err
	}
	if options != nil {
		var err error
		if t.conn, err = p.Conn(ctx); err != nil {
			t.fail(err)
			return t.err
		}
		defer t.conn.Close()
		if t.tx, err = t.conn.BeginTx(ctx, options); err != nil {
			t.fail(err)
			return t.err
		}
		defer func() { _ = t.tx.Rollback() }() // does nothing after a commit
	}
	err := work(t)
	if err == nil && t.tx != nil {
		if t.send(); t.err == nil {
			t.fail(t.tx.Commit())
		}
	}
	if t.err != nil {
		return t.err
	}
	return err
}

// statement is a query, prepared once for each connection. It is nil after a failure.
func (t *Tx) statement(query string) *sql.Stmt {
	if t.send(); t.err != nil {
		return nil
	}
	kept, found := t.pool.statements.Load(query)
	if !found {
		prepared, err := t.pool.PrepareContext(t.ctx, query)
		if t.fail(err); err != nil {
			return nil
		}
		if kept, found = t.pool.statements.LoadOrStore(query, prepared); found {
			prepared.Close()
		}
	}
	if t.tx == nil {
		return kept.(*sql.Stmt)
	}
	return t.tx.StmtContext(t.ctx, kept.(*sql.Stmt))
}

// exec runs a statement of a write. Those that follow each other go to PostgreSQL together, ahead of the next query or the commit.
func (t *Tx) exec(query string, args ...any) {
	const mostUnsent = 16
	clear(t.levels)
	t.statements++
	if t.db.postgres {
		t.unsent = cmp.Or(t.unsent, new(pgx.Batch))
		if t.unsent.Queue(query, args...); t.unsent.Len() == mostUnsent {
			t.send()
		}
	} else if statement := t.statement(query); statement != nil {
		_, err := statement.ExecContext(t.ctx, args...)
		t.fail(err)
	}
}

func (t *Tx) send() {
	if t.unsent != nil && t.err == nil {
		t.fail(t.conn.Raw(func(conn any) error { return conn.(*stdlib.Conn).Conn().SendBatch(t.ctx, t.unsent).Close() }))
	}
	t.unsent = nil
}

// result is the rows of a query, which must be read to their end or with into.
type result struct {
	t    *Tx
	rows *sql.Rows
}

func (t *Tx) query(query string, args ...any) result {
	statement := t.statement(query)
	if statement == nil {
		return result{}
	}
	rows, err := statement.QueryContext(t.ctx, args...)
	t.fail(err)
	return result{t, rows}
}

// next reads one more row, and reports whether there was one.
func (r result) next(fields ...any) bool {
	if r.rows == nil {
		return false
	}
	if r.rows.Next() {
		if r.t.fail(r.rows.Scan(fields...)); r.t.err == nil {
			return true
		}
	}
	r.t.fail(r.rows.Err())
	r.t.fail(r.rows.Close())
	return false
}

// into reads the only row, and reports whether there was one.
func (r result) into(fields ...any) bool {
	found := r.next(fields...)
	if found {
		r.t.fail(r.rows.Close())
	}
	return found
}

// all reads every row into the fields of a value of its own. The list is never nil.
func all[T any](r result, fields func(*T) []any) []T {
	list := []T{}
	var value T
	for into := fields(&value); r.next(into...); {
		list = append(list, value)
	}
	return list
}

func one[T any](value *T) []any { return []any{value} }

// bit is how a truth is stored, which both databases read back as one.
func bit(truth bool) int {
	if truth {
		return 1
	}
	return 0
}
