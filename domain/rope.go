package domain

// Rope is a runner's hold on an anchor.
type Rope struct {
	Anchor    Vec   // the centre of the anchor that is held; zero for none
	LastX     Fixed // of the anchor that was caught last
	BufferEnd Tick  // until then, a press of Interact waits for an anchor
	OnwardEnd Tick  // until then, anchors behind the runner and LastX are passed over
}

const (
	// ropeStretch is how far beyond its reach a rope holds.
	ropeStretch = 2 * TileSize
	// ropeHeadroom is how far beneath the anchor a held jump from its rope stops gaining.
	ropeHeadroom = 40 * Pixel
	// steepestThrow is the least run for each unit of rise with which a runner who
	// steers ahead leaves a rope.
	steepestThrow = 2
	// liftOff is the least upward pull that takes a runner off the ground.
	liftOff = Pixel / 2
)

// Roped reports whether the runner holds a rope.
func (r *Runner) Roped() bool { return r.Rope.Anchor.X|r.Rope.Anchor.Y != 0 }

func (r *Runner) dropRope() { r.Rope.Anchor = Vec{} }

// arm is the way from the anchor to the runner.
func (r *Runner) arm() Vec { return r.Box().Centre().Sub(r.Rope.Anchor) }

// Taut reports whether a roped runner's rope pulls. It is slack above the anchor,
// and near it, where it would whip them around faster than anyone could time.
func (r *Runner) Taut(t *Tuning) bool {
	arm := r.arm()
	if arm.Y < 0 {
		return !arm.within(max(t.RopeReach, TileSize))
	}
	return !arm.within(max(t.RopeLength*3/4, TileSize))
}

// hang gives a roped runner this tick's velocity. It reports false if the rope
// is slack or gone, which leaves them to run or fall as usual.
func (w *World) hang(a Actor, r *Runner) bool {
	t, arm := &w.tuning, r.arm()
	length := arm.length()
	switch {
	case w.Tick < r.JumpBufferEnd:
		w.letGo(a, r)
		return true
	case length > t.RopeReach+ropeStretch:
		r.dropRope()
		return false
	case !r.Taut(t):
		// It still draws them on, so that no catch is wasted.
		if side := directionOf(-arm.X); !r.Grounded() && w.pressesOn(r, side) && side.times(r.VX) < t.RopeSpeed {
			r.VX = approach(r.VX, side.times(t.RopeSpeed), t.RopePush)
			r.Momentum = r.VX
		}
		return false
	}
	v := w.pendulum(r, arm, length)
	if r.Grounded() && v.Y > -liftOff {
		return false
	}
	r.leaveGround()
	r.VX, r.VY = v.X, v.Y
	if r.StickX != 0 {
		r.Facing = directionOf(Fixed(r.StickX))
	}
	return true
}

// pendulum is the velocity that a taut rope gives. The rope is not a hard limit
// on the position: over a few ticks it turns motion along itself into motion
// around the anchor, so that a catch from any angle is smooth and loses no
// speed, and it winds in or out to Tuning.RopeLength.
func (w *World) pendulum(r *Runner, arm Vec, length Fixed) Vec {
	const one = TileSize // the length of a unit vector
	t := &w.tuning
	out := Vec{arm.X * one / length, arm.Y * one / length}
	outward, around := (r.VX*out.X+r.VY*out.Y)/one, (r.VX*out.Y-r.VY*out.X)/one // beneath the anchor, around is to the right

	// A step around the circle is a chord, which leaves and meets it at this speed.
	bend := around * around / (2 * length)
	reel := max(-t.RopeReel, min(t.RopeReel, (t.RopeLength-length)/8))
	slip := outward - bend - reel
	left := slip / 2
	if slip < 0 {
		left = slip * 3 / 4
	}
	way := directionOf(around)
	if abs(around) < abs(slip)/2 {
		way = r.Facing
	}
	around = way.times(root(int64(around*around + slip*slip - left*left)))

	push := t.RopePush * max(-Fixed(FullTilt/2), min(Fixed(FullTilt/2), Fixed(r.StickX))) / Fixed(FullTilt/2)
	around += (push*max(out.Y, 0) - t.Gravity*out.X) / one
	if push == 0 {
		around = approach(around, 0, abs(around)/64+1)
	}
	outward = reel - bend + left
	v := Vec{(outward*out.X + around*out.Y) / one, (outward*out.Y - around*out.X) / one}
	if !v.within(t.RopeSpeed) {
		limit := min(max(t.RopeSpeed, Vec{r.VX, r.VY}.length()-t.MomentumFade), maxSpeed)
		v = v.scaledTo(min(v.length(), limit))
	}
	return v
}

// letGo is a jump from the rope, which keeps the speed gained. An early one is
// still a jump, so it is slow and not fatal. A late one is turned the way of a
// stick that points ahead, and keeps its height for one that points up.
//
// The jump shrinks to nothing towards the anchor's height. Otherwise each would
// start higher than the last, until the runner flew over the anchors.
func (w *World) letGo(a Actor, r *Runner) {
	t, anchor, v := &w.tuning, r.Rope.Anchor, Vec{r.VX, r.VY}
	if aim := r.Aim(); aim.Y >= 0 && w.pressesOn(r, aim.X) && aim.X.times(v.X) >= 0 && -v.Y*steepestThrow > abs(v.X) {
		v = Vec{aim.X.times(steepestThrow * Pixel), -Pixel}.scaledTo(v.length())
	}
	r.VX = limitSpeed(v.X)
	speed, ticks := t.JumpSpeed, t.JumpTicks
	if room := r.arm().Y - ropeHeadroom; !r.Grounded() {
		ticks = min(ticks, Tick(max(room, 0)/max(speed, 1)))
		speed = min(speed, max(room+ropeHeadroom, 0)/4)
	}
	w.rise(r, speed, ticks, false)
	if v.Y < 0 {
		w.throwUp(r, -v.Y)
	}
	r.Rope.OnwardEnd = w.Tick + t.RopeOnwardTicks
	w.emit(Event{Kind: RopeReleased, Actor: a, At: anchor, Amount: int32(v.length())})
}

// landRoped lets go for a runner who lands facing away from the anchor. One who
// only skims the ground on the way to it holds on.
func (r *Runner) landRoped() {
	if r.Facing.times(r.arm().X) > 0 {
		r.dropRope()
	}
}
