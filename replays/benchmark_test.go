package replays_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// BenchmarkVerify includes decoding. Equal rates for 6 minutes and an hour mean
// that the time is linear.
func BenchmarkVerify(b *testing.B) {
	for _, c := range []struct {
		name string
		run  *replays.Replay
	}{
		{"movement/6min", mashed(yard, 1, 6*minute, 1).Plain()},
		{"movement/1h", mashed(yard, 1, hour, 1).Plain()},
		{"movement/1h-traced", mashed(yard, 1, hour, 1)},
		{"movement/1h-trembling", trembling(yard, hour).Plain()},
		{"busy/15s", mashed(arena, 1, 15*second, 1).Plain()},
		{"busy/1h", mashed(arena, 1, hour, 1).Plain()},
	} {
		file := must(replays.Encode(c.run))
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				must(0, replays.Verify(must(replays.Decode(file))))
			}
			b.ReportMetric(float64(c.run.Result.Ticks)*float64(b.N)/b.Elapsed().Seconds()/1e6, "Mticks/s")
		})
	}
}

func BenchmarkDecodeShortRun(b *testing.B) {
	file := must(replays.Encode(mashed(arena, 1, 15*second, 1).Plain()))
	b.ReportAllocs()
	for b.Loop() {
		must(replays.Decode(file))
	}
}

func BenchmarkEncodeShortRun(b *testing.B) {
	r := mashed(arena, 1, 15*second, 1).Plain()
	for b.Loop() {
		must(replays.Encode(r))
	}
}

func BenchmarkRecordTick(b *testing.B) {
	setup, keys := setupOf(arena, 1), newMasher(1)
	r := replays.NewRecorder(setup)
	for b.Loop() {
		if r.Step(keys); r.Over() {
			r = replays.NewRecorder(setup)
		}
	}
}

func BenchmarkPlayback(b *testing.B) {
	file := must(replays.Encode(mashed(arena, 1, hour, 1).Plain()))
	open := func() *replays.Playback {
		p := replays.NewPlayback(must(replays.Decode(file)))
		p.Scan()
		return p
	}
	b.Run("open-1h", func(b *testing.B) {
		for b.Loop() {
			open()
		}
	})
	b.Run("seek", func(b *testing.B) {
		p, dice := open(), rand.New(rand.NewPCG(1, 1))
		for b.Loop() {
			p.Seek(domain.Tick(dice.IntN(hour)))
		}
	})
	b.Run("step-back", func(b *testing.B) {
		for p := open(); b.Loop(); {
			p.Seek((p.Tick() + hour - 1) % hour)
		}
	})
}

// BenchmarkRace is one tick of 1,024 different runs.
func BenchmarkRace(b *testing.B) {
	runs := make([]*replays.Replay, replays.MaxPlaybacks)
	for i := range runs {
		runs[i] = must(replays.Decode(must(replays.Encode(mashed(arena, 1, 30*second, uint64(i)).Plain()))))
	}
	race := replays.NewPlaybacks(runs)
	for name, step := range map[string]domain.Tick{"forward": 1, "backward": 30*second - 1} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for _, p := range race {
					p.Seek((p.Tick() + step) % (30 * second))
				}
			}
		})
	}
}

func BenchmarkParseCommands(b *testing.B) {
	list := []byte("[")
	for tick := range 1_000_000 {
		list = fmt.Appendf(list, "\n[%d,0,\"move\",%d,0,\"\"],", tick, tick%1000)
	}
	list[len(list)-1] = ']'
	for b.Loop() {
		must(replays.ParseCommands(list))
	}
}
