package domain

// vulnerable reports whether spikes, saws and fire can harm the runner.
func (w *World) vulnerable(r *Runner) bool {
	return r.Active() && !r.Waiting && w.Tick >= r.ShieldEnd && w.tuning.Invincible == 0
}

// hittable reports whether enemies, shots and rivals can hit the runner.
func (w *World) hittable(r *Runner) bool { return w.Tick >= r.MercyEnd && w.vulnerable(r) }

// hit hurts a runner and knocks them away from what hit them.
func (w *World) hit(a Actor, r *Runner, damage Health, from Box) {
	w.knockBack(r, -r.away(from))
	w.hurt(a, r, damage)
}

func (w *World) hurt(a Actor, r *Runner, damage Health) {
	r.Health -= damage
	w.emitRunner(Hurt, a, int32(damage))
	if r.Health <= 0 {
		w.kill(a, r)
	}
}

func (w *World) knockBack(r *Runner, towards Direction) {
	t := &w.tuning
	r.cancelDash()
	r.leaveGround()
	r.endLaunch()
	r.dropRope()
	r.VX, r.VY, r.RiseEnd = towards.times(t.KnockbackSpeed), -t.KnockbackSpeed, 0
	r.LockedStick, r.LockEnd = 0, w.Tick+1+t.StunTicks
	r.MercyEnd = w.Tick + 1 + t.MercyTicks
}
