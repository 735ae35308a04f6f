package library_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

// unfinished has finished some levels, and given up one try of 10 ticks at the next.
func unfinished(t *testing.T, it replays.Itinerary, levels int) *replays.Unfinished {
	m := librarytest.Marathon(t, it, "Player", records.Gold, 10)
	return &replays.Unfinished{Done: replays.Marathon{ID: m.ID, Name: m.Name, Levels: m.Levels[:levels]}, GivenUp: m.Levels[levels][:1]}
}

func TestTheLatestNoteOfAMarathonIsKeptWhateverTheOrderOfTheWrites(t *testing.T) {
	s, it := newShelf(t), librarytest.Corridors(t, firstHall, secondHall)
	atGoal := unfinished(t, it, 1)
	atGoal.GivenUp = nil
	for _, want := range []*replays.Unfinished{unfinished(t, it, 0), atGoal, unfinished(t, it, 1), nil} {
		older, newer := s.NoteUnfinished(it.ID, unfinished(t, it, 0)), s.NoteUnfinished(it.ID, want)
		s.must(newer())
		s.must(older())
		s.reopen()
		got, err := s.UnfinishedMarathon(it)
		if s.must(err); (got == nil) != (want == nil) {
			t.Fatalf("got %+v, want %+v", got, want)
		}
		if got != nil && (len(got.Done.Levels) != len(want.Done.Levels) || got.SoFar().Time() != want.SoFar().Time()) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestAnUnfinishedMarathonGoesOnOnlyIfItIsTrueAndOfTodaysLevels(t *testing.T) {
	s, it := newShelf(t), librarytest.Corridors(t, firstHall, secondHall)
	refused := func(it replays.Itinerary, why string) {
		t.Helper()
		if got, err := s.UnfinishedMarathon(it); got != nil || err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("got %+v and %v, want %q", got, err, why)
		}
	}
	u := unfinished(t, it, 1)
	s.must(s.NoteUnfinished(it.ID, u)())
	path := filepath.Join(s.home, "marathons", it.ID+".unfinished")
	file, err := os.ReadFile(path)
	s.must(err)
	if _, err := replays.DecodeMarathon(file); err == nil {
		t.Error("it passes for a finished marathon")
	}
	refused(librarytest.Corridors(t, firstHall, "b=S.....G"), "an update")
	refused(librarytest.Corridors(t, firstHall), "an update")
	u.GivenUp[0].Result.Ticks--
	s.must(s.NoteUnfinished(it.ID, u)())
	refused(it, "does not verify")
	librarytest.WriteFile(t, path, string(file[:len(file)/2]))
	refused(it, "cut short")
}

func TestTheUnfinishedMarathonOfRelease2Opens(t *testing.T) {
	file, err := os.ReadFile("testdata/v2/grove.unfinished")
	if err != nil {
		t.Fatal(err)
	}
	s, grove := newShelf(t), campaign.Marathons()[0]
	librarytest.WriteFile(t, filepath.Join(s.home, "marathons", "grove.unfinished"), string(file))
	got, err := s.UnfinishedMarathon(grove)
	if s.must(err); len(got.Done.Levels) != 1 || got.SoFar().Time() != domain.Tick(1047) {
		t.Errorf("got %+v, of %d ticks", got, got.SoFar().Time())
	}
}
