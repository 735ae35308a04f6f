package domain

// launch throws the runner up whatever the jump button does, and gives the dash back.
func (w *World) launch(r *Runner, speed Fixed, ticks Tick) {
	w.rise(r, speed, ticks+1, true) // this tick's move is already made
	r.LockEnd = 0
	r.restoreDash()
	if w.tuning.KeepLaunch != 0 && w.liftLeft(r.RiseSpeed, r.RiseEnd) >= w.liftLeft(r.LaunchSpeed, r.LaunchEnd) {
		r.LaunchSpeed, r.LaunchEnd = r.RiseSpeed, r.RiseEnd
	}
}

// liftLeft is the height that a launch gains after this tick.
func (w *World) liftLeft(speed Fixed, end Tick) Fixed {
	gravity := max(w.tuning.Gravity, 1)
	slowing := speed / gravity // ticks
	return speed*Fixed(w.Left(end-1)) + slowing*speed - gravity*slowing*(slowing+1)/2
}

// keepLaunch makes the runner rise at least as fast as their launch alone would
// have them, so that nothing that is meant to gain height can lose any.
func (w *World) keepLaunch(r *Runner) {
	if w.Tick >= r.LaunchEnd {
		r.LaunchSpeed -= w.tuning.Gravity
	}
	if r.LaunchSpeed <= 0 {
		r.endLaunch()
		return
	}
	r.VY = min(r.VY, -r.LaunchSpeed)
}

func (r *Runner) endLaunch() { r.LaunchSpeed, r.LaunchEnd = 0, 0 }
