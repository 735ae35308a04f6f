package library_test

import (
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/storage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

const hallRow = "$.S...C.....C.....G."

var everyGhost = library.GhostChoice{Best: true, NextMedal: true, Last: true, All: true, Friends: true}

// shelf is a library in a scratch folder, with one level of the player's own.
type shelf struct {
	*library.Library
	t     testing.TB
	home  string
	track campaign.Track
}

func newShelf(t testing.TB) *shelf {
	s := &shelf{t: t, home: t.TempDir()}
	s.reopen()
	s.edit(librarytest.Corridor(hallRow))
	return s
}

// reopen forgets everything in memory, as starting the game again does.
func (s *shelf) reopen() { s.Library = library.New(storage.OnDisk(s.home)) }

func (s *shelf) edit(text string) { s.track = librarytest.Track(s.t, s.LevelsFolder(), "hall", text) }

func (s *shelf) save(replay *replays.Replay) records.Run {
	s.t.Helper()
	return librarytest.Save(s.t, s.Library, s.track, replay)
}

// finish saves a run that waits before setting off.
func (s *shelf) finish(wait domain.Tick) records.Run {
	s.t.Helper()
	return s.save(librarytest.Run(s.track, "Player", wait))
}

func (s *shelf) standing(assisted bool) records.Standing {
	s.t.Helper()
	standing, err := s.Standing(s.t.Context(), s.track, assisted)
	s.must(err)
	if listing := s.Listing(s.t.Context(), s.track); listing.Record(assisted).Best.Path != standing.Best.Path || listing.Record(assisted).AllShards != standing.AllShards ||
		listing.Record(assisted).AllShardsBest.Path != standing.AllShardsBest.Path {
		s.t.Errorf("the catalogue has %+v, but the standing %+v", listing.Record(assisted), standing.Record)
	}
	return standing
}

func (s *shelf) ghosts(choice library.GhostChoice) []library.Ghost {
	s.t.Helper()
	ghosts, err := s.Ghosts(s.t.Context(), s.track, choice, false)
	s.must(err)
	for _, ghost := range ghosts {
		if err := replays.Verify(ghost.Replay); err != nil || !ghost.Replay.Result.Finished || ghost.Replay.Level().ID() != s.track.ID {
			s.t.Errorf("ghost %q is not a verified finish of this level (%v)", ghost.Label, err)
		}
	}
	return ghosts
}

func (s *shelf) wantGhosts(choice library.GhostChoice, want ...string) {
	s.t.Helper()
	if got := labels(s.ghosts(choice)); !slices.Equal(got, want) {
		s.t.Errorf("the ghosts are %q, want %q", got, want)
	}
}

func (s *shelf) wantBest(want records.Run) {
	s.t.Helper()
	if got := s.standing(false).Best; got.Path != want.Path || got.Time != want.Time {
		s.t.Errorf("the best is %v in %q, want %v in %q", got.Time, got.Path, want.Time, want.Path)
	}
}

func (s *shelf) runs() []records.Run {
	s.t.Helper()
	runs, err := s.Runs(s.t.Context())
	s.must(err)
	return runs
}

func (s *shelf) catalogue() library.Catalogue {
	s.t.Helper()
	catalogue, err := s.Catalogue(s.t.Context())
	s.must(err)
	return catalogue
}

func (s *shelf) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func labels(ghosts []library.Ghost) (list []string) {
	for _, ghost := range ghosts {
		list = append(list, ghost.Label)
	}
	return list
}
