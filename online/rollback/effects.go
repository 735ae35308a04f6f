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
	held    bool // it is not to begin until it is confirmed
}

// doubt prepares for the ticks from one onward to be stepped again.
func (l *ledger) doubt(from domain.Tick) {
	for i := range l.entries {
		l.entries[i].doubted = l.entries[i].doubted || l.entries[i].Tick >= from
	}
}

// note begins the Events of a Step, except those that have begun before.
func (l *ledger) note(tick domain.Tick, events []domain.Event, f *Frame) {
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
		// A rival who is predicted not to jump runs into every pit. That must not be announced.
		fresh := entry{Effect: Effect{e, l.lastID, tick}, held: e.Actor != l.own && (e.Kind == domain.Died || e.Kind == domain.Finished)}
		if l.entries = append(l.entries, fresh); !fresh.held {
			f.Began = append(f.Began, fresh.Effect)
		}
	}
}

// settle closes the entries that are confirmed, and those that are now too old to happen again.
func (l *ledger) settle(now, confirmed domain.Tick, f *Frame) {
	l.entries = slices.DeleteFunc(l.entries, func(e entry) bool {
		switch {
		case e.doubted && now > e.Tick+slip:
			if !e.held {
				f.Undone = append(f.Undone, e.Effect)
			}
			return true
		case !e.doubted && e.Tick < confirmed:
			if e.held {
				f.Began = append(f.Began, e.Effect)
			}
			return true
		}
		return false
	})
}

func (l *ledger) forget() { l.entries = l.entries[:0] }
