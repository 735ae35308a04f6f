// Package rooms is a live room: who is in it, whose turn it is, and the referee of its
// rounds. A Room is a pure state machine, which is given the time and its guests'
// messages. Package hub puts rooms on a network, and package guest is the other end.
package rooms

import (
	"errors"
	"time"

	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
)

// TickEvery is how often a Room needs its Tick. Commands are passed on as they come, and do not wait for it.
const TickEvery = time.Second / 15

// How long a room waits with nobody in it. One that starts by itself is made ahead of its guests.
const (
	keptEmpty   = 5 * time.Second
	keptWaiting = 10 * time.Minute
)

// Line carries messages to one guest. Neither method may block or call the Room.
type Line interface {
	// Send must not change the message, which other lines share.
	Send(message []byte)
	// Close ends the line once what was sent has gone.
	Close()
}

// Config is what a Room takes from outside.
type Config struct {
	Shipped replays.Shipped
	// Secret makes a text that cannot be guessed.
	Secret func() string
	// Played, if set, is given each round of versus as the referee has it.
	Played func(*replays.Replay)
}

// Room is not safe for concurrent use.
type Room struct {
	Config
	code   string
	opened time.Time

	plan   wire.Plan
	levels []level
	next   int // of them

	members []*Member // by ID
	lastID  wire.MemberID
	turns   int       // the last Turn given
	changed []*Member // since the guests were last told
	removed []string  // tokens
	usedAt  time.Time

	round wire.Round
	game  game // of the round; nil in the lobby
	// brokenOff is the last round of a match that too few runners were left for.
	brokenOff wire.Round
}

// level is one of a room's.
type level struct {
	code, name string
	// strands says that in one world its leader could leave the rest with no way on.
	strands bool
}

// game is a round in one of the modes.
type game interface {
	// greet tells a member who has just connected all that has happened.
	greet(clock time.Duration, m *Member)
	receive(clock time.Duration, m *Member, message []byte) error
	drop(m *Member)
	// tick reports whether the round is over.
	tick(clock time.Duration) bool
	// finish ends the round, tells the guests the last of it, and counts its wins.
	finish()
}

// New opens an empty room.
func New(now time.Time, config Config, code string, settings wire.Settings) (*Room, error) {
	r := &Room{Config: config, code: code, opened: now, usedAt: now, round: wire.Round{Phase: wire.Lobby}}
	return r, r.settle(settings)
}

// Receive acts on a member's message. One that is malformed, or one too many, ends their visit.
func (r *Room) Receive(now time.Time, m *Member, line Line, message []byte) {
	if m.line != line {
		return
	}
	m.heardAt = now
	if err := r.receive(now, m, message); err != nil {
		r.dismiss(m, err.Error())
	}
}

func (r *Room) receive(now time.Time, m *Member, message []byte) error {
	if !m.messages.AllowN(now, 1) || !m.bytes.AllowN(now, len(message)) {
		return errors.New("this game sent the room far more than a player needs to")
	}
	switch wire.KindOf(message) {
	case wire.KindPing:
		ping, err := wire.ReadPing(message)
		ping.Answer = now.Sub(r.opened)
		m.line.Send(ping.Bytes())
		return err
	case wire.KindRequest:
		request, err := wire.ReadRequest(message)
		if err != nil {
			return err
		}
		if complaint := r.grant(now, m, request); complaint != nil {
			m.line.Send(wire.Notice{Complaint: complaint.Error()}.Bytes())
		}
		return nil
	case wire.KindInput, wire.KindStretches:
		if r.round.Phase != wire.Playing {
			return nil
		}
		return r.game.receive(now.Sub(r.opened), m, message)
	}
	return wire.ErrMalformed
}

// Tick moves the room on, and reports whether it is still wanted.
func (r *Room) Tick(now time.Time) bool {
	r.mindMembers(now)
	r.tell(wire.Notice{})
	r.moveOn(now.Sub(r.opened))
	r.briefBots()
	if len(r.members) > 0 {
		r.usedAt = now
	}
	empty := now.Sub(r.usedAt)
	return empty < keptEmpty || r.plan.Players > 0 && empty < keptWaiting
}

// Close ends everybody's visit.
func (r *Room) Close(reason string) {
	for len(r.members) > 0 {
		r.dismiss(r.members[0], reason)
	}
}

// tell sends a notice to everybody, with any changes among the members.
func (r *Room) tell(notice wire.Notice) {
	for _, m := range r.changed {
		notice.Members = append(notice.Members, m.Member)
	}
	r.changed = r.changed[:0]
	if notice.Members != nil || notice.Plan != nil || notice.Round != nil {
		r.sendAll(notice.Bytes())
	}
}

func (r *Room) sendAll(message []byte) {
	for _, m := range r.members {
		if m.line != nil {
			m.line.Send(message)
		}
	}
}
