package domain

// climbSpeed is how fast a ramp is lifting the runner, or has thrown them.
func (r *Runner) climbSpeed() Fixed {
	if r.Grounded() {
		return max(-r.Grade.Drop(r.VX), 0)
	}
	if r.Momentum == 0 { // only the wind is lifting them
		return 0
	}
	return r.LaunchSpeed
}

// throwUp makes the runner rise at a speed that only gravity takes away.
func (w *World) throwUp(r *Runner, speed Fixed) {
	r.LaunchSpeed, r.LaunchEnd = min(speed, maxSpeed), w.Tick+1
	r.VY = min(r.VY, -r.LaunchSpeed)
}

// followSlopes is moveUpOrDown on a level with slopes, for a runner who has
// just moved sideways from somewhere.
func (w *World) followSlopes(a Actor, r *Runner, from Body) Footing {
	lifted, run := max(from.Y-r.Y, 0), abs(r.X-from.X)
	switch {
	case r.VY < 0 && lifted <= -r.VY:
		return w.moveUpOrDown(a, r, r.VY+lifted)
	case r.VY < 0: // the slope rises faster than the runner
		r.VY = 0
	case !r.Grounded():
	case w.leavesRamp(r, from):
		w.takeOff(a, r, -r.Grade.Drop(from.VX))
		return w.moveUpOrDown(a, r, min(r.VY+lifted, 0))
	default:
		probe := r.Body
		if floor := w.slideDown(&probe, runnerSize(), run); floor&sloped != 0 || floor != 0 && r.Grade != 0 {
			return w.moveUpOrDown(a, r, run)
		}
		if w.Tick >= r.DashEnd {
			r.VY = max(r.VY, r.Grade.Drop(r.VX)) // off the low end, the way that it points
		}
	}
	return w.moveUpOrDown(a, r, r.VY)
}

// leavesRamp reports whether a climb has ended, at a crest or a wall, with speed
// enough to fly on. A runner who holds down hugs the ground.
func (w *World) leavesRamp(r *Runner, from Body) bool {
	was := r.Grade.Drop(from.VX)
	if was >= 0 || w.tuning.RampMargin == 0 || abs(from.VX) < w.topSpeed(r)+w.tuning.RampMargin || r.Aim().Y > 0 {
		return false
	}
	probe := r.Body
	ended := r.X != from.X+from.VX || w.grid.gradeUnder(r.Box()).Drop(from.VX) > was
	return ended && w.slideUp(&probe, runnerSize(), Pixel)
}

// takeOff throws the runner off a ramp. Like a jump it ends a dash and keeps its
// speed, and a late jump still counts.
func (w *World) takeOff(a Actor, r *Runner, climb Fixed) {
	r.cancelDash()
	r.leaveGround()
	r.Momentum, r.CoyoteEnd = r.VX, w.Tick+1+w.tuning.CoyoteTicks
	w.throwUp(r, climb)
	w.emitFeet(TookOff, a, int32(climb))
}

// landOnSlope turns a fall into speed, for a runner who steers downhill.
func (w *World) landOnSlope(a Actor, r *Runner, fallSpeed Fixed) {
	downhill := directionOf(Fixed(r.Grade))
	if downhill.times(r.VX) < 0 || !w.pressesOn(r, downhill) {
		return
	}
	if speed := min(Vec{r.VX, fallSpeed}.length(), w.tuning.SlopeSpeed); speed > max(abs(r.VX), w.topSpeed(r)) {
		r.VX = downhill.times(speed)
		r.Momentum = r.VX
		w.emitFeet(Swooped, a, int32(speed))
	}
}
