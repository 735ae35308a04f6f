package hosting_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	rig "github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/moderation"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

func TestAnEntryIsItsPlayersBestRunAsACodeUnderTheirName(t *testing.T) {
	onServer(t, func(t *testing.T, s *rig.Server) {
		ada, gold := s.SignUp("Ada"), ghost("first-light", "gold")
		first := ada.Send(gold)
		same(t, "the receipt", first, protocol.Receipt{Run: first.Run, Level: firstKey, Board: protocol.Tools, Ticks: gold.Result.Ticks, Best: gold.Result.Ticks, Rank: 1})
		same(t, "the same run again", ada.Send(gold), first)
		slower := ada.Send(ghost("first-light", "bronze"))
		same(t, "the best after a slower run", slower.Best, gold.Result.Ticks)
		same(t, "the slower run's rank", sure(s.Client.Run(t.Context(), slower.Run)).Entry.Rank, 0)

		page := sure(s.Client.Page(t.Context(), firstTools))
		same(t, "the board", page.Standings, protocol.Standings{Level: firstKey, Title: "First Light", Board: protocol.Tools, Total: 1})
		run := sure(campaign.Shipped().ReadCode(t.Context(), page.Entries[0].Code)).Run
		same(t, "the code's player", run.Player(), "Ada")
		same(t, "the code's result", run.Result, gold.Result)
		same(t, "the people's board", listed(t, s.Client, top(firstKey)), "")
		same(t, "the profile", sure(s.Client.Profile(t.Context(), ada.ID)).Places[0].Entry.Run, first.Run)
		same(t, "the boards", len(sure(s.League.Boards(t.Context()))), len(sure(campaign.Levels()))+len(campaign.Marathons()))
	})
}

func TestABoardHasFourViews(t *testing.T) {
	onServer(t, func(t *testing.T, s *rig.Server) {
		corridor, players := rig.Corridor(t, "Hall", 10), map[string]rig.Player{"G": s.SignUp("G"), "New": s.SignUp("New")}
		level := players["G"].Share(rig.Walk(corridor, 500)).Level
		for i, wait := range []domain.Tick{0, 70, 70, 70, 200, 201} {
			name := string(rune('A' + i))
			players[name] = s.SignUp(name)
			players[name].Send(rig.Walk(corridor, wait))
		}
		for _, followed := range []string{"A", "F", "G", "New"} {
			rig.Must(t, players["C"].Follow(t.Context(), players[followed].ID))
		}
		rig.Must(t, players["C"].Unfollow(t.Context(), players["G"].ID))
		same(t, "the followed", len(sure(players["C"].Follows(t.Context()))), 3)
		for _, c := range []struct {
			player string
			view   protocol.View
			want   string
		}{
			{"C", protocol.Top, "1 A, 2 B, 2 C"},
			{"A", protocol.Around, "1 A, 2 B, 2 C"},
			{"D", protocol.Around, "2 C, 2 D, 5 E"},
			{"G", protocol.Around, "5 E, 6 F, 7 G"},
			{"New", protocol.Around, ""},
			{"A", protocol.Ahead, ""},
			{"D", protocol.Ahead, "1 A"},
			{"E", protocol.Ahead, "2 D"},
			{"New", protocol.Ahead, "7 G"},
			{"C", protocol.Following, "1 A, 2 C, 6 F"},
		} {
			same(t, fmt.Sprint(c.player, " ", c.view), listed(t, players[c.player].Client, protocol.PageQuery{Level: level, View: c.view, Rows: 3}), c.want)
		}
		fromC := protocol.PageQuery{Level: level, View: protocol.Ahead, Player: players["C"].ID}
		same(t, "a view from another player", listed(t, s.Client, fromC), "1 A")
		fromC.View = protocol.Following
		same(t, "whom another player follows", listed(t, players["B"].Client, fromC), "2 B")
		refused(t, "a view from nobody", failure(s.Client.Page(t.Context(), fromC)), protocol.Unknown)
	})
}

