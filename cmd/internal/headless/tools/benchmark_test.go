package tools_test

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library/librarytest"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/tools"
	"github.com/ghostline-game/ghostline/replays"
)

// BenchmarkVerifyFolder is `game verify --jobs 1` on 1,000 bot runs of a few
// seconds, where the cost of each file shows most.
func BenchmarkVerifyFolder(b *testing.B) {
	const files = 1000
	level, err := librarytest.ReadLevel("../../../../replays/regression/brawl.toml")
	if err != nil {
		b.Fatal(err)
	}
	setup, folder, ticks := replays.NewSetup(level.Course, "", replays.Runner{Driver: replays.Bot}), b.TempDir(), 0
	route := bots.Solve(context.Background(), setup.NewWorld(), bots.Rookie, bots.Options{})
	for i := range files {
		setup.Seed = uint64(i)
		run := replays.Record(setup, route.Commands, route.Ticks).Plain()
		if err := replays.Save(filepath.Join(folder, fmt.Sprint(i, replays.Extension)), run); err != nil {
			b.Fatal(err)
		}
		ticks += int(run.Result.Ticks)
	}
	for b.Loop() {
		if status := tools.Ghostline.Run([]string{"verify", "--jobs", "1", folder}, io.Discard, io.Discard); status != 0 {
			b.Fatal("exit status", status)
		}
	}
	b.ReportMetric(float64(ticks)*float64(b.N)/b.Elapsed().Seconds()/1e6, "Mticks/s")
}
