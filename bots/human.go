package bots

import (
	"math"

	"github.com/ghostline-game/ghostline/domain"
)

// Human is a model of a person at a keyboard, and a Controller. It plays a
// [HumanPlan] with a reaction delay, errors in timing and a limit on presses. When it
// sees that it has drifted it adjusts its timing or plans again, and sometimes it dies.
// The model is not fitted to real people.
//
// It knows the game only through Step and the search, so a new piece needs nothing here.
type Human struct {
	*planner
	plan  *HumanPlan
	skill Skill
	dice  domain.Generator
	hand  hand
	// intent is what comes after all that the hand has been given. It has no line
	// while the runner has nothing in mind.
	intent intent

	now      domain.Tick // when Commands was last called
	nextLook domain.Tick
	notes    routeNotes // of the planner's root
	shared   saved      // the beginning that several rehearsals have in common
	flight   flight
	pondered int // the command at which it last thought of hesitating

	deaths     int32
	tries      int32 // deaths since the checkpoint changed
	checkpoint domain.PieceID
	best       cost        // the least estimate in this life
	bestAt     domain.Tick // and when it was reached
	closest    struct {    // in any life
		left cost
		cell domain.Cell
	}
	furthest cost // the least estimate in any life, on the ground or not
	failures int  // searches in a row that found no way on
}

// NewHuman makes a Controller for one runner of a world on the plan's level. The
// world may be in any state and have any rivals. Each seed plays differently.
func (plan *HumanPlan) NewHuman(w *domain.World, actor domain.Actor, seed uint64) *Human {
	h := &Human{plan: plan, skill: plan.skill, planner: newPlanner(w, actor, plan.skill.style(), never, nil)}
	h.guide, h.routeGuide = plan.guide, plan.routeGuide
	h.dice = domain.Generator(digest(seed).with(int(plan.skill)).with(int(actor)))
	h.closest.left, h.closest.cell = math.MaxInt32, footCell(h.runner())
	h.furthest = math.MaxInt32
	h.takeOver(w)
	return h
}

// takeOver begins afresh in a world that the Human has not been watching.
func (h *Human) takeOver(w *domain.World) {
	h.hand = hand{skill: h.skill, dice: &h.dice, actor: h.actor, care: 100, last: w.Tick - handGap}
	h.now, h.deaths = w.Tick, w.Runners[h.actor].Deaths
	h.beginLife(w.Tick)
}

func (h *Human) beginLife(at domain.Tick) {
	h.flight = calm
	h.intent, h.nextLook, h.best, h.bestAt, h.failures = intent{}, at, math.MaxInt32, at, 0
}

// Commands appends this tick's commands. It may be asked twice about one tick, and
// follows a world that is rewound.
func (h *Human) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	r := &w.Runners[h.actor]
	if r.FinishedAt != 0 {
		return dst
	}
	if w.Tick != h.now && w.Tick != h.now+1 {
		h.takeOver(w)
	}
	h.now = w.Tick
	h.hand.advance(w.Tick)
	if r.Deaths != h.deaths {
		h.mourn(r)
	}
	if w.Tick >= h.nextLook {
		h.look(w)
	}
	return h.hand.commands(w, dst)
}

// mourn lets go of the keys after a death. Each further try from one checkpoint is
// made with more care, as practice would have it.
func (h *Human) mourn(r *domain.Runner) {
	const carePerTry, mostCare = 8, 35
	if r.Checkpoint != h.checkpoint {
		h.checkpoint, h.tries = r.Checkpoint, 0
	}
	h.deaths, h.tries = r.Deaths, h.tries+1
	h.hand.care = max(100-carePerTry*h.tries, mostCare)
	h.letGo(h.soonest())
	h.beginLife(max(r.RespawnAt, h.now))
}

// soonest is the first tick at which the runner can act on what they see now.
func (h *Human) soonest() domain.Tick { return max(h.now+h.skill.reaction(), h.hand.free()) }

func (h *Human) letGo(at domain.Tick) {
	h.hand.change(h.now, at, domain.Command{Kind: domain.Move}, domain.Command{Kind: domain.Jump, Arg: domain.Release})
}

