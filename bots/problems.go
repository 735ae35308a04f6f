package bots

import (
	"cmp"
	"context"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// ProblemKind is a way in which a runner can be left unable to finish.
type ProblemKind string

// The kinds of problem.
const (
	// Trap is a reached state from which a bounded search finds neither the goal nor
	// a death, without the respawn command.
	Trap ProblemKind = "trap"
	// DeathLoop is a reached checkpoint from which such a search finds deaths, which
	// all lead back to it, and not the goal.
	DeathLoop ProblemKind = "death-loop"
)

// Meaning says what the problem is, to a level's maker.
func (k ProblemKind) Meaning() string {
	if k == Trap {
		return "a runner there can neither finish nor die"
	}
	return "a runner who returns there can only die again"
}

// Problem is a place where a runner can be left unable to finish.
type Problem struct {
	Kind ProblemKind
	At   domain.Cell // of the runner's feet
	Area Area        // where they can go from there
}

// Problems is what a look for them found.
type Problems struct {
	Found []Problem // from left to right
	// Partial is set if the level was too large, or had too many problems, to look everywhere.
	Partial bool
}

// Bounds on a look for problems, in steps.
const (
	floodBudget  = 40_000_000 // to find where a runner can get to
	detailBudget = 6_000_000  // of which, with other items and timing
	escapeBudget = 60_000_000 // to find the ways out of all those places
	maxProblems  = 20
)

// inspector looks for problems. It floods the level with runners, lets each come to
// rest, and then looks for a way out from there.
//
// A runner who moves can come to rest where they stand. So one who reaches a place
// from which the resting runner got out can get out too, and nearly every search ends
// after a move or two.
type inspector struct {
	*planner
	rests, respawns []*saved // labelled with the tick at which they leave the given run
	// States by situation: those that lead to the goal, and to the goal or a death.
	winning, safe map[digest]bool
	Problems
}

// FindProblems looks for traps and death loops on a solo world's level, given commands
// that finish it. If the context ends, it promptly returns those found so far.
func FindProblems(ctx context.Context, w *domain.World, finish []domain.Command, ticks domain.Tick) Problems {
	in := inspector{winning: map[digest]bool{}, safe: map[digest]bool{}}
	in.planner = newPlanner(w, 0, Racer.style(), glanceEvery, func() bool { return ctx.Err() == nil })
	in.prepare()
	in.flood(finish, ticks)
	limit := in.meter.spent + escapeBudget
	examine := func(states []*saved, look func(*saved)) {
		// Those nearest to the goal come first, and vouch for those behind.
		slices.SortStableFunc(states, func(a, b *saved) int { return cmp.Compare(b.node, a.node) })
		for _, s := range states {
			if !in.meter.before(limit) || len(in.Found) >= maxProblems {
				in.Partial = true
				return
			}
			look(s)
		}
	}
	examine(in.rests, in.lookForTrap)
	examine(in.respawns, in.lookForLoop)
	slices.SortFunc(in.Found, func(a, b Problem) int { return cmp.Or(a.At.Col-b.At.Col, a.At.Row-b.At.Row) })
	return in.Problems
}

// flood collects the states in which a runner can come to rest or respawn, spreading
// from all along a finishing run.
func (in *inspector) flood(finish []domain.Command, ticks domain.Tick) {
	flood := wanderer{planner: in.planner}
	var rested, returned counter
	var here saved
	visit := func(o outcome, t *routeNotes, label int32) bool {
		if o != moved {
			return false
		}
		in.save(&here, *t, label)
		if r := in.runner(); r.Checkpoint != domain.NoPiece && returned.add(in.savedKey(t)) == 0 {
			in.respawns = append(in.respawns, in.keep(in.respawn(*t), label))
		}
		if t := in.restore(&here); in.runner().Grounded() && in.settle(&t) && rested.add(in.situation(&t)) == 0 {
			in.rests = append(in.rests, in.keep(t, label))
			flood.add(&t, label)
		}
		in.restore(&here)
		return false
	}
	script := domain.NewScript(finish)
	for t := in.rewind(); in.world.Tick < ticks && !in.world.Finished() && !in.meter.finished; in.advance(script, &t) {
		if in.noteWinning(&t); in.runner().Active() && flood.add(&t, int32(in.world.Tick)) {
			visit(moved, &t, int32(in.world.Tick))
		}
	}
	flood.wander(floodBudget, detailBudget, visit)
	in.Partial = len(flood.first) > 0 || in.meter.finished
}

func (in *inspector) keep(t routeNotes, label int32) *saved {
	s := new(saved)
	in.save(s, t, label)
	return s
}

func (in *inspector) noteWinning(t *routeNotes) {
	if in.runner().Grounded() {
		in.winning[in.situation(t)] = true
	}
}

// savedKey sums up what a respawn would bring back.
func (in *inspector) savedKey(t *routeNotes) digest {
	r := in.runner()
	return digest(r.Checkpoint).with(t.field.id).with(int(in.world.LiveWires())).with(int(r.SavedInventory.Keys)).with(int(r.SavedInventory.Bombs)).
		with(bit(in.world.Flipped != r.Pulled, 0) | bit(r.SavedShield > 0, 1) | bit(r.SavedHaste > 0, 2) | bit(r.SavedInventory.Hastes > 0, 3))
}

// settle lets go of the controls until the runner stands still and nothing is running
// out. It reports false if they die or finish first. Items are taken away, as a player
// may waste them.
func (in *inspector) settle(t *routeNotes) bool {
	w, r := in.world, in.runner()
	longest := in.runningOut() + 10*domain.TicksPerSecond
	r.Inventory.Bombs, r.Inventory.Hastes = 0, 0
	for end := w.Tick + longest; in.perform(move{ticks: 8}, t, nil) == moved; {
		if w.Tick >= end || r.Grounded() && r.VX == 0 && len(w.Timers) == 0 && in.runningOut() == 0 {
			return true
		}
	}
	return false
}

// runningOut is the most time left of the runner's effects and the wires' timers.
func (p *planner) runningOut() domain.Tick {
	longest := p.world.Left(max(p.runner().HasteEnd, p.runner().ShieldEnd))
	for i := range p.world.Circuits {
		left, _ := p.world.Countdown(domain.Wire(i + 1))
		longest = max(longest, left)
	}
	return longest
}

// respawn returns the runner to their checkpoint, as if they had not died before.
func (in *inspector) respawn(t routeNotes) routeNotes {
	script := domain.NewScript([]domain.Command{{Tick: in.world.Tick, Kind: domain.UseAbility, Arg: domain.Respawn}})
	deaths := in.runner().Deaths
	for in.advance(script, &t); in.runner().Dead(); {
		in.advance(script, &t)
	}
	in.runner().Deaths = deaths
	return t
}
