package protocol

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// PlayerID numbers a player on one server. No number is used twice.
type PlayerID int64

// Player is a name on a server. Like all text from a server, it is untrusted.
type Player struct {
	ID   PlayerID `json:"id"`
	Name string   `json:"name"`
}

// SignUp makes a player of the request's secret, which the client draws at random.
// Sending it again gives the same player, so a lost answer loses nothing.
type SignUp struct {
	Name       string `json:"name"`
	Invitation string `json:"invitation,omitempty"`
}

// Rename changes a player's name.
type Rename struct {
	Name string `json:"name"`
}

// Move is a code that lets one more device be a player. It works once.
type Move struct {
	Code string `json:"code"`
	// Expires is in seconds since 1970.
	Expires int64 `json:"expires,omitempty"`
}

// MaxPlaces is the most in a Profile. It has room for both boards of every built-in level and marathon.
const MaxPlaces = 200

// Profile is a player with their places, the latest first.
type Profile struct {
	Player
	Joined int64   `json:"joined"`
	Places []Place `json:"places"`
	// More says that there may be older places, on dailies and published levels.
	More bool `json:"more,omitempty"`
}

// Place is a player's entry on one board, without its code.
type Place struct {
	Standings
	Entry Entry `json:"entry"`
}

// CheckName says why a text cannot be a name on a server, or returns nil.
func CheckName(name string) error {
	unseen := func(r rune) bool {
		return !unicode.IsPrint(r) || r == utf8.RuneError || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
	}
	switch {
	case utf8.RuneCountInString(name) > MaxNameLength:
		return Refuse(Malformed, "a name has at most %d characters", MaxNameLength)
	case strings.ContainsFunc(name, unseen):
		return Refuse(Malformed, "a name cannot hold control codes or invisible characters")
	case !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }):
		return Refuse(Malformed, "a name needs a letter or a digit")
	case name != strings.TrimSpace(name):
		return Refuse(Malformed, "a name cannot begin or end with a space")
	}
	return nil
}
