package rollback

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

const (
	// A figure makes up a share of its error in each tick, within these speeds.
	errorShare        = 5
	leastPay, mostPay = domain.Pixel, 6 * domain.Pixel
	// Doing so moves it no faster than mostSpeed, which is a little over a dash, or than spareSpeed beyond the runner's own.
	mostSpeed, spareSpeed = 10 * domain.Pixel, 3 * domain.Pixel
	// maxError is too far to travel, so the picture cuts.
	maxError = 240 * domain.Pixel
	// maxBlocked is the ticks for which a figure tries to go round rock before it goes through.
	maxBlocked = 6
	// maxBuried is the ticks for which it may then be in the rock before the picture cuts.
	maxBuried = 4
)

// Picture is a peer's prediction as a player should see it. Rivals are a few ticks behind, where
// less has to be guessed. A rollback moves a runner at once, but their figure travels there, round
// the rock and in a pose that suits the way. Nothing here is ever stepped, so it cannot affect
// the race. The zero value is ready to use.
type Picture struct {
	world   *domain.World
	figures [domain.MaxRunners]figure
}

// figure is one runner in the Picture.
type figure struct {
	domain.Runner
	blocked, buried int
	// swingEnd is when the swing that is shown ends.
	swingEnd domain.Tick
}

// World is what to draw, always at the same address. It is nil before the first Update.
func (p *Picture) World() *domain.World { return p.world }

// Update takes in each Frame of one round, and reports whether the picture cut to a later time.
// After coming back, the peer is a new one, and the picture stands still until that has caught up.
func (p *Picture) Update(peer *Peer, frame *Frame) (cut bool) {
	w := peer.world
	if cut = p.world == nil; cut {
		p.world = w.Clone()
	}
	ticks := w.Tick - p.world.Tick
	if ticks < 0 {
		return false
	}
	cut = cut || frame.Skipped || ticks > maxHurry
	p.world.CopyFrom(&w.State)
	for i := range w.Runners {
		f, actor := &p.figures[i], domain.Actor(i)
		lag := peer.past.lag(actor)
		if w.Runners[i].Footing == domain.OnPlatform { // which is drawn where it is now
			lag = 0
		}
		r := peer.past.at(w.Tick-lag, actor)
		respawned := r.Deaths > f.Deaths || f.Dead() && r.Deaths == f.Deaths
		switch {
		case !cut && actor != peer.actor && !f.Dead() && r.Deaths > peer.run.World().Runners[i].Deaths && !peer.Ended():
			f.coast(w, ticks)
		case cut || r.Dead() || respawned || f.buried >= maxBuried || size(placeOf(r).Sub(placeOf(&f.Runner))) > maxError:
			*f = figure{Runner: *r}
		default:
			f.follow(w, peer.past.at(w.Tick-lag-ticks, actor), r, ticks)
		}
		if p.world.Runners[i] = f.Runner; actor != peer.actor {
			f.retime(&p.world.Runners[i], w, lag, slices.ContainsFunc(frame.Began, func(e Effect) bool { return e.Kind == domain.Swung && e.Actor == actor }))
		}
	}
	return cut
}

// coast carries on a rival whose death is only predicted. Most often they have jumped, and the news is on its way.
func (f *figure) coast(w *domain.World, ticks domain.Tick) {
	for range ticks {
		f.VX, f.VY = f.VX*7/8, f.VY*7/8
		f.slide(w, domain.Vec{X: f.X + f.VX, Y: f.Y + f.VY})
	}
}

