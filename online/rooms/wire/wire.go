// Package wire is what a room and its guests say to each other. A message's first
// byte is its [Kind]. The rare ones are JSON, and those of every tick are packed.
// The readers take any bytes, and allocate no more than those could hold.
package wire

import (
	"encoding/json"
	"errors"
	"time"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// Version changes whenever a message does. A room admits only guests with its own.
const Version = 1

// The limits of a room.
const (
	MaxMembers    = 256
	MaxLevels     = 64
	MaxMinutes    = 10
	MaxNameLength = 24 // characters

	MaxRequestSize = 128 << 10 // bytes of a message from a guest
	MaxNoticeSize  = 1 << 20   // and from a room
)

// Kind says how to read the rest of a message.
type Kind byte

// The kinds, each named for its type.
const (
	KindRequest Kind = iota + 1
	KindNotice
	KindPing
	KindInput
	KindNews
	KindStretches
)

// ErrMalformed is the error for a message that cannot be read.
var ErrMalformed = errors.New("a message is malformed")

// KindOf is the kind of a message, or 0 if it is empty.
func KindOf(message []byte) Kind {
	if len(message) == 0 {
		return 0
	}
	return Kind(message[0])
}

// Mode is what is played in a room.
type Mode string

// The modes.
const (
	Versus     Mode = "versus"      // 2 to 4 in one world
	TimeAttack Mode = "time-attack" // everybody in a world of their own, for some minutes
)

// Rules are the maker's choices, apart from the levels.
type Rules struct {
	Mode Mode `json:"mode"`
	// Minutes is how long time attack stays on a level.
	Minutes int `json:"minutes,omitempty"`
	// Players, unless 0, is how many must be ready for play to start by itself.
	Players int `json:"players,omitempty"`
	// Locked admits nobody new.
	Locked bool `json:"locked,omitempty"`
}

// Settings is how a maker sets up a room.
type Settings struct {
	Rules
	// The levels are played in turn: those of the room's own that Keep gives the places of, and
	// then Levels, which are codes. With neither, the room keeps those that it has.
	Keep   []int    `json:"keep,omitempty"`
	Levels []string `json:"levels,omitempty"`
}

// Plan is Settings as guests are told them.
type Plan struct {
	Rules
	Levels []string `json:"levels"` // names
}

// Hello opens every connection.
type Hello struct {
	Version int    `json:"version"`
	Tuning  string `json:"tuning"` // the identity of the guest's standard one
	// Code is the room to join, unless Create describes a new one.
	Code   string    `json:"code,omitempty"`
	Create *Settings `json:"create,omitempty"`
	// Token is from an earlier Welcome, and takes that place back.
	Token string `json:"token,omitempty"`
	// Redials counts the visit's earlier connections, since one that the guest gave up on may arrive after a later one.
	Redials  int            `json:"redials,omitempty"`
	Runner   replays.Runner `json:"runner"`
	Watching bool           `json:"watching,omitempty"`
}

// Request is a guest's wish. It has one field set.
type Request struct {
	Hello *Hello `json:"hello,omitempty"`
	Watch *bool  `json:"watch,omitempty"`
	Leave bool   `json:"leave,omitempty"`

	// The rest are for the maker alone.

	Settings *Settings `json:"settings,omitempty"`
	Start    bool      `json:"start,omitempty"`
	Skip     bool      `json:"skip,omitempty"` // ends the round
	Stop     bool      `json:"stop,omitempty"` // and goes back to the lobby
	Remove   MemberID  `json:"remove,omitempty"`
}

// MemberID counts the members of a room from 1, in the order in which they joined.
type MemberID int32

// Member is somebody in a room. The Runner's name is their own word, and untrusted.
type Member struct {
	ID       MemberID       `json:"id"`
	Runner   replays.Runner `json:"runner"`
	Maker    bool           `json:"maker,omitempty"`
	Watching bool           `json:"watching,omitempty"`
	Away     bool           `json:"away,omitempty"` // disconnected, and free to come back
	Gone     bool           `json:"gone,omitempty"`
	Wins     int            `json:"wins,omitempty"`
	// Turn is their place in the queue for a seat in versus, where the lowest is first.
	Turn int `json:"turn,omitempty"`
	// Best is their time in this round of time attack, as the room simulated it, and BestAt is when.
	Best   domain.Tick   `json:"best,omitempty"`
	BestAt time.Duration `json:"best_at,omitempty"`
}

// Phase is what a room is doing.
type Phase string

// The phases.
const (
	Lobby   Phase = "lobby"
	Playing Phase = "playing" // which begins with a countdown
	Results Phase = "results"
)

// Round is the state of play. Its times are by the room's clock.
type Round struct {
	Phase Phase `json:"phase"`
	// Number counts all the room's rounds, and OfMatch those of the match, both from 1.
	Number  int    `json:"number"`
	OfMatch int    `json:"of_match,omitempty"`
	Mode    Mode   `json:"mode,omitempty"`
	Level   string `json:"level,omitempty"` // a code
	// Seats are the runners of versus, by actor.
	Seats []Seat `json:"seats,omitempty"`
	// Start is the time of tick 0, and End is when time attack or the Results stop.
	Start time.Duration `json:"start,omitempty"`
	End   time.Duration `json:"end,omitempty"`
	// Next is the name of the following round's level, in the Results.
	Next string `json:"next,omitempty"`
	// Champion is who has won the match of versus, in its last Results.
	Champion MemberID `json:"champion,omitempty"`
}

// Seat is a runner in a round of versus.
type Seat struct {
	Member MemberID       `json:"member"`
	Runner replays.Runner `json:"runner"`
}

// Setup is how a round of versus begins.
func (r *Round) Setup(level replays.Shared) replays.Setup {
	setup := replays.NewSetup(level.Course, level.BuiltIn)
	for _, seat := range r.Seats {
		setup.Runners = append(setup.Runners, seat.Runner)
	}
	return setup
}

// ActorOf is a member's runner, or [domain.Nobody].
func (r *Round) ActorOf(id MemberID) domain.Actor {
	for actor, seat := range r.Seats {
		if seat.Member == id {
			return domain.Actor(actor)
		}
	}
	return domain.Nobody
}

// Welcome answers a Hello. All that the guest knew of the room is void.
type Welcome struct {
	Code string   `json:"code"`
	You  MemberID `json:"you"`
	// Token is a secret, with which to come back.
	Token string `json:"token"`
}

// Notice is whatever has changed in a room.
type Notice struct {
	Welcome *Welcome `json:"welcome,omitempty"`
	Plan    *Plan    `json:"plan,omitempty"`
	Members []Member `json:"members,omitempty"`
	Round   *Round   `json:"round,omitempty"`
	// Upcoming is the code of the next round's level. Bots are told it between rounds, so that they can plan.
	Upcoming string `json:"upcoming,omitempty"`
	// Complaint is why a Request was not met, and Refusal is why the visit is over.
	Complaint string `json:"complaint,omitempty"`
	Refusal   string `json:"refusal,omitempty"`
}

// Bytes is the message.
func (r Request) Bytes() []byte { return marshal(KindRequest, r) }

// Bytes is the message.
func (n Notice) Bytes() []byte { return marshal(KindNotice, n) }

// ReadRequest reads a message of KindRequest.
func ReadRequest(message []byte) (Request, error) { return unmarshal[Request](KindRequest, message) }

// ReadNotice reads a message of KindNotice.
func ReadNotice(message []byte) (Notice, error) { return unmarshal[Notice](KindNotice, message) }

func marshal[T Request | Notice](kind Kind, value T) []byte {
	text, _ := json.Marshal(value) // these types always encode
	return append([]byte{byte(kind)}, text...)
}

func unmarshal[T Request | Notice](kind Kind, message []byte) (value T, err error) {
	if KindOf(message) != kind || json.Unmarshal(message[1:], &value) != nil {
		return value, ErrMalformed
	}
	return value, nil
}