// look is one decision: carry on, go back to the plan, find a new way, or give up.
func (h *Human) look(w *domain.World) {
	if w.Runners[h.actor].Checkpoint != h.checkpoint {
		h.hand.care = 100
	}
	h.foresee(w)
	left, _ := h.estimate(h.notes.field)
	if h.furthest = min(h.furthest, left); left < h.best && h.runner().Grounded() {
		h.best, h.bestAt = left, h.now
		if left < h.closest.left {
			h.closest.left, h.closest.cell = left, footCell(h.runner())
		}
	}
	if isHeld(h.runner()) {
		h.flight = calm
	}
	h.nextLook = h.now + lookEvery
	if h.failures >= maxFailures && !h.waitingMayHelp() || h.now > h.bestAt+h.plan.patience {
		h.hand.change(h.now, h.soonest(), domain.Command{Kind: domain.UseAbility, Arg: domain.Respawn})
		h.beginLife(h.hand.last + 1)
		return
	}
	if !h.runner().Active() { // what the hand has been given settles it
		return
	}
	// A wait in the plan is for something that may have come already.
	following := h.intent.line == h.plan.line && !h.intent.waitsAt(h.root.Tick-h.intent.shift)
	onCourse := !following && h.rejoin() || h.carryOn() || following && h.rejoin()
	if !onCourse && !h.freezes() {
		h.replan()
	}
	if h.intent.line != nil && !h.hesitate() {
		h.commit()
	}
}

const (
	// lookEvery is the longest that a Human goes without a look.
	lookEvery domain.Tick = 12
	// notice is how long before it must be acted on that a change of input is timed.
	notice domain.Tick = 4
)

// maxFailures is the fruitless searches in a row after which a Human is stuck.
const maxFailures = 6

// foresee puts the planner's root at the soonest tick that the runner can affect, as
// things will be if the hand does what was meant.
func (h *Human) foresee(w *domain.World) {
	h.world.CopyFrom(&w.State)
	h.notes = routeNotes{field: h.guide.fieldFor(w, h.actor, h.notes.field)}
	for script, until := domain.NewScript(h.hand.meant), h.soonest(); h.world.Tick < until && h.runner().Active(); {
		h.advance(script, &h.notes)
	}
	h.root.CopyFrom(&h.world.State)
}

// freezes reports whether the runner fails to find a way out of trouble in the air.
// It is decided once for each flight.
func (h *Human) freezes() bool {
	if !isHeld(&h.root.Runners[h.actor]) && h.flight == calm && h.intent.line != nil {
		h.flight = coping
		if h.dice.Below(100) < h.skill.freezes() {
			h.flight = frozen
		}
	}
	return h.flight == frozen
}

// isHeld reports whether the ground or a rope gives a runner time to think, which ends a flight.
func isHeld(r *domain.Runner) bool { return r.Grounded() || r.Roped() }

// flight is how a runner takes trouble in the air.
type flight uint8

const (
	calm flight = iota
	coping
	frozen
)

// commit gives the hand the next change of input once it is too close for another look.
func (h *Human) commit() {
	due, more := h.intent.due()
	if more && due <= h.now+h.skill.reaction()+notice {
		h.hand.change(h.now, max(due, h.hand.free()), h.intent.take()...)
		due, more = h.intent.due()
	}
	if more {
		h.nextLook = max(min(h.nextLook, due-h.skill.reaction()-notice), h.now+1)
	}
}

// hesitate sometimes stops short of a leap to look at it, where it is safe to stand
// and nothing is running out or coming after it.
func (h *Human) hesitate() bool {
	in := h.intent
	due, more := in.due()
	if !more || in.line != h.plan.line || in.next == h.pondered || due < h.root.Tick+handGap || due > h.root.Tick+handGap+lookEvery+notice {
		return false
	}
	h.pondered = in.next
	h.world.CopyFrom(&h.root)
	r, leap := h.runner(), in.take()
	if leap[len(leap)-1].Arg != domain.Press || !r.Grounded() || h.runningOut() > 0 || r.Chase.On || h.dice.Below(100) >= h.skill.hesitations() {
		return false
	}
	pause := h.skill.pause()/2 + domain.Tick(h.dice.Below(int32(h.skill.pause())))
	at, health, t := h.root.Tick, r.Health, h.notes
	stop := domain.NewScript([]domain.Command{{Tick: at, Actor: h.actor, Kind: domain.Move}})
	for h.world.Tick < at+pause+2*h.skill.reaction() {
		if h.advance(stop, &t); !r.Grounded() || r.Health < health {
			return false
		}
	}
	h.letGo(at)
	h.intent, h.nextLook = intent{}, h.now+pause
	return true
}
