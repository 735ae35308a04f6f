package domain

// CanDash reports whether a dash would start now.
func (w *World) CanDash(a Actor) bool {
	r := &w.Runners[a]
	if w.tuning.EndlessDashes != 0 {
		return w.Tick >= r.DashEnd
	}
	return !r.DashSpent && w.Tick >= r.DashCooldownEnd
}

// tryDash spends a buffered press if the dash is ready.
func (w *World) tryDash(a Actor, r *Runner) {
	if !w.CanDash(a) {
		return
	}
	t := &w.tuning
	r.DashAim = r.Aim()
	v := r.DashAim.velocity(t.DashSpeed)
	v.X = r.withFlow(v.X)
	if r.DashAim.X.times(r.VX) > r.DashAim.X.times(v.X) {
		v.X = r.VX // a dash never slows a runner who is already faster
	}
	r.VX, r.VY = v.X, v.Y
	r.DashBufferEnd = 0
	r.DashEnd, r.DashCooldownEnd = w.Tick+t.DashTicks, w.Tick+t.DashCooldown
	r.RiseEnd, r.LockEnd = 0, 0
	r.dropRope()
	if r.DashAim.X != 0 {
		r.Facing = r.DashAim.X
	}
	if r.DashAim.Y < 0 {
		r.leaveGround()
	}
	if r.DashAim.Y >= 0 && r.StickX|r.StickY != 0 {
		r.endLaunch() // the player has chosen another way
	}
	r.DashSpent = !r.Grounded() // the ground refills it, even if a jump follows at once
	w.emitRunner(Dashed, a, 0)
}

// levelDash turns a downward diagonal dash that meets the floor into a ground dash.
func (w *World) levelDash(r *Runner) {
	r.DashAim.Y = 0
	r.VX = r.withFlow(r.DashAim.X.times(max(abs(r.VX-r.Flow), w.tuning.DashSpeed)))
}

// endDash sheds speed, except from a dive.
func (w *World) endDash(r *Runner) {
	if r.DashAim.Y <= 0 {
		v := r.DashAim.velocity(w.tuning.DashEndSpeed)
		r.VX = max(r.withFlow(-abs(v.X)), min(r.withFlow(abs(v.X)), r.VX))
		r.VY = max(r.VY, v.Y*3/4)
	}
	r.cancelDash()
}

func (r *Runner) cancelDash() { r.DashEnd, r.DashAim = 0, Aim{} }

func (r *Runner) restoreDash() { r.DashSpent, r.DashCooldownEnd = false, 0 }

// takeRefill gives the dash back, unless it is ready anyway.
func (w *World) takeRefill(a Actor, r *Runner, id PieceID) {
	if !r.DashSpent && w.Tick >= r.DashCooldownEnd {
		return
	}
	if !w.gone().has(id) {
		w.removeForAWhile(id)
	} else if !w.tied(Refilled, a, id) {
		return
	}
	r.restoreDash()
	w.emitPiece(Refilled, a, id, 0)
}
