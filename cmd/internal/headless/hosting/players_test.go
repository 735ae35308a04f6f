package hosting_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	rig "github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/protocol"
)

func TestANameIsOnePlayersAndStaysText(t *testing.T) {
	onServer(t, func(t *testing.T, s *rig.Server) {
		ada := s.SignUp("Ada Lové")
		same(t, "signing up again", sure(ada.SignUp(t.Context(), "Ada Lové", "")), ada.Player)
		for name, want := range map[string]protocol.Reason{
			"ADA  LOVÉ": protocol.Taken, "Ａda Love\u0301": protocol.Taken, "Ada Lové\ufe0f": protocol.Taken,
			"": protocol.Malformed, " Bo": protocol.Malformed, "B\x00o": protocol.Malformed, "B\x1b[2Jo": protocol.Malformed, "B\u202eo": protocol.Malformed,
			"B\u200bo": protocol.Malformed, "\u3164": protocol.Malformed, "B\xffo": protocol.Malformed, strings.Repeat("o", 25): protocol.Malformed,
		} {
			refused(t, fmt.Sprintf("%q", name), failure(s.Client.As(client.NewSecret()).SignUp(t.Context(), name, "")), want)
		}
		refused(t, "a short secret", failure(s.Client.As("1234").SignUp(t.Context(), "Bo", "")), protocol.Malformed)

		bo := s.SignUp("Bo")
		bo.Send(ghost("first-light", "gold"))
		refused(t, "a rename to a taken name", failure(bo.Rename(t.Context(), "ada lové")), protocol.Taken)
		for _, name := range []string{"bo", `'); DROP TABLE runs;--`, `<b a="&">%_\`, "走者 7"} {
			sure(bo.Rename(t.Context(), name))
			same(t, "the board", listed(t, s.Client, firstTools), "1 "+name)
			same(t, "the player of that name", sure(s.Client.FindPlayer(t.Context(), name)).ID, bo.ID)
		}
		for _, secret := range []string{"", client.NewSecret(), ada.Secret[1:]} {
			refused(t, "another secret", s.Client.As(secret).DeleteMe(t.Context()), protocol.Unknown)
		}
	})
}

func TestAnInvitationIsNeededOnlyToSignUp(t *testing.T) {
	onServer(t, func(t *testing.T, s *rig.Server) {
		same(t, "the server says so", sure(s.Client.Info(t.Context())).Invitation, true)
		ada := s.Client.As(client.NewSecret())
		for _, wrong := range []string{"", "tadpol"} {
			refused(t, wrong, failure(ada.SignUp(t.Context(), "Ada", wrong)), protocol.Uninvited)
		}
		player := sure(ada.SignUp(t.Context(), "Ada", "tadpole\n"))
		same(t, "after a move", sure(s.Client.As(client.NewSecret()).FinishMove(t.Context(), sure(ada.StartMove(t.Context())).Code)), player)
	}, func(o *rig.Options) { o.League.Invitation = "tadpole" })
}

func TestAMoveCodeWorksOnceAndForAQuarterOfAnHour(t *testing.T) {
	var minutes atomic.Int64
	onServer(t, func(t *testing.T, s *rig.Server) {
		ada, phone, thief := s.SignUp("Ada"), s.Client.As(client.NewSecret()), s.Client.As(client.NewSecret())
		replaced, code := sure(ada.StartMove(t.Context())).Code, sure(ada.StartMove(t.Context())).Code
		refused(t, "an earlier code", failure(thief.FinishMove(t.Context(), replaced)), protocol.NotFound)
		refused(t, "a secret that is in use", failure(s.SignUp("Bo").FinishMove(t.Context(), code)), protocol.Taken)
		minutes.Add(14)
		sure(phone.FinishMove(t.Context(), "“"+strings.NewReplacer("-", " – ", "o", "0").Replace(strings.ToLower(code))+"”."))
		same(t, "the new device", sure(phone.Me(t.Context())), ada.Player)
		same(t, "the old device", sure(ada.Me(t.Context())), ada.Player)
		refused(t, "a used code", failure(thief.FinishMove(t.Context(), code)), protocol.NotFound)

		code = sure(ada.StartMove(t.Context())).Code
		if stored := dump(t, s.Place); strings.Contains(stored, ada.Secret) || strings.Contains(stored, strings.ReplaceAll(code, "-", "")) {
			t.Errorf("the database holds a secret:\n%s", stored)
		}
		minutes.Add(15)
		refused(t, "an old code", failure(thief.FinishMove(t.Context(), code)), protocol.NotFound)
	}, func(o *rig.Options) { o.League.Now = func() time.Time { return time.Unix(1.8e9+60*minutes.Load(), 0) } })
}

// dump is every row of whatever tables there are, but for the counter and those named.
func dump(t *testing.T, place database.Place, without ...string) string {
	db, list := rig.SQL(t, place), `SELECT name FROM sqlite_schema WHERE type = 'table'`
	if place.URL != "" {
		list = `SELECT table_name AS name FROM information_schema.tables WHERE table_schema = current_schema()`
	}
	var lines []string
	for tables := sure(db.Query(list + ` ORDER BY 1`)); tables.Next(); {
		var table string
		if rig.Must(t, tables.Scan(&table)); strings.Contains("counter "+strings.Join(without, " "), table) {
			continue
		}
		for rows := sure(db.Query(`SELECT * FROM ` + table)); rows.Next(); {
			values := make([]string, len(sure(rows.Columns())))
			fields := make([]any, len(values))
			for i := range fields {
				fields[i] = &values[i]
			}
			rig.Must(t, rows.Scan(fields...))
			lines = append(lines, fmt.Sprintln(table, values))
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "")
}

// entangle gives a player one of everything, and ties each to another player.
func entangle(t *testing.T, player, other rig.Player) {
	corridor := rig.Corridor(t, "Hall", 7)
	level := player.Share(rig.Walk(corridor, 0))
	run, othersRun := player.Send(ghost("first-light", "ace")), other.Send(rig.Walk(corridor, 9))
	sure(player.StartMove(t.Context()))
	rig.Must(t, errors.Join(player.Follow(t.Context(), other.ID), other.Follow(t.Context(), player.ID),
		player.Report(t.Context(), protocol.Report{About: protocol.AboutPlayer, ID: fmt.Sprint(other.ID)}),
		other.Report(t.Context(), protocol.Report{About: protocol.AboutPlayer, ID: fmt.Sprint(player.ID)}),
		other.Report(t.Context(), protocol.Report{About: protocol.AboutRun, ID: fmt.Sprint(run.Run)}),
		other.Report(t.Context(), protocol.Report{About: protocol.AboutRun, ID: fmt.Sprint(othersRun.Run)}),
		other.Report(t.Context(), protocol.Report{About: protocol.AboutLevel, ID: string(level.Level)})))
}

func TestDeletingAPlayerLeavesNoRowOfTheirs(t *testing.T) {
	onServer(t, func(t *testing.T, s *rig.Server) {
		bo := s.SignUp("Bo")
		bo.Send(ghost("first-light", "gold"))
		before := dump(t, s.Place, "levels", "tallies")
		ada := s.SignUp("Ada")
		entangle(t, ada, bo)
		same(t, "the board", listed(t, s.Client, firstTools), "1 Ada, 2 Bo")
		rig.Must(t, ada.DeleteMe(t.Context()))
		same(t, "the data", dump(t, s.Place, "levels", "tallies"), before)
		same(t, "the level's name is stored", strings.Contains(dump(t, s.Place), "Hall"), false)
		same(t, "the board afterwards", listed(t, s.Client, firstTools), "1 Bo")
		refused(t, "the secret", failure(ada.Me(t.Context())), protocol.Unknown)
		same(t, "a new player of that name has the old number", s.SignUp("Ada").ID == ada.ID, false)
	})
}
