package domain

// carry moves a rider with their platform. A wall scrapes them off; a ceiling
// crushes them, which carry reports as false.
func (w *World) carry(r *Runner) bool {
	route := &w.course.platforms.all[r.Platform]
	from, to := w.stride(route)
	shift := route.At(to).Sub(route.At(from))
	w.slideX(&r.Body, runnerSize(), shift.X)
	// The two moves of this tick together must not outrun the test for hazards.
	r.VX = max(-maxSpeed-shift.X, min(maxSpeed-shift.X, r.VX))
	if shift.Y < 0 {
		return w.ascend(r, -shift.Y)
	}
	w.slideDown(&r.Body, runnerSize(), shift.Y)
	return true
}

// crush kills a runner whom a platform presses into a ceiling, and reports false
// if they are spared, when it passes through them.
func (w *World) crush(a Actor, r *Runner) bool {
	if w.Tick < r.GraceEnd {
		return false
	}
	w.kill(a, r)
	return true
}

// landOnPlatforms stops a runner whose feet, at height feetBefore when the tick
// began, have met the top of a platform. It returns the
// footing that then holds.
func (w *World) landOnPlatforms(a Actor, r *Runner, feetBefore Fixed, footing Footing) Footing {
	platforms := &w.course.platforms
	near := platforms.around(&r.Body)
	if len(near) > crowdedSector {
		for i := 0; !r.Dead(); i++ {
			if i = w.decks.nextDeck(i, w.Tick, r, feetBefore, footing); i == len(platforms.all) {
				break
			}
			footing = w.landOn(a, r, uint16(i), feetBefore, footing)
		}
		return footing
	}
	stride := Box{r.X, feetBefore, r.X + RunnerWidth, r.Y + RunnerHeight + 1}
	for _, i := range near {
		if platforms.all[i].sweep.Overlaps(stride) && !r.Dead() {
			footing = w.landOn(a, r, i, feetBefore, footing)
		}
	}
	return footing
}

// landOn is landOnPlatforms for one platform.
func (w *World) landOn(a Actor, r *Runner, platform uint16, feetBefore Fixed, footing Footing) Footing {
	route := &w.course.platforms.all[platform]
	from, to := w.stride(route)
	deck := route.Deck(to)
	if !r.sinksInto(deck, footing) {
		return footing
	}
	switch before := route.At(from); {
	case feetBefore > before.Y:
	case w.liftOnto(r, deck):
		r.Platform, r.Lift = platform, Vec{deck.Left, deck.Top}.Sub(before)
		return OnPlatform
	case deck.Top < before.Y && w.crush(a, r): // only a rising platform crushes
		return InAir
	}
	return footing
}

// landOnFrozen is landOnPlatforms for the top of a frozen enemy.
func (w *World) landOnFrozen(r *Runner, feetBefore Fixed, footing Footing) Footing {
	enemies, now := w.Enemies, w.Tick
	for i := range enemies {
		if e := &enemies[i]; now < e.FrozenEnd && feetBefore <= e.Y && r.sinksInto(e.Box(), footing) && w.liftOnto(r, e.Box()) {
			footing = OnGround
		}
	}
	return footing
}

// sinksInto reports whether the feet are at or below the top of a deck.
func (r *Runner) sinksInto(deck Box, footing Footing) bool {
	return r.X < deck.Right && deck.Left < r.X+RunnerWidth && deck.Top <= r.lowestDeck(footing)
}

// lowestDeck is the height of the lowest deck that would stop the runner. A floor
// at the very same height keeps them, so a platform that slides past a ledge
// does not drag them off it.
func (r *Runner) lowestDeck(footing Footing) Fixed {
	if footing == InAir && r.VY >= 0 {
		return r.Y + RunnerHeight
	}
	return r.Y + RunnerHeight - 1
}

// liftOnto raises the runner to the top of a deck, and reports false if a
// ceiling is in the way.
func (w *World) liftOnto(r *Runner, deck Box) bool {
	for depth := r.Y + RunnerHeight - deck.Top; depth > 0; depth -= maxSpeed {
		if !w.slideUp(&r.Body, runnerSize(), min(depth, maxSpeed)) {
			return false
		}
	}
	return true
}

// touchesSaw reports whether a box near a runner meets a saw at the end of this tick.
func (w *World) touchesSaw(r *Runner, box Box) bool {
	saws, reach := &w.course.saws, box.Grown(sawOverhang)
	near := saws.around(&r.Body)
	if len(near) > crowdedSector {
		return w.blades.touchesSaw(box, w.Tick)
	}
	for _, i := range near {
		if route := &saws.all[i]; route.sweep.Overlaps(reach) {
			if _, to := w.stride(route); box.touchesCircle(route.Hub(to), SawRadius) {
				return true
			}
		}
	}
	return false
}
