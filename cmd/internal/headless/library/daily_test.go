package library_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

func TestOnlyThePlayersOwnFinishOnTheDayKeepsAStreak(t *testing.T) {
	const day = daily.First + 1
	track, run := librarytest.DailyRun(t, day)
	midnight := time.Unix((day + 1).Start(), 0)
	inTime := midnight.Add(-time.Second)
	changed := func(change func(*replays.Runner)) *replays.Replay {
		other := *run
		other.Runners = slices.Clone(run.Runners)
		change(&other.Runners[0])
		return &other
	}
	for name, c := range map[string]struct {
		run  *replays.Replay
		at   time.Time
		kept bool
	}{
		"in the last second": {run, inTime, true},
		"with rewinding":     {changed(func(r *replays.Runner) { r.Marks = replays.Rewound }), inTime, true},
		"at midnight":        {run, midnight, false},
		"a day early":        {run, inTime.Add(-24 * time.Hour), false},
		"by a bot":           {changed(func(r *replays.Runner) { r.Driver = replays.Bot }), inTime, false},
		"unfinished":         {replays.Record(run.Setup, nil, 60), inTime, false},
	} {
		s := newShelf(t)
		librarytest.SaveAt(t, s.Library, track, c.run, c.at)
		got, err := s.Calendar(t.Context(), day+1, day, day)
		if s.must(err); (got.Streak.Current == 1) != c.kept || got.Played[day].Track.ID != track.ID {
			t.Errorf("%s: the streak is %+v, and %d days are listed", name, got.Streak, len(got.Played))
		}
	}

	// A run gains nothing by being moved to another day's folder.
	s := newShelf(t)
	folder := filepath.Dir(librarytest.SaveAt(t, s.Library, track, run, midnight))
	s.must(os.Rename(folder, strings.Replace(folder, day.String(), (day+1).String(), 1)))
	if got, _ := s.Calendar(t.Context(), day+1, day, day+1); len(got.Kept) > 0 {
		t.Errorf("it kept %v", got.Kept)
	}
}

func TestADailyHasItsMedalsAtOnceAndAGhostForTheNextOnDemand(t *testing.T) {
	s := newShelf(t)
	track, err := campaign.Daily(daily.First + 1)
	s.must(err)
	times, err := s.FindMedals(t.Context(), track)
	if s.must(err); times != track.Course.Level().Medals || s.Revision() != 0 {
		t.Fatalf("the bots ran, or the medals are %+v", times)
	}
	s.must(s.FindPacer(t.Context(), track, records.Bronze))
	s.reopen()
	ghosts, err := s.Ghosts(t.Context(), track, library.GhostChoice{NextMedal: true}, false)
	if s.must(err); len(ghosts) != 1 || ghosts[0].Medal != records.Bronze || ghosts[0].Run.Time > times.Bronze || ghosts[0].Run.Time <= times.Gold {
		t.Errorf("for %+v the ghosts are %v", times, labels(ghosts))
	}
}
