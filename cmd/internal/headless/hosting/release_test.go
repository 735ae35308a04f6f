package hosting_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	rig "github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/league"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

// gameOf is a release whose one level, "hall", is the last of its versions. The others were released as 1.0, with today's Tuning.
func gameOf(tuning domain.Tuning, versions ...campaign.Track) league.Game {
	stops := []replays.Stop{{Course: versions[len(versions)-1].Course, BuiltIn: "hall"}}
	game := league.Game{Rules: records.Rules{Standard: tuning}, Levels: stops, Marathons: []replays.Itinerary{{ID: "all", Name: "All", Stops: stops}}}
	game.Rules.Releases = []records.Release{{
		Version: "1.0", Tuning: domain.StandardTuning(), Levels: []records.ReleasedLevel{{BuiltIn: "hall", ID: versions[0].ID.String()}},
	}}
	game.Shipped = replays.Shipped{Tunings: []domain.Tuning{tuning, domain.StandardTuning()}, Level: func(prefix string) (*domain.Course, string) {
		if i := slices.IndexFunc(versions, func(v campaign.Track) bool { return strings.HasPrefix(v.ID.String(), prefix) }); i >= 0 {
			return versions[i].Course, "hall"
		}
		return nil, ""
	}}
	return game
}

func TestANewReleaseSimulatesTheBoardsAgainAndArchivesWhatNoLongerFinishes(t *testing.T) {
	short, long, faster := rig.Corridor(t, "Hall", 10), rig.Corridor(t, "Hall", 20), domain.StandardTuning()
	short.BuiltIn, faster.RunSpeed = "hall", faster.RunSpeed+40
	old, next := gameOf(domain.StandardTuning(), short), gameOf(faster, short, long)
	// This run lets go just before the goal, so it falls short of one that has moved.
	stopping := func(wait domain.Tick) *replays.Replay {
		run := rig.Walk(short, wait)
		return rig.AsPerson(short, append(run.Commands, domain.Command{Tick: run.Result.Ticks - 1, Kind: domain.Move}))
	}
	onEach(t, func(t *testing.T, place database.Place) {
		start := func(game league.Game) *rig.Server {
			return rig.Start(t, rig.At(place), func(o *rig.Options) { o.Game = game })
		}
		s := start(old)
		s.Client.Release = "1.0"
		ada, bo, cy := s.SignUp("Ada"), s.SignUp("Bo"), s.SignUp("Cy")
		archived := ada.Send(stopping(0))
		ada.Send(rig.Walk(short, 50))
		bo.Send(rig.Walk(short, 20))
		cy.Send(stopping(5))
		sure(bo.Upload(t.Context(), protocol.Upload{Marathon: sure(replays.EncodeMarathon(&replays.Marathon{ID: "all", Levels: []replays.Tries{{rig.Walk(short, 20)}}}))}))
		shared := rig.Corridor(t, "Mine", 30)
		published := bo.Share(rig.Walk(shared, 0))
		before := sure(s.Client.Page(t.Context(), top("hall"))).Entries
		same(t, "the old board", listed(t, s.Client, top("hall")), "1 Ada, 2 Cy, 3 Bo")

		updated := start(next)
		same(t, "the new board", listed(t, updated.Client, top("hall")), "1 Bo, 2 Ada")
		refused(t, "an archived run", failure(updated.Client.Run(t.Context(), archived.Run)), protocol.NotFound)
		today := replays.Retry(rig.Walk(short, 20), long.Course, faster).Result
		entry := sure(updated.Client.Page(t.Context(), top("hall"))).Entries[0]
		same(t, "the new time", entry.Ticks, today.Ticks)
		same(t, "its code", sure(next.Shipped.ReadCode(t.Context(), entry.Code)).Run.Result, today)
		same(t, "the marathon", sure(updated.Client.Page(t.Context(), top("marathon:all"))).Entries[0].Ticks, today.Ticks)
		same(t, "the published level", sure(updated.Client.Page(t.Context(), top(published.Level))).Entries[0].Ticks, replays.Retry(rig.Walk(shared, 0), shared.Course, faster).Result.Ticks)

		same(t, "its players", sure(updated.Client.Level(t.Context(), published.Level)).Players, 1)

		refused(t, "a run on the node that is behind", failure(ada.Offer(rig.Walk(short, 1))), protocol.Unavailable)
		outdated := updated.Client.As(ada.Secret)
		outdated.Release = "1.0"
		_, err := outdated.Page(t.Context(), top("hall"))
		if refused(t, "an older client", err, protocol.UpdateClient); protocol.Final(err) {
			t.Error("an older client would drop its uploads")
		}
		sure(outdated.Info(t.Context()))
		dee := updated.SignUp("Dee")
		same(t, "an earlier record", dee.Send(rig.Walk(short, 20)).Ticks, today.Ticks)
		refused(t, "one that no longer finishes", failure(dee.Offer(stopping(0))), protocol.Ineligible)
		rig.Must(t, dee.DeleteMe(t.Context()))
		later := replays.Retry(rig.Walk(short, 0), long.Course, faster)
		refused(t, "a run from a later release", failure(ada.Upload(t.Context(), protocol.Upload{Code: sure(next.Shipped.RunCode(later))})), protocol.UpdateServer)

		after := sure(start(old).Client.Page(t.Context(), top("hall"))).Entries
		if !slices.EqualFunc(before, after, func(a, b protocol.Entry) bool { return a.Run == b.Run && a.Code == b.Code && a.Rank == b.Rank }) {
			t.Errorf("going back to the old release gives\n%v\nand not\n%v", after, before)
		}
	})
}
