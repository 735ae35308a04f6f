package library_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

func TestOnlyFinishedRunsOfThisLevelAreGhosts(t *testing.T) {
	s := newShelf(t)
	s.save(librarytest.Play(librarytest.Setup(s.track, "Player"), librarytest.Move(0, 1000), librarytest.Move(30, 0)))
	_, err := s.SaveReport(s.track, librarytest.Run(s.track, "Player", 0))
	s.must(err)
	other := librarytest.Track(t, s.LevelsFolder(), "other", librarytest.Corridor("S....G"))
	librarytest.Save(t, s.Library, other, librarytest.Run(other, "Player", 0))
	librarytest.Import(t, s.Library, librarytest.Run(other, "Friend", 0))
	s.wantGhosts(everyGhost)
}

func TestEachChoiceAddsItsGhostsOnce(t *testing.T) {
	s := newShelf(t)
	first := s.finish(20)
	s.finish(5)
	s.finish(30)
	librarytest.Import(t, s.Library, librarytest.Run(s.track, "Friend", 1))
	librarytest.Import(t, s.Library, librarytest.Run(s.track, "Player", 5)) // the best, shared and dropped back
	s.wantGhosts(library.GhostChoice{})
	s.wantGhosts(library.GhostChoice{Best: true}, "Best")
	s.wantGhosts(library.GhostChoice{Last: true}, "Last")
	s.wantGhosts(library.GhostChoice{Friends: true}, "Friend", "Player")
	s.wantGhosts(everyGhost, "Best", "Last", "Friend", first.Time.String())
	s.finish(0)
	s.wantGhosts(library.GhostChoice{Best: true, Last: true}, "Best")

	board, err := s.Leaderboard(t.Context(), s.track)
	s.must(err)
	ghosts, err := s.Ghosts(t.Context(), s.track, library.GhostChoice{Best: true, Friends: true}, false, board[1])
	if got := labels(ghosts); err != nil || !slices.Equal(got, []string{"Friend", "Best", "Player"}) {
		t.Errorf("with an extra ghost: %q, %v", got, err)
	}
}

func TestACrowdOfGhostsStopsAtTheLimitAndKeepsTheBest(t *testing.T) {
	s := newShelf(t)
	dir := filepath.Dir(s.finish(0).Path)
	for i := range replays.MaxPlaybacks + 5 {
		data := librarytest.Encode(t, librarytest.Run(s.track, fmt.Sprint(i), 1).Plain())
		s.must(os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".replay")), data, 0o644))
	}
	if ghosts := s.ghosts(everyGhost); len(ghosts) != replays.MaxPlaybacks || ghosts[0].Role != library.BestGhost {
		t.Errorf("%d ghosts, led by %q", len(ghosts), ghosts[0].Label)
	}
}

func TestEveryBuiltInLevelHasAGhostAtEachMedalsTime(t *testing.T) {
	s := newShelf(t)
	levels := s.catalogue().Campaign
	for i, listing := range levels {
		s.track = listing.Track
		board, err := s.Leaderboard(t.Context(), s.track)
		s.must(err)
		if got := labels(board); !slices.Equal(got, []string{"Ace bot", "Gold bot", "Silver bot", "Bronze bot"}) {
			t.Fatalf("%s has %q", listing.Name, got)
		}
		for _, ghost := range board {
			if want := ghost.Medal.Time(listing.Medals); ghost.Run.Time != want {
				t.Errorf("%s: %s takes %v, and the medal %v", listing.Name, ghost.Label, ghost.Run.Time, want)
			}
		}
		if next, ok := s.track.Next(); ok != (i+1 < len(levels)) || ok && next.ID != levels[i+1].Track.ID {
			t.Errorf("%s is followed by %q", listing.Name, next.BuiltIn)
		}
	}
}

func TestTheNextMedalsBotFollowsTheBest(t *testing.T) {
	s := newShelf(t)
	s.track = s.catalogue().Campaign[0].Track
	board, err := s.Leaderboard(t.Context(), s.track)
	s.must(err)
	for _, bot := range slices.Backward(board) {
		s.wantGhosts(library.GhostChoice{NextMedal: true}, bot.Label)
		s.save(librarytest.Play(librarytest.Setup(s.track, "Player"), bot.Replay.Commands...))
		if got := s.standing(false).Medal(); got != bot.Medal {
			t.Errorf("tying with the %s earned %v", bot.Label, got)
		}
	}
	s.wantGhosts(library.GhostChoice{NextMedal: true})
}

func TestBotsSetMedalsOnceAndTheLevelsOwnWin(t *testing.T) {
	s := newShelf(t)
	s.edit(librarytest.Corridor("S....G"))
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := s.FindMedals(cancelled, s.track); !errors.Is(err, context.Canceled) || s.Listing(s.t.Context(), s.track).Searched {
		t.Fatalf("a cancelled search gave %v", err)
	}
	found, err := s.FindMedals(t.Context(), s.track)
	if err != nil || found.Ace == 0 || found.Ace >= found.Gold || found.Gold >= found.Silver || found.Silver >= found.Bronze {
		t.Fatalf("found %+v, %v", found, err)
	}
	s.reopen()
	if cached, err := s.FindMedals(cancelled, s.track); err != nil || cached != found {
		t.Errorf("the cache gives %+v, %v", cached, err)
	}
	s.wantGhosts(library.GhostChoice{NextMedal: true}, "Bronze bot")

	s.edit(librarytest.Corridor("S....G") + "[medals]\nbronze = 30\n")
	if found.Bronze = 30 * domain.TicksPerSecond; s.Medals(s.track) != found {
		t.Errorf("with its own bronze the level has %+v", s.Medals(s.track))
	}
	librarytest.WriteFile(t, filepath.Join(s.home, "cache", "medals", s.track.ID.String(), "gold.replay"), "torn")
	if s.reopen(); s.Listing(s.t.Context(), s.track).Searched || s.Medals(s.track) != (domain.Medals{Bronze: found.Bronze}) {
		t.Errorf("a damaged cache gives %+v", s.Medals(s.track))
	}
}

func TestALevelWithNoRouteIsSearchedOnce(t *testing.T) {
	s := newShelf(t)
	s.edit("map = '''\n..#..\nS.#.G\n#####\n'''")
	if _, err := s.FindMedals(t.Context(), s.track); !errors.Is(err, bots.ErrNoRoute) {
		t.Fatal(err)
	}
	if s.reopen(); !s.Listing(s.t.Context(), s.track).Searched {
		t.Error("the search is forgotten")
	}
}
