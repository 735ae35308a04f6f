// Package guest is one visit to a live room, whether by a person or a bot. A Guest is a
// pure state machine: it is given the time in each frame, and a [Line] that never blocks.
// It connects again by itself when the line breaks.
package guest

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/rollback"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
)

// Guest is not safe for concurrent use. Its fields are for reading, and change in Update.
type Guest struct {
	// Code and You are set once the room has let the guest in.
	Code string
	You  wire.MemberID
	Plan wire.Plan
	// Members are in the order in which they joined.
	Members []wire.Member
	Round   wire.Round
	// Level is the Round's, except in the lobby.
	Level replays.Shared
	// Upcoming is the code of the next round's level, which only a bot is told.
	Upcoming string
	// Peer is set during a round of versus and its results. Coming back makes a new one.
	Peer *rollback.Peer
	// Rivals are the other runners of time attack.
	Rivals Rivals
	// IgnoreRivals may be set to leave them out, which spares a bot the work.
	IgnoreRivals bool
	// Err is why the visit is over.
	Err error

	connection
	shipped replays.Shipped
	now     time.Duration // by the room's clock
	update  Update

	pace     rollback.Pace
	saved    int // the Number of the last Round that Update handed over
	disputed int // and of the last that it disagreed about
	sending  sending
	best     *replays.Recorder // the guest's fastest attempt in this Round
}

// Update is what happened in one frame.
type Update struct {
	// Frame is set if the Peer advanced, and Short is how far short of its tick the picture should be.
	Frame *rollback.Frame
	Short float32
	// Played is a round of versus that has ended, or one with a winner whose end the guest has missed. Each is given once.
	Played *replays.Replay
	// Disputed is the traced run up to a tick at which the room saw it otherwise.
	Disputed *replays.Replay
	// Complaint is the room's reason for not meeting a request. It is untrusted text.
	Complaint string
}

// New begins a visit. It fills in the Hello's Version and Tuning.
func New(now time.Time, shipped replays.Shipped, hello wire.Hello, dial Dialer) *Guest {
	hello.Version, hello.Tuning = wire.Version, replays.TuningID(domain.StandardTuning())
	return &Guest{shipped: shipped, connection: connection{hello: hello, dial: dial, began: now, heardAt: now}}
}

// Update is to be called 60 times a second. The controller drives the guest's runner in
// versus, as [Guest.Actor]. It is not asked while there is none, and may then be nil.
func (g *Guest) Update(now time.Time, c domain.Controller) Update {
	g.update = Update{}
	if g.Err == nil {
		g.keepConnected(now)
	}
	if g.Err != nil {
		g.finishOff()
	}
	if g.Err != nil || !g.clock.Set() {
		return g.update
	}
	g.now = g.clock.At(now.Sub(g.began))
	if g.Peer != nil {
		g.race(c)
	}
	g.Rivals.advance()
	return g.update
}

// Actor is the guest's runner in versus, or [domain.Nobody].
func (g *Guest) Actor() domain.Actor { return g.Round.ActorOf(g.You) }

// Until is how long it is to a time by the room's clock, such as the Round's Start or End.
func (g *Guest) Until(t time.Duration) time.Duration { return t - g.now }

// Arrived reports whether the room has let the guest in and told it the time.
func (g *Guest) Arrived() bool { return g.clock.Set() }

// Racing reports whether a round's countdown is over and its time is not.
func (g *Guest) Racing() bool {
	return g.Round.Phase == wire.Playing && g.clock.Set() && g.now >= g.Round.Start && (g.Round.End == 0 || g.now < g.Round.End)
}

// Member finds somebody who is in the room.
func (g *Guest) Member(id wire.MemberID) (m wire.Member, found bool) {
	if at, found := g.placeOf(id); found {
		return g.Members[at], true
	}
	return m, false
}

func (g *Guest) placeOf(id wire.MemberID) (int, bool) {
	return slices.BinarySearchFunc(g.Members, id, func(m wire.Member, id wire.MemberID) int { return int(m.ID) - int(id) })
}

// Ask sends a request. While the line is down, it is lost.
func (g *Guest) Ask(request wire.Request) { g.send(request.Bytes()) }

