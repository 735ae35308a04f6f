package render

import (
	"image"
	"testing"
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
