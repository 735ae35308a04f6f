package render

import (
	"image"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

func cameraOn(width, height int, at vec) *camera {
	c := &camera{size: image.Pt(640, 360), extent: image.Pt(width, height)}
	c.snap(subject{at: at, grounded: true})
	return c
}

func TestCameraLooksAheadOfARunner(t *testing.T) {
	for _, speed := range []float32{-8, -3, 3, 8} {
		s := subject{at: vec{4000, 500}, velocity: vec{x: speed}, grounded: true}
		c := cameraOn(8000, 1000, s.at)
		for range 120 {
			s.at = s.at.plus(s.velocity)
			c.follow(s)
		}
		if ahead := (c.centre.x - s.at.x) * speed / max(speed, -speed); ahead < 40 {
			t.Errorf("at speed %v the camera is %v px ahead", speed, ahead)
		}
	}
}

func TestCameraHoldsStillThroughAJump(t *testing.T) {
	c := cameraOn(8000, 1000, vec{4000, 500})
	before := c.corner()
	for height := range 56 {
		c.follow(subject{at: vec{4000, 500 - float32(height)}, velocity: vec{y: -1}})
	}
	if c.corner() != before {
		t.Errorf("the camera moved from %v to %v", before, c.corner())
	}
}

func TestCameraKeepsTheFastestRunnerInViewAndItselfInTheMap(t *testing.T) {
	for turn := range 8 {
		s := subject{at: vec{1000, 1000}, velocity: heading(float32(turn) / 8).times(15)}
		c := cameraOn(2000, 2000, s.at)
		for range 200 {
			s.at = vec{clamp(s.at.x+s.velocity.x, 6, 1994), clamp(s.at.y+s.velocity.y, 11, 1989)}
			c.follow(s)
			view := image.Rectangle{c.corner(), c.corner().Add(c.size)}
			if !s.at.pixel().In(view) || !view.In(image.Rectangle{Max: c.extent}) {
				t.Fatalf("runner at %v, view %v", s.at, view)
			}
		}
	}
}

func TestASmallMapIsCentredAndWhollyInView(t *testing.T) {
	c := cameraOn(320, 80, vec{20, 60})
	if corner := c.corner(); corner.X != -160 || corner.Y > 0 || corner.Y+360 < 80+tileSize {
		t.Errorf("the corner is %v", corner)
	}
}

func TestCameraLooksUpOnAClimbAndDownOnAFall(t *testing.T) {
	for _, speed := range []float32{-2.5, 5.3} {
		s := subject{at: vec{4000, 4000}, velocity: vec{y: speed}, grounded: speed < 0}
		c := cameraOn(8000, 8000, s.at)
		for range 120 {
			s.at = s.at.plus(s.velocity)
			c.follow(s)
		}
		if ahead := (c.centre.y - s.at.y) * speed / max(speed, -speed); ahead < 40 {
			t.Errorf("at speed %v the camera is %v px ahead", speed, ahead)
		}
	}
}

func TestASmallPaneKeepsAFastRunnerClearOfItsEdgesAndStillLooksAhead(t *testing.T) {
	for _, size := range []image.Point{{319, 179}, {319, 232}, {640, 179}} {
		for _, velocity := range []vec{{3, 0}, {-8, 0}, {11, 0}, {8, 8}, {0, 9}} {
			s := subject{at: vec{4000, 500}, velocity: velocity, rush: vec{x: velocity.x}}
			c := cameraOn(8000, 8000, s.at)
			for c.size = size; s.at.y < 2000 && s.at.x > 3000 && s.at.x < 5000; c.follow(s) {
				s.at = s.at.plus(velocity)
			}
			at, ahead := s.at.pixel().Sub(c.corner()), c.centre.minus(s.at)
			if !at.In(image.Rect(70, 40, size.X-70, size.Y-40)) || ahead.x*velocity.x+ahead.y*velocity.y <= 0 {
				t.Errorf("at %v the runner is at %v of %v", velocity, at, size)
			}
		}
	}
}

func TestASmallPaneWidensAtSpeedAndComesBackAfterwards(t *testing.T) {
	w, view := worldOn(t, field(200, 32), 1), NewArt(canvas.New()).NewView(SplitScreen(0, 4))
	view.Widens = true
	run := func(speed, momentum domain.Fixed, frames int) bool {
		w.Runners[0].VX, w.Runners[0].Momentum = speed, momentum
		for range frames {
			view.Update(w)
		}
		return view.Wide
	}
	const fast = 8 * domain.Pixel
	if dashing, sliding, just, later := run(fast, 0, 10), run(fast, fast, 1), run(0, 0, 60), run(0, 0, 120); dashing || !sliding || !just || later {
		t.Errorf("wide in a dash %t, on a hill %t, just after %t and later %t", dashing, sliding, just, later)
	}
}
