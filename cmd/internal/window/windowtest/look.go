package windowtest

import (
	"image"
	"strconv"
	"time"

	"github.com/ghostline-game/ghostline/render/screentest"
)

const (
	// A wait runs this many ticks flat out, and then at the pace of real play, so
	// that a slow background job is not outrun.
	hurriedTicks = 600
	// maxStride is the most ticks between two looks during a wait.
	maxStride = 8
)

// Frame returns the screen, 640 by 360 pixels, as of the last tick.
func (g *Game) Frame() screentest.Frame {
	g.t.Helper()
	if !g.look() {
		g.Stop()
		g.t.Fatal("there is no frame, because the game has quit")
	}
	return g.frame
}

func (g *Game) look() bool {
	if !g.Running() {
		return false
	}
	if g.frameAt != g.Ticks() {
		g.session.AdvanceFrame()
		if !g.session.WaitFrame() || !g.session.CompositeFrame() {
			return false
		}
		g.frame, g.frameAt = screentest.Read(g.screen), g.Ticks()
	}
	return true
}

// Sees is [screentest.Frame.Sees] for the present frame. A new scene is wiped
// in over 12 ticks, so prefer WaitFor after a press that opens one.
func (g *Game) Sees(text string) bool {
	g.t.Helper()
	return g.Frame().Sees(text)
}

// Find is [screentest.Frame.Find] for the present frame.
func (g *Game) Find(text string) (image.Rectangle, bool) {
	g.t.Helper()
	return g.Frame().Find(text)
}

// WaitFor ticks until the text shows, and returns where it is.
func (g *Game) WaitFor(text string) (area image.Rectangle) {
	g.t.Helper()
	g.WaitUntil(strconv.Quote(text)+" to show", func() (found bool) {
		area, found = g.Find(text)
		return found
	})
	return area
}

// WaitGone ticks until the text no longer shows.
func (g *Game) WaitGone(text string) {
	g.t.Helper()
	g.WaitUntil(strconv.Quote(text)+" to go", func() bool { return !g.Sees(text) })
}

// WaitUntil ticks until done returns true. It fails the test, naming what was
// awaited, once 30 s have passed both in real time and in the game.
func (g *Game) WaitUntil(what string, done func() bool) {
	g.t.Helper()
	start := time.Now()
	for ticks, stride := 0, 2; !done(); stride = min(stride*2, maxStride) {
		if time.Since(start) > patience && ticks > int(patience.Seconds())*60 {
			g.t.Fatalf("waited %d ticks and %v for %s", ticks, patience, what)
		}
		g.Tick(stride)
		ticks += stride
		time.Sleep(time.Duration(ticks-hurriedTicks)*time.Second/60 - time.Since(start))
	}
}

// Shot saves the frame as name.png in $GHOSTLINE_SHOTS, if that is set.
func (g *Game) Shot(name string) {
	g.t.Helper()
	g.Frame().Shot(g.t, name)
}

func (g *Game) saveFailure() {
	if g.look() || g.frame.RGBA != nil {
		g.frame.SaveFailure(g.t)
	}
}
