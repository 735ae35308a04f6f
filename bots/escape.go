package bots

import "slices"

// Bounds on the searches from one state, in steps.
const (
	glanceBudget = 4_000
	briefBudget  = 100_000
	wanderBudget = 400_000
	fineBudget   = 2_500_000
	guidedBudget = 1_000_000
	farBudget    = 12_000_000
)

func (in *inspector) lookForTrap(s *saved) {
	t := in.restore(s)
	key := in.situation(&t)
	if in.reported(Trap) {
		return
	}
	if area, out := in.escape(s, in.safe, true, guidedBudget); out {
		in.safe[key] = true
	} else {
		in.report(s, Trap, area)
	}
}

// lookForLoop leaves out a checkpoint from which a runner cannot even die, which is a trap.
func (in *inspector) lookForLoop(s *saved) {
	if in.restore(s); in.reported(DeathLoop) {
		return
	}
	area, out := in.escape(s, in.winning, false, farBudget)
	if out {
		return
	}
	if _, dies := in.escape(s, nil, true, guidedBudget); dies {
		in.report(s, DeathLoop, area)
	}
}

// reported reports whether the runner is within a problem that is known already.
func (in *inspector) reported(kind ProblemKind) bool {
	return slices.ContainsFunc(in.Found, func(p Problem) bool { return p.Kind == kind && p.Area.Contains(footCell(in.runner())) })
}

// report adds a problem, or widens the one that it leads into.
func (in *inspector) report(s *saved, kind ProblemKind, area Area) {
	if in.meter.finished {
		return
	}
	in.restore(s)
	found := Problem{kind, footCell(in.runner()), area}
	if i := slices.IndexFunc(in.Found, func(p Problem) bool { return p.Kind == kind && area.Contains(p.At) }); i >= 0 {
		in.Found[i].Area = area
	} else {
		in.Found = append(in.Found, found)
	}
}

// escape searches from a state for the goal, for a foothold that is known to be good
// and, if that will do, for a death. It looks nearby and along the guide, briefly and then at
// length, then nearby with finer timing, and last, if the place is too large to cover, far along
// the guide. If all fail it returns where it has been.
func (in *inspector) escape(s *saved, good map[digest]bool, orDeath bool, guided int64) (area Area, out bool) {
	visit := func(o outcome, t *routeNotes, _ int32) bool {
		if area.level != nil && o == moved {
			area.add(footCell(in.runner()))
			area.add(above(footCell(in.runner())))
		}
		return o == finished || o == died && orDeath || o == moved && good[in.situation(t)]
	}
	var v wanderer
	wander := func(fine bool, steps int64) bool {
		v = wanderer{planner: in.planner, fine: fine}
		t := in.restore(s)
		v.add(&t, 0)
		return visit(moved, &t, 0) || v.wander(steps, steps, visit)
	}
	if wander(false, glanceBudget) || in.follow(s, good, briefBudget) || wander(false, wanderBudget) || in.follow(s, good, guided) {
		return area, true
	}
	area = newArea(in.guide.level)
	return area, wander(true, fineBudget) || wander(false, 4*wanderBudget) || len(v.first) > 0 && guided < farBudget && in.follow(s, good, farBudget)
}

// follow reports whether the guide leads from a state to the goal, or to a good foothold.
func (in *inspector) follow(s *saved, good map[digest]bool, steps int64) bool {
	in.root.CopyFrom(&s.state)
	r, end := in.explore(nil, request{target: toGoal, limit: in.meter.spent + steps, timeDiscount: usualDiscount,
		enough: func(t *routeNotes) bool { return in.runner().Active() && good[in.situation(t)] }})
	for t := in.rewind(); end.finishes && len(r) > 0; r = r[1:] {
		in.noteWinning(&t)
		in.perform(r[0], &t, nil)
	}
	return !end.stuck
}
