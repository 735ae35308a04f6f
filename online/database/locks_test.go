package database

import (
	"context"
	"database/sql"
	"errors"
	"path/filepath"
	"testing"
	"time"
)

// lock has another program run some statements on a file, and then hold its lock for writing until release.
func lock(t *testing.T, file, statements string) (release func()) {
	t.Helper()
	other, err := sql.Open("sqlite", file+"?_pragma=busy_timeout(10000)")
	if err == nil {
		other.SetMaxOpenConns(1)
		_, err = other.Exec(statements + `BEGIN IMMEDIATE`)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { other.Close() })
	return func() { other.Close() }
}

// aWhile is long enough for whatever does not wait to fail. Nothing that waits can fail for its length.
const aWhile = 150 * time.Millisecond

func TestCreateWaitsForWhoeverIsMakingTheSameFile(t *testing.T) {
	for stage, statements := range map[string]string{
		"before it has a log": ``,
		"with no tables":      `PRAGMA journal_mode = wal;`,
		"a schema behind":     `PRAGMA journal_mode = wal; CREATE TABLE migrations (version INTEGER PRIMARY KEY);`,
	} {
		t.Run(stage, func(t *testing.T) {
			place := Place{File: filepath.Join(t.TempDir(), FileName)}
			time.AfterFunc(aWhile, lock(t, place.File, statements))
			db, err := Create(t.Context(), place)
			if err == nil {
				err = errors.Join(db.Check(t.Context()), db.Close())
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
}

func TestOnlyARequestsWriteGivesUpOnALongLock(t *testing.T) {
	place := Place{File: filepath.Join(t.TempDir(), FileName)}
	db, err := Create(t.Context(), place)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if _, err := db.writes.Exec(`PRAGMA busy_timeout = 1`); err != nil { // so that a short lock is a long one
		t.Fatal(err)
	}
	release, nothing := lock(t, place.File, ``), func(*Tx) error { return nil }
	if err := db.Write(t.Context(), nothing); !errors.Is(err, ErrUnavailable) {
		t.Errorf("a request's write got %v", err)
	}
	brief, cancel := context.WithTimeout(t.Context(), aWhile)
	defer cancel()
	if err := db.WriteAlone(brief, nothing); err == nil || brief.Err() == nil {
		t.Errorf("a write that was to be cancelled got %v", err)
	}
	time.AfterFunc(aWhile, release)
	if err := db.WriteAlone(t.Context(), nothing); err != nil {
		t.Error(err)
	}
}
