package main

import (
	"fmt"
	"image"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var windowPlace = regexp.MustCompile(`(?s)Absolute upper-left X: +(-?\d+).*?Y: +(-?\d+).*Width: (\d+).*Height: (\d+).*IsViewable`)

// placeIn reads the place of a window that shows from the output of xwininfo.
func placeIn(info string) image.Rectangle {
	var n [4]int
	if match := windowPlace.FindStringSubmatch(info); match != nil {
		for i := range n {
			n[i], _ = strconv.Atoi(match[i+1])
		}
	}
	return image.Rect(n[0], n[1], n[0]+n[2], n[1]+n[3])
}

func TestDesktopWindowFitsAndIsCentred(t *testing.T) {
	for _, test := range []struct {
		screen, window image.Point
		percent        int
	}{
		{image.Pt(1366, 768), image.Pt(1200, 675), 100},
		{image.Pt(1920, 1080), image.Pt(1280, 720), 100},
		{image.Pt(1920, 1080), image.Pt(1280, 720), 125},
		{image.Pt(1920, 1080), image.Pt(1280, 720), 150},
	} {
		size := fmt.Sprintf("%dx%d", test.screen.X, test.screen.Y)
		t.Run(fmt.Sprintf("%s at %d%%", size, test.percent), func(t *testing.T) {
			d := newDesktop(t, size)
			d.run("xrdb", "-nocpp", d.write("resources", fmt.Sprintf("Xft.dpi: %d\n", 96*test.percent/100)))
			d.start("openbox")
			d.until(func(said string) bool { return strings.Contains(said, "window id") }, "xprop", "-root", "_NET_SUPPORTING_WM_CHECK")
			d.start(*desktopGame)
			waitFor := func(want image.Rectangle) {
				t.Helper()
				d.until(func(info string) bool { // the system's units are up to 1.5 pixels
					place := placeIn(info)
					return place.In(want.Inset(-2)) && want.Inset(2).In(place)
				}, "xwininfo", "-name", "Ghostline")
			}
			centred := image.Rectangle{Max: test.window}.Add(test.screen.Sub(test.window).Div(2))
			waitFor(centred)
			d.run("xdotool", "key", "F11")
			waitFor(image.Rectangle{Max: test.screen})
			d.run("xdotool", "key", "F11")
			waitFor(centred)
		})
	}
}
