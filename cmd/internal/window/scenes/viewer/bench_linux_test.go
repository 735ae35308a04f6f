package viewer

import (
	"math/rand/v2"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/screentest"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

// BenchmarkFullField times Update plus Draw with 1,024 different runs of 40
// seconds. It also reports how many frames show each move of the race, which is
// more than 1 when the runs need longer than their share of a frame.
func BenchmarkFullField(b *testing.B) {
	screentest.NeedDisplay(b)
	crowd := racetest.Crowd(racetest.Gauntlet(b), replays.MaxPlaybacks, 40*domain.TicksPerSecond)
	b.Run("load", func(b *testing.B) {
		var field race.Field
		for _, run := range crowd {
			field.Runs = append(field.Runs, race.Source{Replay: run})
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
	b.Run("zoomed-out", func(b *testing.B) {
		r.cast.Wide = true
		timeFrames(b, r, play(normalSpeed, false))
		r.cast.Wide = false
	})
	b.Run("whole-level", func(b *testing.B) {
		r.cast.WholeLevel = true
		timeFrames(b, r, play(normalSpeed, false))
		r.cast.WholeLevel = false
	})
	b.Run("backwards", func(b *testing.B) { timeFrames(b, r, play(normalSpeed, true)) })
	b.Run("64x", func(b *testing.B) { timeFrames(b, r, play(6400, false)) })
	b.Run("scrubbing", func(b *testing.B) {
		timeFrames(b, r, func() { r.clock.seek(domain.Tick(random.IntN(int(r.clock.end)))) })
	})
}

func timeFrames(b *testing.B, r *rig, steer func()) {
	moves, shown := 0, r.cast.Race.Tick()
	r.TimeFrames(b, nil, func() {
		if steer(); r.cast.Race.Tick() != shown {
			moves, shown = moves+1, r.cast.Race.Tick()
		}
	})
	b.ReportMetric(float64(b.N)/float64(moves), "frames/move")
}
