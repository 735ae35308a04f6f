package domain

// swingSpread widens a vertical swing, so that a bounce needs no exact landing.
const swingSpread = 4 * Pixel

func (w *World) startSwing(a Actor, r *Runner) {
	if w.Tick < r.SwingCooldownEnd {
		return
	}
	r.SwingAim = r.Aim()
	if r.Grounded() && r.SwingAim.X != 0 {
		r.SwingAim.Y = min(r.SwingAim.Y, 0) // running with the stick low should not cut the floor away
	}
	r.SwingEnd, r.SwingCooldownEnd = w.Tick+w.tuning.SwingTicks, w.Tick+w.tuning.SwingCooldown
	w.emitRunner(Swung, a, 0)
}

// SwingBox is the area that a runner's swing covers: their own hitbox, extended
// along the aim.
func (w *World) SwingBox(a Actor) Box {
	r := &w.Runners[a]
	aim, reach := r.SwingAim, w.tuning.SwingReach
	box := r.Box().union(r.Box().moved(aim.X.times(reach), aim.Y.times(reach)))
	if aim.X == 0 {
		return box.grown(swingSpread, 0)
	}
	return box
}

func (w *World) stepSwings() {
	for i := range w.Runners {
		if r := &w.Runners[i]; w.Tick < r.SwingEnd {
			w.swing(Actor(i), r)
		}
	}
}

// swing is one tick of a swing in progress.
func (w *World) swing(a Actor, r *Runner) {
	area := zone{bounds: w.SwingBox(a)}
	downward := r.SwingAim.Y > 0 && !r.Grounded()
	springy := w.breakBlocks(a, area)&spiked != 0 || downward && w.touchesSaw(r, area.bounds)
	w.cutShots(area)
	for i := len(w.Enemies) - 1; i >= 0; i-- {
		if e := &w.Enemies[i]; area.meets(e.Box()) {
			if e.Kind == Wisp { // there is nothing to it but its ice
				springy = springy || w.Tick < e.FrozenEnd
				continue
			}
			springy = true
			if w.Tick >= e.StunEnd {
				kind, damage := w.rollDamage()
				w.strike(a, i, kind, damage)
			}
		}
	}
	// Two runners could otherwise climb on each other without end.
	if met, standing := w.shoveRivals(a, area); downward && (standing || met && !r.RivalBounced) {
		springy, r.RivalBounced = true, w.tuning.OneRivalBounce != 0
	}
	if springy && downward {
		w.launch(r, w.tuning.BounceSpeed, w.tuning.BounceTicks)
		r.SwingEnd = w.Tick + 1
		w.emitFeet(Bounced, a, 0)
	}
}

// rollDamage is the only use of the generator. It decides damage and nothing else.
func (w *World) rollDamage() (EventKind, Health) {
	t := &w.tuning
	if w.Generator.Below(100) < int32(t.CriticalChance) {
		return CriticalStruck, t.CriticalDamage
	}
	return Struck, t.MinDamage + Health(w.Generator.Below(int32(t.MaxDamage-t.MinDamage)+1))
}

// breakBlocks breaks the blocks in an area, and combines the traits of the
// tiles whose hitboxes it meets.
func (w *World) breakBlocks(a Actor, area zone) (met traits) {
	first, last := w.course.span(area.bounds)
	for row := first.Row; row <= last.Row; row++ {
		for col := first.Col; col <= last.Col; col++ {
			cell := Cell{col, row}
			tile := w.course.level.At(cell)
			if tile == Air || !area.meets(tile.Hitbox(cell)) {
				continue
			}
			met |= w.grid.traitsAt(cell)
			if id := w.course.PieceAt(cell); tile == Block && !w.gone().has(id) {
				w.removePiece(id, a)
				w.emitPiece(BlockBroken, a, id, 0)
			}
		}
	}
	return met
}

// shoveRivals knocks back the other runners in an area, and reports whether
// there were any, and any on the ground. It does no damage, so no roll can
// decide a race.
func (w *World) shoveRivals(a Actor, area zone) (met, standing bool) {
	for i := range w.Runners {
		rival := &w.Runners[i]
		if Actor(i) == a || !rival.Active() || rival.Waiting || !area.meets(rival.Box()) {
			continue
		}
		met, standing = true, standing || rival.Grounded()
		if w.hittable(rival) {
			w.knockBack(rival, w.Runners[a].away(rival.Box()))
			w.emitRunner(Shoved, Actor(i), 0)
		}
	}
	return met, standing
}

// away is the side of the runner that a box is on; dead centre counts as ahead.
func (r *Runner) away(b Box) Direction {
	if side := directionOf(b.Centre().X - r.Feet().X); side != 0 {
		return side
	}
	return r.Facing
}
