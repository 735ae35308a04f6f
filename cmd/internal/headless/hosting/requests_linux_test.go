package hosting_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	rig "github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/protocol"
)

// BenchmarkRequests times every request, page and host's command for one caller, in CPU time of the program and
// of PostgreSQL. The larger database has ten times the players, levels and follows, while what is asked for stays the same size.
func BenchmarkRequests(b *testing.B) {
	program := programToLoad(b)
	for name, newPlace := range rig.Databases {
		for _, players := range []int{10_000, 100_000} {
			b.Run(fmt.Sprint(name, "/", players), func(b *testing.B) {
				place := newPlace(b)
				fillBoard(b, place, players)
				fillClub(b, place, players)
				p := serve(b, program, place)
				timeRequests(b, p, place)
				timeCommands(b, p, place, program)
			})
		}
	}
}

// keen is a player with 200 places and 200 follows.
const keen = firstPlayer + 1

// fillClub adds a published level for every ten players, five follows each, 20 held runs and 20 reports.
func fillClub(b *testing.B, place database.Place, players int) {
	s, hall := rig.Start(b, rig.At(place)), rig.Walk(rig.Corridor(b, "Hall", 200), 0)
	model, db := s.SignUp("Maker").Share(hall), rig.SQL(b, place)
	rig.Must(b, s.DB.Write(b.Context(), func(tx *database.Tx) error {
		tx.AddSecret(keen, secretOf(-1))
		return nil
	}))
	s.Stop()
	const authors = ` FROM players p WHERE p.id %% 10 = 0 AND p.id <= %[2]d + %[1]d`
	for _, statement := range []string{
		`INSERT INTO levels (id, key, title, rules, revision, people) SELECT p.id + 10 * %[1]d, 'level:' || p.id, 'Hall ' || p.id, (SELECT rules FROM levels WHERE key = '%[3]s'), 1, p.id * 7919 %% 97` + authors,
		`INSERT INTO published SELECT p.id + 10 * %[1]d, 's' || p.id, p.id, 'hall ' || p.id, 'grove', 0, 1 + p.id / 10 %% 10, 900, p.id * 7919 %% 97, '%[4]s'` + authors,
		`INSERT INTO runs (id, level, tools, player, ticks, shape, uploaded, state, bytes, note, code, original)
			SELECT p.id + 20 * %[1]d, p.id + 10 * %[1]d, 0, CASE WHEN p.id <= %[2]d + 2000 THEN %[2]d + 1 ELSE p.id END, 900, 0, 0, 0, 0, '', '%[5]s', ''` + authors,
		`INSERT INTO entries SELECT player, level, tools, ticks, id, 'Runner', uploaded, '' FROM runs WHERE id > 20 * %[1]d`,
		`INSERT INTO follows SELECT p.id, %[2]d + 1 + (p.id * 7919 + step.id * 13) %% %[1]d FROM players p, players step WHERE p.id > %[2]d + 1 AND step.id <= %[2]d + 5`,
		`INSERT INTO follows SELECT %[2]d + 1, id FROM players WHERE id BETWEEN %[2]d + 2 AND %[2]d + 200`,
		`INSERT INTO runs (id, level, tools, player, ticks, shape, uploaded, state, bytes, note, code, original)
			SELECT id + 30 * %[1]d, level, tools, player, ticks, shape, uploaded, 1, bytes, 'a near match', code, '' FROM runs WHERE id <= %[2]d + %[1]d + 20`,
		`INSERT INTO reports SELECT id + 40 * %[1]d, id, 'player', id + 1, 'look', 0 FROM players WHERE id <= %[2]d + 20`,
		`UPDATE counter SET last_id = 50 * %[1]d`,
	} {
		sure(db.Exec(fmt.Sprintf(statement, players, firstPlayer, model.Level, model.Code, rig.Code(b, hall))))
	}
	if place.URL != "" {
		sure(db.Exec(`VACUUM ANALYZE`))
	}
}

