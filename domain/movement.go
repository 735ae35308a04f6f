package domain

// move is one tick of a runner's own motion: first the velocity, then the position.
func (w *World) move(a Actor, r *Runner) {
	if w.Tick < r.DashBufferEnd {
		w.tryDash(a, r)
	}
	if w.momentum {
		w.accelerateWithMomentum(a, r)
	} else if w.Tick >= r.DashEnd {
		if w.Tick == r.DashEnd && r.DashAim != (Aim{}) {
			w.endDash(r)
		}
		w.steer(r)
		w.fall(r)
	}
	if w.Tick < r.JumpBufferEnd {
		w.tryJump(a, r)
	}
	if r.LaunchSpeed != 0 {
		w.keepLaunch(r)
	}

	feet := r.Y + RunnerHeight
	if r.Footing == OnPlatform && !w.carry(r) && w.crush(a, r) {
		return
	}
	from := r.Body
	if edge := r.leadingEdge(runnerSize(), r.VX); sameTile(edge, edge+r.VX) && !w.grid.slopeNear(&r.Body) {
		r.X, r.Wall = r.X+r.VX, 0 // as slideX would, without the call
	} else if w.slideX(&r.Body, runnerSize(), r.VX) {
		r.Wall = 0
	} else {
		w.meetWall(r, from.X+r.VX-r.X)
	}
	fallSpeed := r.VY
	footing := InAir
	switch {
	case w.grid.hilly && (r.Grade != 0 || r.Y < from.Y || w.grid.slopeNear(&r.Body)):
		footing = w.followSlopes(a, r, from)
	case r.entersNoRow():
		r.Y += r.VY
	default:
		footing = w.moveUpOrDown(a, r, r.VY)
	}
	if len(w.course.platforms.all) > 0 && !r.Dead() {
		footing = w.landOnPlatforms(a, r, feet, footing)
	}
	if len(w.Enemies) > 0 && r.VY >= 0 && !r.Dead() {
		footing = w.landOnFrozen(r, feet, footing)
	}
	if (footing != InAir || r.Grounded()) && !r.Dead() {
		w.setFooting(a, r, footing, fallSpeed)
	}
}

// steer moves the horizontal speed towards what the stick asks for.
func (w *World) steer(r *Runner) {
	t := &w.tuning
	const halfTilt = Fixed(FullTilt / 2)
	tilt := Fixed(r.StickX)
	if w.Tick < r.LockEnd {
		tilt = r.LockedStick.times(halfTilt)
	}
	target, rate := Fixed(0), t.RunAccel
	if tilt != 0 {
		side, top := tilt>>31|1, w.topSpeed(r)
		r.Facing, target = Direction(side), side*top
		if side*tilt < halfTilt {
			target = top * tilt / halfTilt
		}
		if side*(r.VX-r.Flow) > top {
			rate = t.OverspeedDecay
		}
	}
	if target = r.withFlow(target); r.VX == target {
		return
	}
	switch r.Footing {
	case InAir:
		rate = t.AirControl.Of(rate)
	case OnIce:
		rate = t.IceGrip.Of(rate)
	}
	r.VX = approach(r.VX, target, rate)
}

// fall applies gravity, or keeps up the speed of a jump or launch.
func (w *World) fall(r *Runner) {
	t := &w.tuning
	if w.Tick < r.RiseEnd {
		if r.JumpHeld || r.RiseForced {
			r.VY = -r.RiseSpeed
			return
		}
		r.RiseEnd = 0
	}
	gravity, limit := t.Gravity, t.FallSpeed
	if r.JumpHeld && abs(r.VY) < t.ApexSpeed {
		gravity /= 2
	}
	if r.Wall != 0 {
		limit = t.SlideSpeed
	}
	r.VY = approach(r.VY, limit, gravity)
}

// meetWall deals with a runner whom a wall has stopped short by some distance.
func (w *World) meetWall(r *Runner, short Fixed) {
	side, wasOnWall := directionOf(r.VX), r.Wall != 0
	r.Wall = 0
	if w.Tick < r.DashEnd && r.DashAim.Y == 0 && w.nudgeOverEdge(r, side) {
		w.slideX(&r.Body, runnerSize(), short)
		return
	}
	if side == directionOf(Fixed(r.StickX)) {
		r.Wall = side
	}
	// A dash, or a jump that only grazes the lip of a wall, keeps its speed for
	// the moment when it clears the wall.
	rising := r.Wall != 0 && r.VY < 0
	if rising && !wasOnWall {
		r.GrazeEnd = w.Tick + w.tuning.GrazeTicks
	}
	if w.Tick >= r.DashEnd && (!rising || w.Tick >= r.GrazeEnd) {
		r.VX = 0
	}
}

// entersNoRow reports whether this tick's rise or fall meets no tile's edge, as
// most do. Such a one needs no look at the map.
func (r *Runner) entersNoRow() bool {
	if feet := r.Y + RunnerHeight; r.VY >= 0 {
		return sameTile(feet+r.VY, feet-1)
	}
	return sameTile(r.Y+r.VY, r.Y)
}

// moveUpOrDown moves the runner by dy, the way that VY points, and returns what
// the tiles leave them standing on.
func (w *World) moveUpOrDown(a Actor, r *Runner, dy Fixed) Footing {
	if r.VY < 0 {
		if !w.ascend(r, -dy) {
			r.VY, r.RiseEnd = 0, 0
			r.endLaunch()
		}
		return InAir
	}
	floor := w.slideDown(&r.Body, runnerSize(), dy)
	switch {
	case floor == 0:
		return InAir
	case floor&abyss != 0:
		w.kill(a, r)
		return InAir
	case floor&crumbly != 0:
		w.shakeCrumbles(a, r)
	}
	if floor&slippery != 0 {
		return OnIce
	}
	return OnGround
}

// setFooting deals with a runner who stands on something, or has just ceased to.
func (w *World) setFooting(a Actor, r *Runner, footing Footing, fallSpeed Fixed) {
	was := r.Footing
	r.Footing = footing
	if footing == InAir {
		r.Grade = 0
		if r.VY >= 0 {
			r.CoyoteEnd = w.Tick + 1 + w.tuning.CoyoteTicks
		}
		return
	}
	r.VY, r.Wall, r.DashSpent = 0, 0, false
	if footing != OnPlatform {
		r.Platform, r.Lift = 0, Vec{}
	}
	if footing == OnIce {
		r.BurnEnd = 0
	}
	if w.momentum {
		w.standWithMomentum(a, r, was, fallSpeed)
	}
	if was == InAir {
		r.RiseEnd, r.RivalBounced = 0, false
		r.endLaunch()
		w.emitFeet(Landed, a, int32(fallSpeed))
	}
	if w.Tick < r.DashEnd && r.DashAim.Y > 0 && r.DashAim.X != 0 {
		w.levelDash(r)
	}
}
