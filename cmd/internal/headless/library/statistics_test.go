package library_test

import (
	"slices"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays/records"
)

func TestStatisticsAddUpTheSavedRunsOfBuiltInLevels(t *testing.T) {
	s, grove := newShelf(t), campaign.Marathons()[0]
	s.finish(0) // a level of the player's own counts for nothing here
	var played, silver, gold domain.Tick
	for _, medal := range []records.Medal{records.Silver, records.Bronze, records.Gold} {
		m := librarytest.Marathon(t, grove, "Player", medal, 10)
		for _, tries := range m.Levels[:2] {
			s.playBuiltIn(tries.Finish().BuiltIn)
			time := s.save(tries.Finish()).Time
			if played += time; medal == records.Silver {
				silver += time
			} else if medal == records.Gold {
				gold += time
			}
		}
	}
	marathon := librarytest.SaveMarathon(t, s.Library, librarytest.Marathon(t, grove, "Player", records.Gold, 10))
	got, err := s.Statistics(t.Context(), false)
	s.must(err)
	for _, tally := range []library.Tally{got.Whole, got.Worlds[0]} {
		if total, levels := tally.Bests(); total != gold || levels != 2 || tally.Medals(records.Gold) != 2 || tally.Medals(records.Silver) != 0 || tally.Medals(records.Ace) != 0 {
			t.Errorf("%s: %v over %d levels, want %v with two golds", tally.Name, total, levels, gold)
		}
	}
	if got.Finishes != 6 || got.Played != played || got.Improvements != 2 || got.Saved != silver-gold ||
		got.Marathons != 1 || got.Worlds[0].Marathon != marathon.Time || got.Whole.Marathon != 0 {
		t.Errorf("%d finishes in %v, %d better by %v, %d marathons", got.Finishes, got.Played, got.Improvements, got.Saved, got.Marathons)
	}
	if level, medal, short := got.Whole.NearestMedal(); medal != records.Ace || short != level.Best.Time-level.Medals.Ace || short <= 0 {
		t.Errorf("the nearest medal is %v, by %v", medal, short)
	}
	if assisted, err := s.Statistics(t.Context(), true); err != nil || assisted.Finishes != 0 {
		t.Errorf("with assists there are %d finishes: %v", assisted.Finishes, err)
	}
}

func TestDaysGoByThePlayersOwnCalendar(t *testing.T) {
	now := time.Date(2027, 3, 10, 0, 30, 0, 0, time.FixedZone("east", 9*60*60))
	s := library.Statistics{}
	for _, ago := range []time.Duration{100 * time.Hour, 30 * time.Hour, time.Hour, 40 * time.Minute, time.Minute, -48 * time.Hour} {
		s.Dates = append(s.Dates, now.Add(-ago).UTC())
	}
	if got := s.Days(now, 4); !slices.Equal(got, []int{0, 1, 2, 1}) {
		t.Errorf("got %v", got)
	}
}
