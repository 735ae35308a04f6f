package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// zoomFrames is how long the way between life size and half size takes.
const zoomFrames = 36

// zoom is how far out a View is. It rests only at life size and at half size, where
// the camera keeps to even pixels, so that the same four always make one and nothing shimmers.
type zoom struct {
	frame int // from 0, at life size, to zoomFrames
	// slip keeps the backdrop, which does not shrink, from sliding as the scale changes.
	slip float32
	held int // frames for which a view that Widens stays wide
}

// shrink is how many times smaller than life the world is drawn.
func (z zoom) shrink() float32 {
	t := float32(z.frame) / zoomFrames
	return 1 + (canvas.MaxShrink-1)*t*t*(3-2*t)
}

// zoomBy moves some frames towards the size that Wide asks for.
func (v *View) zoomBy(frames int) {
	if !v.Wide {
		frames = -frames
	}
	before, size := v.zoom.shrink(), v.camera.size
	v.zoom.frame = max(0, min(v.zoom.frame+frames, zoomFrames))
	v.zoom.slip += v.camera.centre.x * (1/before - 1/v.zoom.shrink())
	v.camera.size = vecOf(v.area.Size()).times(v.zoom.shrink()).pixel()
	v.camera.cameFrom = v.camera.cameFrom.Sub(v.camera.size.Sub(size).Div(2))
}

// widen goes wide when the runner would reach the edge of a life-size view too soon to react.
// It stays wide for a while after, so that a run of hills is one zoom. A dash is too brief to count.
func (v *View) widen(s subject, r *domain.Runner) {
	const warningTicks, holdFrames = 48, 150
	if !v.Widens {
		return
	}
	ahead := float32(v.area.Dx()) * (0.5 + maxLead)
	if v.zoom.held--; max(s.rush.x, -s.rush.x)*warningTicks > ahead || r.Roped() || v.camera.falling(s) && v.camera.lead.y > fallPixels/2 {
		v.zoom.held = holdFrames
	}
	v.Wide = v.zoom.held > 0
}

// onGrid moves a corner of the view to where the shrunk picture is steady.
func (v *View) onGrid(corner image.Point) image.Point {
	if v.zoom.frame == zoomFrames {
		return image.Pt(corner.X&^1, corner.Y&^1)
	}
	return corner
}

// shrunk returns where a world pixel is drawn, with a corner of the view as the point that stays.
func (v *View) shrunk(at, corner image.Point) image.Point {
	return corner.Add(vecOf(at.Sub(corner)).times(1 / v.zoom.shrink()).pixel())
}

// boxOf is shrunk for a runner's box.
func (v *View) boxOf(r *domain.Runner, corner image.Point) image.Rectangle {
	box := rectOf(r.Box()).Add(v.motion.runnerShift(r))
	return image.Rectangle{v.shrunk(box.Min, corner), v.shrunk(box.Max, corner)}
}

// viewpointAt is where the backdrop is seen from.
func (v *View) viewpointAt(corner, extent image.Point) viewpoint {
	across := round(float32(corner.X+v.camera.size.X/2)/v.zoom.shrink()+v.zoom.slip) - v.area.Dx()/2
	return viewpoint{across, extent.X - v.area.Dx(), extent.Y - v.camera.size.Y - corner.Y, v.frames}
}

// enterWorld makes the canvas take world pixels, until leaveWorld.
func (v *View) enterWorld(view image.Rectangle) {
	c := v.art.canvas
	if v.zoom.frame == 0 {
		c.PushOffset(v.area.Min.X-view.Min.X, v.area.Min.Y-view.Min.Y)
		return
	}
	// The backdrop recedes, or its full-size trees would pass for part of the level.
	c.Fill(v.area, canvas.Alpha(ink, 0.28*(v.zoom.shrink()-1)))
	c.PushLayer(view.Size())
	c.PushOffset(-view.Min.X, -view.Min.Y)
	c.PushClip(image.Rect(view.Min.X, max(view.Min.Y, 0), view.Max.X, view.Max.Y)) // the map's lid would be a bar across the sky
}

func (v *View) leaveWorld() {
	c := v.art.canvas
	if c.Pop(); v.zoom.frame > 0 {
		c.Pop()
		c.PopLayer(v.area, v.zoom.shrink())
	}
}