// Two nodes take turns, so neither may remember what the other has changed.
func TestRanksAgreeWithASortedListWhateverHappensOnEitherNode(t *testing.T) {
	onEach(t, func(t *testing.T, place database.Place) {
		nodes, dice, corridor := []*rig.Server{rig.Start(t, rig.At(place)), rig.Start(t, rig.At(place))}, rand.New(rand.NewPCG(1, 2)), rig.Corridor(t, "Hall", 5)
		level := nodes[0].SignUp("Author").Share(rewound(rig.Walk(corridor, 0))).Level
		var players []rig.Player
		for i := range 20 {
			players = append(players, nodes[i%2].SignUp(fmt.Sprint("P", i)))
		}
		runs, hidden := map[protocol.RunID]protocol.Entry{}, map[string]bool{}
		for step := range 150 {
			node, player, other := nodes[dice.IntN(2)], &players[dice.IntN(len(players))], dice.IntN(10)
			name := fmt.Sprint("#", player.ID)
			switch ids := slices.Sorted(maps.Keys(runs)); {
			case other == 0 && len(ids) > 0:
				id := fmt.Sprint(ids[dice.IntN(len(ids))])
				hidden[id] = !hidden[id]
				sure(moderation.Hide(t.Context(), node.DB, protocol.AboutRun, id, hidden[id]))
			case other == 1:
				hidden[name] = !hidden[name]
				sure(moderation.Hide(t.Context(), node.DB, protocol.AboutPlayer, name, hidden[name]))
			case other == 2 && step%3 == 0:
				rig.Must(t, player.DeleteMe(t.Context()))
				maps.DeleteFunc(runs, func(_ protocol.RunID, e protocol.Entry) bool { return e.PlayerID == player.ID })
				*player = node.SignUp(player.Name)
			default:
				if r, err := player.Offer(rig.Walk(corridor, domain.Tick(7*dice.IntN(30)))); err == nil {
					runs[r.Run] = protocol.Entry{Run: r.Run, Ticks: r.Ticks, PlayerID: player.ID}
				}
			}
			checkBoard(t, node, level, expectedBoard(runs, hidden))
		}
		if len(runs) < 50 {
			t.Errorf("only %d runs were stored", len(runs))
		}
	})
}

func expectedBoard(runs map[protocol.RunID]protocol.Entry, hidden map[string]bool) (board []protocol.Entry) {
	seen := map[protocol.PlayerID]bool{}
	for _, e := range slices.SortedFunc(maps.Values(runs), func(a, b protocol.Entry) int { return cmp.Or(cmp.Compare(a.Ticks, b.Ticks), cmp.Compare(a.Run, b.Run)) }) {
		if !seen[e.PlayerID] && !hidden[fmt.Sprint(e.Run)] && !hidden[fmt.Sprint("#", e.PlayerID)] {
			seen[e.PlayerID], board = true, append(board, e)
			board[len(board)-1].Rank = 1 + slices.IndexFunc(board, func(o protocol.Entry) bool { return o.Ticks == e.Ticks })
		}
	}
	return board
}

// checkBoard reads a whole board, a few entries at a time.
func checkBoard(t *testing.T, s *rig.Server, level protocol.Level, want []protocol.Entry) {
	t.Helper()
	var got []protocol.Entry
	for q := (protocol.PageQuery{Level: level, Rows: 7}); ; q.After = got[len(got)-1].Run {
		page := sure(s.Client.Page(t.Context(), q))
		same(t, "the total", page.Total, len(want))
		if got = append(got, page.Entries...); len(page.Entries) < q.Rows {
			break
		}
	}
	if !slices.EqualFunc(got, want, func(a, b protocol.Entry) bool { return a.Run == b.Run && a.Rank == b.Rank && a.Ticks == b.Ticks }) {
		t.Fatalf("the board is\n%v\nand should be\n%v", got, want)
	}
}

func rewound(run *replays.Replay) *replays.Replay {
	run.Runners[0].Marks = replays.Rewound
	return run
}

