package domain

// fire sends a runner along a launcher's heading, and gives the dash back. One who
// arrives faster than the launcher keeps that speed, turned to the new direction.
func (w *World) fire(a Actor, r *Runner, f *Fixture) {
	aim, ticks := f.Heading.Aim(), w.tuning.LauncherTicks
	v := aim.velocity(max(f.Pace(), min(Vec{r.VX, r.VY}.length(), maxSpeed)))
	r.endLaunch()
	w.launch(r, -v.Y, ticks)
	if v.Y >= 0 {
		r.endLaunch() // there is no height to keep
	}
	r.VX, r.Wall = v.X, 0
	r.LockedStick, r.LockEnd = aim.X, w.Tick+1+ticks
	w.emit(Event{Kind: Launched, Actor: a, At: f.At.Box().Centre(), Amount: int32(f.Heading)})
}
