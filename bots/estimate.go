package bots

import "github.com/ghostline-game/ghostline/domain"

// lost is added to the estimate wherever the guide knows no way to the goal.
const lost = maxCost

// estimate is the guide's cost from the planner's world to the goal, and the
// heading that it advises.
func (p *planner) estimate(f *field) (cost, heading) {
	r, g := p.runner(), p.guide
	c := footCell(r)
	at, e, state := p.place(), p.energy(), g.wiresIn(p.world)
	var a advice
	var beyond cost
	if p.routeGuide != nil {
		p.meter.spend(1)
		a = p.routeGuide.advise(p.routeKey(f), state)
	} else {
		a, beyond = f.advise(at, e, state), f.beyond
		if p.flying() {
			a = min(a, p.coast(f, state))
		}
	}
	p.meter.spent += int64(len(f.layers) / 8)
	if a == noAdvice && len(p.world.Runners) > 1 && state.on != 0 {
		// A rival's plate has shut the way. They may take that back, so the runner keeps off it.
		a, beyond = f.advise(at, e, state.withoutRivals(p.actor)), f.beyond+lost/2
	}
	if a == noAdvice {
		if a = g.lenient.advise(at, e, state); a == noAdvice {
			return 2*lost + cost(cellsApart(c, g.cell(g.goals[0])))*p.style.pace, stay
		}
		return lost + a.cost(), a.heading()
	}
	// Within a spot, and for the next few ticks, what counts is motion along the heading.
	const lookAhead = 5
	h := a.heading()
	offset := r.Feet().Sub(c.Origin()).Sub(domain.Vec{X: domain.TileSize / 2, Y: domain.TileSize})
	gain := cost(h.across()) * cost(offset.X+lookAhead*r.VX+p.headStart()) * p.style.pace
	upright := cost(h.down()) * cost(offset.Y+lookAhead*r.VY) * fallCost
	if h.across() != 0 {
		upright /= 4
	}
	return beyond + a.cost() - (gain+upright)/cost(domain.TileSize) + p.pursuit(), h
}

// headStart is about how far momentum will put the runner ahead of one who has none.
func (p *planner) headStart() domain.Fixed {
	const lasts = 12 // ticks
	r := p.runner()
	if r.Momentum == 0 {
		return 0
	}
	return lasts * domain.Fixed(sign(r.Momentum)) * max(abs(r.Momentum)-p.world.Tuning().RunSpeed, 0)
}

// chaserGap is how far behind the runner a chaser's wall is, and how far behind it starts.
func (p *planner) chaserGap() (gap, lead domain.Fixed) {
	r := p.runner()
	f := p.world.Course().ChaserOf(r.Chase)
	return f.Along(r.Box().Centre()) - r.Chase.Front, domain.Fixed(f.Lead) * domain.TileSize
}

// pursuit is the price of the ground that a chaser has gained.
func (p *planner) pursuit() cost {
	if !p.runner().Chase.On {
		return 0
	}
	gap, lead := p.chaserGap()
	return cost(max(lead-gap, 0)) * p.style.pace / cost(domain.TileSize)
}

// foothold reports whether a search can safely go on from where the runner is: on
// the ground, on a rope, in an updraft, or just fired by a launcher.
func (p *planner) foothold() bool {
	r := p.runner()
	if r.Grounded() {
		return true
	}
	near := p.guide.under(r).features
	return near&inUpdraft != 0 || r.Roped() && r.Taut(p.world.Tuning()) ||
		near&nearFlight != 0 && p.world.Tick < r.LockEnd && r.RiseForced
}

func (p *planner) place() place { return placeOf(p.guide.id(footCell(p.runner())), p.world.Flipped) }

// energy guesses how far the runner can go from here without touching anything.
func (p *planner) energy() energy {
	w, r := p.world, p.runner()
	e := p.style.leap
	if !r.Grounded() && !r.Roped() && w.Tick >= r.CoyoteEnd {
		e = p.airEnergy() * p.style.leap / fullLeap
	}
	return min(e+energy(r.Inventory.Bombs)*16, maxEnergy)
}

// rise is about how much higher the runner will go.
func (p *planner) rise() (rise domain.Fixed) {
	w, r := p.world, p.runner()
	if r.VY >= 0 {
		return 0
	}
	rise = r.VY * r.VY / (2*w.Tuning().Gravity + 1)
	if w.Tick < r.DashEnd {
		rise /= 4
	} else if r.JumpHeld || r.RiseForced {
		rise += r.RiseSpeed * domain.Fixed(w.Left(r.RiseEnd))
	}
	return rise
}

func (p *planner) airEnergy() energy {
	w, r, t := p.world, p.runner(), p.world.Tuning()
	e := 2 + energy(2*p.rise()/domain.TileSize) + energy(w.Left(r.DashEnd))*3/4
	e += energy(max(abs(r.VX)-t.RunSpeed, 0) / domain.Pixel)
	if !r.DashSpent {
		e += dashLeap
	}
	return e
}

// worthInHand is the worth of what the runner holds and has ready, in time that it
// will probably save.
func (p *planner) worthInHand() cost {
	w, r, t := p.world, p.runner(), p.world.Tuning()
	const dashWorth, bombWorth, hasteWorth = 5 * perTick, 12 * perTick, 2 // the last for each tick
	worth := cost(r.Inventory.Bombs)*bombWorth + cost(w.Left(r.HasteEnd))*hasteWorth +
		cost(r.Inventory.Hastes)*cost(t.HasteTicks)*hasteWorth*9/10 + cost(w.Left(r.ShieldEnd))/2
	worth += dashWorth * cost(t.DashCooldown-w.Left(r.DashCooldownEnd)) / cost(t.DashCooldown)
	if !r.DashSpent {
		worth += perTick
	}
	return worth + stepWorth*cost(p.stepsMade())
}
