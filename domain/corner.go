package domain

// ascend moves a runner up, around a corner if need be, and reports false if a
// ceiling stops them.
func (w *World) ascend(r *Runner, rise Fixed) bool {
	target := r.Y - rise
	return w.slideUp(&r.Body, runnerSize(), rise) ||
		w.nudgeAroundCorner(r) && w.slideUp(&r.Body, runnerSize(), r.Y-target)
}

// nudgeAroundCorner slips a rising runner sideways past a ceiling that only
// clips their head. It never nudges against their horizontal motion.
func (w *World) nudgeAroundCorner(r *Runner) bool {
	box := r.Box()
	left, right := -(box.Right & (TileSize - 1)), -box.Left&(TileSize-1)
	return r.VX <= 0 && w.nudge(r, Vec{X: left}, Vec{Y: -1}) ||
		r.VX >= 0 && w.nudge(r, Vec{X: right}, Vec{Y: -1})
}

// nudgeOverEdge slips a level dash up or down past a wall that it only clips.
func (w *World) nudgeOverEdge(r *Runner, side Direction) bool {
	box, onward := r.Box(), Vec{X: Fixed(side)}
	up, down := -(box.Bottom & (TileSize - 1)), -box.Top&(TileSize-1)
	if w.nudge(r, Vec{Y: up}, onward) {
		return true
	}
	// A ledge underfoot stops the way down, though fits would not see it.
	probe := r.Body
	w.slideDown(&probe, runnerSize(), down)
	return !r.Grounded() && probe.Y == r.Y+down && w.nudge(r, Vec{Y: down}, onward)
}

// nudge shifts the runner if the shift is short enough and opens the way onward.
// It is a favour, so it never leads towards spikes.
func (w *World) nudge(r *Runner, shift, onward Vec) bool {
	if abs(shift.X+shift.Y) > w.tuning.CornerNudge {
		return false
	}
	shifted := r.Box().moved(shift.X, shift.Y)
	if way := shifted.union(shifted.moved(onward.X, onward.Y)); !w.fits(way) || w.course.traitsIn(way)&spiked != 0 {
		return false
	}
	r.X, r.Y = shifted.Left, shifted.Top
	return true
}
