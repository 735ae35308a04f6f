package library_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
)

// crowdedShelf spreads runs over the campaign. Each is a file of its own that
// must be opened and simulated, with the commands of its level's silver bot.
func crowdedShelf(b *testing.B, runs int) *shelf {
	s := newShelf(b)
	levels := s.catalogue().Campaign
	for i, listing := range levels {
		s.track = listing.Track
		board, err := s.Leaderboard(b.Context(), s.track)
		s.must(err)
		first := s.save(librarytest.Play(librarytest.Setup(s.track, "Player"), board[2].Replay.Commands...))
		data, err := os.ReadFile(first.Path)
		s.must(err)
		for n := i + len(levels); n < runs; n += len(levels) {
			name := fmt.Sprintf("20260101-000000.%06d_%d_copy.replay", n, first.Time)
			s.must(os.WriteFile(filepath.Join(filepath.Dir(first.Path), name), data, 0o644))
		}
	}
	return s
}

// BenchmarkTenThousandRuns times what each screen asks of a library that has just been opened.
func BenchmarkTenThousandRuns(b *testing.B) {
	s := crowdedShelf(b, 10_000)
	for _, screen := range []struct {
		name string
		ask  func()
	}{
		{"level select", func() { s.catalogue() }},
		{"start of play", func() {
			_, err := s.Standing(b.Context(), s.track, false)
			s.must(err)
			_, err = s.Ghosts(b.Context(), s.track, settings.Default().Ghosts, false)
			s.must(err)
		}},
		{"replay browser", func() { s.runs() }},
	} {
		for _, cached := range []bool{false, true} {
			b.Run(fmt.Sprintf("%s/cached=%v", screen.name, cached), func(b *testing.B) {
				if cached {
					s.reopen()
					s.runs()
				}
				for b.Loop() {
					if !cached {
						s.must(os.RemoveAll(filepath.Join(s.home, "cache")))
					}
					s.reopen()
					screen.ask()
				}
			})
		}
	}
}

func BenchmarkCountAttempt(b *testing.B) {
	s := newShelf(b)
	for b.Loop() {
		s.must(s.CountAttempt(s.track, false))
	}
}
