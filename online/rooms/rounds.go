package rooms

import (
	"errors"
	"slices"
	"time"

	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
)

const (
	// countdown leaves a slow guest time to open the level, and still show three seconds.
	countdown   = 3500 * time.Millisecond
	showResults = 6 * time.Second
	showPodium  = 12 * time.Second
)

// players counts those who could run.
func (r *Room) players() (count int) {
	for _, m := range r.members {
		if m.Plays() {
			count++
		}
	}
	return count
}

// moveOn begins the next phase if it is due.
func (r *Room) moveOn(clock time.Duration) {
	switch r.round.Phase {
	case wire.Lobby:
		if r.plan.Players > 0 && r.players() >= r.plan.Players {
			_ = r.startRound(clock) // there are enough
		}
	case wire.Playing:
		if r.game.tick(clock) {
			r.endRound(clock)
		}
	case wire.Results:
		switch {
		case clock < r.round.End:
		case r.round.Champion != 0:
			r.toLobby(clock)
		case r.startRound(clock) != nil:
			r.brokenOff = r.round
			r.toLobby(clock)
		}
	}
}

// upcoming is the place of the next round's level. Versus passes over those that strand, unless there is no other.
func (r *Room) upcoming() int {
	for i := range r.levels {
		if place := (r.next + i) % len(r.levels); r.plan.Mode != wire.Versus || !r.levels[place].strands {
			return place
		}
	}
	return r.next
}

// briefBots tells each bot the next level, between rounds.
func (r *Room) briefBots() {
	if r.round.Phase == wire.Playing {
		return
	}
	code := r.levels[r.upcoming()].code
	for _, m := range r.members {
		if m.Runner.Driver == replays.Bot && m.line != nil && m.briefed != code {
			m.briefed = code
			m.line.Send(wire.Notice{Upcoming: code}.Bytes())
		}
	}
}

func (r *Room) startRound(clock time.Duration) error {
	if players := r.players(); players == 0 || players == 1 && r.plan.Mode == wire.Versus {
		return errors.New("there are too few runners; wait for a friend, or add a bot")
	}
	place := r.upcoming()
	code := r.levels[place].code
	level, err := wire.OpenLevel(r.Shipped, code)
	if err != nil {
		return err
	}
	r.next = (place + 1) % len(r.levels)
	if r.plan.Mode == wire.Versus && slices.Equal(r.brokenOff.Seats, wire.Seats(r.roll())) {
		r.round.OfMatch = r.brokenOff.OfMatch
	}
	r.brokenOff = wire.Round{}
	r.round = wire.Round{Phase: wire.Playing, Number: r.round.Number + 1, OfMatch: r.round.OfMatch + 1, Mode: r.plan.Mode, Level: code, Start: clock + countdown}
	for _, m := range r.members {
		was := m.Member
		if m.Best, m.BestAt = 0, 0; r.round.OfMatch == 1 {
			m.Wins = 0
		}
		if m.Member != was {
			r.note(m)
		}
	}
	if r.plan.Mode == wire.Versus {
		r.game = r.newVersus(level)
	} else {
		r.game = r.newAttack(level)
	}
	r.tell(wire.Notice{Round: &r.round})
	return nil
}

func (r *Room) endRound(clock time.Duration) {
	r.game.finish()
	r.round.Phase, r.round.End, r.round.Next = wire.Results, clock+showResults, r.levels[r.upcoming()].name
	if r.round.Champion != 0 {
		r.round.End = clock + showPodium
	}
	r.tell(wire.Notice{Round: &r.round})
}

func (r *Room) toLobby(clock time.Duration) {
	if r.round.Phase == wire.Playing {
		r.endRound(clock)
	}
	r.round, r.game = wire.Round{Phase: wire.Lobby, Number: r.round.Number}, nil
	r.tell(wire.Notice{Round: &r.round})
}

// award counts a round for each member who won it.
func (r *Room) award(won func(*Member) bool) {
	for _, m := range r.members {
		if won(m) {
			m.Wins++
			r.note(m)
		}
	}
}
