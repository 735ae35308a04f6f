package stage

import (
	"image"
	"testing"

	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
)

func TestTheWindowHasWholePixelsUnlessOnlyTheSmallestWouldFit(t *testing.T) {
	for _, test := range []struct {
		scale          int
		density        float64
		monitor, wants image.Point // in real pixels
	}{
		{2, 1, image.Pt(1366, 768), image.Pt(1200, 675)},
		{1, 1, image.Pt(1366, 768), image.Pt(640, 360)},
		{2, 1, image.Pt(1920, 1080), image.Pt(1280, 720)},
		{2, 1.25, image.Pt(1920, 1080), image.Pt(1280, 720)},
		{2, 1.5, image.Pt(1920, 1080), image.Pt(1280, 720)},
		{2, 1.25, image.Pt(2560, 1440), image.Pt(1920, 1080)},
		{2, 2, image.Pt(2880, 1800), image.Pt(2560, 1440)},
		{6, 1, image.Pt(3840, 2160), image.Pt(3200, 1800)},
	} {
		scaled := func(p image.Point, by float64) image.Point {
			return image.Pt(int(float64(p.X)*by), int(float64(p.Y)*by))
		}
		place := windowPlace(test.scale, test.density, scaled(test.monitor, 1/test.density+1e-9))
		if over := scaled(place.Size(), test.density).Sub(test.wants); !over.In(image.Rect(0, 0, 2, 2)) {
			t.Errorf("%+v gave %v", test, place)
		}
	}
}

func TestTheWindowIsCentredWithRoomForATitleBarAndATaskBar(t *testing.T) {
	for _, pixels := range []image.Point{{1366, 768}, {1920, 1080}, {1280, 800}, {1080, 1920}, {3440, 1440}, {600, 300}} {
		for _, density := range []float64{1, 1.25, 1.5, 2} {
			monitor := image.Pt(int(float64(pixels.X)/density), int(float64(pixels.Y)/density))
			for scale := 1; scale <= settings.MaxWindowScale; scale++ {
				place := windowPlace(scale, density, monitor)
				after := monitor.Sub(place.Max)
				if !after.Sub(place.Min).In(image.Rect(0, 0, 2, 2)) || place.Min.X < monitor.X/20-1 || place.Min.Y < monitor.Y*6/100-1 {
					t.Errorf("scale %d on %v at %g is at %v", scale, pixels, density, place)
				}
			}
		}
	}
}

func TestTheFullscreenOptionFollowsTheSystem(t *testing.T) {
	var saved []bool
	s := New(settings.Default(), func(chosen settings.Settings) error {
		saved = append(saved, chosen.Fullscreen)
		return nil
	}, newStage().Sound)
	if s.noticeFullscreen(true); !s.Settings.Fullscreen {
		t.Error("the green button did not turn the option on")
	}
	s.Settings.Fullscreen, s.window.fullscreen = false, false // as F11 leaves them
	if s.noticeFullscreen(true); s.Settings.Fullscreen {
		t.Error("a system that is slow to leave fullscreen undid the player's choice")
	}
	s.noticeFullscreen(false)
	if err := s.Finish(); err != nil || len(saved) != 1 || !saved[0] {
		t.Errorf("saved %v, with error %v", saved, err)
	}
}
