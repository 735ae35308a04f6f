package domain

// feelBelt and feelWind add to the Flow: the speed of the belt and the air around a runner.
// Steering and dashes are relative to it, so it is part of the runner's own velocity: it is
// kept on leaving, and obeys the same limits and collisions as any other speed.
func (w *World) feelBelt(r *Runner) {
	if belt := w.beltUnder(r); belt != nil {
		r.Flow += belt.Heading.Aim().X.times(belt.Pace())
	}
}

func (w *World) feelWind(r *Runner) {
	wind := w.course.WindAt(r.Box().Centre().Cell())
	if wind == nil {
		return
	}
	switch aim := wind.Heading.Aim(); {
	case aim.X != 0:
		r.Flow += aim.X.times(wind.Pace())
	case w.Tick+1 < r.DashEnd:
	case aim.Y < 0:
		w.blowUp(r, wind.Pace())
	case !r.Grounded():
		r.VY = max(r.VY, min(r.VY+w.tuning.WindAccel, w.tuning.FallSpeed+w.tuning.Gravity+wind.Pace(), maxSpeed))
	}
}

// beltUnder is the conveyor that a runner stands on: the one under the middle of
// the feet, or else the one that alone holds them up at its end.
func (w *World) beltUnder(r *Runner) *Fixture {
	if r.Footing != OnGround || r.Box().Bottom&(TileSize-1) != 0 {
		return nil
	}
	feet := r.Feet()
	for _, x := range [...]Fixed{feet.X, r.X, r.X + RunnerWidth - 1} {
		cell := Vec{x, feet.Y}.Cell()
		if f := w.course.FixtureAt(cell); f != nil && f.Kind == Conveyor {
			return f
		}
		if w.shutTraits(cell)&(solid|oneWay|shifting) != 0 {
			break
		}
	}
	return nil
}

// blowUp lifts a runner as a launch does, so that no jump slows the rise. Holding
// down sinks through it, or a shaft with a ceiling would hold a runner for ever.
func (w *World) blowUp(r *Runner, speed Fixed) {
	if r.Aim().Y > 0 {
		return
	}
	// The next move begins by taking gravity off again.
	r.VY = min(r.VY, max(r.VY-w.tuning.WindAccel, -speed-w.tuning.Gravity, -maxSpeed))
	if r.VY < -w.tuning.Gravity {
		r.LaunchSpeed = max(r.LaunchSpeed, min(-r.VY, speed+w.tuning.Gravity))
		if r.Grounded() {
			r.Footing, r.Platform, r.Grade, r.CoyoteEnd = InAir, 0, 0, w.Tick+1+w.tuning.CoyoteTicks
		}
	}
}

// withFlow is a speed relative to the belt and the air, as one over the ground.
func (r *Runner) withFlow(speed Fixed) Fixed {
	if r.Flow == 0 {
		return speed
	}
	return limitSpeed(speed + r.Flow)
}
