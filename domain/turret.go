package domain

// sightStep is the distance between the points that a line of sight tests.
const sightStep = 8 * Pixel

// guard is one tick of a turret. It fixes its aim on a runner that it can see,
// shows that aim for Tuning.AimTicks, and only then fires along it.
func (w *World) guard(e *Enemy) {
	if ready := max(e.ActAt, e.StunEnd); w.Tick < ready {
		e.ThinkAt = ready
		return
	}
	t, muzzle := &w.tuning, e.Box().Centre()
	if e.Alert {
		e.Alert, e.ActAt = false, w.Tick+t.ReloadTicks
		if w.shoot(Nobody, muzzle, e.Target, t.ShotTicks) {
			w.emitEnemy(TurretFired, Nobody, e, 0)
		}
		return
	}
	e.ThinkAt = w.nextLook()
	if w.Tick%lookEvery != 0 {
		return
	}
	if way, found := w.nearestRunner(muzzle, t.TurretRange); found && w.inSight(muzzle, way) {
		e.Alert, e.ActAt, e.Target = true, w.Tick+t.AimTicks, way.scaledTo(t.ShotSpeed)
		e.ThinkAt = e.ActAt
		if way.X != 0 {
			e.Facing = directionOf(way.X)
		}
		w.emitEnemy(TurretAimed, Nobody, e, 0)
	}
}

// inSight reports whether nothing solid lies along a way from a point.
func (w *World) inSight(from, way Vec) bool {
	steps := max(abs(way.X), abs(way.Y))/sightStep + 1
	step := Vec{way.X / steps, way.Y / steps}
	for range steps {
		if from = from.Add(step); w.SolidAt(from) {
			return false
		}
	}
	return true
}
