package rooms

import (
	"cmp"
	"slices"
	"time"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/rollback"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/race"
)

// versus is a round in one world, which carries messages to and from its referee.
type versus struct {
	*Room
	referee   *rollback.Referee
	listeners map[wire.MemberID]*rollback.Listener
}

func (r *Room) newVersus(level replays.Shared) *versus {
	r.round.Seats = wire.Seats(r.roll())
	return &versus{r, rollback.NewReferee(r.round.Setup(level)), map[wire.MemberID]*rollback.Listener{}}
}

func (v *versus) greet(clock time.Duration, m *Member) {
	// A peer says nothing during the countdown, and the referee must wait for its first ticks.
	if actor := v.round.ActorOf(m.ID); actor != domain.Nobody && clock < v.round.Start {
		v.referee.Hear(actor, rollback.Input{}, 0)
	}
	v.inform(m, false)
}

// inform sends a member their News, if there is any.
func (v *versus) inform(m *Member, onlyUrgent bool) {
	if m == nil || m.line == nil {
		return
	}
	listener := v.listeners[m.ID]
	if listener == nil {
		listener = new(rollback.Listener)
		v.listeners[m.ID] = listener
	}
	if onlyUrgent && !v.referee.Urgent(listener) {
		return
	}
	if news, fresh := v.referee.Tell(v.round.ActorOf(m.ID), listener); fresh {
		m.line.Send(wire.NewsBytes(news))
	}
}

func (v *versus) receive(clock time.Duration, m *Member, message []byte) error {
	if wire.KindOf(message) != wire.KindInput {
		return nil
	}
	in, err := wire.ReadInput(message)
	actor := v.round.ActorOf(m.ID)
	if err != nil || in.Round != v.round.Number || actor == domain.Nobody {
		return err
	}
	v.referee.Hear(actor, in.Input, rollback.Ticks(clock-v.round.Start))
	for _, seat := range v.round.Seats {
		if seat.Member != m.ID {
			v.inform(v.member(seat.Member), true)
		}
	}
	return nil
}

func (v *versus) drop(m *Member) {
	delete(v.listeners, m.ID)
	if actor := v.round.ActorOf(m.ID); actor != domain.Nobody {
		v.referee.Drop(actor)
	}
}

func (v *versus) tick(clock time.Duration) bool {
	v.referee.Advance(rollback.Ticks(clock - v.round.Start))
	for _, m := range v.members {
		v.inform(m, false)
	}
	return v.referee.Ended() || !slices.ContainsFunc(v.round.Seats, func(s wire.Seat) bool { return v.member(s.Member) != nil })
}

func (v *versus) finish() {
	v.referee.End()
	for _, m := range v.members {
		v.inform(m, false)
	}
	replay := v.referee.Replay()
	var won, score race.Score
	won.Add(replay.Result)
	v.award(func(m *Member) bool {
		actor := v.round.ActorOf(m.ID)
		return actor != domain.Nobody && won[actor] > 0
	})
	v.requeue(won)
	for actor, seat := range v.round.Seats {
		if m := v.member(seat.Member); m != nil {
			score[actor] = m.Wins
		}
	}
	if actor, decided := score.Champion(); decided {
		v.round.Champion = v.round.Seats[actor].Member
	}
	if v.Played != nil {
		v.Played(replay)
	}
}

// requeue sends those who ran and lost to the back of the queue, so that in a crowd the winner stays on and the rest take turns.
func (v *versus) requeue(won race.Score) {
	const ahead = -1 // of newcomers too
	for _, m := range slices.SortedStableFunc(slices.Values(v.members), func(a, b *Member) int { return cmp.Compare(a.Turn, b.Turn) }) {
		actor := v.round.ActorOf(m.ID)
		if actor == domain.Nobody {
			continue
		}
		if m.Turn = ahead; won[actor] == 0 {
			v.turns++
			m.Turn = v.turns
		}
		v.note(m)
	}
}
