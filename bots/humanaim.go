package bots

import (
	"math"

	"github.com/ghostline-game/ghostline/domain"
)

const (
	// sight is how far past its next decision a Human rehearses, at the least and at the most.
	sight, farthestSight domain.Tick = 36, 90
	// A landing may be this early or late.
	early, late domain.Tick = 8, 24
	// aimRange is how far either way a change of input may be moved.
	aimRange domain.Tick = 8
	// A rehearsal's miss is in sixteenths of a tile.
	tolerated = 2 * 16
	astray    = 8 * 16
	fatal     = 24 * 16
)

// rehearse plays an intent from the planner's root to its first foothold past the
// sight, or part of the way through a long flight, and returns how far from the line
// that ends. Some commands may lead in.
func (h *Human) rehearse(in intent, leadIn []domain.Command) (miss int) {
	h.world.CopyFrom(&h.root)
	t := h.notes
	if len(leadIn) > 0 {
		h.advance(domain.NewScript(leadIn), &t)
	}
	return h.rehearseOn(in, t)
}

// landing is the tick of an intent's first foothold past the sight.
func (h *Human) landing(in *intent) domain.Tick {
	return in.footholdFrom(h.root.Tick-in.shift+sight) + in.shift
}

// rehearseOn completes a rehearsal from the planner's world.
func (h *Human) rehearseOn(in intent, t routeNotes) (miss int) {
	w, r := h.world, h.runner()
	health, goal := h.root.Runners[h.actor].Health, h.landing(&in)
	flying := goal > h.root.Tick+farthestSight+early
	toFinish, end := !flying && in.finishes && goal == in.end()+in.shift, goal+late
	if flying {
		end = h.root.Tick + farthestSight
	}
	for r.Active() && w.Tick < end && (w.Tick < goal-early || !r.Grounded() || toFinish) {
		h.follow(&in, &t)
	}
	expected := &in.points[max(min(w.Tick-in.shift, in.end()), 0)]
	switch {
	case r.FinishedAt != 0:
		return 0
	case r.Dead() && expected.health > 0:
		return fatal
	case toFinish || !flying && !r.Grounded() || w.LiveWires() != expected.wires:
		return astray
	}
	got := h.point(&t)
	miss = max(int(16*(abs(got.at.X-expected.at.X)+abs(got.at.Y-expected.at.Y))/domain.TileSize), int(min(got.left-expected.left, astray*h.style.pace)*8/h.style.pace))
	if r.Health < min(health, expected.health) {
		miss += tolerated
	}
	return min(miss, astray)
}

// carryOn keeps the intent if it will do, with better timing if that helps.
func (h *Human) carryOn() bool {
	in := h.intent
	if in.line == nil || !in.finishes && in.end()+in.shift < h.root.Tick+sight/2 {
		return false
	}
	due, more := in.due()
	// A moment later may always look a little safer, so the timing is not weighed for ever.
	if (!more || due > h.root.Tick+aimRange || in.aims >= 2) && h.rehearse(in, nil) <= tolerated {
		return true
	}
	if in.aims++; !more || in.aims > 5 {
		return false
	}
	aimed, ok := h.aim(in)
	if ok {
		h.intent = aimed
	}
	return ok
}

// aim shifts an intent to where the hand's errors will hurt least: the middle of
// the window in which its next change of input works, where a search takes the very edge.
func (h *Human) aim(in intent) (aimed intent, ok bool) {
	due, _ := in.due()
	first := max(due-aimRange, h.root.Tick)
	in.shift += first - due
	misses := h.rehearseEachTiming(in)
	reach, least := int(h.skill.spread())/8+2, math.MaxInt
	for i, miss := range misses {
		if miss > tolerated {
			continue
		}
		risk := 0
		for d := 1 - reach; d < reach; d++ {
			risk += (reach - abs(d)) * max(misses[max(0, min(i+d, len(misses)-1))]-tolerated/4, 0)
		}
		if risk += reach * reach * (i + abs(int(first-due)+i)) / 4; risk < least {
			aimed, least = in, risk
			aimed.shift += domain.Tick(i)
		}
	}
	return aimed, aimed.line != nil
}

