package hostingtest

import (
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/need"
	"github.com/ghostline-game/ghostline/online/database"
)

// SQLite is the place for a new database.
func SQLite(t testing.TB) database.Place {
	return database.Place{File: filepath.Join(t.TempDir(), database.FileName)}
}

// Postgres is the place for a new database: a schema of its own in the one that GHOSTLINE_TEST_POSTGRES
// names. Without that the test is skipped, or fails if CI is set.
func Postgres(t testing.TB) database.Place {
	t.Helper()
	address := os.Getenv("GHOSTLINE_TEST_POSTGRES")
	if address == "" {
		need.Lacks(t, "GHOSTLINE_TEST_POSTGRES names no database; `bash .ci/postgres go test ...` starts one")
	}
	db, schema := SQL(t, database.Place{URL: address}), "test_"+strings.ToLower(rand.Text())
	_, err := db.Exec("CREATE SCHEMA " + schema)
	Must(t, err)
	t.Cleanup(func() { _, _ = db.Exec("DROP SCHEMA " + schema + " CASCADE") })
	u, err := url.Parse(address)
	Must(t, err)
	query := u.Query()
	query.Set("search_path", schema)
	u.RawQuery = query.Encode()
	return database.Place{URL: u.String()}
}

// Databases are the kinds that a server can use, by name.
var Databases = map[string]func(testing.TB) database.Place{"SQLite": SQLite, "PostgreSQL": Postgres}

// At starts a server on a database that the test has chosen.
func At(place database.Place) func(*Options) { return func(o *Options) { o.Place = place } }

// SQL is a way into a database behind the server's back.
func SQL(t testing.TB, place database.Place) *sql.DB {
	t.Helper()
	driver, address := "sqlite", place.File+"?_pragma=busy_timeout(10000)"
	if place.URL != "" {
		driver, address = "pgx", place.URL
	}
	db, err := sql.Open(driver, address)
	Must(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}
