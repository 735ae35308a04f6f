package rooms

import (
	"crypto/subtle"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/time/rate"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
)

const (
	// maxSilence is how long a line may carry nothing. A guest asks the time every second.
	maxSilence = 10 * time.Second
	// keptAway is how long a place is kept for somebody who has dropped, and keptMaker how long they stay the maker.
	keptAway  = 2 * time.Minute
	keptMaker = 20 * time.Second
	// keptInLobby is longer, since a browser's game stops while its player is off sending the link.
	keptInLobby = 10 * time.Minute
)

// Member is a place in a room, which outlasts its guest's connections.
type Member struct {
	wire.Member
	token   string
	line    Line // nil while Away
	redials int  // of that line's Hello
	heardAt time.Time
	briefed string // the last upcoming level that it was told
	// A player sends at most a message a tick, and a stall may bring several seconds of them at once.
	messages, bytes, requests *rate.Limiter
}

// ReadHello reads a line's first message, and reports why no room could admit its guest.
func ReadHello(message []byte) (*wire.Hello, error) {
	request, err := wire.ReadRequest(message)
	if err != nil || request.Hello == nil {
		return nil, wire.ErrMalformed
	}
	return request.Hello, checkHello(request.Hello)
}

// Refuse ends a line, and says why.
func Refuse(line Line, reason error) {
	line.Send(wire.Notice{Refusal: reason.Error()}.Bytes())
	line.Close()
}

func checkHello(hello *wire.Hello) error {
	name := hello.Runner.Name
	switch {
	case hello.Version > wire.Version:
		return errors.New("the room is run by an older release of the game than yours; its host must update")
	case hello.Version < wire.Version:
		return errors.New("the room is run by a later release; update the game to join it")
	case hello.Tuning != replays.TuningID(domain.StandardTuning()):
		return errors.New("the room plays by the rules of another release; whoever has the older one must update")
	case strings.TrimSpace(name) == "" || utf8.RuneCountInString(name) > wire.MaxNameLength:
		return fmt.Errorf("a name must have 1 to %d characters", wire.MaxNameLength)
	case hello.Runner.Driver > replays.Script || hello.Runner.Marks != 0:
		return wire.ErrMalformed
	}
	return nil
}

// Join admits a guest by what [ReadHello] gave, or gives them back their place.
func (r *Room) Join(now time.Time, hello *wire.Hello, line Line) (*Member, error) {
	m, err := r.placeFor(hello)
	if err != nil {
		return nil, err
	}
	if m.line != nil { // it broke without our knowing, or this is another window
		if hello.Redials > 0 && hello.Redials < m.redials {
			return nil, errElsewhere
		}
		m.line.Send(wire.Notice{Refusal: errElsewhere.Error()}.Bytes())
		r.Disconnect(m, m.line)
	}
	m.Away, m.heardAt, m.redials = false, now, hello.Redials
	r.note(m)
	r.chooseMaker(now)
	m.line = line
	notice := wire.Notice{Welcome: &wire.Welcome{Code: r.code, You: m.ID, Token: m.token}, Plan: &r.plan, Members: r.roll(), Round: &r.round}
	line.Send(notice.Bytes())
	if r.game != nil {
		r.game.greet(now.Sub(r.opened), m)
	}
	return m, nil
}

// Holder is the member who was given a token, or nil.
func (r *Room) Holder(token string) *Member {
	for _, m := range r.members {
		if subtle.ConstantTimeCompare([]byte(m.token), []byte(token)) == 1 {
			return m
		}
	}
	return nil
}

func (r *Room) placeFor(hello *wire.Hello) (*Member, error) {
	if m := r.Holder(hello.Token); m != nil {
		return m, nil
	}
	switch {
	case slices.Contains(r.removed, hello.Token):
		return nil, errRemoved
	case r.plan.Locked && r.lastID > 0:
		return nil, errors.New("the room is locked")
	case len(r.members) == wire.MaxMembers:
		return nil, fmt.Errorf("the room is full, with %d", wire.MaxMembers)
	}
	r.lastID++
	m := &Member{
		Member: wire.Member{ID: r.lastID, Runner: hello.Runner, Watching: hello.Watching}, token: r.Secret(),
		messages: rate.NewLimiter(120, 1200), bytes: rate.NewLimiter(16<<10, 2*wire.MaxRequestSize), requests: rate.NewLimiter(4, 40),
	}
	r.members = append(r.members, m)
	return m, nil
}

var (
	errRemoved   = errors.New("the room's maker has removed you")
	errElsewhere = errors.New("you have joined the room from somewhere else")
)

// Disconnect notes that a line has ended. Its member keeps their place for a while.
func (r *Room) Disconnect(m *Member, line Line) {
	if m.line != line || line == nil {
		return
	}
	line.Close()
	m.line, m.Away = nil, true
	r.note(m)
	if r.game != nil {
		r.game.drop(m)
	}
}

// dismiss takes a member's place away, and tells them why.
func (r *Room) dismiss(m *Member, reason string) {
	if m.line != nil {
		m.line.Send(wire.Notice{Refusal: reason}.Bytes())
	}
	r.Disconnect(m, m.line)
	m.Gone = true
	r.note(m)
	r.members = slices.DeleteFunc(r.members, func(other *Member) bool { return other == m })
}

// note has the guests told of a change to a member.
func (r *Room) note(m *Member) {
	if !slices.Contains(r.changed, m) {
		r.changed = append(r.changed, m)
	}
}

// roll is the members as guests know them.
func (r *Room) roll() (all []wire.Member) {
	for _, m := range r.members {
		all = append(all, m.Member)
	}
	return all
}

func (r *Room) member(id wire.MemberID) *Member {
	at, found := slices.BinarySearchFunc(r.members, id, func(m *Member, id wire.MemberID) int { return int(m.ID - id) })
	if !found {
		return nil
	}
	return r.members[at]
}

func (r *Room) mindMembers(now time.Time) {
	for _, m := range slices.Backward(r.members) {
		if silence := now.Sub(m.heardAt); silence > r.keptFor(m) {
			r.dismiss(m, "the room heard nothing from this game for too long")
		} else if silence > maxSilence {
			r.Disconnect(m, m.line)
		}
	}
	r.chooseMaker(now)
}

// keptFor is how long a silent member keeps their place.
func (r *Room) keptFor(m *Member) time.Duration {
	switch {
	case r.round.Phase != wire.Lobby:
		return keptAway
	case m.IsPerson() || r.plan.Locked:
		return keptInLobby
	}
	return keptMaker // a reloaded page has lost its bots, and one that only slept joins afresh
}

// chooseMaker passes the room to the person who has been in it longest, if its maker has gone. They get it back on returning.
func (r *Room) chooseMaker(now time.Time) {
	maker := slices.IndexFunc(r.members, func(m *Member) bool { return m.Maker })
	heir := slices.IndexFunc(r.members, func(m *Member) bool { return m.IsPerson() && !m.Away })
	if heir < 0 || heir == maker || maker >= 0 && maker < heir && now.Sub(r.members[maker].heardAt) < keptMaker {
		return
	}
	if maker >= 0 {
		r.members[maker].Maker = false
		r.note(r.members[maker])
	}
	r.members[heir].Maker = true
	r.note(r.members[heir])
}
