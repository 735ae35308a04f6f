package bots

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// flightLink is a step to a spot on a flight. That is a way through the air that a launcher
// or a slope gives, and that is longer than energy can measure. The guide learns of them by rehearsal.
type flightLink struct {
	from    spotID
	cost    cost
	heading heading
}

// Bounds on rehearsals.
const (
	rehearsalTicks = 360
	rehearsalSteps = 1_000_000 // for all of a level's
)

// afterFlight is the energy that is left anywhere on a flight, which is the dash.
func (t *terrain) afterFlight() energy { return (dashLeap + 1) * t.style.leap / fullLeap }

// addFlights rehearses being fired by each launcher, and running down each hill.
func (t *terrain) addFlights(tuning *domain.Tuning, m *meter) {
	var fresh, w *domain.World
	limit := m.spent + rehearsalSteps
	rehearse := func(c domain.Cell, side int8, fired bool) {
		if !t.level.Contains(c) || t.spots[t.id(c)].features&walled != 0 || m.spent > limit || m.finished {
			return
		}
		if w == nil {
			fresh, t.flights = domain.NewWorld(t.course, *tuning, t.level.Seed, 1), map[spotID][]flightLink{}
			w = fresh.Clone()
		}
		w.CopyFrom(&fresh.State)
		r, at := &w.Runners[0], c.Box()
		r.Body = domain.Body{X: at.Centre().X - domain.RunnerWidth/2, Y: at.Bottom - domain.RunnerHeight}
		r.Footing, r.StickX = domain.InAir, domain.Axis(side)*domain.FullTilt
		t.rehearse(w, fired)
		m.spend(3 * int64(w.Tick))
	}
	for _, f := range t.level.Fixtures {
		for side := int8(-1); side <= 1 && f.Kind == domain.Launcher; side++ {
			c := f.At
			if t.spots[t.id(c)].features&walled != 0 {
				c = below(c)
			}
			rehearse(c, side, true)
		}
	}
	for i, tile := range t.level.Tiles {
		if slope, is := tiles.Slope(tile); is {
			c, downhill := domain.Cell{Col: i % t.level.Width, Row: i / t.level.Width}, sign(int(slope.Grade))
			if !tiles.Sloped(t.tile(c, -int(downhill), -1)) && !tiles.Sloped(t.tile(c, -int(downhill), 0)) {
				rehearse(above(c), downhill, false)
			}
		}
	}
}

// rehearse notes where a runner flies who holds the stick, and who jumps wherever
// they leave the ground with momentum.
func (t *terrain) rehearse(w *domain.World, fired bool) {
	r := &w.Runners[0]
	from, flying := footCell(r), fired
	for w.Tick < rehearsalTicks && r.Active() {
		var commands []domain.Command
		if !flying && !r.Grounded() && r.Momentum != 0 {
			commands, flying = []domain.Command{{Tick: w.Tick, Kind: domain.Jump, Arg: domain.Press}}, true
		}
		launcher := r.Launcher
		w.Step(commands)
		if flying && r.Active() {
			t.addFlight(from, footCell(r))
		}
		if r.Grounded() && w.Tick > 8 && (fired || r.Momentum == 0 && r.Grade == 0) || w.Tick > 1 && r.Launcher != 0 && r.Launcher != launcher {
			return
		}
		if r.Grounded() && !fired {
			from, flying = footCell(r), false
		}
	}
}

func (t *terrain) addFlight(from, to domain.Cell) {
	by, id := flightLink{t.id(from), t.travel(to.Col-from.Col, to.Row-from.Row), headingFrom(from, to)}, t.id(to)
	if !slices.Contains(t.flights[id], by) {
		t.flights[id] = append(t.flights[id], by)
		t.spots[id].features |= onFlight
		t.around(to, 2, 2, 2, mark(nearFlight))
	}
}

// flying reports whether the runner may be on a flight.
func (p *planner) flying() bool {
	r := p.runner()
	if p.guide.flights == nil || r.Grounded() || r.Roped() || !r.Active() || p.world.Tick < r.DashEnd {
		return false
	}
	return r.Momentum != 0 || p.guide.under(r).features&nearFlight != 0 && (r.LaunchSpeed > 0 || abs(r.VX) > p.world.Tuning().RunSpeed)
}

// coast is the best advice for a runner in flight, by way of the places that they
// will pass if they keep on. It only sketches the arc, since stepping it for each estimate would cost too much.
func (p *planner) coast(f *field, state wires) advice {
	const stride, strides = 4, 16
	w, r, t, g := p.world, p.runner(), p.world.Tuning(), p.guide
	left, drag := energy(0), t.AirControl.Of(t.OverspeedDecay)
	if !r.DashSpent {
		left = g.afterFlight()
	}
	if r.Momentum != 0 {
		drag = t.MomentumFade
	}
	best, from := noAdvice, footCell(r)
	at, speed, fall := r.Feet().Sub(domain.Vec{Y: 1}), abs(r.VX), r.VY
	for n := range domain.Tick(stride * strides) {
		if w.Tick+n >= r.RiseEnd {
			fall = min(fall+t.Gravity, t.FallSpeed)
		}
		speed = max(speed-drag, min(speed, t.RunSpeed))
		at = at.Add(domain.Vec{X: domain.Fixed(sign(r.VX)) * speed, Y: fall})
		c := at.Cell()
		here := placeOf(g.id(c), w.Flipped)
		if f.layers[0].barred(here) || g.spots[here.spot()].delay > 0 {
			break
		}
		if n%stride < stride-1 {
			continue
		}
		p.meter.spent += int64(n / stride % 2)
		if a := f.advise(here, left, state); a != noAdvice {
			best = min(best, adviceOf(a.cost()+g.travel(c.Col-from.Col, c.Row-from.Row), headingFrom(from, c)))
		}
	}
	return best
}
