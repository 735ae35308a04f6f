package domain

// tryJump spends a buffered press on the first jump that is possible. There is no
// wall jump at the start of a launch, when a press is meant to go higher.
func (w *World) tryJump(a Actor, r *Runner) {
	if r.Grounded() || w.Tick < r.CoyoteEnd {
		if w.dropThrough(r) {
			return
		}
		climb := r.climbSpeed()
		r.VX = limitSpeed(r.VX + r.Lift.X)
		// All of a ramp's lift would be far too much to keep up while the button is held.
		w.rise(r, w.tuning.JumpSpeed+max(-r.Lift.Y, climb/3), w.tuning.JumpTicks, false)
		if climb > 0 {
			w.throwUp(r, w.tuning.JumpSpeed+climb)
		}
		w.emitFeet(Jumped, a, 0)
	} else if side := w.wallBeside(r); side != 0 && w.Tick >= r.LaunchEnd {
		w.rise(r, w.tuning.JumpSpeed, w.tuning.JumpTicks, false)
		r.VX = -side.times(w.tuning.WallJumpSpeed)
		r.Facing, r.LockedStick, r.LockEnd = -side, -side, w.Tick+1+w.tuning.WallLockTicks
		w.emitFeet(WallJumped, a, 0)
	}
}

// wallBeside is the side with a wall in reach, the faced one first, or 0.
func (w *World) wallBeside(r *Runner) Direction {
	for _, side := range [2]Direction{r.Facing, -r.Facing} {
		probe := r.Body
		if !w.slideX(&probe, runnerSize(), side.times(w.tuning.WallReach+1)) {
			return side
		}
	}
	return 0
}

// dropThrough turns a jump with the stick straight down into a drop through a
// one-way floor.
func (w *World) dropThrough(r *Runner) bool {
	if !r.Grounded() || r.Aim() != (Aim{Y: 1}) || !w.fits(r.Box().moved(0, Pixel)) {
		return false
	}
	r.Y += Pixel
	r.VY = max(r.VY, r.Lift.Y)
	r.JumpBufferEnd = 0
	r.leaveGround()
	return true
}

// rise starts a jump or a launch. It ends a dash and keeps its horizontal
// speed, which is what makes a jump out of a dash the fastest way to travel.
func (w *World) rise(r *Runner, speed Fixed, ticks Tick, forced bool) {
	r.RiseSpeed = min(speed, maxSpeed)
	r.VY, r.RiseEnd, r.RiseForced = -r.RiseSpeed, w.Tick+ticks, forced
	r.JumpBufferEnd = 0
	r.cancelDash()
	r.dropRope()
	r.leaveGround()
}

func (r *Runner) leaveGround() {
	r.Footing, r.Platform, r.CoyoteEnd, r.Lift, r.Grade = InAir, 0, 0, Vec{}, 0
}
