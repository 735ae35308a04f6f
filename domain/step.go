package domain

// Step applies the commands of tick w.Tick and advances the world by one tick.
// The commands must be valid, with at most one for each actor and kind; their
// order does not matter. Those for another tick or an absent actor are ignored.
//
// The Events are valid until the next Step. Step does not allocate.
func (w *World) Step(commands []Command) []Event {
	w.events = w.events[:0]
	armed := len(commands) > 0 && w.accept(commands) // someone has a wish, or is swinging
	if len(w.Drives) > 0 {
		w.stepDrives()
	}
	runners := w.Runners
	for i := range runners {
		r := &runners[i]
		if w.Tick < r.SwingEnd {
			armed = true
		}
		if r.Waiting && r.Active() {
			w.stopWaiting(r)
		}
		if r.Active() && !r.Waiting {
			w.move(Actor(i), r)
		}
	}
	if armed {
		w.grantWishes()
	}
	if w.course.enemies > 0 {
		w.stepEnemies()
	}
	if len(w.Shots) > 0 {
		w.stepShots()
	}
	// Swings land before anything touches a runner, so a bounce beats the
	// spikes beneath it, and two rivals who swing together both connect.
	if armed {
		w.stepSwings()
	}
	for i := range runners {
		if r := &runners[i]; r.Active() && !r.Waiting {
			w.touch(Actor(i), r)
		} else if w.Tick+1 == r.RespawnAt {
			w.respawn(Actor(i), r)
		}
	}
	if w.course.machines != nil {
		w.stepMachines()
	}
	if len(w.Timers) > 0 {
		w.stepTimers()
	}
	w.Tick++
	return w.events
}

// wish is what one actor asked for this tick, beyond steering, jumping and dashing.
type wish struct {
	attack, frost, interact, respawn bool
	item                             Arg
}

// accept notes each command in a slot of its own, which is why their order
// cannot matter. It reports whether any left a wish.
func (w *World) accept(commands []Command) (wished bool) {
	for i := range commands {
		c := &commands[i]
		if c.Tick != w.Tick || int(c.Actor) >= len(w.Runners) {
			continue
		}
		r, buffered := &w.Runners[c.Actor], w.Tick+1+w.tuning.BufferTicks
		if r.Idle && c.presses() {
			r.Idle = false
		}
		switch {
		case c.Kind == Move:
			r.StickX, r.StickY = c.X, c.Y
		case c.Kind == Jump:
			if r.JumpHeld = c.Arg == Press; r.JumpHeld {
				r.JumpBufferEnd = buffered
			}
		case c.Arg == Dash:
			r.DashBufferEnd = buffered
		default:
			w.wishes[c.Actor].add(c)
			wished = true
		}
	}
	return wished
}

func (wish *wish) add(c *Command) {
	switch c.Kind {
	case Attack:
		wish.attack = true
	case UseAbility:
		wish.frost, wish.respawn = c.Arg == Frost, c.Arg == Respawn
	case UseItem:
		wish.item = c.Arg
	case Interact:
		wish.interact = true
	}
}

// grantWishes carries out the wishes by actor, then by kind.
func (w *World) grantWishes() {
	for i := range w.Runners {
		a, r, wish := Actor(i), &w.Runners[i], w.wishes[i]
		if !r.Active() {
			continue
		}
		if wish.respawn {
			w.kill(a, r)
			continue
		}
		if wish.attack {
			w.startSwing(a, r)
		}
		if wish.frost {
			w.castFrost(a, r)
		}
		if wish.item != NoArg {
			w.useItem(a, r, wish.item)
		}
		if wish.interact {
			w.interact(a, r)
		}
	}
	w.wishes = [MaxRunners]wish{}
}
