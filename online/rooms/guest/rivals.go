package guest

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/rollback"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
)

const (
	// buffer is the ticks that a rival is held back by, so that they do not run out between relays.
	buffer = 30
	// maxCatchUp is the most Steps that a frame spends on rivals who are far behind.
	maxCatchUp = 8000
)

// Rivals are the other runners of time attack, in order of their IDs.
type Rivals []*Rival

// Rival is a live ghost: a Script that is fed from the network, in a world of its own.
type Rival struct {
	Member wire.MemberID
	// World is always at the same address. Callers must not change it.
	World *domain.World
	// Jumped says that the World did not get to its tick by one Step of this frame.
	Jumped bool
	// Events are those of that Step.
	Events []domain.Event

	start *domain.State
	// shown is the attempt in the World. coming, if it has ticks, is a later one that waits for it to run out.
	shown, coming attempt
	wait          domain.Tick // frames before the World moves on
	still         int         // frames since it last did
}

type attempt struct {
	commands []domain.Command
	ticks    domain.Tick
	script   domain.Script
}

// Running reports whether the rival is somewhere worth drawing. One who has given up an attempt is not, and one who has finished is for a while.
func (r *Rival) Running() bool {
	return r.World.Tick > 0 && r.shown.ticks-r.World.Tick <= 8*buffer && (r.still <= buffer/2 || r.World.Finished() && r.still <= 3*buffer)
}

// Find is the rival that a member is, or nil.
func (rs *Rivals) Find(id wire.MemberID) *Rival {
	if at, found := rs.place(id); found {
		return (*rs)[at]
	}
	return nil
}

func (rs *Rivals) place(id wire.MemberID) (int, bool) {
	return slices.BinarySearchFunc(*rs, id, func(r *Rival, id wire.MemberID) int { return int(r.Member) - int(id) })
}

func (rs *Rivals) findOrAdd(id wire.MemberID, g *Guest) *Rival {
	at, found := rs.place(id)
	if !found {
		setup := g.Setup()
		*rs = slices.Insert(*rs, at, &Rival{Member: id, World: setup.NewWorld(), start: &setup.NewWorld().State})
	}
	return (*rs)[at]
}

func (rs *Rivals) remove(id wire.MemberID) {
	if at, found := rs.place(id); found {
		*rs = slices.Delete(*rs, at, at+1)
	}
}

func (r *Rival) receive(s wire.Stretch) {
	into := &r.shown
	if s.Restart {
		r.coming, r.wait = attempt{}, 0
	}
	if s.Restart || r.coming.ticks > 0 {
		into = &r.coming
	}
	if into.ticks+s.Ticks <= 2*rollback.MaxRound {
		into.commands, into.ticks = s.AppendTo(into.commands, into.ticks), into.ticks+s.Ticks
		into.script = *domain.NewScript(into.commands)
	}
}

func (rs *Rivals) advance() {
	spare := maxCatchUp
	for _, r := range *rs {
		r.advance(&spare)
	}
}

// advance plays a tick, or more if too many have gathered.
func (r *Rival) advance(spare *int) {
	w := r.World
	r.Events, r.still = nil, r.still+1
	if r.Jumped = r.coming.ticks > 0 && (w.Tick >= r.shown.ticks || r.coming.ticks > 2*buffer); r.Jumped {
		w.CopyFrom(r.start)
		r.shown, r.coming = r.coming, attempt{}
		r.wait = max(buffer-r.shown.ticks, 0)
	}
	switch left := r.shown.ticks - w.Tick; {
	case r.wait > 0:
		r.wait--
	case left == 0:
		r.wait = buffer / 3 // one longer pause looks better than a stutter
	case left > 3*buffer:
		for r.Jumped = true; r.shown.ticks-w.Tick > buffer && *spare > 0; *spare-- {
			w.Advance(&r.shown.script)
		}
	default:
		r.Events, r.still = w.Advance(&r.shown.script), 0
	}
}
