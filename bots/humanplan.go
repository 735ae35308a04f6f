package bots

import (
	"cmp"
	"context"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// HumanPlan is the way through a level that the human model means to take at one
// skill. Finding it is the costly part, and any number of runs can share it. It
// and its Humans must be used by one goroutine at a time.
type HumanPlan struct {
	skill      Skill
	start      *domain.World
	actor      domain.Actor
	guide      *guide
	routeGuide routeGuide
	line       *line
	// patience is how long a runner may get nowhere before they start again.
	patience domain.Tick
}

// humanRouteBudget is the steps in which a route within a hand's limits must be found.
const humanRouteBudget = 30_000_000

// PlanHuman plans a run from a world's present state, and leaves the world as it is.
// The runner must not have finished. The plan is nil unless the search, whose result
// is also returned, found a route and ran to its end.
func PlanHuman(ctx context.Context, w *domain.World, skill Skill, options Options) (*HumanPlan, Result) {
	plan, result := planHuman(ctx, w, skill, skill.style(), options)
	// A search can miss a narrow leap by chance, and a way that a lesser player finds is open to a better one.
	if lesser := skill - 1; plan == nil && lesser >= Newcomer && !result.Impossible && !result.Interrupted {
		spent := result.Steps
		plan, result = planHuman(ctx, w, skill, lesser.style(), options)
		result.Steps += spent
	}
	return plan, result
}

func planHuman(ctx context.Context, w *domain.World, skill Skill, st style, options Options) (*HumanPlan, Result) {
	s := solver{progress: Progress{Budget: humanRouteBudget}}
	result := s.run(ctx, w, st, options)
	if !result.Finished || result.Interrupted {
		return nil, result
	}
	// The guide works things out when first asked. On a meter of its own, that does not
	// come out of a run's budgets, so one run does not depend on those before it.
	s.guide.meter = &meter{next: never}
	base := HumanPlan{skill: skill, start: w.Clone(), actor: options.Actor, guide: s.guide}
	for _, platform := range w.Course().Platforms() {
		base.patience = max(base.patience, platform.Period())
	}
	base.patience = 2*base.patience + 20*domain.TicksPerSecond

	// The quickest route may hang on one lucky tick, so the best few are tried in practice.
	const practised = 4
	slices.SortStableFunc(s.finishers, func(a, b pricedRoute) int { return cmp.Compare(a.price, b.price) })
	routes := slices.CompactFunc(s.finishers, func(a, b pricedRoute) bool { return a.price == b.price })
	var best *HumanPlan
	least := int64(never)
	for _, r := range routes[:min(len(routes), practised)] {
		plan := base
		plan.routeGuide = s.newRouteGuide(r.route)
		s.routeGuide = plan.routeGuide
		plan.line = s.newLine(r.route)
		// The price speaks for the skill's tastes, and practice for what the route costs beyond it.
		beaten := domain.Tick(min((least-int64(r.price))/int64(perTick)+1, int64(4*domain.MaxTicks)))
		if price := int64(r.price) + int64(perTick)*int64(plan.practise(ctx, st.effort/3/practised, beaten)); price < least {
			best, least = &plan, price
		}
	}
	if result.Interrupted = ctx.Err() != nil; result.Interrupted {
		return nil, result
	}
	return best, result
}

// practise returns the mean time by which some runs fall behind the plan. It breaks off once that is
// bound to reach the time at which the plan is beaten, since on a long level one run costs more than the search.
func (plan *HumanPlan) practise(ctx context.Context, steps int64, beaten domain.Tick) domain.Tick {
	const most, giveUpAt, firstSeed = 8, 6, 1 << 63
	var runs, behind domain.Tick
	for ; runs < most && steps > 0; runs++ {
		run := plan.run(ctx, firstSeed+uint64(runs), 0, giveUpAt, func(h *Human) bool {
			last := h.meter.spent >= steps || runs == most-1
			return last && (behind+h.now+plan.line.timeLeft(h.furthest)*3/4-plan.ideal())/(runs+1) >= beaten
		})
		steps -= run.Steps
		if run.brokenOff {
			return beaten
		}
		if behind += run.Ticks - plan.ideal(); !run.Finished {
			behind += 2 * plan.line.end()
		}
	}
	return behind / runs
}

// ideal is the world's tick at the goal, if the plan is played without error.
func (plan *HumanPlan) ideal() domain.Tick { return plan.start.Tick + plan.line.end() }

// never is more steps than anything takes.
const never = 1 << 62

// HumanRun is one attempt of the human model at a level.
type HumanRun struct {
	Finished bool
	// Ticks is the world's tick at the goal, or when the model gave up.
	Ticks    domain.Tick
	Commands []domain.Command
	// Deaths are where the runner died, or was stuck and chose to respawn.
	Deaths []domain.Cell
	// Closest is where they stood with the least of the way left.
	Closest domain.Cell
	// Steps is the work done, which is the same on every machine.
	Steps int64

	brokenOff bool
}

// The deaths at which the model gives up a run, and one of a sample.
const maxHumanDeaths, sampleDeaths = 100, 25

// Run plays the plan from the state that it was made for. Each seed gives another
// run. If the context ends, it promptly returns the run so far.
func (plan *HumanPlan) Run(ctx context.Context, seed uint64) HumanRun {
	return plan.run(ctx, seed, 0, maxHumanDeaths, nil)
}

// sample makes as many runs as some steps allow, within bounds. Each gives up at sampleDeaths.
func (plan *HumanPlan) sample(ctx context.Context, wait domain.Tick, steps int64, fewest uint64) (runs []HumanRun) {
	const most = 32
	for seed := uint64(0); seed < most && (seed < fewest || steps > 0) && ctx.Err() == nil; seed++ {
		runs = append(runs, plan.run(ctx, seed, wait, sampleDeaths, nil))
		steps -= runs[seed].Steps
	}
	return runs
}

// run starts after a wait, and gives up at a number of deaths. It is broken off if hopeless, which may be nil, says so.
func (plan *HumanPlan) run(ctx context.Context, seed uint64, wait domain.Tick, deaths int, hopeless func(*Human) bool) (run HumanRun) {
	w := plan.start.Clone()
	h := plan.NewHuman(w, plan.actor, seed)
	h.meter = meter{every: glanceEvery, carryOn: func() bool { return ctx.Err() == nil }}
	// The guide polls too, but always completes what it has begun, since later runs share it.
	*plan.guide.meter = meter{every: glanceEvery, carryOn: func() bool { h.meter.finished = ctx.Err() != nil; return true }}
	defer func() { *plan.guide.meter = meter{next: never} }()
	h.nextLook += wait
	limit := min(w.Tick+wait+domain.Tick(deaths)*plan.patience+4*plan.line.end(), domain.MaxTicks)
	r := &w.Runners[plan.actor]
	for w.Tick < limit && r.FinishedAt == 0 && len(run.Deaths) < deaths && !h.meter.finished && !run.brokenOff {
		before := len(run.Commands)
		run.Commands = h.Commands(w, run.Commands)
		for _, e := range w.Step(run.Commands[before:]) {
			if e.Kind == domain.Died && e.Actor == plan.actor {
				run.Deaths = append(run.Deaths, e.At.Cell())
			}
		}
		h.meter.spend(1)
		run.brokenOff = hopeless != nil && w.Tick%64 == 0 && hopeless(h)
	}
	run.Closest = h.closest.cell
	run.Finished, run.Ticks, run.Steps = r.FinishedAt != 0, w.Tick, h.meter.spent
	return run
}
