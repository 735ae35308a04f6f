package render

import (
	"image"
	"math"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
	"github.com/ghostline-game/ghostline/render/screentest"
)

// chase carries a runner along a field with a rival some pixels behind, and calls seen after each Update.
func chase(t *testing.T, frames int, gap func(frame int) int, seen func(v *View, runner, rival *domain.Runner)) {
	w, view := worldOn(t, field(600, 60), 1), NewArt(canvas.New()).NewView(SplitScreen(0, 1))
	runner := &w.Runners[0]
	runner.X, runner.VX = 1500*domain.Pixel, 3*domain.Pixel
	rival := *runner
	view.Rivals = []*domain.Runner{&rival}
	for frame := range frames {
		w.Tick, runner.X = w.Tick+1, runner.X+runner.VX
		rival.X = runner.X - domain.Fixed(gap(frame))*domain.Pixel
		view.Update(w)
		seen(view, runner, &rival)
	}
}

func TestTheDirectorKeepsARivalInThePictureAndComesBackIn(t *testing.T) {
	wentOut, last := false, (*View)(nil)
	chase(t, 1300, func(frame int) int { return max(0, min(2*frame, 2*(900-frame))) }, func(v *View, runner, rival *domain.Runner) {
		if !v.Shows(runner) || !v.Shows(rival) {
			t.Fatalf("with a gap of %d pixels, one is out of the picture", (runner.X - rival.X).Pixels())
		}
		wentOut, last = wentOut || v.zoom.frame == zoomFrames, v
	})
	if !wentOut || last.zoom.frame != 0 {
		t.Errorf("went out: %v; ends at frame %d of the zoom", wentOut, last.zoom.frame)
	}
}

func TestAGapOnTheEdgeMakesTheCameraNeitherHuntNorJerk(t *testing.T) {
	for _, edge := range []float32{closeRoom.x, backInRoom.x, joinRoom.x, stayRoom.x} {
		changes, wide, frames := 0, false, 0
		var centre, speed vec
		chase(t, 1200, func(frame int) int { return int(float64(edge)*canvas.Width + 50*math.Sin(float64(frame)/20)) }, func(v *View, _, _ *domain.Runner) {
			if v.Wide != wide {
				changes, wide = changes+1, v.Wide
			}
			now := v.camera.centre.minus(centre)
			if frames++; frames > 2 && (now.minus(speed).length() > 5 || now.y != 0 && v.zoom.frame%zoomFrames == 0 && frames > 400) {
				t.Fatalf("about %v screens, the camera's speed went from %v to %v", edge, speed, now)
			}
			centre, speed = v.camera.centre, now
		})
		if changes > 2 {
			t.Errorf("about %v screens, the zoom changed %d times", edge, changes)
		}
	}
}

func TestTheWideViewScrollsWithoutShimmering(t *testing.T) {
	level := field(200, 60)
	for i := 40 * level.Width; i < len(level.Tiles); i++ {
		if i%level.Width > 5 && i%level.Width < 190 {
			level.Tiles[i] = domain.Solid
		}
	}
	level.Theme = scenery.Foundry.String()
	art, w := NewArt(canvas.New()), worldOn(t, level, 1)
	view := art.NewView(SplitScreen(0, 1))
	view.Wide = true
	view.Reset(w)
	var first screentest.Frame
	for step := range 4 {
		view.camera.centre = vec{float32(1600 + step), float32(600 - step)}
		frame, at := screentest.Paint(t, art.canvas, func() { view.Draw(w, Frame{}) }), view.ToScreen(domain.Cell{Col: 90, Row: 41}.Box().Centre())
		if step == 0 {
			first = screentest.Frame{RGBA: frame.SubImage(image.Rectangle{at, at.Add(image.Pt(80, 30))}).(*image.RGBA)}
		}
		shades := map[uint8]bool{}
		for i := range 80 * 30 {
			want := first.RGBAAt(first.Rect.Min.X+i%80, first.Rect.Min.Y+i/80)
			if shades[want.R] = true; frame.RGBAAt(at.X+i%80, at.Y+i/80) != want {
				t.Fatalf("the rock changed when the camera moved %d pixels", step)
			}
		}
		if len(shades) < 3 {
			t.Fatal("the rock has no texture that could shimmer")
		}
	}
}

func TestAnyLevelFitsItsRouteMap(t *testing.T) {
	art, area := NewArt(canvas.New()), image.Rect(150, 32, 634, 240)
	for _, size := range []image.Point{{20, 12}, {400, 30}, {40, 300}, {domain.MaxWidth, domain.MaxHeight}} {
		level := &domain.Level{Width: size.X, Height: size.Y}
		m := art.NewRouteMap(level, area)
		if start, end := m.ToScreen(image.Point{}), m.ToScreen(extentOf(level).Sub(image.Pt(tileSize, 1))); !start.In(area) || !end.In(area) || end.Sub(start).X < area.Dx()/3 && end.Sub(start).Y < area.Dy()/2 {
			t.Errorf("a level of %v runs from %v to %v", size, start, end)
		}
	}
}
