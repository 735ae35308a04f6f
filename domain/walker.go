package domain

// walk is one tick of a walker: it patrols, and turns at walls, edges and
// hazards. It reports false if the walker fell out of the map.
func (w *World) walk(e *Enemy) bool {
	size := Size{EnemyWidth, EnemyHeight}
	switch {
	case w.Tick < e.StunEnd:
		e.VX = approach(e.VX, 0, w.tuning.OverspeedDecay)
		if !w.slideX(&e.Body, size, e.VX) {
			e.VX = 0
		}
	case e.VY == 0:
		e.VX = e.Facing.times(w.tuning.WalkerSpeed)
		if w.edgeAhead(e) || !w.slideX(&e.Body, size, e.VX) {
			e.Facing = -e.Facing
		}
	}
	// Most walkers pace on plain ground, where one look settles it.
	feet := e.Y + EnemyHeight
	if e.VY == 0 && feet&(TileSize-1) == 0 && w.course.traitsAt(Vec{e.X, feet}.Cell()).firm() {
		return true
	}
	e.VY = approach(e.VY, w.tuning.FallSpeed, w.tuning.Gravity)
	floor := w.slideDown(&e.Body, size, e.VY)
	if floor != 0 {
		e.VY = 0
	}
	return floor&abyss == 0
}

// edgeAhead reports whether this tick's pace enters a column with no floor, or
// with spikes or fire on it.
func (w *World) edgeAhead(e *Enemy) bool {
	toe := e.X
	if e.Facing > 0 {
		toe += EnemyWidth - 1
	}
	next := toe + e.VX
	if next.Tiles() == toe.Tiles() {
		return false
	}
	ahead := Vec{next, e.Y + EnemyHeight - 1}.Cell()
	floor := w.barrierIn(ahead.Row+1, next, next+1, solid|oneWay)
	return floor == 0 || floor&abyss != 0 || w.course.traitsAt(ahead)&spiked != 0 || w.course.level.At(ahead) == Fire
}
