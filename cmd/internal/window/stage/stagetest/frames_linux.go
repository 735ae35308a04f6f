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

// TimeFrames reports the CPU time that an update and a draw take together, without the graphics
// driver's. It gives the longest of the frames with which enter reaches a scene, and then the median,
// the 99th percentile and the longest of b's frames. steer is called before each of those. Either may be nil.
func (r *Rig) TimeFrames(b *testing.B, enter, steer func()) {
	screentest.NeedDisplay(b)
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	screen := ebiten.NewImage(canvas.Width, canvas.Height)
	var frames []float64
	defer func(plain func()) { r.step = plain }(r.step)
	r.step = func() {
		start := threadTime(b)
		r.Step()
		r.Draw(screen)
		frames = append(frames, (threadTime(b)-start).Seconds()*1e3)
		// Reading makes the engine empty its queue, as the end of a frame would.
		screen.SubImage(image.Rect(0, 0, 1, 1)).(*ebiten.Image).ReadPixels(make([]byte, 4))
	}
	if enter != nil {
		enter()
		defer b.ReportMetric(slices.Max(frames), "enter-ms")
	}
	for frames = nil; b.Loop(); r.Tick(1) {
		if steer != nil {
			steer()
		}
	}
	slices.Sort(frames)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(frames[len(frames)/2], "median-ms")
	b.ReportMetric(frames[len(frames)*99/100], "p99-ms")
	b.ReportMetric(frames[len(frames)-1], "worst-ms")
}