// follow moves the figure as the runner has moved over some ticks, and makes up part of its error.
func (f *figure) follow(w *domain.World, was, r *domain.Runner, ticks domain.Tick) {
	from, goal := placeOf(&f.Runner), placeOf(r)
	off := from.Sub(placeOf(was))
	if f.Runner = *r; off == (domain.Vec{}) {
		f.blocked, f.buried = 0, 0
		return
	}
	for range ticks {
		off = within(off, size(off)-min(max(size(off)/errorShare, leastPay), mostPay))
	}
	speed := max(mostSpeed, size(goal.Sub(placeOf(was)))/domain.Fixed(max(ticks, 1))+spareSpeed)
	to := from.Add(within(goal.Add(off).Sub(from), speed*domain.Fixed(ticks)))
	if f.X, f.Y = from.X, from.Y; f.blocked >= maxBlocked || f.buried > 0 {
		f.X, f.Y = to.X, to.Y
	} else {
		f.slide(w, to)
	}
	off = placeOf(&f.Runner).Sub(goal)
	if f.blocked++; size(off) <= size(to.Sub(goal))+leastPay {
		f.blocked = 0
	}
	if f.buried++; !InRock(w, &f.Runner) {
		f.buried = 0
	}
	f.pose(off, placeOf(&f.Runner).Sub(from))
}

// pose keeps a figure that is off its place from standing on air, or skating to where it should have stopped.
func (f *figure) pose(off, moved domain.Vec) {
	const slight = 4 * domain.Pixel
	if max(off.Y, -off.Y) > slight && f.Grade == 0 {
		f.Footing, f.VY = domain.InAir, moved.Y
	}
	if f.Grounded() && f.StickX == 0 && max(off.X, -off.X) > 2*slight {
		f.VX, f.StickX, f.Facing = moved.X, domain.FullTilt, 1
		if off.X > 0 {
			f.StickX, f.Facing = -domain.FullTilt, -1
		}
	}
}

// retime moves the ends of a rival's animations by their lag. A swing plays from when it is
// heard of: it lasts less than most delays, so nobody would see what hit them.
func (f *figure) retime(shown *domain.Runner, w *domain.World, lag domain.Tick, swung bool) {
	if swung {
		f.swingEnd = w.Tick + w.Tuning().SwingTicks - 1
	}
	shown.SwingEnd = f.swingEnd
	for _, end := range [...]*domain.Tick{&shown.DashEnd, &shown.RespawnAt} {
		if *end > 0 {
			*end += lag
		}
	}
}

// slide moves the figure a pixel at a time, along each axis for as long as no rock is in the way.
func (f *figure) slide(w *domain.World, to domain.Vec) {
	step := func(at *domain.Fixed, to domain.Fixed) bool {
		was := *at
		if *at += min(max(to-was, -domain.Pixel), domain.Pixel); *at != was && InRock(w, &f.Runner) {
			*at = was
		}
		return *at != was
	}
	for moved := true; moved; {
		moved = step(&f.Y, to.Y)
		moved = step(&f.X, to.X) || moved
	}
}

// InRock reports whether a runner is more than a pixel deep in anything solid.
func InRock(w *domain.World, r *domain.Runner) bool {
	box := r.Box().Grown(-domain.Pixel)
	for _, y := range [...]domain.Fixed{box.Top, box.Centre().Y, box.Bottom} {
		if w.SolidAt(domain.Vec{X: box.Left, Y: y}) || w.SolidAt(domain.Vec{X: box.Right, Y: y}) {
			return true
		}
	}
	return false
}

func placeOf(r *domain.Runner) domain.Vec { return domain.Vec{X: r.X, Y: r.Y} }

// size is a way's length, to within a twentieth.
func size(v domain.Vec) domain.Fixed {
	x, y := max(v.X, -v.X), max(v.Y, -v.Y)
	return max(x, y, max(x, y)*7/8+min(x, y)/2)
}

// within shortens a way to a size.
func within(v domain.Vec, limit domain.Fixed) domain.Vec {
	whole, part := int64(size(v)), int64(max(limit, 0))
	if whole <= part {
		return v
	}
	return domain.Vec{X: domain.Fixed(int64(v.X) * part / whole), Y: domain.Fixed(int64(v.Y) * part / whole)}
}