// ErrLeft is the Err of a guest who has left.
var ErrLeft = errors.New("you have left the room")

// Leave gives up the guest's place. It returns the line that carries word of that, or nil.
// One more Update hands over a round that has a winner.
func (g *Guest) Leave() Line {
	line := g.line
	g.Ask(wire.Request{Leave: true})
	g.end(ErrLeft)
	return line
}

func (g *Guest) end(err error) {
	if g.hangUp(); g.Err == nil {
		g.Err = err
	}
}

func (g *Guest) receive(message []byte, at time.Time) error {
	switch wire.KindOf(message) {
	case wire.KindPing:
		ping, err := wire.ReadPing(message)
		g.clock.Sample(ping.Asked, ping.Answer, at.Sub(g.began))
		return err
	case wire.KindNotice:
		notice, err := wire.ReadNotice(message)
		if err != nil {
			return err
		}
		return g.heed(&notice)
	case wire.KindNews:
		news, err := wire.ReadNews(message)
		if g.Peer != nil && err == nil {
			g.Peer.Receive(news)
		}
		return err
	case wire.KindStretches:
		stretches, err := wire.ReadStretches(message)
		if g.Round.Mode == wire.TimeAttack && err == nil && !g.IgnoreRivals {
			g.watch(stretches.List)
		}
		return err
	}
	return wire.ErrMalformed
}

// Refusal is a room's reason for ending a visit. It is untrusted text.
type Refusal string

func (r Refusal) Error() string { return string(r) }

func (g *Guest) heed(notice *wire.Notice) error {
	if notice.Refusal != "" {
		return Refusal(notice.Refusal)
	}
	if notice.Complaint != "" {
		g.update.Complaint = notice.Complaint
	}
	if w := notice.Welcome; w != nil {
		g.Code, g.You, g.Members = w.Code, w.You, nil
		g.welcomed(w)
	}
	g.Upcoming = cmp.Or(notice.Upcoming, g.Upcoming)
	if notice.Plan != nil {
		g.Plan = *notice.Plan
	}
	for _, m := range notice.Members {
		if err := g.meet(m); err != nil {
			return err
		}
	}
	if notice.Round == nil {
		return nil
	}
	if notice.Welcome == nil && notice.Round.Number == g.Round.Number && notice.Round.Phase != wire.Lobby {
		g.Round.Phase, g.Round.End, g.Round.Next, g.Round.Champion = notice.Round.Phase, notice.Round.End, notice.Round.Next, notice.Round.Champion
		return nil
	}
	return g.begin(*notice.Round)
}

func (g *Guest) meet(m wire.Member) error {
	switch at, found := g.placeOf(m.ID); {
	case m.ID <= 0:
		return wire.ErrMalformed
	case m.Gone:
		g.Members = slices.DeleteFunc(g.Members, func(old wire.Member) bool { return old.ID == m.ID })
		g.Rivals.remove(m.ID)
	case found:
		g.Members[at] = m
	case len(g.Members) >= 2*wire.MaxMembers: // news of those who came may be ahead of those who went
		return wire.ErrMalformed
	default:
		g.Members = slices.Insert(g.Members, at, m)
	}
	return nil
}

// begin starts on a round from nothing. The room follows its notice with all that has happened in it.
func (g *Guest) begin(round wire.Round) (err error) {
	if round.Number != g.Round.Number || round.Phase == wire.Lobby {
		g.finishOff()
		g.best = nil
	}
	g.Round, g.Level, g.Peer, g.Rivals, g.pace, g.sending = round, replays.Shared{}, nil, Rivals{}, rollback.Pace{}, sending{}
	if round.Phase == wire.Lobby {
		return nil
	}
	if g.Level, err = wire.OpenLevel(g.shipped, round.Level); err != nil || round.Mode == wire.TimeAttack {
		g.Round.Seats = nil
		return err
	}
	if len(round.Seats) < 1 || len(round.Seats) > domain.MaxRunners {
		return wire.ErrMalformed
	}
	g.Peer = rollback.NewPeer(round.Setup(g.Level), g.Actor())
	return nil
}
