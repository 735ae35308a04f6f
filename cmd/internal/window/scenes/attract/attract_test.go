package attract

import (
	"context"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/windowtest"
	"github.com/ghostline-game/ghostline/render/screentest"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/replays/race"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

func newStage(t *testing.T) *stage.Stage {
	s := stage.New(settings.Default(), nil, &sound.Player{})
	t.Cleanup(func() {
		if err := s.Finish(); err != nil {
			t.Error(err)
		}
	})
	return s
}

// until steps the stage while bots plan.
func until(t *testing.T, s *stage.Stage, done func() bool) {
	t.Helper()
	for start := time.Now(); !done(); runtime.Gosched() {
		if s.Step(); time.Since(start) > 2*time.Minute {
			t.Fatal("gave up waiting")
		}
	}
}

// title is the least scene that has a backdrop.
type title struct{ *Backdrop }

func TestTheBackdropWaitsForItsFirstFrameAndCanBeStoppedAndResumed(t *testing.T) {
	s, b := newStage(t), NewBackdrop()
	s.Push(title{b})
	if s.Step(); b.tour.cancel != nil {
		t.Fatal("planning began before the first frame")
	}
	screentest.Render(t, s.Draw)
	if s.Step(); b.tour.cancel == nil {
		t.Fatal("planning did not begin after the first frame")
	}
	b.Stop()
	until(t, s, func() bool { return b.tour.clock > 90 })
	if e := b.tour.cast.Race.Followed; e.Runner.X == e.Replay.Course.Start().X || b.tour.cast.Speaker != nil {
		t.Error("the bot stands still, or can be heard")
	}
	screentest.Render(t, s.Draw).Shot(t, "attract-backdrop")
}

func TestTheBackdropsRunnerIsNeverUnderTheMenu(t *testing.T) {
	const menuRight = 180
	levels, err := campaign.Levels()
	if err != nil {
		t.Fatal(err)
	}
	s, b := newStage(t), NewBackdrop()
	b.drawn = true
	s.Push(title{b})
	for _, level := range levels {
		before := b.tour.cast
		until(t, s, func() bool { return b.tour.cast != before })
		for cast := b.tour.cast; b.tour.clock < cast.Race.Best; s.Step() {
			if at := cast.FollowedAt(); at.X < menuRight {
				t.Fatalf("at tick %d of %s the runner is at %v", b.tour.clock, level.BuiltIn, at)
			}
		}
	}
}

func heapInUse() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestTheTourGoesRoundTheLevelsForHoursWithoutGrowing(t *testing.T) {
	levels, err := campaign.Levels()
	if err != nil {
		t.Fatal(err)
	}
	s, a := newStage(t), New()
	a.tour = tour{lineup: func(_ context.Context, level campaign.Track, _ uint64) ([]race.Source, error) { // real ones would take an hour to plan
		return []race.Source{{Replay: racetest.Run(level.Course, "a", 240, racetest.Move(0, 1))}}, nil
	}}
	s.Push(a)
	show := func(races int) {
		for i := range races {
			before := a.tour.cast
			until(t, s, func() bool { return a.tour.cast != before })
			if a.tour.cast.Race.Followed.Replay.Course != levels[i%len(levels)].Course {
				t.Fatalf("race %d is not on the next level", i)
			}
		}
	}
	show(len(levels))
	before, goroutines := heapInUse(), runtime.NumGoroutine()
	show(1500 / len(levels) * len(levels))
	if grown := heapInUse() - before; grown > 200<<10 || runtime.NumGoroutine() > goroutines+2 {
		t.Errorf("the heap grew by %d bytes, and goroutines from %d to %d", grown, goroutines, runtime.NumGoroutine())
	}
}

func TestNoNameIsDrawnUnderTheCaption(t *testing.T) {
	// Straggler waits on the floor, below and to the right of a runner who is about to win high above.
	rows := slices.Repeat([]string{strings.Repeat(".", 200)}, 120)
	rows[2], rows[3], rows[119] = ".G......S"+rows[2][9:], "#########"+rows[3][9:], strings.Repeat("#", 200)
	shaft := racetest.Course(t, "Shaft", rows...)
	s, a := newStage(t), New()
	a.tour.lineup = func(context.Context, campaign.Track, uint64) ([]race.Source, error) {
		return []race.Source{
			{Replay: racetest.Run(shaft, "Winner", 900, racetest.Move(600, -1))},
			{Replay: racetest.Run(shaft, "Straggler", 900, racetest.Move(0, 1))},
		}, nil
	}
	s.Push(a)
	until(t, s, func() bool { return a.tour.cast != nil && a.tour.clock >= a.tour.cast.Race.Best })
	frame := screentest.Render(t, s.Draw)
	frame.Shot(t, "attract-caption")
	if names := frame.FindAll("Straggler"); len(names) != 2 || slices.ContainsFunc(names, captionArea.Overlaps) {
		t.Errorf("the standings and the marker have the name at %v, and the caption is at %v", names, captionArea)
	}
	for _, line := range []string{"Bots at play", "No two races are the same", invitation} {
		if at, _ := frame.Find(line); at.Empty() || at.Min.X < captionArea.Min.X || at.Min.Y < captionArea.Min.Y {
			t.Errorf("%q is at %v, outside %v", line, at, captionArea)
		}
	}
}
