package hosting_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/hosting"
	rig "github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/protocol"
)

func TestTheHostHidesAndRestoresWhileServing(t *testing.T) {
	onServer(t, func(t *testing.T, s *rig.Server) {
		ada, bo := s.SignUp("Ada"), s.SignUp("Bo")
		level, best := ada.Share(rig.Walk(rig.Corridor(t, "Hall", 3), 0)), ada.Send(ghost("first-light", "ace"))
		ada.Send(ghost("first-light", "bronze"))
		bo.Send(ghost("first-light", "gold"))
		state := func() string {
			shown := fmt.Sprint("; levels: ", len(sure(s.Client.Levels(t.Context(), protocol.LevelQuery{})).Levels))
			if _, err := s.Client.Page(t.Context(), top(level.Level)); err == nil {
				shown += " with a board"
			}
			return listed(t, s.Client, firstTools) + shown
		}
		whole := state()
		for _, c := range []struct {
			about            protocol.Subject
			id, reportID, is string
		}{
			{protocol.AboutRun, fmt.Sprint(best.Run), fmt.Sprint(best.Run), "1 Bo, 2 Ada; levels: 1 with a board"},
			{protocol.AboutLevel, s.Client.ShortLink(level), string(level.Level), "1 Ada, 2 Bo; levels: 0"},
			{protocol.AboutLevel, s.Client.ShortLink(level) + "/?board=tools#times", string(level.Level), "1 Ada, 2 Bo; levels: 0"},
			{protocol.AboutPlayer, "ada", fmt.Sprint(ada.ID), "1 Bo; levels: 0"},
		} {
			rig.Must(t, bo.Report(t.Context(), protocol.Report{About: c.about, ID: c.reportID, Text: "look\n\x1b[2J\x00"}))
			if queue := host(t, s.Place, "queue"); !strings.Contains(queue, `is reported by Bo: look\n\x1b[2J\x00`) {
				t.Errorf("the queue is %q", queue)
			}
			host(t, s.Place, "hide", string(c.about), c.id)
			same(t, "hidden "+c.id, state(), c.is)
			same(t, "the queue", host(t, s.Place, "queue", "--json"), "")
			if c.about == protocol.AboutPlayer {
				refused(t, "a hidden player's run", failure(ada.Offer(ghost("first-light", "silver"))), protocol.Forbidden)
				refused(t, "a hidden player's profile", failure(bo.Profile(t.Context(), ada.ID)), protocol.NotFound)
			}
			host(t, s.Place, "restore", string(c.about), c.id)
			same(t, "restored "+c.id, state(), whole)
		}
		same(t, "hiding nothing", hosting.Ghostline.Run(append([]string{"hide", "run", "99999"}, flagsFor(s.Place)...), io.Discard, io.Discard), 2)
	})
}

func TestABackupHoldsEverythingAndLoadsIntoEitherDatabase(t *testing.T) {
	onServer(t, func(t *testing.T, s *rig.Server) {
		ada := s.SignUp("Ada")
		entangle(t, ada, s.SignUp("Bo"))
		s.Stop()
		file := filepath.Join(t.TempDir(), "backup.db")
		host(t, s.Place, "backup", file)
		same(t, "files beside it", len(sure(os.ReadDir(filepath.Dir(file)))), 1)
		same(t, "a second backup to the file", hosting.Ghostline.Run(append([]string{"backup", file}, flagsFor(s.Place)...), io.Discard, io.Discard), 2)
		onEach(t, func(t *testing.T, place database.Place) {
			host(t, place, "load", file)
			same(t, "the data", dump(t, place), dump(t, s.Place))
			same(t, "loading over data", hosting.Ghostline.Run(append([]string{"load", file}, flagsFor(place)...), io.Discard, io.Discard), 2)
			again := rig.Start(t, rig.At(place))
			same(t, "the player", sure(again.Client.As(ada.Secret).Me(t.Context())), ada.Player)
			same(t, "a new player has a new number", again.SignUp("Cy").ID > ada.ID, true)
		})
	})
}

func TestLoadRefusesADatabaseWhoseLatestChangesAreInItsLog(t *testing.T) {
	live, fresh := database.Place{File: filepath.Join(t.TempDir(), database.FileName)}, database.Place{File: filepath.Join(t.TempDir(), database.FileName)}
	rig.Must(t, sure(database.Create(t.Context(), live)).Close())
	rig.Start(t, rig.At(live)).SignUp("Ada")
	if said, err := tryHost(fresh, "load", live.File); err == nil || !strings.Contains(err.Error(), "`ghostline backup`") {
		t.Errorf("it said %q, with the error %v", said, err)
	}
}

func TestABackupUnderLoadIsOfOneMoment(t *testing.T) {
	onServer(t, func(t *testing.T, s *rig.Server) {
		corridor := rig.Corridor(t, "Hall", 3)
		level, file := s.SignUp("Ada").Share(rig.Walk(corridor, 0)).Level, filepath.Join(t.TempDir(), database.FileName)
		var codes []string
		for i := range domain.Tick(90) {
			codes = append(codes, rig.Code(t, rig.Walk(corridor, i)))
		}
		send := func(from, to int) (err error) {
			for i := from; i < to && err == nil; i++ {
				_, err = uploadAs(t.Context(), s.Client, fmt.Sprint("P", i), codes[i])
			}
			return err
		}
		rig.Must(t, send(0, 10))
		atOnce(t, 2, func(i int) error {
			if i == 0 {
				return send(10, len(codes))
			}
			return failure(tryHost(s.Place, "backup", file))
		})
		page := sure(rig.Start(t, rig.At(database.Place{File: file})).Client.Page(t.Context(), protocol.PageQuery{Level: level, Rows: 100}))
		if last := page.Entries[len(page.Entries)-1]; page.Total <= 10 || page.Total != len(page.Entries) || last.Rank != page.Total {
			t.Errorf("the backup has %d entries of %d, and the last has rank %d", len(page.Entries), page.Total, last.Rank)
		}
	})
}

func TestNodesAndTheHostsCommandsAllStartAtOnce(t *testing.T) {
	onEach(t, func(t *testing.T, place database.Place) {
		if place.URL != "" { // under which a write that has waited would see the past
			place.URL += "&default_transaction_isolation=serializable"
		}
		folder := t.TempDir()
		atOnce(t, 4, func(i int) error {
			s, err := rig.Try(t, rig.At(place))
			if err != nil {
				return err
			}
			defer s.Stop()
			name := fmt.Sprint("P", i)
			_, err = s.Client.As(client.NewSecret()).SignUp(t.Context(), name, "")
			for _, args := range [][]string{{"hide", "player", name}, {"backup", filepath.Join(folder, name)}, {"queue"}, {"restore", "player", name}} {
				err = errors.Join(err, failure(tryHost(place, args...)))
			}
			return err
		})
		same(t, "the players", len(sure(rig.Start(t, rig.At(place)).League.Players(t.Context(), "", "", 10))), 4)
	})
}

func TestADatabaseOfALaterReleaseIsLeftAlone(t *testing.T) {
	onServer(t, func(t *testing.T, s *rig.Server) {
		sure(rig.SQL(t, s.Place).Exec(`INSERT INTO migrations VALUES (99)`))
		if _, err := database.Create(t.Context(), s.Place); !strings.Contains(fmt.Sprint(err), "later release") {
			t.Errorf("got %v", err)
		}
		status, _ := fetch(t, s.URL+"/healthz")
		same(t, "the health of the node that is behind", status, 503)
	})
}
