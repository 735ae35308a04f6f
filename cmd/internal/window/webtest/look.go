package webtest

import (
	"bytes"
	"context"
	"image"
	"image/draw"
	"image/png"
	"strconv"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/screentest"
)

// Screenshot returns the whole page in real pixels.
func (tab *Tab) Screenshot() screentest.Frame {
	tab.t.Helper()
	shot, err := tab.capture(patience)
	tab.must(err)
	return shot
}

func (tab *Tab) capture(within time.Duration) (screentest.Frame, error) {
	ctx, cancel := context.WithTimeout(tab.ctx, within)
	defer cancel()
	shot, err := chromedp.Call(ctx, page.CaptureScreenshot, page.CaptureScreenshotParams{OptimizeForSpeed: new(true)})
	if err != nil {
		return screentest.Frame{}, err
	}
	picture, err := png.Decode(bytes.NewReader(shot.Data))
	if err != nil {
		return screentest.Frame{}, err
	}
	frame := screentest.Frame{RGBA: image.NewRGBA(picture.Bounds())}
	draw.Draw(frame.RGBA, frame.Rect, picture, image.Point{}, draw.Src)
	return frame, nil
}

// OnPage returns the middle of one of the game's pixels, in CSS pixels.
func (tab *Tab) OnPage(at image.Point) (x, y float64) {
	width, height := float64(tab.screen.Width), float64(tab.screen.Height)
	scale := min(width/canvas.Width, height/canvas.Height)
	return width/2 + (float64(at.X)+0.5-canvas.Width/2)*scale, height/2 + (float64(at.Y)+0.5-canvas.Height/2)*scale
}

// Frame returns the game's picture, 640 by 360 pixels whatever the screen.
func (tab *Tab) Frame() screentest.Frame {
	tab.t.Helper()
	shot := tab.Screenshot()
	frame := screentest.Frame{RGBA: image.NewRGBA(image.Rect(0, 0, canvas.Width, canvas.Height))}
	for y := range canvas.Height {
		for x := range canvas.Width {
			pageX, pageY := tab.OnPage(image.Pt(x, y))
			frame.SetRGBA(x, y, shot.RGBAAt(int(pageX*tab.screen.Density), int(pageY*tab.screen.Density)))
		}
	}
	return frame
}

// Sees is [screentest.Frame.Sees] for the present frame.
func (tab *Tab) Sees(text string) bool {
	tab.t.Helper()
	return tab.Frame().Sees(text)
}

// WaitFor waits until the text shows, and returns where it is.
func (tab *Tab) WaitFor(text string) (area image.Rectangle) {
	tab.t.Helper()
	tab.WaitUntil(strconv.Quote(text)+" to show", func() (found bool) {
		area, found = tab.Frame().Find(text)
		return found
	})
	return area
}

// WaitGone waits until the text no longer shows.
func (tab *Tab) WaitGone(text string) {
	tab.t.Helper()
	tab.WaitUntil(strconv.Quote(text)+" to go", func() bool { return !tab.Sees(text) })
}

// Shot saves the whole page as name.png in $GHOSTLINE_SHOTS, if that is set.
func (tab *Tab) Shot(name string) {
	tab.t.Helper()
	tab.Screenshot().Shot(tab.t, name)
}

func (tab *Tab) saveFailure() {
	if shot, err := tab.capture(5 * time.Second); err == nil {
		shot.SaveFailure(tab.t)
	}
}
