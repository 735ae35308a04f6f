package hosting_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	rig "github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/moderation"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

const sample, sampleSecret = "testdata/v2/ghostline.db", "the-secret-of-ada-in-the-sample"

var onSampleDay = rig.StoppedAt((daily.First + 9).Start())

// served is all that a server tells of its data. Every run on a board must verify.
func served(t *testing.T, s *rig.Server) string {
	var out strings.Builder
	ctx, ada := t.Context(), s.Client.As(sampleSecret)
	fmt.Fprintln(&out, "me:", sure(ada.Me(ctx)).Name)
	for _, followed := range sure(ada.Follows(ctx)) {
		fmt.Fprintln(&out, "follows:", followed.Name)
	}
	for _, l := range sure(ada.Levels(ctx, protocol.LevelQuery{Order: protocol.Popular})).Levels {
		course := sure(campaign.Shipped().ReadCode(ctx, sure(ada.Level(ctx, l.Level)).Code)).Course
		fmt.Fprintln(&out, "level:", l.Short, course.Level().Name, "by", l.Author, "proof", l.Proof, "difficulty", l.Difficulty, "players", l.Players)
	}
	for _, player := range sure(s.League.Players(ctx, "", "", 100)) {
		fmt.Fprintln(&out, "player:", player.ID, player.Name)
		for _, place := range sure(ada.Profile(ctx, player.ID)).Places {
			fmt.Fprintln(&out, " ", place.Title, place.Board, "rank", place.Entry.Rank, "of", place.Total)
			for _, e := range sure(ada.Page(ctx, protocol.PageQuery{Level: place.Level, Board: place.Board})).Entries {
				fmt.Fprintln(&out, "   ", e.Rank, e.Player, e.Ticks, "run", e.Run, "set", e.Set)
				if e.Code != "" {
					same(t, "the time of a code", sure(campaign.Shipped().ReadCode(ctx, e.Code)).Run.Result.Ticks, e.Ticks)
				} else {
					m := sure(replays.DecodeMarathon(sure(ada.Run(ctx, e.Run)).Entry.Marathon))
					rig.Must(t, m.Verify())
					same(t, "the time of a marathon", m.Time(), e.Ticks)
				}
			}
		}
	}
	for _, item := range sure(moderation.Queue(ctx, s.DB)) {
		fmt.Fprintln(&out, "queue:", item.Kind, item.About, item.ID, item.Summary, "|", item.Why, "|", item.From)
	}
	return out.String()
}

func TestRelease2sDatabaseOpensWholeAndLoadsIntoEitherKind(t *testing.T) {
	check := func(t *testing.T, place database.Place) {
		s := rig.Start(t, rig.At(place), onSampleDay)
		same(t, "what is served", served(t, s), string(sure(os.ReadFile("testdata/v2/served.txt"))))

		eve := s.SignUp("Eve")
		refused(t, "a bot's run of the daily", failure(eve.Offer(stored(t, place, `note LIKE '%bot%' AND level <> (SELECT id FROM levels WHERE key = 'first-light')`))), protocol.Copy)
		hidden := stored(t, place, `state = 2`)
		refused(t, "the hidden run", failure(s.Client.As(sampleSecret).Upload(t.Context(), protocol.Upload{Code: rig.Code(t, hidden)})), protocol.Ineligible)
		same(t, "a new run's rank", eve.Send(ghost("first-light", "silver")).Rank, 2)
	}
	t.Run("in place", func(t *testing.T) {
		place := rig.SQLite(t)
		rig.Must(t, os.WriteFile(place.File, sure(os.ReadFile(sample)), 0o600))
		check(t, place)
	})
	onEach(t, func(t *testing.T, place database.Place) {
		host(t, place, "load", sample)
		check(t, place)
	})
}

// stored is the run that meets a condition.
func stored(t *testing.T, place database.Place, condition string) *replays.Replay {
	var code string
	rig.Must(t, rig.SQL(t, place).QueryRow(`SELECT code FROM runs WHERE `+condition).Scan(&code))
	return sure(campaign.Shipped().ReadCode(t.Context(), code)).Run
}
