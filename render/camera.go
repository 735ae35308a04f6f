package render

import "image"

// Shares of the viewport, and shares of the remaining way per frame.
const (
	maxLead   = 0.22
	climbLead = 0.16

	leadEase   = 0.045
	followEase = 0.16
	climbEase  = 0.09
	glideEase  = 0.3 // how soon the camera takes up a new vertical speed
	rushEase   = 0.1
	trendEase  = 0.03
	headroom   = 0.08 // the runner stands this far below the middle
	jumpRoom   = 0.17 // a jump no higher than this leaves the camera still
	keepInside = 0.38 // the subject never strays further from the middle
)

// The camera looks leadTicks ahead of a runner, up to leadPixels.
const leadTicks, leadPixels = 26, 136

// fallPixels is how far down it looks in a long fall. Most of that only makes up for trailing, so it does not shrink with the viewport.
const fallPixels = 144

// edgePixels is the nearest that the subject comes to an edge of a small viewport, unless the map ends there.
var edgePixels = vec{72, 43}

// At speed the camera would trail its goal by about this many ticks across, and
// down. For a rush it makes that up, and looks further down a hill.
const rushTicksAcross, rushTicksDown = 8, 17

// camera follows a subject smoothly and stays within the map.
type camera struct {
	size   image.Point // of the viewport
	extent image.Point // of the map
	aside  float32     // how far right of its usual place the subject is held
	centre vec
	lead   vec
	rush   vec     // the subject's, smoothed
	level  float32 // the height that the camera holds during a jump
	glide  float32 // its vertical speed
	rise   float32 // how fast that height has lately been rising
	// cameFrom is the corner before the latest move, or after a cut.
	cameFrom image.Point
}

// subject is what a camera follows.
type subject struct {
	at, velocity vec
	grounded     bool
	rush         vec     // the part of its motion that comes of slopes and ropes
	sunk         float32 // how far beneath the height to hold a grounded subject is
}

// snap puts the camera where following s would bring it to rest.
func (c *camera) snap(s subject) {
	c.level, c.glide, c.rise = s.at.y, 0, 0
	c.lead, c.rush = c.leadFor(s), s.rush
	c.centre = c.confine(c.goal(s))
	c.cameFrom = c.corner()
}

// follow moves the camera by one Update.
func (c *camera) follow(s subject) {
	c.cameFrom = c.corner()
	wanted := c.leadFor(s).minus(c.lead)
	if s.velocity.x == 0 {
		wanted.x /= 6 // a pause before a jump should not pull the view back
	}
	c.lead = c.lead.plus(wanted.times(leadEase))
	c.rush = c.rush.plus(s.rush.minus(c.rush).times(rushEase))
	before := c.level
	c.level = clamp(c.level, s.at.y, s.at.y+jumpRoom*float32(c.size.Y))
	if s.grounded {
		c.level = s.at.y - s.sunk
	}
	c.rise += (before - c.level - c.rise) * trendEase
	way := c.confine(c.goal(s)).minus(c.centre)
	c.glide += (way.y*climbEase - c.glide) * glideEase
	c.centre = c.centre.plus(vec{way.x * followEase, c.glide})
	room, most := vecOf(c.size).times(keepInside), vecOf(c.size).times(0.5).minus(edgePixels)
	room = vec{clamp(most.x, 0, room.x), clamp(most.y, 0, room.y)}
	c.centre = c.confine(vec{clamp(c.centre.x, s.at.x-room.x, s.at.x+room.x), clamp(c.centre.y, s.at.y-room.y, s.at.y+room.y)})
}

func (c *camera) leadFor(s subject) vec {
	const steadyClimb = 1 // pixels per tick; a hop onto a ledge averages less
	reach := min(leadPixels, maxLead*float32(c.size.X))
	lead := vec{clamp(s.velocity.x*leadTicks, -reach, reach), -clamp(c.rise-steadyClimb, 0, 1) * climbLead * float32(c.size.Y)}
	if c.falling(s) {
		lead.y = fallPixels
	}
	return lead
}

func (c *camera) falling(s subject) bool {
	const longFall = 5 // pixels per tick; the end of an ordinary jump is slower
	return s.velocity.y > longFall && s.at.y >= c.level
}

func (c *camera) goal(s subject) vec {
	return vec{s.at.x + c.lead.x + c.rush.x*rushTicksAcross - c.aside, c.level + c.lead.y + c.rush.y*rushTicksDown - headroom*float32(c.size.Y)}
}

// confine keeps the viewport inside the map, but for what is set aside at its left. A map
// narrower than the viewport is centred, and a lower one sits a little above the bottom of it.
func (c *camera) confine(centre vec) vec {
	half, extent := vecOf(c.size).times(0.5), vecOf(c.extent)
	centre = vec{clamp(centre.x, half.x-c.aside, extent.x-half.x), clamp(centre.y, half.y, extent.y-half.y)}
	if c.extent.X < c.size.X {
		centre.x = extent.x/2 - c.aside
	}
	if spare := 2*half.y - extent.y; spare > 0 {
		centre.y = extent.y + min(spare, max(spare/4, 3*tileSize)) - half.y
	}
	return centre
}

// corner returns the world pixel at the top left of the viewport.
func (c *camera) corner() image.Point { return c.centre.minus(vecOf(c.size).times(0.5)).pixel() }

// lost reports whether s is so far out of view that a cut is kinder than a glide.
func (c *camera) lost(s subject) bool {
	way := s.at.minus(c.centre)
	return max(way.x, -way.x) > 0.6*float32(c.size.X) || max(way.y, -way.y) > 0.5*float32(c.size.Y)+4*tileSize
}
