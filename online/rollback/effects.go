package rollback

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// Effect is an Event as a player is told of it: once, however often its tick is stepped again.
type Effect struct {
	domain.Event
	// ID is the same when the Effect begins and when it is undone. It counts from 1.
	ID int
	// Tick is that of the Step that caused it. News of a rival's is always somewhat old.
	Tick domain.Tick
}

// slip is how far a rollback may move an Event in time and leave it the same Event.
const slip domain.Tick = 12

// ledger is the Effects of the ticks that a rollback could still change.
type ledger struct {
	own     domain.Actor
	entries []entry
	lastID  int
}

type entry struct {
	Effect
	doubted bool // a rollback went back past it, and it has not happened again
	begun   bool // the player has been told of it
}

// doubt prepares for the ticks from one onward to be stepped again.
func (l *ledger) doubt(from domain.Tick) {
	for i := range l.entries {
		l.entries[i].doubted = l.entries[i].doubted || l.entries[i].Tick >= from
	}
}

// note enters the Events of a Step, except those that it has from before a rollback.
func (l *ledger) note(tick domain.Tick, events []domain.Event) {
	for _, e := range events {
		again := slices.IndexFunc(l.entries, func(old entry) bool {
			return old.doubted && old.Kind == e.Kind && old.Actor == e.Actor && old.Piece == e.Piece && max(tick-old.Tick, old.Tick-tick) <= slip
		})
		if again >= 0 {
			old := &l.entries[again]
			old.Event, old.Tick, old.doubted = e, tick, false
			continue
		}
		l.lastID++
		l.entries = append(l.entries, entry{Effect: Effect{e, l.lastID, tick}})
	}
}

// settle begins the entries that are due. It closes those that are confirmed, and those that are now too old to happen again.
func (l *ledger) settle(now, confirmed domain.Tick, past *hindsight, f *Frame) {
	for i := range l.entries {
		e := &l.entries[i]
		// A rival who is predicted not to jump runs into every pit. That must not be announced.
		grave := e.Actor != l.own && (e.Kind == domain.Died || e.Kind == domain.Respawned || e.Kind == domain.Finished)
		if !e.begun && !e.doubted && e.Tick+past.lag(e.Actor) < now && (!grave || e.Tick < confirmed) {
			e.begun, f.Began = true, append(f.Began, e.Effect)
		}
	}
	l.entries = slices.DeleteFunc(l.entries, func(e entry) bool {
		if !e.doubted {
			return e.begun && e.Tick < confirmed
		}
		if now > e.Tick+slip && e.begun {
			f.Undone = append(f.Undone, e.Effect)
		}
		return now > e.Tick+slip
	})
}

func (l *ledger) forget() { l.entries = l.entries[:0] }
