package library_test

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/replays/records"
)

// The samples are frozen: see the note beside them.
func TestTheDataFolderOfRelease2GivesTheProgressThatItGaveThen(t *testing.T) {
	s := &shelf{t: t, home: t.TempDir()}
	s.must(os.CopyFS(s.home, os.DirFS("testdata/v2/home")))
	s.reopen()
	if got := s.Medals(s.catalogue().Own[0].Track); got != (domain.Medals{Bronze: 109, Silver: 90, Gold: 80, Ace: 37}) {
		t.Errorf("the cached medal times are %+v", got)
	}
	s.wantProgressOfRelease2()
}

func TestTheArchiveOfRelease2BringsTheSameProgress(t *testing.T) {
	s := &shelf{t: t, home: t.TempDir()}
	s.reopen()
	archive, err := os.ReadFile("testdata/v2/progress.zip")
	s.must(err)
	merged, err := s.Merge(t.Context(), archive)
	if s.must(err); !library.IsArchive(archive) || merged != (library.Merged{Runs: 9, Marathons: 2, Levels: 2, Settings: true}) {
		t.Errorf("it added %+v", merged)
	}
	s.wantProgressOfRelease2()
}

func (s *shelf) wantProgressOfRelease2() {
	want := func(what string, got any, want string) {
		s.t.Helper()
		if fmt.Sprint(got) != want {
			s.t.Errorf("%s: got %v, want %s", what, got, want)
		}
	}
	var runs []string
	for _, run := range s.runs() {
		replay, err := s.Load(run)
		s.must(err)
		runs = append(runs, fmt.Sprintf("%s %.8s %d %s %v", run.Category, run.Level, run.Time, run.Earned.Word(), replay.Runners[0].Costume))
	}
	want("runs", slices.Sorted(slices.Values(runs)), "[reports ee5cb26e 0 no medal {moss leaves} "+
		"solo 2dc84ebb 1196 no medal {courier none} solo 3e6b95b4 1215 no medal {courier none} solo 5582b0df 3077 silver {courier none} "+
		"solo 7f9c4dbc 1027 gold {courier none} solo b9d00ed1 1174 no medal {courier none} solo cbb629c3 4744 bronze {courier none} "+
		"solo ee5cb26e 89 no medal {moss leaves} solo ee671a78 738 ace {courier none}]")

	own := s.catalogue().Own
	s.track = own[0].Track
	hall := s.standing(false)
	want("own levels", []any{len(own), own[1].Track.ID, int(hall.Best.Time), hall.AllShards, hall.Attempts}, "[2 7f54c66931d901c629946dac 89 true 2]")

	today, err := daily.ParseDate("2027-01-01")
	s.must(err)
	calendar, err := s.Calendar(s.t.Context(), today, today-10, today)
	s.must(err)
	want("dailies", []any{slices.Sorted(slices.Values(calendar.Kept)), calendar.Streak, len(calendar.Played)}, "[[2026-12-30 2026-12-31] {2 2} 3]")

	grove, err := s.Marathons(s.t.Context(), campaign.Marathons()[0])
	s.must(err)
	var marathons []string
	for _, m := range slices.Concat(grove.Solo, grove.Friends) {
		marathons = append(marathons, fmt.Sprintf("%s %s %d", m.Category, m.Player, m.Time))
	}
	want("marathons", marathons, "[solo Ada 14612 imported Bo 10050]")

	for _, run := range s.runs() { // so that only the kept looks are left
		s.must(s.Delete(run))
	}
	tally, err := s.Tally(s.t.Context())
	s.must(err)
	var looks []string
	for _, reward := range tally.EarnedSince(records.Tally{}) {
		looks = append(looks, fmt.Sprint(reward.Costume))
	}
	want("looks", slices.Sorted(slices.Values(looks)), "[{courier leaves} {courier ribbon} {moss none}]")
	s.must(s.Problems())
}
