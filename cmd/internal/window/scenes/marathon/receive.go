package marathon

import (
	"context"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/online"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/viewer"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

// Receive reads somebody's marathon in the background, verifies and keeps it, and offers to race or watch it.
func Receive(s *stage.Stage, watch viewer.Config, file string, read func() (*replays.Marathon, error)) {
	type arrival struct {
		runs         *replays.Marathon
		itinerary    replays.Itinerary
		kept         records.Marathon
		known, fresh bool
	}
	stage.Search(s, func(ctx context.Context) (a arrival, err error) {
		if a.runs, err = read(); err != nil {
			return a, err
		}
		if a.itinerary, a.known = campaign.Marathon(a.runs.ID); !a.known {
			return a, a.runs.Verify()
		}
		a.kept, a.fresh, err = s.Library.ImportMarathon(ctx, a.runs, a.itinerary)
		return a, err
	}, func(a arrival, err error) {
		switch {
		case s.Top() == nil:
		case err != nil:
			s.WarnOf(file+": ", err)
		case !a.known:
			menu.Ask(s, "Verified", "This marathon is of a world that this game lacks, so it has no leaderboard, but you can watch it.",
				menu.Button("Watch", func() { s.Push(viewer.OfMarathon(watch, a.runs)) }), menu.Button("Close", nil))
		case a.fresh:
			Offer(s, a.itinerary, watch, a.kept, "Verified, and now on the "+a.itinerary.Name+" marathon's leaderboard. ")
		default:
			Offer(s, a.itinerary, watch, a.kept, "It was on the "+a.itinerary.Name+" marathon's leaderboard already. ")
		}
	})
}

// Opener watches a marathon from a server's board, or else verifies it, keeps it as a friend's and races it.
func Opener(config viewer.Config) func(*stage.Stage, *replays.Marathon, bool) {
	return func(s *stage.Stage, m *replays.Marathon, watch bool) {
		it, known := campaign.Marathon(m.ID)
		if watch || !known {
			s.Push(viewer.OfMarathon(config, m))
			return
		}
		online.Await(s, "Checking the marathon", func(ctx context.Context) (records.Marathon, error) {
			kept, _, err := s.Library.ImportMarathon(ctx, m, it)
			return kept, err
		}, func(kept records.Marathon) { start(s, it, config, kept, s.Push) })
	}
}

// boardLinks lead from a marathon's board, whose entries are all marathons.
func boardLinks(config viewer.Config) nav.Links { return nav.Links{Marathon: Opener(config)} }
