package main

import (
	"os"
	"os/exec"
	"syscall"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/hosting/hostingtest"
	"github.com/ghostline-game/ghostline/replays/race/racetest"
)

// BenchmarkExport times `export` of four runs of the first level. Its CPU time
// has the software renderer's and ffmpeg's, and its memory is the largest process's.
func BenchmarkExport(b *testing.B) {
	if os.Getenv("DISPLAY") == "" {
		b.Skip("there is no display")
	}
	levels, err := campaign.Levels()
	hostingtest.Must(b, err)
	game, folder := build(b, "."), b.TempDir()
	files := racetest.Save(b, folder, racetest.Crowd(levels[0].Course, 4, minute)...)
	for _, clip := range [][2]string{{"frame.png", "--from=300"}, {"10s.gif", "--to=600"}, {"60s.gif", "--to=3600"}, {"10s.mp4", "--to=600"}} {
		b.Run(clip[0], func(b *testing.B) {
			for b.Loop() {
				cmd := exec.Command(game, append([]string{"export", "-o", clip[0], clip[1]}, files...)...)
				cmd.Dir, cmd.Env = folder, append(os.Environ(), "GHOSTLINE_HOME="+folder)
				if out, err := cmd.CombinedOutput(); err != nil {
					b.Fatalf("%v\n%s", err, out)
				}
				b.ReportMetric((cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), "cpu-s")
				b.ReportMetric(float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024, "MB")
			}
		})
	}
}
