// Package protocol is what a server and its clients say to each other: the JSON of
// each request and answer, and the limits that both ends know. docs/api.md gives the
// paths. The browser game links it, so it imports nothing heavy and touches nothing.
package protocol

import "github.com/ghostline-game/ghostline/domain"

const (
	// Root begins the path of every request.
	Root = "/api/v1"
	// ReleaseHeader carries the client's release, so that one with earlier rules is told to update.
	ReleaseHeader = "Ghostline-Release"
)

// Limits that a client can keep to without asking.
const (
	MaxRequestSize = 2 << 20 // bytes of a body
	MaxAnswerSize  = 16 << 20

	MaxRunTicks  domain.Tick = 60 * 60 * domain.TicksPerSecond // on one level
	MaxLevelCode             = 32_000                          // characters of a published level's code

	MinSecretLength = 26
	MaxSecretLength = 128
	MaxNameLength   = 24  // characters of a player's name
	MaxTextLength   = 500 // characters of a report or a search

	DefaultRows = 10 // of a board or a list of levels
	MaxRows     = 100
	MaxFollows  = 200
)

// Info is what a server says of itself.
type Info struct {
	Name    string `json:"name"`
	Release string `json:"release"`
	// Invitation says that signing up needs the host's code.
	Invitation bool `json:"invitation"`
	// Daily is the level of the day by the server's clock.
	Daily Level `json:"daily"`
}

// Subject is the kind of thing that a player reports, or a host hides.
type Subject string

// The subjects.
const (
	AboutRun    Subject = "run"
	AboutLevel  Subject = "level"
	AboutPlayer Subject = "player"
)

// Report asks the host to look at something.
type Report struct {
	About Subject `json:"about"`
	// ID is a run's or a player's number, or a level's key.
	ID   string `json:"id"`
	Text string `json:"text"`
}
