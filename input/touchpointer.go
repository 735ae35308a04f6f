package input

import (
	"image"
	"math"
)

// A swipe glides on after the lift, if it was at least flingSpeed pixels an Update.
// It keeps glideKept of its speed in each Update.
const flingSpeed, glideKept = 5, 0.94

// nowhere is where the pointer is between touches, so that nothing is lit by it.
var nowhere = image.Pt(-maxSurface, -maxSurface)

// drag is a finger that has moved too far to be a tap.
type drag struct {
	from image.Point
	// sliding is whether it set off sideways, and is still down.
	sliding bool
	// rise is how far up a swipe has gone, and rose how far by the Update before.
	rise, rose float64
}

// fingerPointer makes a finger the mouse. Landing points, and lifting clicks, so a
// drag can scroll a list without choosing from it.
type fingerPointer struct {
	drag
	at           image.Point
	slop         int
	down, landed bool
	swiping      bool
	speed        float64
	// taps wait their turn, since an Update has room for one click.
	taps []image.Point
}

func (p *fingerPointer) land(at image.Point, slop int) {
	*p = fingerPointer{drag: drag{from: at}, at: at, slop: slop, down: true, landed: true, taps: p.taps}
}

func (p *fingerPointer) move(to image.Point) {
	way := to.Sub(p.from)
	if p.at = to; !p.sliding && !p.swiping && length(way) > float64(p.slop) {
		p.sliding = max(way.X, -way.X) > max(way.Y, -way.Y)
		p.swiping = !p.sliding
	}
	if p.swiping {
		p.rise = float64(-way.Y)
	}
}

func (p *fingerPointer) lift() {
	if !p.sliding && !p.swiping {
		p.taps = append(p.taps, p.from)
	}
	if p.down = false; math.Abs(p.speed) < flingSpeed {
		p.speed = 0
	}
}

func (p *fingerPointer) cancel() { *p = fingerPointer{taps: p.taps} }

// drive gives the mouse this Update's part of what the finger did.
func (p *fingerPointer) drive(m *Mouse) {
	if p.down {
		p.speed += (p.rise - p.rose - p.speed) / 2
	} else if p.speed *= glideKept; math.Abs(p.speed) >= 1 {
		p.rise += p.speed
	}
	m.At, m.Finger, m.drag = nowhere, true, p.drag
	switch {
	case len(p.taps) > 0:
		m.At, m.Moved, m.Left = p.taps[0], true, MouseButton{Pressed: true, Held: true, Released: true}
		p.taps = p.taps[1:]
	case p.sliding:
		m.At = p.at
	case p.down && !p.swiping:
		m.At, m.Moved = p.from, p.landed
	}
	p.rose, p.landed, p.sliding = p.rise, false, p.sliding && p.down
}

// Swiped is the rows of a height by which a finger scrolled an area on in this Update.
func (m Mouse) Swiped(area image.Rectangle, rowHeight int) int {
	if !m.drag.from.In(area) {
		return 0
	}
	return int(math.Round(m.drag.rise/float64(rowHeight)) - math.Round(m.drag.rose/float64(rowHeight)))
}

// Sliding reports whether a finger that landed in an area is being drawn sideways. At follows it.
func (m Mouse) Sliding(area image.Rectangle) bool { return m.drag.sliding && m.drag.from.In(area) }
