package hosting_test

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/bots"
	rig "github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

var (
	entries = flag.Int("entries", 1_000_000, "the size of the board that the load benchmark reads")
	loaded  = flag.String("program", "", "the ghostline that the load benchmark runs, such as a release's, in place of building one")
)

// BenchmarkLoad loads the real program over loopback, with GOMAXPROCS=1. Its rates are
// for each second of CPU time, of the server and of every PostgreSQL process.
func BenchmarkLoad(b *testing.B) {
	program := programToLoad(b)
	uploads := sync.OnceValue(func() [][]string { return improvingRuns(b) })
	for name, newPlace := range rig.Databases {
		b.Run(name, func(b *testing.B) {
			b.Run("upload", func(b *testing.B) { loadUploads(b, program, newPlace(b), uploads()) })
			place := newPlace(b)
			fill := sync.OnceFunc(func() { fillBoard(b, place, *entries) })
			for _, view := range []protocol.View{protocol.Top, protocol.Around} {
				b.Run(string(view), func(b *testing.B) {
					fill()
					p := serve(b, program, place, "GOMAXPROCS=1")
					load(b, p, place, func(i int) error {
						me := p.client.As(secretOf(i % min(askers, *entries/50)))
						page, err := me.Page(b.Context(), protocol.PageQuery{Level: firstKey, View: view})
						if err == nil && (len(page.Entries) != 10 || page.Total != *entries || page.Entries[9].Code == "") {
							err = fmt.Errorf("the page is %+v", page)
						}
						return err
					})
				})
			}
		})
	}
}

func programToLoad(b *testing.B) string {
	if *loaded != "" {
		return *loaded
	}
	program := filepath.Join(b.TempDir(), "ghostline")
	if out, err := exec.Command("go", "build", "-o", program, "../../../ghostline").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return program
}

const loadPlayers, runsEach = 1000, 20

// improvingRuns gives each player a run of the human bot, started less and less late, so that every upload changes the board.
func improvingRuns(b *testing.B) (byPlayer [][]string) {
	for seed := uint64(0); len(byPlayer) < loadPlayers; seed++ {
		run, codes := rig.HumanRun(b, firstLight(), []bots.Skill{5, 8}[seed%2], seed), []string{}
		for delay := domain.Tick(0); delay < 2*runsEach && len(codes) < runsEach; delay++ {
			if late := replays.Record(run.Setup, rig.Delayed(run.Commands, delay), run.Result.Ticks+delay); late.Result.Finished {
				codes = append(codes, rig.Code(b, late))
			}
		}
		if slices.Reverse(codes); len(codes) == runsEach {
			byPlayer = append(byPlayer, codes)
		}
	}
	return byPlayer
}

func loadUploads(b *testing.B, program string, place database.Place, codes [][]string) {
	if b.N > loadPlayers*runsEach {
		b.Skipf("there are only %d runs; use -benchtime %[1]dx", loadPlayers*runsEach)
	}
	p, players := serve(b, program, place, "GOMAXPROCS=1"), make([]rig.Player, min(loadPlayers, b.N))
	for i := range players {
		players[i] = rig.SignUp(b, p.client, fmt.Sprint("Runner ", i))
	}
	load(b, p, place, func(i int) error {
		r, err := players[i%loadPlayers].Upload(b.Context(), protocol.Upload{Code: codes[i%loadPlayers][i/loadPlayers]})
		if err == nil && (r.Held || r.Board != protocol.People || r.Rank == 0) {
			err = fmt.Errorf("the receipt is %+v", r)
		}
		return err
	})
}

// askers is how many players, from all over the board, ask for it. firstPlayer is past the numbers of the levels.
const askers, firstPlayer = 20_000, 1000

func secretOf(player int) string { return fmt.Sprintf("%032d", player) }

