package hosting_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/hosting"
	rig "github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/league"
	"github.com/ghostline-game/ghostline/online/league/racer"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

// likeFirstLight is a level to publish, which the same commands finish.
func likeFirstLight() campaign.Track {
	changed := firstLight().Course.Level().Clone()
	changed.Seed++
	return campaign.NewTrack(sure(domain.NewCourse(changed)))
}

// checkLookingBack sends some bots' runs as people's, and then an honest one, which alone must stay.
func checkLookingBack(t *testing.T, s *rig.Server, key protocol.Level, honest *replays.Replay, relabelled ...*replays.Replay) {
	t.Helper()
	mallory := s.SignUp("Mallory")
	for _, run := range relabelled {
		if _, err := mallory.Offer(run); err != nil { // the server may have planned them by now
			refused(t, "a bot's run", err, protocol.Copy)
		}
	}
	s.SignUp("Bo").Send(honest)
	db := rig.SQL(t, s.Place)
	eventually(t, "the comparing", func() bool {
		var waiting int
		return db.QueryRow(`SELECT COUNT(*) FROM runs WHERE unchecked = 1`).Scan(&waiting) == nil && waiting == 0
	})
	same(t, "the board", listed(t, s.Client, top(key)), "1 Bo")
	for i, run := range relabelled {
		_, err := s.SignUp(fmt.Sprint("Eve ", i)).Offer(run)
		if refused(t, "a bot's run once they are planned", err, protocol.Copy); !strings.Contains(fmt.Sprint(err), "bot's run") {
			t.Errorf("it is refused as: %v", err)
		}
	}
}

func TestBotsRunsOfAPublishedLevelAreHeldOnceTheServerHasPlannedThem(t *testing.T) {
	slow(t)
	level := likeFirstLight()
	medals := sure(bots.MedalRuns(t.Context(), level.Course))
	s, honest := rig.Start(t), rig.HumanRun(t, level, 5, 1)
	key := s.SignUp("Ada").Share(rewound(rig.HumanRun(t, level, 5, 2))).Level
	checkLookingBack(t, s, key, honest, rig.AsPerson(level, medals[0].Commands), rig.AsPerson(level, medals[2].Commands), rig.AsPerson(level, medals[3].Commands))
}

func TestBotsRunsOfAnOldDailyAreHeldOnceTheServerHasPlannedThem(t *testing.T) {
	slow(t)
	day := sure(campaign.Daily(daily.First))
	setup := replays.NewSetup(day.Course, "", replays.Runner{})
	racer, ace := bots.Solve(t.Context(), setup.NewWorld(), bots.Racer, bots.Options{}), bots.Solve(t.Context(), setup.NewWorld(), bots.Ace, bots.Options{})
	gold := sure(bots.Pacer(t.Context(), day.Course, bots.GoldMedal, day.Course.Level().Medals.Gold))
	checkLookingBack(t, rig.Start(t, rig.StoppedAt((daily.First+9).Start())), protocol.Daily.Key(daily.First.String()), rig.HumanRun(t, day, 5, 1),
		rig.AsPerson(day, racer.Commands), rig.AsPerson(day, ace.Commands), rig.AsPerson(day, gold.Commands))
}

// The bots' runs are put in the database here, as another node might have, so that nothing need be planned.
func TestRunsThatWereLetOnAreComparedWithTheBotsAfterwards(t *testing.T) {
	level := likeFirstLight()
	gold := rig.AsPerson(level, ghost("first-light", "gold").Commands)
	fastest := rig.AsPerson(level, sure(replays.Decode(racer.Run("first-light"))).Commands)
	onEach(t, func(t *testing.T, place database.Place) {
		// This node is only asked, and does no work of its own, since it is not served.
		game := sure(hosting.Game())
		db := sure(database.Create(t.Context(), place))
		defer db.Close()
		idle := sure(league.Open(t.Context(), db, game, league.Options{}))
		signUp := func(name string) protocol.Player {
			return sure(idle.SignUp(t.Context(), client.NewSecret(), protocol.SignUp{Name: name}))
		}
		key := sure(idle.Publish(t.Context(), signUp("Ada"), rig.Code(t, fastest), nil)).Level
		near := sure(idle.Upload(t.Context(), signUp("Cy"), protocol.Upload{Code: rig.Code(t, rig.AsPerson(level, padded(gold, 3)))}, nil))
		same(t, "held at first", near.Held, false)
		rig.Must(t, db.Write(t.Context(), func(tx *database.Tx) error {
			row, _ := tx.Level(key)
			tx.Rate(row.ID, 1)
			tx.AddBots(row.ID, []database.Bot{{Name: "racer", Code: sure(game.Shipped.ClaimCode(fastest))}, {Name: "gold", Code: sure(game.Shipped.ClaimCode(gold))}})
			return nil
		}))
		_, err := idle.Upload(t.Context(), signUp("Dee"), protocol.Upload{Code: rig.Code(t, gold)}, nil)
		refused(t, "a bot's run, on a node that has looked before", err, protocol.Copy)

		s := rig.Start(t, rig.At(place))
		checkLookingBack(t, s, key, rig.AsPerson(level, ghost("first-light", "silver").Commands), gold)
		queue := host(t, place, "queue")
		same(t, "the queue", fmt.Sprint(finds(`is held as (.*)`, queue)), "[a copy of the racer bot's run a near match to the gold bot]")
		host(t, place, "restore", "run", fmt.Sprint(near.Run))
		same(t, "the board once the host lets one on", listed(t, s.Client, top(key)), "1 Cy, 2 Bo")
	})
}

var planning = flag.Bool("planning", false, "run the tests that plan many bots' runs, which take minutes")

func slow(t *testing.T) {
	if !*planning {
		t.Skip("it plans ace's runs; pass -planning")
	}
}
