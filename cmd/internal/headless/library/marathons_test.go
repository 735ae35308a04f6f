package library_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

const firstHall, secondHall = "a=S.........G", "b=S............G"

func (s *shelf) marathon(it replays.Itinerary, wasted domain.Tick) records.Marathon {
	s.t.Helper()
	return librarytest.SaveMarathon(s.t, s.Library, librarytest.Marathon(s.t, it, "Player", records.NoMedal, wasted))
}

func (s *shelf) marathons(it replays.Itinerary) *library.MarathonListing {
	s.t.Helper()
	listing, err := s.Marathons(s.t.Context(), it)
	s.must(err)
	return &listing
}

func TestTheBestMarathonIsTheFastestThatHoldsWhatItsFolderSays(t *testing.T) {
	s, it := newShelf(t), librarytest.Corridors(t, firstHall, secondHall)
	slow, best := s.marathon(it, 20), s.marathon(it, 10)
	slowed := librarytest.Marathon(t, it, "Player", records.NoMedal, 1)
	slowed.Levels[0][0].Runners[0].Marks = replays.SlowMotion
	assisted := librarytest.SaveMarathon(t, s.Library, slowed)
	lie := librarytest.Marathon(t, it, "Player", records.NoMedal, 2)
	lie.Levels[1][0].Result.Ticks--
	for name, m := range map[string]*replays.Marathon{"moved": slowed, "lie": lie} {
		librarytest.WriteFile(t, filepath.Join(filepath.Dir(best.Path), name+".marathon"), string(librarytest.EncodeMarathon(t, m)))
	}
	for range 2 { // the second time from the cache
		s.reopen()
		if got := s.marathons(it); len(got.Solo) != 2 || got.Best(false).Path != best.Path || got.Best(true).Path != assisted.Path || slow.Time != best.Time+20 {
			t.Errorf("got %+v, want %v as the best", got, best.Time)
		}
		if err := s.Problems(); err == nil || !strings.Contains(err.Error(), "lie.marathon: level 2, try 1: diverged") {
			t.Errorf("the false file is reported as %v", err)
		}
	}
	s.must(s.DeleteMarathon(best))
	if got := s.marathons(it).Best(false); got.Path != slow.Path {
		t.Errorf("after deleting the best, it is %+v", got)
	}
}

func TestAMarathonOutlastsChangesToTheRulesAndToItsWorld(t *testing.T) {
	s, it := newShelf(t), librarytest.Corridors(t, firstHall, secondHall)
	made := s.marathon(it, 10)
	file, err := os.ReadFile(made.Path)
	s.must(err)

	grown := librarytest.Corridors(t, firstHall, "new=S........G", secondHall)
	if got := s.marathons(grown); got.Best(false).Finished() || got.OldBest(false).Time != made.Time {
		t.Errorf("with a level more, got %+v", got)
	}
	s.marathon(grown, 11)
	if got := s.marathons(grown); !got.Best(false).Finished() || !got.OldBest(false).Finished() {
		t.Errorf("the old best went before it was matched: %+v", got)
	}
	matched := s.marathon(grown, 10)
	if got := s.marathons(grown); got.OldBest(false).Finished() {
		t.Errorf("the old best stays after it was matched: %+v", got)
	}
	s.must(s.DeleteMarathon(matched))

	s.update(func(t *domain.Tuning) { t.RunSpeed -= domain.Pixel })
	carried := s.marathons(it).Best(false)
	ghost, err := s.LoadMarathon(carried, it)
	if s.must(err); carried.Path != made.Path || carried.Time <= made.Time || ghost.Time() != carried.Time || ghost.Last().Tuning != s.Rules.Standard {
		t.Errorf("with a slower runner, %v became %+v", made.Time, carried)
	}
	if now, err := os.ReadFile(made.Path); err != nil || string(now) != string(file) {
		t.Errorf("the file was changed: %v", err)
	}
}

func TestAFriendsMarathonIsKeptOnceAndAnArchiveMovesEveryMarathon(t *testing.T) {
	s, other, it := newShelf(t), newShelf(t), librarytest.Corridors(t, firstHall, secondHall)
	own := s.marathon(it, 20)
	for _, want := range []bool{true, false} {
		if _, fresh, err := s.ImportMarathon(t.Context(), librarytest.Marathon(t, it, "Bo", records.NoMedal, 5), it); err != nil || fresh != want {
			t.Errorf("fresh is %t, want %t: %v", fresh, want, err)
		}
	}
	archive, err := s.Archive(t.Context())
	s.must(err)
	merged, err := other.Merge(t.Context(), archive)
	other.must(err)
	got := other.marathons(it)
	if merged.Marathons != 2 || got.Best(false).Time != own.Time || !got.Best(false).Saved.Equal(own.Saved) || len(got.Friends) != 1 || got.Friends[0].Player != "Bo" {
		t.Errorf("merged %+v, and got %+v", merged, got)
	}
}
