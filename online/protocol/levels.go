package protocol

import (
	"strings"

	"github.com/ghostline-game/ghostline/domain"
)

// Level is the key of whatever has boards: a built-in level's id, or a kind, a colon and a name.
type Level string

// Kind is the part of a key before its colon.
type Kind string

// The kinds.
const (
	BuiltIn   Kind = ""
	Daily     Kind = "daily"    // named by its date, as 2027-01-31
	Marathon  Kind = "marathon" // named by its id
	Published Kind = "level"    // named by its identity. A request may give its short name instead
)

// Key is the key of a level of this kind.
func (k Kind) Key(name string) Level {
	if k == BuiltIn {
		return Level(name)
	}
	return Level(string(k) + ":" + name)
}

// Split is the reverse of [Kind.Key].
func (l Level) Split() (Kind, string) {
	if kind, name, found := strings.Cut(string(l), ":"); found {
		return Kind(kind), name
	}
	return BuiltIn, string(l)
}

// ShortPath goes between a server's address and a level's short name, to make its short link.
const ShortPath = "/l/"

// Publish offers a level. Sending it again changes nothing.
type Publish struct {
	// Proof is the code of the player's own finish, which carries the level.
	Proof string `json:"proof"`
}

// Listing is a published level.
type Listing struct {
	Level    Level    `json:"level"`
	Short    string   `json:"short"`
	Name     string   `json:"name"`
	Theme    string   `json:"theme"`
	Author   string   `json:"author"`
	AuthorID PlayerID `json:"author_id"`
	// Published is in seconds since 1970.
	Published int64 `json:"published"`
	// Difficulty is from 1 to 10, or 0 until the server's bots have rated it.
	Difficulty int `json:"difficulty"`
	// Players is the number of entries on the people's board.
	Players int `json:"players"`
	// Proof is the time of the author's finish.
	Proof domain.Tick `json:"proof"`
	// Code is the level's, and is left out of lists.
	Code string `json:"code,omitempty"`
}

// Order sorts published levels.
type Order string

// The orders.
const (
	Newest  Order = "new"
	Popular Order = "popular"
	Easiest Order = "easy"
	Hardest Order = "hard"
)

// LevelQuery asks for published levels. The zero value is the ten newest.
type LevelQuery struct {
	Order Order
	// Search is words that must each be in the level's name or its author's.
	Search string
	// Difficulty and Author choose only such levels, unless they are 0.
	Difficulty int
	Author     PlayerID
	Skip, Rows int
}

// Listings is a page of published levels.
type Listings struct {
	Levels []Listing `json:"levels"`
	// More says that another page follows.
	More bool `json:"more"`
}
