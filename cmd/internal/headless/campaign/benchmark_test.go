package campaign_test

import (
	"testing"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/replays"
)

// BenchmarkVerifyCampaign verifies a silver run of every built-in level, so that its profile covers every piece.
func BenchmarkVerifyCampaign(b *testing.B) {
	var runs []*replays.Replay
	ticks := 0
	for _, level := range assets.Levels() {
		data, err := assets.Ghost(level.ID, "silver")
		if err != nil {
			b.Fatal(err)
		}
		run, err := replays.Decode(data)
		if err != nil {
			b.Fatal(err)
		}
		runs, ticks = append(runs, run), ticks+int(run.Result.Ticks)
	}
	for b.Loop() {
		for _, run := range runs {
			if err := replays.Verify(run); err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*ticks), "ns/tick")
}