// rehearseEachTiming gives the misses of an intent that is put off by 0 ticks, 1 tick and so on.
// They are all alike until their first change of input, so that part is played once. It is
// paid for each time, which keeps budgets a measure of the thinking that is modelled.
func (h *Human) rehearseEachTiming(in intent) (misses [2*aimRange + 1]int) {
	h.world.CopyFrom(&h.root)
	h.save(&h.shared, h.notes, 0)
	var price int64 // of the shared part
	for i := range misses {
		due, _ := in.due()
		until := min(due, h.landing(&in)-early, h.root.Tick+farthestSight)
		if h.shared.state.Tick > until {
			misses[i] = h.rehearse(in, nil)
		} else {
			t, before := h.restore(&h.shared), h.meter.spent
			for h.meter.spend(price); h.world.Tick < until && h.runner().Active(); {
				h.follow(&in, &t)
			}
			price = h.meter.spent - before
			h.save(&h.shared, t, 0)
			misses[i] = h.rehearseOn(in, t)
		}
		in.shift++
	}
	return misses
}

// follow plays one tick of an intent.
func (h *Human) follow(in *intent, t *routeNotes) { h.step(in.Commands(h.world, h.scratch[:0]), t) }

// rejoin takes up the plan again, if the runner will be standing near it and it
// works from there.
func (h *Human) rejoin() bool {
	const tried = 6
	h.world.CopyFrom(&h.root)
	here, plan := h.point(&h.notes), h.plan.line
	if !here.grounded && !h.runner().Waiting {
		return false
	}
	ticks := plan.near(here, h.style.pace)
	for _, tick := range ticks[:min(len(ticks), tried)] {
		in := intent{line: plan, actor: h.actor, next: domain.FirstAt(plan.commands, tick), shift: h.root.Tick - tick}
		there, leadIn := &plan.points[tick], []domain.Command(nil)
		if there.controls != here.controls {
			leadIn = append(leadIn, there.controls)
		}
		if here.jumpHeld && !there.jumpHeld {
			leadIn = append(leadIn, domain.Command{Kind: domain.Jump, Arg: domain.Release})
		}
		for i := range leadIn {
			leadIn[i].Tick, leadIn[i].Actor = h.root.Tick, h.actor
		}
		if due, more := in.due(); more && len(leadIn) > 0 {
			in.shift += max(h.root.Tick+handGap-due, 0)
		}
		if h.rehearse(in, leadIn) > tolerated {
			continue
		}
		if len(leadIn) > 0 {
			h.hand.change(h.now, h.root.Tick, leadIn...)
			h.world.CopyFrom(&h.root)
			for script := domain.NewScript(leadIn); h.world.Tick < h.root.Tick+handGap; {
				h.advance(script, &h.notes)
			}
			h.root.CopyFrom(&h.world.State)
		}
		h.intent, h.failures = in, 0
		h.carryOn()
		return true
	}
	return false
}

// replan searches for a way on from where the runner will be, along the plan. The first
// few failures each make the next search wider and longer.
func (h *Human) replan() {
	const span, width, steps = 72, 8, 40_000
	effort := min(h.failures, 3)
	if h.failures >= maxFailures { // it is waiting for something to change
		effort = 0
	}
	if left, _ := h.estimateAtRoot(); left >= lost || h.failures%2 == 1 {
		h.routeGuide = nil
	}
	r, end := h.runBeams(nil, width<<effort, span, h.meter.spent+steps<<effort)
	h.routeGuide = h.plan.routeGuide
	if h.failures++; !end.stuck {
		h.failures = 0
	}
	if len(r) > 0 {
		h.intent = intent{line: h.newLine(r), actor: h.actor, shift: h.root.Tick}
		if !h.dithers() {
			h.carryOn()
		}
	} else if h.world.CopyFrom(&h.root); h.runner().Grounded() {
		h.intent = intent{}
		h.letGo(h.root.Tick)
	}
}

// dithers reports whether the runner has waited long at a checkpoint. Where setting off
// a moment later always looks safer, they must in the end go without aiming.
func (h *Human) dithers() bool {
	return h.root.Runners[h.actor].Waiting && h.now > h.bestAt+2*domain.TicksPerSecond
}

func (h *Human) estimateAtRoot() (cost, heading) {
	h.world.CopyFrom(&h.root)
	return h.estimate(h.notes.field)
}
