package domain

import "slices"

// hasMomentum reports whether the map has a slope or an anchor.
func (l *Level) hasMomentum() bool {
	table := NewTileTable()
	return slices.ContainsFunc(l.Tiles, func(tile Tile) bool { return table[tile]&(sloped|holdsRope) != 0 })
}

// accelerateWithMomentum is accelerate on a level with slopes or anchors.
func (w *World) accelerateWithMomentum(a Actor, r *Runner) {
	// On the tick after a press, that press has already looked from here.
	if left := r.Rope.BufferEnd - w.Tick; left > 0 && left < w.tuning.RopeBufferTicks {
		w.catchAnchor(a, r)
	}
	if r.Roped() && w.hang(a, r) {
		r.Momentum = r.VX
		return
	}
	before := r.VX
	if w.Tick >= r.DashEnd {
		if w.Tick == r.DashEnd && r.DashAim != (Aim{}) {
			w.endDash(r)
		}
		w.steer(r)
		w.fall(r)
	}
	if r.Momentum != 0 || r.Grade != 0 {
		w.keepMomentum(r, before)
	}
}

// standWithMomentum is the part of setFooting for slopes and ropes.
func (w *World) standWithMomentum(a Actor, r *Runner, was Footing, fallSpeed Fixed) {
	if r.Grade = 0; w.grid.slopeNear(&r.Body) {
		r.Grade = w.grid.gradeUnder(r.Box())
	}
	if was == InAir && r.Grade != 0 && fallSpeed > 0 {
		w.landOnSlope(a, r, fallSpeed)
	}
	if was == InAir && r.Roped() {
		r.landRoped()
	}
}

// pressesOn reports whether the runner dashes, or runs flat out, towards a side.
func (w *World) pressesOn(r *Runner, side Direction) bool {
	if w.Tick < r.DashEnd {
		return side != 0 && r.DashAim.X == side
	}
	return w.Tick >= r.LockEnd && side.times(Fixed(r.StickX)) >= Fixed(FullTilt/2)
}

// keepMomentum gives back what steering has just taken from the speed that the
// runner had before, as far as it is momentum, and adds the pull of a slope.
func (w *World) keepMomentum(r *Runner, before Fixed) {
	t, side := &w.tuning, directionOf(before)
	speed := side.times(r.VX)
	kept := min(side.times(r.Momentum), abs(before))
	if w.pressesOn(r, side) {
		switch pull := r.Grade.Drop(side.times(t.SlopePull)); {
		case pull > 0:
			kept = min(abs(before)+pull, max(t.SlopeSpeed, kept))
		case pull < 0:
			kept += pull
		default:
			kept -= t.MomentumFade
		}
		speed = max(speed, kept)
		r.VX = side.times(speed)
	}
	r.Momentum = 0
	if kept = min(kept, speed); kept > w.topSpeed(r) {
		r.Momentum = side.times(kept)
	}
}
