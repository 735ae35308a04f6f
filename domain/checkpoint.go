package domain

// reachCheckpoint takes a split the first time, and saves the runner's progress
// whenever the checkpoint is not already the one that they would return to.
func (w *World) reachCheckpoint(a Actor, r *Runner, id PieceID) {
	if !w.taken(a).has(id) {
		w.taken(a).add(id)
		w.emitPiece(Split, a, id, 0)
	}
	if r.Checkpoint != id && w.course.respawns[id] {
		r.Checkpoint, r.SavedInventory, r.Pulled = id, r.Inventory, false
		r.SavedHaste, r.SavedShield = w.Left(r.HasteEnd), w.Left(r.ShieldEnd)
		clear(w.unsaved(a))
	}
}

// safeToRespawn reports whether a runner fits at a checkpoint and would drop
// from it onto a floor that is always there. One that hangs over a pit or a
// hazard only takes a split, since returning to it could kill for ever.
func (c *Course) safeToRespawn(cell Cell) bool {
	if c.traitsAt(Cell{cell.Col, cell.Row - 1})&(solid|shifting|spiked) != 0 {
		return false
	}
	for ; cell.Row < c.level.Height; cell.Row++ {
		t := c.traitsAt(cell)
		if t.firm() || t&crumbly != 0 {
			return true
		}
		if t&(spiked|burning) != 0 {
			break
		}
	}
	return false
}

func (w *World) kill(a Actor, r *Runner) {
	r.Health, r.VX, r.VY, r.SwingEnd = 0, 0, 0, 0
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
	if len(w.Runners) == 1 {
		for i := range gone {
			gone[i] &= w.course.lasting[i]
		}
		clear(w.awake())
		w.Enemies, w.Shots, w.Timers = w.Enemies[:0], w.Shots[:0], w.Timers[:0]
	}
	w.place(r)
	w.wakeEnemies()
	r.MercyEnd = w.Tick + 1 + w.tuning.MercyTicks/2
	// The way on may need an effect whose source lies behind the checkpoint.
	if r.SavedHaste > 0 {
		r.HasteEnd = w.Tick + r.SavedHaste
	}
	if r.SavedShield > 0 {
		r.ShieldEnd = w.Tick + r.SavedShield
	}
	w.emitRunner(Respawned, a, 0)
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
