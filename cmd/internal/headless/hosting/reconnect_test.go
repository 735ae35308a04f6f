package hosting_test

import (
	"crypto/rand"
	"errors"
	"testing"

	rig "github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/online/database"
)

func TestABriefLossOfPostgreSQLFailsOneTransactionAndNotOneForEachConnection(t *testing.T) {
	place, name := rig.Postgres(t), rand.Text()
	behind := rig.SQL(t, place)
	place.URL += "&application_name=" + name
	db := sure(database.Create(t.Context(), place))
	defer db.Close()
	measure := func(tx *database.Tx) error {
		if tx.Size() == 0 {
			return errors.New("the database has no size")
		}
		return nil
	}
	useThreeConnections := func() error {
		return db.Read(t.Context(), func(tx *database.Tx) error {
			return errors.Join(measure(tx), db.Read(t.Context(), measure), db.Write(t.Context(), measure))
		})
	}
	for range 2 { // the driver tests any connection the first time that it is reused
		rig.Must(t, useThreeConnections())
	}
	sure(behind.Exec(`SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE application_name = $1`, name))
	_ = db.Glance(t.Context(), measure) // finds out, unless the connections have lain idle long enough to be tested anyway
	rig.Must(t, useThreeConnections())
}
