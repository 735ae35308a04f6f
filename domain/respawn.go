package domain

func (w *World) kill(a Actor, r *Runner) {
	r.Health, r.VX, r.VY, r.SwingEnd = 0, 0, 0, 0
	r.dropRope()
	r.Deaths++
	r.RespawnAt = w.Tick + 1 + w.tuning.RespawnTicks
	w.emitRunner(Died, a, 0)
}

// respawn undoes what the runner has done since their checkpoint, so that a
// death is never a shortcut and never leaves the level unfinishable. Rivals
// keep their own doings. A lone runner also meets every enemy afresh.
func (w *World) respawn(a Actor, r *Runner) {
	gone, taken, unsaved := w.gone(), w.taken(a), w.unsaved(a)
	for i := range unsaved {
		gone[i] &^= unsaved[i]
		taken[i] &^= unsaved[i]
		unsaved[i] = 0
	}
	w.Flipped = w.Flipped != r.Pulled
	w.undoWiring(a)
	if len(w.Runners) == 1 {
		for i := range gone {
			gone[i] &= w.course.lasting[i]
		}
		clear(w.awake())
		w.Enemies, w.Shots, w.Timers = w.Enemies[:0], w.Shots[:0], w.Timers[:0]
	}
	idle, jump, dash := r.Idle, r.JumpBufferEnd, r.DashBufferEnd
	w.place(r)
	w.wakeAfresh(r)
	if w.tuning.RespawnBuffer != 0 {
		r.JumpBufferEnd, r.DashBufferEnd = jump, dash
	}
	if w.tuning.RespawnWait != 0 {
		// A stick that was held through a whole life would only lead to the same death.
		pressed := w.Tick+1 < max(r.JumpBufferEnd, r.DashBufferEnd)
		r.Idle, r.Waiting = true, !pressed && (idle || r.StickX == 0)
	}
	w.protect(r, w.Tick+1)
	// The way on may need an effect whose source lies behind the checkpoint.
	if r.SavedHaste > 0 {
		r.HasteEnd = w.Tick + r.SavedHaste
	}
	if r.SavedShield > 0 {
		r.ShieldEnd = w.Tick + r.SavedShield
	}
	w.emitRunner(Respawned, a, 0)
}

// stopWaiting ends a respawned runner's wait if the player has acted.
func (w *World) stopWaiting(r *Runner) {
	if !r.Idle {
		r.Waiting = false
		w.protect(r, w.Tick)
	}
}

// protect gives a runner who sets off from a checkpoint the time to get clear
// of it, and a jump even if its floor has gone.
func (w *World) protect(r *Runner, from Tick) {
	r.MercyEnd = from + w.tuning.MercyTicks/2
	if w.tuning.GraceTicks > 0 {
		r.GraceEnd, r.CoyoteEnd = from+w.tuning.GraceTicks, from+w.tuning.CoyoteTicks
	}
}

// place puts a whole, rested runner at their checkpoint. What the player holds
// stays held.
func (w *World) place(r *Runner) {
	at := w.course.start
	if r.Checkpoint != NoPiece {
		at = w.course.pieces[r.Checkpoint].Cell.standing(runnerSize())
	}
	*r = Runner{
		Body:   Body{X: at.X, Y: at.Y},
		StickX: r.StickX, StickY: r.StickY, JumpHeld: r.JumpHeld, Facing: r.Facing,
		Health:    w.tuning.MaxHealth,
		Inventory: r.SavedInventory, SavedInventory: r.SavedInventory,
		SavedHaste: r.SavedHaste, SavedShield: r.SavedShield,
		Checkpoint: r.Checkpoint, Deaths: r.Deaths,
	}
	if floor := w.slideDown(&r.Body, runnerSize(), 0); floor&slippery != 0 {
		r.Footing = OnIce
	} else if floor != 0 && floor&abyss == 0 {
		r.Footing = OnGround
	}
}
