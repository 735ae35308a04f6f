package bots_test

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
)

// solveAll times a bot on each course, and reports the median and the worst.
func solveAll(b *testing.B, courses []*domain.Course, bot bots.Bot, options bots.Options) (ticks []domain.Tick) {
	b.Helper()
	var times []time.Duration
	for b.Loop() {
		ticks = ticks[:0]
		for _, course := range courses {
			began := time.Now()
			ticks = append(ticks, mustSolve(b, course, bot, options).Ticks)
			times = append(times, time.Since(began))
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms")
	return ticks
}

func generated(b *testing.B, count, obstacles int) (courses []*domain.Course) {
	b.Helper()
	for seed := range uint64(count) {
		courses = append(courses, courseOf(b, generate(1000+seed, obstacles)))
	}
	return courses
}

func BenchmarkFirstRoute(b *testing.B) { solveAll(b, folder(b, builtIn), bots.Racer, firstRoute) }

func BenchmarkRookie(b *testing.B) { solveAll(b, folder(b, builtIn), bots.Rookie, bots.Options{}) }

func BenchmarkRacer(b *testing.B) { solveAll(b, folder(b, builtIn), bots.Racer, bots.Options{}) }

func BenchmarkRacerOnGeneratedLevels(b *testing.B) {
	solveAll(b, generated(b, 100, 20), bots.Racer, bots.Options{})
}

// BenchmarkMomentumLevels runs on other seeds than the tests do.
func BenchmarkMomentumLevels(b *testing.B) {
	var courses []*domain.Course
	for seed := range uint64(100) {
		courses = append(courses, courseOf(b, generateMomentum(5000+seed, 6)))
	}
	b.Run("first route", func(b *testing.B) { solveAll(b, courses, bots.Racer, firstRoute) })
	b.Run("racer", func(b *testing.B) { solveAll(b, courses, bots.Racer, bots.Options{}) })
	b.Run("rookie", func(b *testing.B) { solveAll(b, courses, bots.Rookie, firstRoute) })
	b.Run("ace", func(b *testing.B) { solveAll(b, courses[:3], bots.Ace, bots.Options{}) })
}

// BenchmarkAce also reports how far racer is behind ace, on the level where that is most.
func BenchmarkAce(b *testing.B) {
	courses, worst := folder(b, builtIn), 0.0
	for i, ace := range solveAll(b, courses, bots.Ace, bots.Options{}) {
		worst = max(worst, float64(mustSolve(b, courses[i], bots.Racer, bots.Options{}).Ticks)/float64(ace))
	}
	b.ReportMetric(100*(worst-1), "racer-behind-%")
}

func BenchmarkLength(b *testing.B) {
	for _, options := range []struct {
		name string
		bots.Options
	}{{"first route", firstRoute}, {"racer", bots.Options{}}} {
		b.Run(options.name+"/1x", func(b *testing.B) { solveAll(b, generated(b, 9, 6), bots.Racer, options.Options) })
		b.Run(options.name+"/10x", func(b *testing.B) { solveAll(b, generated(b, 9, 60), bots.Racer, options.Options) })
	}
}

// BenchmarkEachJob times the longer jobs on one level, and on one with ten times the obstacles.
func BenchmarkEachJob(b *testing.B) {
	for _, obstacles := range []int{6, 60} {
		course, size := courseOf(b, generate(9001, obstacles)), "/"+strconv.Itoa(obstacles)
		for _, bot := range []bots.Bot{bots.Rookie, bots.Racer, bots.Ace} {
			b.Run(string(bot)+size, func(b *testing.B) { solveAll(b, []*domain.Course{course}, bot, bots.Options{}) })
		}
		b.Run("human"+size, func(b *testing.B) {
			for b.Loop() {
				planned(b, course, 5).Run(b.Context(), 1)
			}
		})
		b.Run("check"+size, func(b *testing.B) {
			for b.Loop() {
				if report, err := bots.Check(b.Context(), course); err != nil || !report.Sound() {
					b.Fatal(report.Verdict, err)
				}
			}
		})
		b.Run("coach"+size, func(b *testing.B) {
			run := planned(b, course, 5).Run(b.Context(), 1)
			for b.Loop() {
				if _, err := bots.Coach(b.Context(), start(course, 1), run.Commands, run.Ticks, 8); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkLengthAlone reports what a column costs the first route, on levels that differ only in length.
func BenchmarkLengthAlone(b *testing.B) {
	for _, length := range []int{10, 96, 960} {
		b.Run(strconv.Itoa(length), func(b *testing.B) {
			var courses []*domain.Course
			columns := 0
			for _, level := range repeating(4242, length) {
				courses, columns = append(courses, courseOf(b, level)), columns+level.Width
			}
			solveAll(b, courses, bots.Racer, firstRoute)
			b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(b.N*columns), "us/column")
		})
	}
}

func BenchmarkNoRoute(b *testing.B) {
	w := start(courseOf(b, outOfReach(plain())), 1)
	for b.Loop() {
		if result := bots.Solve(b.Context(), w, bots.Racer, bots.Options{}); result.Finished {
			b.Fatal("the goal is within reach")
		}
	}
}

// BenchmarkLive reports what a tick costs with four bots in one world.
func BenchmarkLive(b *testing.B) {
	var times []time.Duration
	for b.Loop() {
		for _, course := range generated(b, 5, 20) {
			last := time.Now()
			race(b, start(course, 4), func() { times, last = append(times, time.Since(last)), time.Now() },
				bots.Racer, bots.Racer, bots.Ace, bots.Rookie)
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms/tick")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms/tick")
}

// BenchmarkHuman reports what a run costs once there is a plan, and what its costlier ticks do.
func BenchmarkHuman(b *testing.B) {
	var runs, ticks []time.Duration
	for _, course := range folder(b, builtIn) {
		plan := planned(b, course, 5)
		for seed := range uint64(10 * b.N) {
			w, began := start(course, 1), time.Now()
			for h := plan.NewHuman(w, 0, seed); !w.Finished(); {
				last := time.Now()
				w.Advance(h)
				ticks = append(ticks, time.Since(last))
			}
			runs = append(runs, time.Since(began))
		}
	}
	slices.Sort(runs)
	slices.Sort(ticks)
	b.ReportMetric(runs[len(runs)/2].Seconds()*1000, "median-ms/run")
	b.ReportMetric(ticks[len(ticks)*999/1000].Seconds()*1000, "p99.9-ms/tick")
}

func BenchmarkCheck(b *testing.B) {
	var worst time.Duration
	for b.Loop() {
		for _, course := range folder(b, builtIn) {
			began := time.Now()
			if report, err := bots.Check(b.Context(), course); err != nil || !report.Sound() {
				b.Fatal(course.Level().Name, report.Verdict, err)
			}
			worst = max(worst, time.Since(began))
		}
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}