// fillBoard writes the rows itself, since a million uploads would take minutes. The times spread over a minute.
func fillBoard(b *testing.B, place database.Place, entries int) {
	s := rig.Start(b, rig.At(place))
	code := rig.Code(b, rig.HumanRun(b, firstLight(), 5, 0))
	db := rig.SQL(b, place)
	for _, statement := range []string{
		`WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %[1]d)
			INSERT INTO players (id, name, folded, joined) SELECT %[2]d + n, 'Runner ' || n, 'runner ' || n, 0 FROM numbers`,
		`INSERT INTO runs (id, level, tools, player, ticks, shape, uploaded, state, bytes, note, code, original)
			SELECT id + %[1]d, (SELECT id FROM levels WHERE key = '%[3]s'), 0, id, 720 + id * 7919 %% 1801 + id * 104729 %% 1789, id, 0, 0, 0, '', '%[4]s', '' FROM players`,
		`UPDATE counter SET last_id = %[2]d + 2 * %[1]d`,
	} {
		sure(db.Exec(fmt.Sprintf(statement, entries, firstPlayer, firstKey, code)))
	}
	rig.Must(b, s.DB.WriteAlone(b.Context(), func(tx *database.Tx) error {
		level, _ := tx.Level(firstKey)
		tx.SetRules(level.ID, level.Title, level.Rules)
		for i := range min(askers, entries/50) {
			tx.AddSecret(protocol.PlayerID(firstPlayer+1+rand.IntN(entries)), secretOf(i))
		}
		return nil
	}))
	s.Stop()
	if place.URL != "" {
		sure(db.Exec(`VACUUM ANALYZE`)) // or PostgreSQL would do this by itself during the measuring
	}
}

func load(b *testing.B, p *process, place database.Place, request func(i int) error) {
	var next atomic.Int64
	var callers sync.WaitGroup
	spent := meter(b, p, place)
	b.ResetTimer()
	for range client.Parallel {
		callers.Go(func() {
			for i := int(next.Add(1)) - 1; i < b.N && !b.Failed(); i = int(next.Add(1)) - 1 {
				if err := request(i); err != nil {
					b.Error(err)
				}
			}
		})
	}
	callers.Wait()
	b.StopTimer()
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "by-the-clock/s")
	server, postgres := spent()
	b.ReportMetric(float64(b.N)/(server+postgres).Seconds(), "by-CPU/s")
	b.ReportMetric(float64(postgres.Microseconds())/float64(b.N), "PostgreSQL-µs/op")
}

// meter tells the CPU time spent from now on by the server and, if PostgreSQL is on this machine, by its first process and all its children, living or not.
func meter(b *testing.B, p *process, place database.Place) func() (server, postgres time.Duration) {
	const parent, childrensUser, tick = 1, 13, 10 * time.Millisecond
	stat := func(pid string) []string {
		data := sure(os.ReadFile("/proc/" + pid + "/stat"))
		return strings.Fields(string(data[bytes.LastIndexByte(data, ')')+1:]))
	}
	running := func(pids ...string) (total time.Duration) {
		for _, pid := range pids {
			for _, thread := range sure(filepath.Glob("/proc/" + pid + "/task/*/schedstat")) {
				data, _ := os.ReadFile(thread) // it may have just ended
				var nanoseconds time.Duration
				_, _ = fmt.Sscan(string(data), &nanoseconds)
				total += nanoseconds
			}
		}
		return total
	}
	db := rig.SQL(b, place)
	now := func() (server, postgres time.Duration) {
		if server = running(fmt.Sprint(p.Process.Pid)); place.URL == "" {
			return server, 0
		}
		var own, others string
		rig.Must(b, db.QueryRow(`SELECT pg_backend_pid(), string_agg(pid::text, ' ') FROM pg_stat_activity WHERE pid <> pg_backend_pid()`).Scan(&own, &others))
		first := stat(own)[parent]
		for _, ticks := range stat(first)[childrensUser:][:2] {
			postgres += time.Duration(sure(strconv.Atoi(ticks))) * tick
		}
		return server, postgres + running(append(strings.Fields(others), first)...)
	}
	serverBefore, postgresBefore := now()
	return func() (server, postgres time.Duration) {
		server, postgres = now()
		return server - serverBefore, postgres - postgresBefore
	}
}
