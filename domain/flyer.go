package domain

// fly is one tick of a flyer: it chases a runner who is near its post, and
// otherwise drifts home. Staying by its post keeps it where a level needs a step.
func (w *World) fly(e *Enemy) {
	t := &w.tuning
	size := Size{EnemyWidth, FlyerHeight}
	home := w.course.pieces[e.Post].Cell.Centre()
	toRunner, chasing := w.nearestRunner(home, t.FlyerRange)
	e.Alert = chasing
	way := home.Add(toRunner).Sub(Vec{e.X + size.W/2, e.Y + size.H/2})
	if way.X|way.Y|e.VX|e.VY == 0 {
		e.ThinkAt = w.nextLook()
		return
	}
	var want Vec
	if w.Tick >= e.StunEnd {
		want = Vec{glide(way.X, t.FlyerSpeed), glide(way.Y, t.FlyerSpeed)}
	}
	e.VX, e.VY = approach(e.VX, want.X, t.FlyerAccel), approach(e.VY, want.Y, t.FlyerAccel)
	if abs(way.X) > Pixel {
		e.Facing = Direction(way.X>>31 | 1)
	}
	if w.entersNoTile(&e.Body, size) {
		e.X, e.Y = e.X+e.VX, e.Y+e.VY
		return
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
	sixteenth := (gap + 15&^(gap>>31)) >> 4 // rounded away from 0
	return max(-limit, min(sixteenth, limit))
}

// entersNoTile reports whether this tick's move leaves every edge of a body in its
// row or column, as most of a slow one's do. Such a move needs no look at the map.
func (w *World) entersNoTile(b *Body, size Size) bool {
	right, feet := b.X+size.W-1, b.Y+size.H-1
	crossed := (b.X ^ (b.X + b.VX)) | (right ^ (right + b.VX)) | (b.Y ^ (b.Y + b.VY)) | (feet ^ (feet + 1 + b.VY))
	return sameTile(crossed, 0) && !w.grid.slopeNear(b)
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
