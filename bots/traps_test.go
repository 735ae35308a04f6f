package bots_test

import (
	"context"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
)

// wanderer plays at random, and keeps a state for each new place that it gets to.
type wanderer struct {
	*domain.World
	dice   domain.Generator
	seen   map[whereabouts]bool
	states []*domain.State
}

type whereabouts struct {
	cell              domain.Cell
	keys              int16
	flipped, grounded bool
}

func newWanderer(w *domain.World) *wanderer {
	r := &wanderer{World: w.Clone(), seen: map[whereabouts]bool{}}
	r.note()
	return r
}

func (w *wanderer) note() {
	r := &w.Runners[0]
	if at := (whereabouts{r.Feet().Cell(), r.Inventory.Keys, w.Flipped, r.Grounded()}); !w.seen[at] && r.Active() {
		state := new(domain.State)
		state.CopyFrom(&w.State)
		w.seen[at], w.states = true, append(w.states, state)
	}
}

// stray makes a few moves from a state, and reports whether they end in a death or at the goal.
func (w *wanderer) stray(from *domain.State) bool {
	w.CopyFrom(from)
	axis := func() domain.Axis { return domain.Axis(w.dice.Below(3)-1) * domain.FullTilt }
	for range 1 + w.dice.Below(5) {
		commands := []domain.Command{
			{Tick: w.Tick, Kind: domain.Move, X: axis(), Y: axis()},
			{Tick: w.Tick, Kind: domain.Jump, Arg: domain.Press + domain.Arg(w.dice.Below(2))},
			{Tick: w.Tick, Kind: domain.Attack + domain.Kind(w.dice.Below(2))*(domain.Interact-domain.Attack)},
			{Tick: w.Tick, Kind: domain.UseAbility, Arg: domain.Dash},
		}[:1+w.dice.Below(4)]
		for range 3 + w.dice.Below(18) {
			if w.Step(commands); !w.Runners[0].Active() {
				return true
			}
		}
		w.note()
	}
	return false
}

// escapes reports whether a runner can still die or finish, without the respawn command.
func escapes(ctx context.Context, w *domain.World) bool {
	local := newWanderer(w)
	for try := range 2000 {
		if local.stray(local.states[len(local.states)-1-try*7%min(len(local.states), 1+try%16*try)]) {
			return true
		}
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	return bots.Solve(ctx, w, bots.Racer, bots.Options{FirstRoute: true, Progress: func(p bots.Progress) {
		if p.Steps > 10_000_000 {
			stop()
		}
	}}).Finished
}

// findTrap spreads out from a bot's route. Wherever the runner gets to stand,
// it waits for crumbling blocks to come back, and then looks for a way out.
func findTrap(t *testing.T, course *domain.Course) (at domain.Cell, found bool) {
	w, route := newWanderer(start(course, 1)), mustSolve(t, course, bots.Racer, firstRoute)
	for script := domain.NewScript(route.Commands); w.Tick < route.Ticks; w.note() {
		w.Advance(script)
	}
	for i := 0; i < len(w.states); i++ {
		for range 4 {
			w.stray(w.states[i])
		}
	}
	r := &w.Runners[0]
	for _, state := range w.states {
		if w.CopyFrom(state); !r.Grounded() {
			continue
		}
		rest := []domain.Command{{Tick: w.Tick, Kind: domain.Move}}
		for end := w.Tick + 240; w.Tick < end && r.Active(); {
			w.Step(rest)
		}
		if r.Active() && !escapes(t.Context(), w.World) {
			return r.Box().Centre().Cell(), true
		}
	}
	return at, false
}

func TestNoBuiltInLevelSealsARunnerInAlive(t *testing.T) {
	t.Parallel()
	for _, course := range folder(t, "../assets/levels") {
		if at, found := findTrap(t, course); found {
			t.Errorf("%s has a trap at %v", course.Level().Name, at)
		}
	}
}

func TestTheSearchForTrapsFindsAPitUnderCrumblingBlocks(t *testing.T) {
	at, found := findTrap(t, drawn(t, ".........", ".S.....G.", "#%%%#####", "#...#####", "#...#####", "#########"))
	if !found || at.Row != 4 {
		t.Errorf("found is %v, at %v", found, at)
	}
}
