package database

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"strings"
)

// The files are applied in the order of their names, and one that has been released never changes.
//
//go:embed migrations
var migrationFiles embed.FS

func migrations() (scripts []string) {
	names, _ := fs.Glob(migrationFiles, "migrations/*.sql") // fails only for a malformed pattern
	for _, name := range names {
		script, _ := migrationFiles.ReadFile(name)
		scripts = append(scripts, string(script))
	}
	return scripts
}

// forPostgres translates the three things that a schema says to SQLite alone.
var forPostgres = strings.NewReplacer("INTEGER PRIMARY KEY", "BIGINT PRIMARY KEY", " WITHOUT ROWID", "", " BLOB", " BYTEA")

func (db *DB) migrate(ctx context.Context) error { return db.apply(ctx, migrations()) }

// apply runs the scripts that the database has not had, all or none. Nodes that start together take turns.
func (db *DB) apply(ctx context.Context, scripts []string) error {
	return db.transact(ctx, db.writes, writing, func(t *Tx) error {
		// These cannot be prepared, since another connection would not see the new tables.
		run := func(script string) {
			if db.postgres {
				script = forPostgres.Replace(script)
			}
			if t.err == nil {
				_, err := t.tx.ExecContext(ctx, script)
				t.fail(err)
			}
		}
		if db.postgres {
			run(`SELECT pg_advisory_xact_lock(hashtext('ghostline schema'))`)
		}
		var version int
		run(`CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)`)
		if t.err == nil {
			t.fail(t.tx.QueryRowContext(ctx, `SELECT COUNT(*) FROM migrations`).Scan(&version))
		}
		for ; version < len(scripts); version++ {
			run(scripts[version])
			run(fmt.Sprintf(`INSERT INTO migrations VALUES (%d)`, version+1))
		}
		return compareSchema(version, len(scripts))
	})
}

func (db *DB) checkSchema(ctx context.Context) error {
	return db.Glance(ctx, func(t *Tx) error {
		var version int
		t.query(`SELECT COUNT(*) FROM migrations`).into(&version)
		return compareSchema(version, len(migrations()))
	})
}

func compareSchema(version, known int) error {
	switch {
	case version > known:
		return fmt.Errorf("the database has schema %d, from a later release than this one, which knows %d; update ghostline", version, known)
	case version < known:
		return fmt.Errorf("the database has schema %d, from an earlier release; start `ghostline serve` to bring it up to %d", version, known)
	}
	return nil
}
