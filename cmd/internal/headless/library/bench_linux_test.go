package library_test

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
)

// BenchmarkScreens times what each screen asks of a library that has just been opened, at sizes ten times apart.
func BenchmarkScreens(b *testing.B) {
	levels, err := campaign.Levels()
	if err != nil {
		b.Fatal(err)
	}
	ctx := b.Context()
	for _, scale := range []int{1, 10} {
		b.Run(fmt.Sprint(1000*scale, "-runs"), func(b *testing.B) {
			s := newShelf(b)
			s.track = levels[len(levels)-1]
			librarytest.ManyRuns(b, s.Library, levels, 1000*scale)
			s.time(b, "level-select", func() { s.catalogue() })
			s.time(b, "start-of-play", func() {
				_, err := s.Standing(ctx, s.track, false)
				s.must(err)
				_, err = s.Ghosts(ctx, s.track, settings.Default().Ghosts, false)
				s.must(err)
			})
			s.time(b, "replay-browser", func() { s.runs() })
			s.time(b, "statistics", func() {
				_, err := s.Statistics(ctx, false)
				s.must(err)
			})
		})
		b.Run(fmt.Sprint(100*scale, "-days"), func(b *testing.B) {
			s := newShelf(b)
			today := librarytest.ManyDays(b, s.Library, 100*scale)
			s.time(b, "level-select", func() { s.catalogue() })
			s.time(b, "daily", func() {
				_, err := s.Calendar(ctx, today, today-30, today)
				s.must(err)
			})
		})
		b.Run(fmt.Sprint(10*scale, "-of-each-marathon"), func(b *testing.B) {
			s := newShelf(b)
			librarytest.ManyMarathons(b, s.Library, 10*scale)
			s.time(b, "marathons", func() {
				for _, it := range campaign.Marathons() {
					_, err := s.Marathons(ctx, it)
					s.must(err)
				}
			})
		})
		b.Run(fmt.Sprint(30*scale, "-own-levels"), func(b *testing.B) {
			s := newShelf(b)
			librarytest.ManyLevels(b, s.Library, 30*scale)
			s.time(b, "level-select", func() { s.catalogue() })
		})
	}
}

// time reports the CPU time of a question, with the cache deleted and then with what the question left in it.
func (s *shelf) time(b *testing.B, name string, ask func()) {
	spent := func() time.Duration {
		var usage syscall.Rusage
		s.must(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	b.Run(name, func(b *testing.B) {
		var totals [2]time.Duration
		for b.Loop() {
			s.must(os.RemoveAll(filepath.Join(s.home, "cache")))
			for i := range totals {
				start := spent()
				s.reopen()
				ask()
				totals[i] += spent() - start
			}
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(totals[0].Seconds()*1e3/float64(b.N), "uncached-ms")
		b.ReportMetric(totals[1].Seconds()*1e3/float64(b.N), "cached-ms")
	})
}

func BenchmarkCountAttempt(b *testing.B) {
	s := newShelf(b)
	for b.Loop() {
		s.must(s.CountAttempt(s.track, false))
	}
}
