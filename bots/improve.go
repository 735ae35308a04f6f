package bots

import (
	"math"

	"github.com/ghostline-game/ghostline/domain"
)

// pass is one attempt to beat the best route.
type pass struct {
	share      int64 // percent of the effort; 0 for a narrow beam, which measures what width costs
	routeGuide bool  // follow the best route's route guide rather than the guide
	keep       int   // percent of the best route to start from
	stride     domain.Tick
	leap       energy // more or less than the style's own
	// strict searches with the full dislike of tricks, by which routes are judged.
	// Other passes are lenient, or they could not get past a trick that is needed.
	strict bool
}

// passes are a style's attempts, in order. A beam is greedy, so several unlike
// ones find more than a single wide one does. A bolder leap finds the skips that
// the guide would rule out, and a meeker one avoids those that it wrongly trusts.
func (s *style) passes() []pass {
	if s.human {
		return []pass{{}, {routeGuide: true}, {share: 30, strict: true}, {share: 25}, {share: 15, routeGuide: true}, {share: 20, routeGuide: true, strict: true}}
	}
	if !s.inventive {
		return []pass{{}, {routeGuide: true}, {share: 35}, {share: 15, leap: 6}, {share: 12, routeGuide: true}, {share: 20, stride: 3}, {share: 12, routeGuide: true}}
	}
	return []pass{
		{share: 7}, {share: 6, leap: 6}, {share: 4, leap: -6}, {share: 10, stride: 3},
		{share: 7, routeGuide: true}, {share: 10, routeGuide: true, stride: 3}, {share: 10, routeGuide: true, stride: 2},
		{share: 7, keep: 15, routeGuide: true, stride: 3}, {share: 7, keep: 30, routeGuide: true, stride: 2},
		{share: 5, keep: 45, routeGuide: true, stride: 3}, {share: 5, keep: 60, routeGuide: true, stride: 2},
		{share: 3, keep: 75, routeGuide: true, stride: 3}, {share: 2, keep: 88, stride: 2},
	}
}

const (
	narrowBeam = 12
	// strictness is how many times more a trick costs when routes are judged.
	strictness = 4
	// A route longer than ordinaryTicks gets effort in proportion.
	ordinaryTicks = 4000
	polishShare   = 10 // percent
)

// improve spends a style's effort on making the best route faster.
func (s *solver) improve(own style) {
	guide := s.guide
	s.style, s.bestPrice = own, math.MaxInt32
	s.consider(s.best)
	effort := s.effort()
	budget := max(effort, s.meter.spent+effort/2)
	s.progress.Budget = budget + effort*polishShare/100*int64(bit(!own.human && !own.inventive, 0))
	misled := false // the guide does clearly worse than the route guide
	var guided cost // the price of the narrow beam's route by the guide
	for _, next := range own.passes() {
		next.routeGuide = next.routeGuide || misled && !own.inventive
		for again := true; again && s.meter.before(budget); {
			before, price := s.bestPrice, cost(math.MaxInt32)
			r, finishes := s.attempt(next, effort, budget)
			if s.style, s.guide, s.routeGuide = own, guide, nil; finishes {
				price = s.consider(r)
			}
			if next == (pass{}) {
				guided = price
			}
			// A route guide strays only a little from its route, so a wandering route takes several.
			again = next.routeGuide && s.bestPrice < before-before/32
		}
		if next.share == 0 {
			misled = s.bestPrice < guided-guided/10
		}
	}
}

// effort is the steps that the style spends on a route as long as the best.
func (s *solver) effort() int64 {
	return s.style.effort * int64(max(s.progress.Best-s.root.Tick, ordinaryTicks)) / ordinaryTicks
}

// polish makes racer's last attempt, given the solver as it was after racer's other passes.
// It follows the best route with finer timing and hardly minds changes of input, of which
// ropes and wisps need many. Its steps are on top of the effort, which such levels use up.
func (s *solver) polish(racer solver) {
	own := s.style
	s.style = Racer.style()
	s.style.penalties.change = 1
	effort := racer.effort()
	s.progress.Budget = s.meter.spent + effort*polishShare/100*3/2
	r, finishes := racer.attempt(pass{share: polishShare, routeGuide: true, stride: 3}, effort, s.progress.Budget)
	if s.style, s.routeGuide = own, nil; finishes {
		s.style.penalties.change, s.bestPrice = 1, math.MaxInt32
		s.consider(s.best)
		s.consider(r)
	}
}

func (s *solver) attempt(next pass, effort, budget int64) (route, bool) {
	steps, from := effort*next.share/100, s.best[:len(s.best)*next.keep/100]
	width := steps * 100 / (s.stepsPerWidth*int64(100-next.keep) + 1)
	if next.share == 0 {
		steps = effort / 6
	}
	if next.stride != 0 {
		// Each move costs about as much as 3 ticks, besides its own.
		width = width * int64(next.stride*(s.style.stride+3)) / int64(s.style.stride*(next.stride+3))
		s.style.stride, s.style.thorough = next.stride, s.style.inventive && next.stride == 3
	}
	if next.strict {
		s.style.penalties.trick *= strictness
	}
	if next.leap != 0 || next.strict {
		s.style.leap += next.leap
		s.prepare()
	}
	if next.routeGuide {
		s.routeGuide = s.newRouteGuide(s.best)
	}
	limit := min(s.meter.spent+2*steps, budget)
	width, s.swept = min(max(width, narrowBeam), s.style.widest), 0
	r, end := s.runBeams(from, int(width), domain.MaxTicks, limit)
	if next.stride == 0 && (end.finishes || s.stepsPerWidth == 0) {
		s.stepsPerWidth = s.swept / width
	}
	if !end.finishes && !s.meter.finished {
		// What the beam gained before its time ran out may still make this the best route.
		r, end = s.explore(r, request{target: toGoal, limit: s.meter.spent + effort/20, timeDiscount: usualDiscount})
	}
	return r, end.finishes
}

// consider keeps a route if it is the best so far, and returns its price.
func (s *solver) consider(r route) cost {
	s.style.penalties.trick *= strictness
	t := s.play(r, nil)
	s.style.penalties.trick /= strictness
	if s.style.inventive {
		t.penalty = 0 // only the clock counts
	}
	price := s.price(&t)
	s.finishers = append(s.finishers, pricedRoute{r, price})
	if price < s.bestPrice {
		s.best, s.bestPrice, s.progress.Best = r, price, s.runner().FinishedAt
	}
	return price
}
