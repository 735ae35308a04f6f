package domain

// fly is one tick of a flyer: it chases a runner who is near its post, and
// otherwise drifts home. Staying by its post keeps it where a level needs a step.
func (w *World) fly(e *Enemy) {
	t := &w.tuning
	size := Size{EnemyWidth, FlyerHeight}
	home := w.course.pieces[e.Post].Cell.Box().Centre()
	toRunner, chasing := w.nearestRunner(home, t.FlyerRange)
	e.Alert = chasing
	way := home.Add(toRunner).Sub(boxAt(e.X, e.Y, size).Centre())
	if way == (Vec{}) && e.VX|e.VY == 0 {
		e.ThinkAt = w.nextLook()
		return
	}
	var want Vec
	if w.Tick >= e.StunEnd {
		want = Vec{glide(way.X, t.FlyerSpeed), glide(way.Y, t.FlyerSpeed)}
	}
	e.VX, e.VY = approach(e.VX, want.X, t.FlyerAccel), approach(e.VY, want.Y, t.FlyerAccel)
	if abs(way.X) > Pixel {
		e.Facing = directionOf(way.X)
	}
	if !w.slideX(&e.Body, size, e.VX) {
		e.VX = 0
	}
	if e.VY < 0 && !w.slideUp(&e.Body, size, -e.VY) || e.VY > 0 && w.sink(&e.Body, size) {
		e.VY = 0
	}
}

// glide is the speed at which to close a gap: it eases off so as to arrive exactly.
func glide(gap, limit Fixed) Fixed {
	return directionOf(gap).times(min((abs(gap)+15)/16, limit))
}

// sink moves a flyer down, through one-way floors as it passes them going up,
// and reports whether something solid stopped it.
func (w *World) sink(b *Body, size Size) bool {
	target := b.Y + b.VY
	if w.slideDown(b, size, b.VY)&(solid|sloped|shifting) != 0 {
		return true
	}
	if w.grid.hilly && b.Y < target { // a slope may lie just beneath the one-way floor's top
		b.Y++
		return w.slideDown(b, size, target-b.Y)&sloped != 0
	}
	b.Y = target
	return false
}
