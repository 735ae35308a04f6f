package viewer

import (
	"image"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/unix"

	"github.com/ghostline-game/ghostline/cmd/game/internal/race"
	"github.com/ghostline-game/ghostline/cmd/game/internal/race/racetest"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/screentest"
	"github.com/ghostline-game/ghostline/replays"
)

func cpuTime(b *testing.B) time.Duration {
	var now unix.Timespec
	if err := unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now); err != nil {
		b.Fatal(err)
	}
	return time.Duration(now.Nano())
}

// BenchmarkFullField times Update plus Draw with 1,024 different runs of 40
// seconds. It also reports how many frames show each move of the race, which is
// more than 1 when the runs need longer than their share of a frame.
func BenchmarkFullField(b *testing.B) {
	screentest.NeedDisplay(b)
	crowd := racetest.Crowd(racetest.Gauntlet(b), replays.MaxPlaybacks, 40*domain.TicksPerSecond)
	b.Run("load", func(b *testing.B) {
		var field race.Field
		for _, run := range crowd {
			field.Runs = append(field.Runs, race.Run{Replay: run})
		}
		for b.Loop() {
			if _, err := race.New(b.Context(), field, nil); err != nil {
				b.Fatal(err)
			}
		}
	})
	r, random := watch(b, crowd...), rand.New(rand.NewPCG(1, 2))
	play := func(speed int, backwards bool) func() {
		return func() {
			r.clock.speed, r.clock.backwards, r.clock.paused = speed, backwards, false
			if r.clock.spent() {
				r.clock.tick = r.clock.end - r.clock.tick
			}
		}
	}
	b.Run("1x", func(b *testing.B) { timeFrames(b, r, play(normalSpeed, false)) })
	b.Run("backwards", func(b *testing.B) { timeFrames(b, r, play(normalSpeed, true)) })
	b.Run("64x", func(b *testing.B) { timeFrames(b, r, play(6400, false)) })
	b.Run("scrubbing", func(b *testing.B) {
		timeFrames(b, r, func() { r.clock.seek(domain.Tick(random.IntN(int(r.clock.end)))) })
	})
}

func timeFrames(b *testing.B, r *rig, steer func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	screen := ebiten.NewImage(canvas.Width, canvas.Height)
	var frames []time.Duration
	moves := 0
	for b.Loop() {
		steer()
		before, start := r.cast.Race.Tick(), cpuTime(b)
		r.tick(1)
		r.Stage.Draw(screen)
		frames = append(frames, cpuTime(b)-start)
		if r.cast.Race.Tick() != before {
			moves++
		}
		// Reading makes the engine empty its queue, as the end of a frame would.
		screen.SubImage(image.Rect(0, 0, 1, 1)).(*ebiten.Image).ReadPixels(make([]byte, 4))
	}
	slices.Sort(frames)
	b.ReportMetric(0, "ns/op") // it would include the graphics driver
	b.ReportMetric(frames[len(frames)/2].Seconds()*1e3, "median-ms")
	b.ReportMetric(frames[len(frames)*99/100].Seconds()*1e3, "p99-ms")
	b.ReportMetric(float64(len(frames))/float64(moves), "frames/move")
}
