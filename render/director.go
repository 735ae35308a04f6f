package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// The room that a group may take, in life-size viewports. Each way in asks for
// more than the way out, so that a gap on the edge does not make the camera hunt.
var (
	closeRoom, backInRoom = vec{0.66, 0.6}, vec{0.46, 0.4}
	stayRoom, joinRoom    = vec{0.8, 0.72}.times(canvas.MaxShrink), vec{0.66, 0.6}.times(canvas.MaxShrink)
)

const (
	// The camera goes back in once the group has been tight for this many Updates.
	tightFrames = 150
	// frameEase is the share of the way to its goal that the camera wants to go in a tick.
	// With four times as much for taking up that speed, it arrives without swinging past.
	frameEase = 0.05
	paceEase  = 0.04
)

// group is the runners whom the camera keeps in the picture together.
type group struct {
	least, most vec // the corners of the box around their middles
	// members are the rivals in it, and former those of the Update before.
	members, former []*domain.Runner
	tight           int // Updates for which life size would have done
	pace, speed     vec // the group's, smoothed, and the camera's
}

func within(span, room vec, area image.Rectangle) bool {
	return span.x <= room.x*float32(area.Dx()) && span.y <= room.y*float32(area.Dy())
}

// Together reports whether the camera would take two runners into one picture.
func (v *View) Together(a, b *domain.Runner) bool {
	way := placeOf(a.Feet()).minus(placeOf(b.Feet()))
	return within(vec{max(way.x, -way.x), max(way.y, -way.y)}, joinRoom, v.area)
}

// Shows reports whether the middle of a runner is in the picture.
func (v *View) Shows(r *domain.Runner) bool { return v.ToScreen(r.Box().Centre()).In(v.area) }

// gather takes in each rival who fits, and decides whether that needs the wide view.
func (v *View) gather(s subject, cut bool) {
	g := &v.group
	g.least, g.most, g.members, g.former = s.at, s.at, g.former[:0], g.members
	for _, r := range v.Rivals {
		room, at := joinRoom, placeOf(r.Box().Centre())
		for _, member := range g.former {
			if member == r {
				room = stayRoom
			}
		}
		least, most := vec{min(g.least.x, at.x), min(g.least.y, at.y)}, vec{max(g.most.x, at.x), max(g.most.y, at.y)}
		if within(most.minus(least), room, v.area) {
			g.least, g.most, g.members = least, most, append(g.members, r)
		}
	}
	span := g.most.minus(g.least)
	if g.tight++; !within(span, backInRoom, v.area) {
		g.tight = 0
	}
	v.Wide = !within(span, closeRoom, v.area) || v.Wide && g.tight < tightFrames && !cut
}

// frameGoal is the middle of the group, with as much of the way ahead as leaves them all in the picture.
func (v *View) frameGoal() vec {
	g, c := &v.group, &v.camera
	middle, size := g.least.plus(g.most).times(0.5), vecOf(c.size)
	slack := size.times(0.35).minus(g.most.minus(middle))
	slack = vec{max(slack.x, 0), max(slack.y, 0)}
	// Jumps leave the height alone, until it has strayed by some way.
	stray := min(slack.y, 0.1*size.y)
	wanted := middle.y - min(slack.y-stray, headroom*size.y)
	c.level = clamp(c.level+(wanted-c.level)*paceEase/2, wanted-stray, wanted+stray)
	reach := min(slack.x, size.x/7)
	return vec{middle.x + clamp(g.pace.x*leadTicks, -reach, reach), c.level}
}

// cutToGroup puts the camera where framing would bring it to rest.
func (v *View) cutToGroup(s subject) {
	g, c := &v.group, &v.camera
	v.gather(s, true)
	v.zoomBy(zoomFrames)
	g.pace, g.speed, c.level = s.velocity, vec{}, (g.least.y+g.most.y)/2
	c.centre = c.confine(v.frameGoal())
	c.cameFrom = c.corner()
}

// frame moves the camera after the group by one Update, however many ticks that was.
func (v *View) frame(s subject) {
	g, c := &v.group, &v.camera
	c.cameFrom = c.corner()
	v.gather(s, false)
	v.zoomBy(1)
	pace := s.velocity
	for _, r := range g.members {
		if r.Active() {
			pace = pace.plus(velocityOf(r))
		}
	}
	pace = pace.times(min(v.motion.stride, 1) / float32(1+len(g.members)))
	if v.motion.backwards {
		pace = pace.times(-1)
	}
	for range max(1, int(v.motion.stride)) {
		g.pace = g.pace.plus(pace.minus(g.pace).times(paceEase))
		goal := c.confine(v.frameGoal().plus(vec{g.pace.x, g.pace.y / 2}.times(1 / frameEase))) // it would trail by this much
		g.speed = g.speed.plus(goal.minus(c.centre).times(frameEase).minus(g.speed).times(4 * frameEase))
		// A subject who is leaving the picture hurries the camera, but never jerks it.
		room, hurry := vecOf(c.size).times(keepInside), float32(longestStride/4)
		beyond := s.at.minus(c.centre)
		beyond = beyond.minus(vec{clamp(beyond.x, -room.x, room.x), clamp(beyond.y, -room.y, room.y)}).times(followEase)
		c.centre = c.confine(c.centre.plus(g.speed).plus(vec{clamp(beyond.x, -hurry, hurry), clamp(beyond.y, -hurry, hurry)}))
	}
}
