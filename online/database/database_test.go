package database

import (
	"errors"
	"path/filepath"
	"testing"
)

func TestMigrationsKeepTheDataAndApplyWholeOrNotAtAll(t *testing.T) {
	db, err := Create(t.Context(), Place{File: filepath.Join(t.TempDir(), "a ?#% folder", FileName)})
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	_ = db.Write(t.Context(), func(tx *Tx) error {
		tx.AddPlayer("Ada", 1)
		return nil
	})
	next := append(migrations(), `ALTER TABLE players ADD COLUMN motto TEXT NOT NULL DEFAULT 'run'`)
	if db.apply(t.Context(), append(next, `NOT SQL`)) == nil || db.checkSchema(t.Context()) != nil {
		t.Fatal("a migration that failed left its mark")
	}
	for range 2 {
		var name, motto string
		err = errors.Join(db.apply(t.Context(), next), db.Glance(t.Context(), func(tx *Tx) error {
			tx.query(`SELECT name, motto FROM players`).into(&name, &motto)
			return nil
		}))
		if err != nil || name != "Ada" || motto != "run" {
			t.Errorf("got %q, %q, %v", name, motto, err)
		}
	}
}

func TestAWriteThatIsRefusedHalfWayOrPanicsChangesNothing(t *testing.T) {
	db, err := Create(t.Context(), Place{File: filepath.Join(t.TempDir(), FileName)})
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	for _, end := range []func() error{func() error { return errors.New("no") }, func() error { panic("no") }} {
		err = db.Write(t.Context(), func(tx *Tx) error {
			tx.AddPlayer("Ada", 1)
			return end()
		})
		_ = db.Glance(t.Context(), func(tx *Tx) error {
			if _, found := tx.PlayerNamed("Ada"); found || !errors.Is(err, ErrUnavailable) {
				t.Errorf("the player is there: %t; the error is %v", found, err)
			}
			return nil
		})
	}
}
