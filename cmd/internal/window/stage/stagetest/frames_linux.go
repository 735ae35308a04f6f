package stagetest

import (
	"image"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/unix"

	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/screentest"
)

func threadTime(b *testing.B) time.Duration {
	var now unix.Timespec
	if err := unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now); err != nil {
		b.Fatal(err)
	}
	return time.Duration(now.Nano())
}

// TimeFrames reports the median and the 99th percentile of the CPU time that an
// update and a draw take together. The graphics driver's time is left out.
func TimeFrames(b *testing.B, update func(), draw func(*ebiten.Image)) {
	screentest.NeedDisplay(b)
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	screen := ebiten.NewImage(canvas.Width, canvas.Height)
	var frames []time.Duration
	for b.Loop() {
		start := threadTime(b)
		update()
		draw(screen)
		frames = append(frames, threadTime(b)-start)
		// Reading makes the engine empty its queue, as the end of a frame would.
		screen.SubImage(image.Rect(0, 0, 1, 1)).(*ebiten.Image).ReadPixels(make([]byte, 4))
	}
	slices.Sort(frames)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(frames[len(frames)/2].Seconds()*1e3, "median-ms")
	b.ReportMetric(frames[len(frames)*99/100].Seconds()*1e3, "p99-ms")
}
