package bots

import "github.com/ghostline-game/ghostline/domain"

// lost is added to the estimate wherever the guide knows no way to the goal.
const lost = maxCost

// estimate is the guide's cost from the planner's world to the goal, and the
// heading that it advises.
func (p *planner) estimate(f *field) (cost, heading) {
	r, g := p.runner(), p.guide
	c := footCell(r)
	at, e := p.place(), p.energy()
	var a advice
	var beyond cost
	if p.routeGuide != nil {
		p.meter.spend(1)
		a = p.routeGuide.advise(p.routeKey(f))
	} else {
		a, beyond = f.advise(at, e), f.beyond
	}
	if a == noAdvice {
		if a = g.lenient.advise(at, e); a == noAdvice {
			return 2*lost + cost(cellsApart(c, g.cell(g.goals[0])))*p.style.pace, stay
		}
		return lost + a.cost(), a.heading()
	}
	// Within a spot, and for the next few ticks, what counts is motion along the heading.
	const lookAhead = 5
	h := a.heading()
	offset := r.Feet().Sub(c.Origin()).Sub(domain.Vec{X: domain.TileSize / 2, Y: domain.TileSize})
	gain := cost(h.across()) * cost(offset.X+lookAhead*r.VX) * p.style.pace
	upright := cost(h.down()) * cost(offset.Y+lookAhead*r.VY) * fallCost
	if h.across() != 0 {
		upright /= 4
	}
	return beyond + a.cost() - (gain+upright)/cost(domain.TileSize), h
}

func (p *planner) place() place { return placeOf(p.guide.id(footCell(p.runner())), p.world.Flipped) }

// energy guesses how far the runner can go from here without touching anything.
func (p *planner) energy() energy {
	w, r := p.world, p.runner()
	e := p.style.leap
	if !r.Grounded() && w.Tick >= r.CoyoteEnd {
		e = p.airEnergy() * p.style.leap / fullLeap
	}
	return min(e+energy(r.Inventory.Bombs)*16, maxEnergy)
}

func (p *planner) airEnergy() energy {
	w, r, t := p.world, p.runner(), p.world.Tuning()
	var rise domain.Fixed
	if r.VY < 0 {
		rise = r.VY * r.VY / (2*t.Gravity + 1)
		if w.Tick < r.DashEnd {
			rise /= 4
		} else if r.JumpHeld || r.RiseForced {
			rise += r.RiseSpeed * domain.Fixed(w.Left(r.RiseEnd))
		}
	}
	e := 2 + energy(2*rise/domain.TileSize) + energy(w.Left(r.DashEnd))*3/4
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
	return worth
}
