// Package database keeps a server's data, in SQLite or PostgreSQL, with a file for each
// table. The two run the same SQL.
//
// Every write takes one lock in the database, so any number of nodes and commands
// behave as a single writer. Jobs that wait together in a [Queue] share a transaction,
// and on PostgreSQL their statements too.
package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// FileName is the SQLite database in a server's data folder.
const FileName = "ghostline.db"

const (
	readers = 8
	// patience is how long an ordinary transaction may wait for a lock or for the network.
	patience = 10 * time.Second
)

// ErrUnavailable is wrapped by the error of a transaction that the database failed.
var ErrUnavailable = errors.New("the database failed")

// Place is where a database is: at a PostgreSQL URL if there is one, and else in an SQLite file.
type Place struct{ File, URL string }

// DB is an open database. It is safe for concurrent use.
type DB struct {
	postgres      bool
	reads, writes *pool

	changes *Queue[*change]
	failing atomic.Bool               // the last write failed
	failure atomic.Pointer[time.Time] // when a transaction last failed
	closing chan struct{}
	workers sync.WaitGroup // of the queues

	// file is SQLite's, and opened is what was there at the start.
	file   string
	opened os.FileInfo
}

// pool is some connections and the statements prepared on them.
type pool struct {
	*sql.DB
	// turns limits the transactions and not the connections, since preparing a statement takes a second one.
	turns      chan struct{}
	statements sync.Map // of *sql.Stmt, by their text
}

// Create opens a database, making it or bringing its schema up to date if need be.
func Create(ctx context.Context, place Place) (*DB, error) {
	if place.URL == "" {
		if err := os.MkdirAll(filepath.Dir(place.File), 0o700); err != nil {
			return nil, err
		}
		// SQLite would let every user of the machine read a file of its own making.
		if file, err := os.OpenFile(place.File, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
			file.Close()
		}
	}
	return open(ctx, place, (*DB).migrate)
}

// Open opens a database that this release has served, and changes nothing.
func Open(ctx context.Context, place Place) (*DB, error) {
	if _, err := os.Stat(place.File); place.URL == "" && err != nil {
		return nil, fmt.Errorf("no server has kept its data at %s", place.File)
	}
	return open(ctx, place, (*DB).checkSchema)
}

// Upgrade is Create for a database that some release must already have made.
func Upgrade(ctx context.Context, place Place) (*DB, error) {
	return open(ctx, place, func(db *DB, ctx context.Context) error {
		if err := db.checkSchema(ctx); errors.Is(err, ErrUnavailable) {
			return fmt.Errorf("this is not a server's data: %w", err)
		}
		return db.migrate(ctx)
	})
}

func open(ctx context.Context, place Place, prepare func(*DB, context.Context) error) (db *DB, err error) {
	db = &DB{postgres: place.URL != "", file: place.File, closing: make(chan struct{})}
	if !db.postgres {
		if db.opened, err = os.Stat(place.File); err != nil {
			return nil, err
		}
	}
	if db.reads, err = db.newPool(place, readers); err != nil {
		return nil, err
	}
	if db.writes, err = db.newPool(place, 1); err != nil {
		return nil, err
	}
	db.changes = NewQueue(db, Writes, runChanges)
	if err := patiently(ctx, func() error { return prepare(db, ctx) }); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func (db *DB) newPool(place Place, size int) (p *pool, err error) {
	p = &pool{turns: make(chan struct{}, size)}
	if place.URL != "" {
		p.DB, err = connectPostgres(place.URL, db.mayBeDead)
	} else {
		p.DB, err = connectSQLite(place.File)
	}
	if err == nil {
		p.SetMaxIdleConns(size + 1)
	}
	return p, err
}

// mayBeDead says which of PostgreSQL's connections to test before use. Whatever broke one may have broken those that lay idle.
func (db *DB) mayBeDead(_ context.Context, conn stdlib.ShouldPingParams) bool {
	failure := db.failure.Load()
	return conn.IdleDuration > time.Second || failure != nil && conn.IdleDuration >= time.Since(*failure)
}

func connectPostgres(address string, doubted func(context.Context, stdlib.ShouldPingParams) bool) (*sql.DB, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil || !strings.HasPrefix(address, "postgres") {
		// The driver's own message could repeat a password.
		return nil, errors.New("the database's address is not a URL like postgres://user:password@host/name")
	}
	// A node that vanishes in the middle of a write must not keep the lock from the others.
	config.RuntimeParams["idle_in_transaction_session_timeout"] = "30s"
	// Every query is written to follow indexes, as SQLite does. So one plan serves it for good, even one made while the tables were empty.
	config.RuntimeParams["plan_cache_mode"] = "force_generic_plan"
	for _, setting := range []string{"enable_seqscan", "enable_bitmapscan", "enable_hashjoin", "enable_mergejoin", "jit"} {
		config.RuntimeParams[setting] = "off"
	}
	config.ConnectTimeout = patience
	return stdlib.OpenDB(*config, stdlib.OptionShouldPing(doubted)), nil
}

func connectSQLite(file string) (*sql.DB, error) {
	file, err := filepath.Abs(file)
	if err != nil {
		return nil, err
	}
	_, _ = sqlite.Fdatasync(true) // as durable as fsync, and quicker where the system has it
	settings := url.Values{"_pragma": {
		fmt.Sprintf("busy_timeout(%d)", patience.Milliseconds()), "journal_mode(wal)", "synchronous(full)", "secure_delete(on)",
		"cache_size(-32000)", "mmap_size(2000000000)", "wal_autocheckpoint(8000)", "journal_size_limit(67108864)", "temp_store(memory)",
	}}
	// A transaction that has read cannot wait to write, so any that is not read-only takes the lock as it begins.
	settings.Set("_txlock", "immediate")
	path := "/" + strings.TrimPrefix(filepath.ToSlash(file), "/")
	return sql.Open("sqlite", (&url.URL{Scheme: "file", Path: path, RawQuery: settings.Encode()}).String())
}

// patiently tries again for as long as another program has SQLite locked, just as PostgreSQL would wait.
// SQLite itself gives up after a while, and at once when two programs both give a new file its log.
func patiently(ctx context.Context, try func() error) error {
	for {
		err := try()
		if cause, ok := errors.AsType[*sqlite.Error](err); !ok || cause.Code()&0xff != sqlite3.SQLITE_BUSY {
			return err
		}
		select {
		case <-time.After(10 * time.Millisecond):
		case <-ctx.Done():
			return err
		}
	}
}

// checkFile notices that SQLite's file has been deleted or replaced. SQLite would go on writing to one that nothing could open again.
func (db *DB) checkFile() error {
	if db.postgres {
		return nil
	}
	if now, err := os.Stat(db.file); err != nil || !os.SameFile(now, db.opened) {
		return fmt.Errorf("%s has been moved, replaced or deleted; put it back, or start the server again", db.file)
	}
	return nil
}

// Close finishes the writes under way and closes the database.
func (db *DB) Close() error {
	close(db.closing)
	db.workers.Wait()
	return errors.Join(db.reads.Close(), db.writes.Close())
}

// Size is the bytes that the database's contents take.
func (t *Tx) Size() (bytes int64) {
	if t.db.postgres {
		t.query(`SELECT pg_database_size(current_database())`).into(&bytes)
	} else {
		t.query(`SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size`).into(&bytes)
	}
	return bytes
}
