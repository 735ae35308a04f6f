package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
)

const (
	// longestBlend is the most ticks that motion is drawn across. More is a seek.
	longestBlend = 16
	// longestStride is the most pixels that anything travels in a tick. More is a jump.
	longestStride = 32
)

// Moment is the time that a scene has reached.
type Moment struct {
	Tick domain.Tick
	// Short is how far short of that tick slow motion is, from 0 to 1.
	Short float32
}

// motion lets a View draw what moves between the places that ticks give it. Each
// thing is drawn as its tick has it, shifted back along the way that it came.
// Shifts are whole pixels between whole pixels, so things that move together,
// such as a runner, a platform and the camera, never tremble against each other.
type motion struct {
	Moment
	backwards bool
	// stride is how many ticks the latest Update moved the picture by, and
	// updated is which of the Clock's it was.
	stride  float32
	updated int
	// cuts counts the moments across which nothing is blended.
	cuts int
	// lag is how many Updates, and back how many ticks, the latest frame was behind.
	lag, back float32
	// tracking is false while every frame shows a whole tick, which spares a crowd the work.
	tracking bool

	runners tracks[*domain.Runner]
	enemies tracks[domain.PieceID]
}

// cut starts afresh at a tick.
func (m *motion) cut(tick domain.Tick) { m.Moment, m.stride, m.cuts = Moment{Tick: tick}, 0, m.cuts+1 }

// advance takes in an Update.
func (m *motion) advance(to Moment, clock *Clock) {
	m.updated, m.lag, m.back = clock.updates, 0, 0
	ticks := ticksApart(m.Tick, to.Tick)
	if ticks > longestBlend {
		m.cut(to.Tick)
		return
	}
	if ticks > 0 {
		m.backwards = to.Tick < m.Tick
	}
	ahead := ticks + m.Short
	to.Short = min(to.Short, ahead) // slowing down never takes the picture back
	m.Moment, m.stride = to, ahead-to.Short
}

// begin starts a frame. A scene that has stopped being updated, as under a menu,
// stands still.
func (m *motion) begin(clock *Clock, exact bool) {
	m.lag, m.back = 0, 0
	m.tracking = clock.uneven || m.Short > 0 || m.stride > 0 && m.stride < 1
	if exact {
		return
	}
	if m.updated == clock.updates {
		m.lag = clock.lag
	}
	m.back = m.Short + m.lag*m.stride
}

func ticksApart(a, b domain.Tick) float32 { return float32(max(a-b, b-a)) }

// between returns the pixel a share of the way from one to another.
func between(from, to image.Point, share float32) image.Point {
	return from.Add(vecOf(to.Sub(from)).times(share).pixel())
}

// earlier returns how many ticks before the world's own the frame is: negative
// when time runs backwards, and 0 for a world that has ended while its scene goes on.
func (m *motion) earlier(w *domain.World) float32 {
	switch {
	case w.Tick != m.Tick:
		return 0
	case m.backwards:
		return -m.back
	}
	return m.back
}

// onRoute returns where a mover was some ticks earlier than a world's tick.
func onRoute(route *domain.Route, w *domain.World, earlier float32) image.Point {
	was, tick := w.Clock(route)
	if earlier == 0 {
		return pointOf(route.At(tick))
	}
	if route.Wire() != domain.NoWire { // only its last move is known
		return between(pointOf(route.At(tick)), pointOf(route.At(was)), clamp(earlier, 0, 1))
	}
	whole, step := domain.Tick(earlier), domain.Tick(1)
	if earlier < 0 {
		step = -1
	}
	share := (earlier - float32(whole)) * float32(step)
	return between(pointOf(route.At(tick-whole)), pointOf(route.At(tick-whole-step)), share)
}

// runnerShift is how far from its place a runner or a ghost is drawn.
func (m *motion) runnerShift(r *domain.Runner) image.Point {
	if !m.tracking {
		return image.Point{}
	}
	return m.trackOf(r).shift(m.back)
}

func (m *motion) trackOf(r *domain.Runner) *track {
	return m.runners.of(r).see(m, pointOf(r.Feet()), r.Dead())
}

// enemyShift is runnerShift for an enemy.
func (m *motion) enemyShift(e *domain.Enemy) image.Point {
	return m.enemies.of(e.Post).see(m, rectOf(e.Box()).Min, false).shift(m.back)
}

// tracks holds a track for each thing that has been drawn.
type tracks[Thing comparable] map[Thing]*track

func (ts *tracks[Thing]) of(thing Thing) *track {
	const most = 4096 // well over a full race; past it, most belong to things that are gone
	t := (*ts)[thing]
	if t == nil {
		if *ts == nil || len(*ts) >= most {
			*ts = tracks[Thing]{}
		}
		t = new(track)
		(*ts)[thing] = t
	}
	return t
}

// track is where something was at the last few ticks at which it was seen, the
// latest first. Slow motion reaches back beyond the second.
type track struct {
	places [3]place
	known  int
	cuts   int
	dead   bool
}

type place struct {
	tick domain.Tick
	at   image.Point
}

// see notes the present place. A respawn, a seek or a jump starts the track again.
func (t *track) see(m *motion, at image.Point, dead bool) *track {
	ticks, way := ticksApart(t.places[0].tick, m.Tick), at.Sub(t.places[0].at)
	switch {
	case t.known == 0 || t.cuts != m.cuts || t.dead != dead || ticks > longestBlend,
		float32(max(way.X, -way.X, way.Y, -way.Y)) > longestStride*ticks:
		t.known, t.cuts, t.dead = 1, m.cuts, dead
	case ticks > 0:
		t.places[2], t.places[1], t.known = t.places[1], t.places[0], min(t.known+1, len(t.places))
	}
	t.places[0] = place{m.Tick, at}
	return t
}

// shift returns the way from the present place to the one some ticks back.
func (t *track) shift(back float32) image.Point {
	at := t.places[0].at
	for i := 1; i < t.known && back > 0; i++ {
		ticks := ticksApart(t.places[i-1].tick, t.places[i].tick)
		at, back = between(at, t.places[i].at, min(back/ticks, 1)), back-ticks
	}
	return at.Sub(t.places[0].at)
}
