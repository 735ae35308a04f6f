package main

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/ghostline-game/ghostline/cmd/need"
)

// BenchmarkStart times launch to first frame in a real window, for the title
// screen and for an empty window in turn. The engine's debug build logs each
// frame, so the game needs no hook.
func BenchmarkStart(b *testing.B) {
	if os.Getenv("DISPLAY") == "" {
		need.Lacks(b, "there is no display")
	}
	const logging = "-tags=ebitenginedebug"
	game, empty := build(b, ".", logging), build(b, "./testdata/empty", logging)
	var gameTimes, emptyTimes []time.Duration
	for b.Loop() {
		gameTimes, emptyTimes = append(gameTimes, firstFrame(b, game)), append(emptyTimes, firstFrame(b, empty))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(gameTimes).Seconds()*1e3, "title-ms")
	b.ReportMetric(median(emptyTimes).Seconds()*1e3, "empty-ms")
	b.ReportMetric(float64(median(gameTimes))/float64(median(emptyTimes)), "ratio")
}

// firstFrame is the time until the engine reports a second frame, by when the first is on screen.
func firstFrame(b *testing.B, program string) time.Duration {
	cmd := exec.Command(program)
	cmd.Env = append(os.Environ(), "GHOSTLINE_HOME="+b.TempDir())
	log, err := cmd.StdoutPipe()
	if err != nil {
		b.Fatal(err)
	}
	start := time.Now()
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	defer func() { _, _ = cmd.Process.Kill(), cmd.Wait() }() // it is meant to die
	frames := 0
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if strings.HasPrefix(lines.Text(), "Update count per frame") {
			if frames++; frames == 2 {
				return time.Since(start)
			}
		}
	}
	b.Fatal("the window closed before its second frame")
	return 0
}
