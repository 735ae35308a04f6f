package hosting_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	rig "github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/protocol"
)

func TestRequestsThatComeTogetherAreAnsweredAsIfAlone(t *testing.T) {
	halls := []campaign.Track{rig.Corridor(t, "Hall", 3), rig.Corridor(t, "Gallery", 4)}
	onServer(t, func(t *testing.T, s *rig.Server) {
		var players []rig.Player
		var levels []protocol.Level
		for i := range 13 {
			players = append(players, s.SignUp(fmt.Sprint(`{"P\`, i, ",NULL}")))
		}
		for _, hall := range halls {
			levels = append(levels, players[0].Share(rewound(rig.Walk(hall, 0))).Level)
		}
		// The times cross the edges of the tallies, and some runs are sent twice.
		codes, receipts := make([]string, 156), make([]protocol.Receipt, 156)
		for i := range codes {
			codes[i] = rig.Code(t, rig.Walk(halls[i%2], domain.Tick(i%130*37%60*16)))
		}
		atOnce(t, len(codes), func(i int) (err error) {
			receipts[i], err = players[i%13].Upload(t.Context(), protocol.Upload{Code: codes[i]})
			return err
		})
		var queries []protocol.PageQuery
		for first, level := range levels {
			runs := map[protocol.RunID]protocol.Entry{}
			for i := first; i < len(receipts); i += 2 {
				runs[receipts[i].Run] = protocol.Entry{Run: receipts[i].Run, Ticks: receipts[i].Ticks, PlayerID: players[i%13].ID}
			}
			same(t, "the runs stored", len(runs), 65)
			checkBoard(t, s, level, expectedBoard(runs, nil))
			for i, player := range players {
				for _, view := range []protocol.View{protocol.Top, protocol.Around, protocol.Ahead, protocol.Following} {
					queries = append(queries, protocol.PageQuery{Level: level, View: view, Rows: 1 + i, Player: player.ID})
				}
				queries = append(queries, protocol.PageQuery{Level: level, Board: protocol.Tools, View: protocol.Around, Player: player.ID})
			}
		}
		together := make([]protocol.Page, len(queries))
		atOnce(t, len(queries), func(i int) (err error) {
			together[i], err = s.League.Page(t.Context(), queries[i])
			return err
		})
		other := rig.Start(t, rig.At(s.Place))
		for i, q := range queries {
			if alone := sure(other.League.Page(t.Context(), q)); !reflect.DeepEqual(together[i], alone) {
				t.Fatalf("%+v gave\n%+v\nand alone\n%+v", q, together[i], alone)
			}
		}
		var unpaid int
		rig.Must(t, rig.SQL(t, s.Place).QueryRow(`SELECT (SELECT SUM(bytes) FROM runs) + (SELECT SUM(LENGTH(code)) FROM published) - (SELECT SUM(bytes) FROM players)`).Scan(&unpaid))
		same(t, "the bytes that no player was charged", unpaid, 0)
	})
}

func TestAnIntakeKnowsTheRunsThatItHasYetToStore(t *testing.T) {
	onServer(t, func(t *testing.T, s *rig.Server) {
		ada, bo := s.SignUp("Ada").ID, s.SignUp("Bo").ID
		long := strings.Repeat("long", 1000) // which an entry does not repeat
		var steps []string
		var ranks []int
		rig.Must(t, s.DB.Write(t.Context(), func(tx *database.Tx) error {
			level, _ := tx.Level(firstKey)
			run := func(player protocol.PlayerID, shape int64, ticks domain.Tick) *database.Run {
				return &database.Run{Board: database.Board{Level: level.ID}, Player: player, Shape: shape, Ticks: ticks, Code: long}
			}
			runs := []*database.Run{run(ada, 1, 300), run(ada, 1, 300), run(bo, 1, 310), run(ada, 2, 200), run(ada, 3, 100), run(bo, 4, 250), run(bo, 5, 260), run(bo+99, 6, 1)}
			intake := tx.Intake(runs...)
			for _, r := range runs {
				switch twins := intake.Twins(r, true); {
				case twins.Own != 0:
					steps = append(steps, "own")
				case twins.Rival != 0:
					steps = append(steps, "rival")
				case !intake.Charge(r.Player, 10, 20):
					steps = append(steps, "refused")
				default:
					intake.Add(r)
					steps = append(steps, fmt.Sprint(int(intake.Best(r))))
				}
			}
			intake.Store()
			var times []database.Time
			for _, ticks := range []domain.Tick{200, 201, 251, 900} { // asked at once, since the first asking settles the tallies
				times = append(times, database.Time{Board: runs[0].Board, Ticks: ticks})
			}
			ranks = tx.Ranks(times...)
			return nil
		}))
		same(t, "the steps", strings.Join(steps, " "), "300 own rival 200 refused 250 250 refused")
		same(t, "the ranks", fmt.Sprint(ranks), "[1 2 3 3]")
		same(t, "the board", listed(t, s.Client, top(firstKey)), "1 Ada, 2 Bo")
		same(t, "an entry without its code", slices.ContainsFunc(sure(s.Client.Page(t.Context(), top(firstKey))).Entries, func(e protocol.Entry) bool { return e.Code != long }), false)
	})
}
