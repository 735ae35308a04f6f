package domain

// topSpeed is the running speed under the runner's effects.
func (w *World) topSpeed(r *Runner) Fixed {
	if w.Tick < max(r.HasteEnd, r.BurnEnd, r.ChillEnd) {
		return w.alteredSpeed(r)
	}
	return w.tuning.RunSpeed
}

// alteredSpeed adds up the effects on a runner.
func (w *World) alteredSpeed(r *Runner) Fixed {
	t := &w.tuning
	share := Percent(100)
	if w.Tick < r.HasteEnd {
		share += t.HasteBoost
	}
	if w.Tick < r.BurnEnd {
		share += t.BurnBoost
	}
	if w.Tick < r.ChillEnd {
		share -= t.ChillSlow
	}
	return min(share.Of(t.RunSpeed), maxSpeed)
}

// hasten adds to any haste that is left, so that no potion is wasted.
func (w *World) hasten(a Actor, r *Runner) {
	r.HasteEnd = min(max(r.HasteEnd, w.Tick+1)+w.tuning.HasteTicks, 2*MaxTicks)
	w.emitRunner(Hasted, a, 0)
}

// ignite starts the burn afresh and ends a chill.
func (w *World) ignite(a Actor, r *Runner) {
	if !w.vulnerable(r) {
		return
	}
	if w.Tick >= r.BurnEnd {
		w.emitRunner(Ignited, a, 0)
	}
	r.BurnEnd, r.ChillEnd = w.Tick+w.tuning.BurnTicks, 0
}

// burn is one tick of burning. Its damage keeps the world's beat, so standing
// in fire, which starts the burn afresh on every tick, hurts at the same rate.
func (w *World) burn(a Actor, r *Runner) {
	if r.Active() && w.Tick%w.tuning.BurnEvery == 0 {
		w.hurt(a, r, w.tuning.BurnDamage)
	}
}

// chill starts the chill afresh and ends a burn.
func (w *World) chill(a Actor, r *Runner) {
	r.ChillEnd, r.BurnEnd = w.Tick+1+w.tuning.ChillTicks, 0
	w.emitRunner(Chilled, a, 0)
}

// shield starts the shield afresh and ends a burn or a chill.
func (w *World) shield(r *Runner) {
	r.ShieldEnd, r.BurnEnd, r.ChillEnd = w.Tick+1+w.tuning.ShieldTicks, 0, 0
}