func timeRequests(b *testing.B, p *process, place database.Place) {
	ctx, me, middle := b.Context(), p.client.As(secretOf(-1)), fmt.Sprint(firstPlayer+5000)
	run := fmt.Sprint(sure(me.Page(ctx, protocol.PageQuery{Level: firstKey, View: protocol.Around, Player: firstPlayer + 5000})).Entries[0].Run)
	timed := func(name string, request func() error) {
		b.Run(name, func(b *testing.B) {
			for range 20 { // so that each of the server's connections has planned its queries
				rig.Must(b, request())
			}
			spent := meter(b, p, place)
			for b.Loop() {
				rig.Must(b, request())
			}
			server, postgres := spent()
			b.ReportMetric(float64((server+postgres).Microseconds())/float64(b.N), "CPU-µs/op")
		})
	}
	const api, board = protocol.Root, protocol.Root + "/boards/first-light/people"
	for _, path := range []string{
		api + "/info", api + "/me", api + "/me/follows", api + "/players?name=Runner+5000", fmt.Sprint(api, "/players/", keen), api + "/runs/" + run, api + "/boards",
		board, board + "?view=around", board + "?view=ahead", board + "?view=following", board + "?after=" + run, board + "?before=" + run,
		api + "/levels", api + "/levels?order=popular", api + "/levels?order=easy", api + "/levels?order=hard", api + "/levels?difficulty=5", api + "/levels?difficulty=5&order=popular",
		api + "/levels?author=" + middle, api + "/levels?author=" + middle + "&order=popular", api + "/levels?search=hall", api + "/levels?search=nowhere", api + "/levels/level:s" + middle,
		"/healthz", "/metrics", "/home", "/boards", "/boards/first-light", "/boards/first-light?name=Runner+5000", "/daily", "/levels", "/l/s" + middle,
		"/players", "/players?name=Runner+5", fmt.Sprint("/players/", keen), "/runs/" + run, "/pictures/first-light/card.png",
	} {
		request := sure(http.NewRequestWithContext(ctx, "GET", p.client.Address()+path, nil))
		request.Header.Set("Authorization", "Bearer "+secretOf(-1))
		timed("GET"+strings.ReplaceAll(path, run, "RUN"), func() error {
			answer, err := http.DefaultClient.Do(request)
			if err != nil {
				return err
			}
			defer answer.Body.Close()
			if body, err := io.ReadAll(answer.Body); err != nil || answer.StatusCode != http.StatusOK {
				return errors.Join(err, fmt.Errorf("status %d: %.300s", answer.StatusCode, body))
			}
			return nil
		})
	}
	gold, proof := protocol.Upload{Code: rig.Code(b, ghost("first-light", "gold"))}, rig.Code(b, rig.Walk(rig.Corridor(b, "Mine", 2), 0))
	timed("follow+unfollow", func() error { return errors.Join(me.Follow(ctx, keen+500), me.Unfollow(ctx, keen+500)) })
	timed("rename", func() error { return failure(me.Rename(ctx, "Keen")) })
	timed("report", func() error { return me.Report(ctx, protocol.Report{About: protocol.AboutRun, ID: run}) })
	device := p.client.As(secretOf(0))
	timed("move", func() error {
		code := sure(device.StartMove(ctx)).Code
		device = p.client.As(client.NewSecret())
		return failure(device.FinishMove(ctx, code))
	})
	timed("join+upload+leave", func() error {
		visitor := p.client.As(client.NewSecret())
		return errors.Join(failure(visitor.SignUp(ctx, "Visitor", "")), failure(visitor.Upload(ctx, gold)), visitor.DeleteMe(ctx))
	})
	timed("publish+withdraw", func() error { return me.Withdraw(ctx, sure(me.Publish(ctx, proof)).Level) })
}

// timeCommands runs each once, however long the benchmark is.
func timeCommands(b *testing.B, p *process, place database.Place, program string) {
	player := fmt.Sprint("#", keen)
	for _, args := range [][]string{{"queue"}, {"hide", "player", player}, {"restore", "player", player}, {"backup", filepath.Join(b.TempDir(), "backup.db")}} {
		var took time.Duration
		b.Run(args[0], func(b *testing.B) {
			if took == 0 {
				spent, command := meter(b, p, place), exec.Command(program, append(args, flagsFor(place)...)...)
				rig.Must(b, command.Run())
				_, took = spent()
				took += command.ProcessState.UserTime() + command.ProcessState.SystemTime()
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(took.Microseconds()), "CPU-µs/op")
		})
	}
}
