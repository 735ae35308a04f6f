package rollback

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race"
)

const (
	// maxLead is how far ahead of the referee's clock a Command may be placed. It leaves
	// room for all that a peer plays during a stall, and bounds what a flood can store.
	maxLead = MaxPrediction
	// maxSilence is how long a runner may say nothing before they count as away.
	maxSilence domain.Tick = 60
)

// Referee decides one round. Its methods take its clock, in ticks since the start.
type Referee struct {
	run   *replays.Recorder
	hash  uint32
	seats []seat
	// placed is every Command in the order of its placing, and due is the unconfirmed ones, sorted.
	placed, due []domain.Command
	ended       bool
}

// seat is what the referee knows of one runner.
type seat struct {
	through domain.Tick // their input is complete before this
	free    domain.Tick // the tick after their last placed Command
	heardAt domain.Tick // by the clock
	left    domain.Tick // 0 while they are present
	held    controls    // after their last placed Command
}

// NewReferee starts a round.
func NewReferee(setup replays.Setup) *Referee {
	r := &Referee{run: replays.NewRecorder(setup), seats: make([]seat, len(setup.Runners))}
	r.hash = uint32(r.run.World().Hash())
	return r
}

func (r *Referee) confirmed() domain.Tick { return r.run.World().Tick }

// Hear places a runner's Commands. Any that are invalid, another runner's or too far
// ahead are left out, so a faulty peer spoils only its own run. It may change in.Commands.
func (r *Referee) Hear(actor domain.Actor, in Input, clock domain.Tick) {
	s := &r.seats[actor]
	own := replays.Tidy(in.Commands, func(c domain.Command) bool { return c.Actor == actor })
	r.add(s, own, clock)
	s.through, s.heardAt, s.left = max(s.through, min(in.Through, clock+maxLead)), clock, 0
}

// add returns the first tick that was free.
func (r *Referee) add(s *seat, commands []domain.Command, clock domain.Tick) domain.Tick {
	free := max(r.confirmed(), s.through, s.free)
	if r.ended {
		return free
	}
	for _, c := range before(place(nil, commands, free), clock+maxLead) {
		at, _ := slices.BinarySearchFunc(r.due, c, domain.Command.Compare)
		r.placed, r.due, s.free = append(r.placed, c), slices.Insert(r.due, at, c), c.Tick+1
		s.held.apply(c)
	}
	return free
}

// Drop lets go of a runner's controls, and waits for them no more until it hears from them.
func (r *Referee) Drop(actor domain.Actor) {
	s := &r.seats[actor]
	if s.left > 0 || r.ended {
		return
	}
	var letGo []domain.Command
	for _, c := range []domain.Command{{Actor: actor, Kind: domain.Move}, {Actor: actor, Kind: domain.Jump, Arg: domain.Release}} {
		if held := s.held; held.apply(c) {
			letGo = append(letGo, c)
		}
	}
	s.left = max(r.add(s, letGo, MaxRound), 1)
}

// Advance confirms the ticks that every runner has played, and those that Patience has run out for.
func (r *Referee) Advance(clock domain.Tick) {
	complete := clock
	for i := range r.seats {
		s := &r.seats[i]
		if clock-max(s.heardAt, 0) > maxSilence {
			r.Drop(domain.Actor(i))
		}
		if s.left == 0 {
			complete = min(complete, s.through)
		}
	}
	complete = max(complete, clock-Patience)
	if r.ended || complete <= r.confirmed() {
		return
	}
	for script := domain.NewScript(r.due); r.confirmed() < complete && !r.ended; r.ended = r.over() {
		r.run.Step(script)
	}
	r.due = slices.Delete(r.due, 0, len(before(r.due, r.confirmed())))
	r.hash = uint32(r.run.World().Hash())
}

// over reports whether the round ends at the confirmed tick. Once it has a winner, it waits for nobody who is away.
func (r *Referee) over() bool {
	w := r.run.World()
	left, won := race.GraceLeft(w)
	racing := false
	for i, s := range r.seats {
		racing = racing || s.left == 0 && w.Runners[i].FinishedAt == 0
	}
	return r.run.Over() || w.Tick >= MaxRound || won && (left == 0 || !racing)
}

// End stops the round at the confirmed tick.
func (r *Referee) End() { r.ended = true }

// Ended reports whether the round is over.
func (r *Referee) Ended() bool { return r.ended }

// Replay is the round up to the confirmed tick.
func (r *Referee) Replay() *replays.Replay { return r.run.Replay() }

// Listener is how much one peer has been told. The zero value has been told nothing,
// so one who joins late or comes back is told everything.
type Listener struct {
	placed int
	last   News
}

// Urgent reports whether there are Commands that a peer has not been told of.
func (r *Referee) Urgent(l *Listener) bool { return l.placed < len(r.placed) }

// Tell is the News for the peer of an actor, or of [domain.Nobody] for a spectator, if there is any.
func (r *Referee) Tell(actor domain.Actor, l *Listener) (News, bool) {
	news := News{Confirmed: r.confirmed(), Hash: r.hash, Ended: r.ended}
	for i, s := range r.seats {
		if news.Left[i] = s.left; domain.Actor(i) == actor {
			news.Heard = s.through
		}
	}
	fresh := r.Urgent(l) || news.Confirmed != l.last.Confirmed || news.Heard != l.last.Heard || news.Left != l.last.Left || news.Ended != l.last.Ended
	l.last = news
	news.Placed = slices.SortedFunc(slices.Values(r.placed[l.placed:]), domain.Command.Compare)
	l.placed = len(r.placed)
	return news, fresh
}
