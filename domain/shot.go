package domain

import "slices"

// Half the side of a shot's hitbox. Frost is generous, since it is aimed in
// only 8 directions.
const (
	shotRadius  = 3 * Pixel
	frostRadius = 7 * Pixel
)

// Shot is a turret's shot or a runner's frost bolt.
type Shot struct {
	At, Velocity Vec   // At is its centre
	Caster       Actor // Nobody for a turret's
	End          Tick
}

// Box is the shot's hitbox against runners and enemies. Walls stop its centre.
func (s *Shot) Box() Box {
	if s.Caster == Nobody {
		return boxAround(s.At, shotRadius)
	}
	return boxAround(s.At, frostRadius)
}

// shoot reports false if too many shots are in flight. Turrets leave a few
// slots free, so that they can never stop a runner from casting.
func (w *World) shoot(caster Actor, from, velocity Vec, ticks Tick) bool {
	limit := MaxShots
	if caster == Nobody {
		limit -= MaxRunners
	}
	if len(w.Shots) >= limit {
		return false
	}
	w.Shots = append(w.Shots, Shot{from, velocity, caster, w.Tick + ticks})
	return true
}

func (w *World) castFrost(a Actor, r *Runner) {
	t := &w.tuning
	if w.Tick >= r.FrostCooldownEnd && w.shoot(a, r.Box().Centre(), r.Aim().velocity(t.FrostSpeed), t.FrostTicks) {
		r.FrostCooldownEnd = w.Tick + t.FrostCooldown
		w.emitRunner(FrostCast, a, 0)
	}
}

func (w *World) stepShots() {
	floor := Fixed(w.course.level.Height) << tileShift
	for i := 0; i < len(w.Shots); {
		s := &w.Shots[i]
		if s.At = s.At.Add(s.Velocity); w.Tick >= s.End || s.At.Y >= floor || w.SolidAt(s.At) || w.shotLands(s) {
			w.endShot(i)
		} else {
			i++
		}
	}
}

// cutShots destroys the turret shots in an area.
func (w *World) cutShots(area zone) {
	for i := 0; i < len(w.Shots); {
		if s := &w.Shots[i]; s.Caster == Nobody && area.meets(s.Box()) {
			w.endShot(i)
		} else {
			i++
		}
	}
}

func (w *World) endShot(i int) {
	w.emit(Event{Kind: ShotEnded, Actor: w.Shots[i].Caster, At: w.Shots[i].At})
	w.Shots = slices.Delete(w.Shots, i, i+1)
}

// shotLands applies a shot to the first thing that it overlaps, if any.
func (w *World) shotLands(s *Shot) bool {
	box := s.Box()
	if s.Caster != Nobody && w.freezeEnemyIn(s.Caster, box) {
		return true
	}
	for i := range w.Runners {
		a, r := Actor(i), &w.Runners[i]
		if a == s.Caster || !r.Box().Overlaps(box) || !w.hittable(r) {
			continue
		}
		if s.Caster == Nobody {
			w.hit(a, r, w.tuning.ShotDamage, box)
		} else {
			w.chill(a, r)
		}
		return true
	}
	return false
}

// freezeEnemyIn chills one enemy in an area. A second bolt starts the time afresh.
func (w *World) freezeEnemyIn(a Actor, area Box) bool {
	for i := range w.Enemies {
		if e := &w.Enemies[i]; e.mayOverlap(area) && e.Box().Overlaps(area) {
			e.FrozenEnd, e.Alert, e.VX, e.VY = w.Tick+1+w.tuning.FreezeTicks, false, 0, 0
			e.ThinkAt = e.FrozenEnd
			w.emitEnemy(Chilled, a, e, 0)
			return true
		}
	}
	return false
}