func TestOneRunSentManyTimesToTwoNodesAtOnceIsStoredOnce(t *testing.T) {
	onEach(t, func(t *testing.T, place database.Place) {
		nodes := make([]*rig.Server, 2)
		atOnce(t, len(nodes), func(i int) (err error) {
			nodes[i], err = rig.Try(t, rig.At(place))
			return err
		})
		ada, upload, receipts := nodes[0].SignUp("Ada"), protocol.Upload{Code: rig.Code(t, ghost("first-light", "gold"))}, make([]protocol.Receipt, 20)
		atOnce(t, len(receipts), func(i int) (err error) {
			receipts[i], err = nodes[i%2].Client.As(ada.Secret).Upload(t.Context(), upload)
			return err
		})
		same(t, "different receipts", len(slices.Compact(receipts)), 1)
		for _, node := range nodes {
			same(t, "the board", listed(t, node.Client, firstTools), "1 Ada")
		}
	})
}

func TestADailyHasBoardsFromTheFirstSecondOfItsDay(t *testing.T) {
	date := daily.First + 3
	day := sure(campaign.Daily(date))
	setup := replays.NewSetup(day.Course, "", replays.Runner{})
	racer := rig.AsPerson(day, bots.Solve(t.Context(), setup.NewWorld(), bots.Racer, bots.Options{}).Commands)
	run, key := rig.HumanRun(t, day, 5, 1), protocol.Daily.Key(date.String())
	onEach(t, func(t *testing.T, place database.Place) {
		early := rig.Start(t, rig.At(place), rig.StoppedAt(date.Start()-1))
		ada := early.SignUp("Ada")
		refused(t, "a future daily", failure(ada.Offer(run)), protocol.TooEarly)
		refused(t, "its board", failure(ada.Page(t.Context(), top(key))), protocol.TooEarly)
		refused(t, "publishing it", failure(ada.Publish(t.Context(), rig.Code(t, run))), protocol.Taken)

		s := rig.Start(t, rig.At(place), rig.StoppedAt(date.Start()))
		same(t, "today", sure(s.Client.Info(t.Context())).Daily, key)
		same(t, "its board before any run", listed(t, s.Client, top(key)), "")
		refused(t, "racer's run as a person's", failure(s.SignUp("Mallory").Offer(racer)), protocol.Copy)
		same(t, "the receipt's level", s.SignUp("Bo").Send(run).Level, key)
		same(t, "today's board", listed(t, s.Client, top("daily")), "1 Bo")
		same(t, "yesterday's board", listed(t, s.Client, top(protocol.Daily.Key((date-1).String()))), "")
	})
}

func TestAFullProfileKeepsTheCampaignAndSaysThatThereIsMore(t *testing.T) {
	onEach(t, func(t *testing.T, place database.Place) {
		s := rig.Start(t, rig.At(place))
		ada, db := s.SignUp("Ada"), rig.SQL(t, place)
		oldest := ada.Send(ghost("first-light", "gold")).Run
		same(t, "more than one place", sure(ada.Profile(t.Context(), ada.ID)).More, false)
		for day := range protocol.MaxPlaces {
			id, key := 1_000_000+day, protocol.Daily.Key((daily.First + daily.Date(day)).String())
			sure(db.Exec(`INSERT INTO levels (id, key, title, rules, revision, people) VALUES ($1, $2, 'A daily', '', 1, 1)`, id, string(key)))
			sure(db.Exec(`INSERT INTO entries VALUES ($1, $2, 0, 900, $2, 'Ada', 0, '')`, int64(ada.ID), id))
		}
		profile := sure(ada.Profile(t.Context(), ada.ID))
		same(t, "the places", len(profile.Places), protocol.MaxPlaces)
		same(t, "more", profile.More, true)
		same(t, "the latest", profile.Places[0].Entry.Run, 1_000_000+protocol.MaxPlaces-1)
		same(t, "the oldest", profile.Places[protocol.MaxPlaces-1].Entry.Run, oldest)
	})
}
