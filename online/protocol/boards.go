package protocol

import "github.com/ghostline-game/ghostline/domain"

// Board is one of the two that every level has.
type Board string

// The boards.
const (
	People Board = "people" // only runs that count as records
	Tools  Board = "tools"  // bots, scripts, rewinds and slow motion
)

// RunID numbers a run on one server. No number is used twice.
type RunID int64

// Upload offers a finished run. Sending it again changes nothing and gives a like receipt.
type Upload struct {
	Code string `json:"code,omitempty"`
	// Marathon, in place of a code, is the file of one.
	Marathon []byte `json:"marathon,omitempty"`
}

// Receipt says that a run is stored, and would survive a power cut.
type Receipt struct {
	Run   RunID `json:"run"`
	Level Level `json:"level"`
	Board Board `json:"board"`
	// Ticks is the time that the server's own simulation gave.
	Ticks domain.Tick `json:"ticks"`
	// Held says that the run is off the board until the host has looked at it.
	Held bool `json:"held"`
	// Best and Rank are of the player's entry on the board, which may be an earlier run. They are 0 if there is none.
	Best domain.Tick `json:"best"`
	Rank int         `json:"rank"`
}

// Entry is a player's best run on a board.
type Entry struct {
	// Rank is one more than the number of faster entries, so equal times share it.
	Rank     int         `json:"rank"`
	Player   string      `json:"player"`
	PlayerID PlayerID    `json:"player_id"`
	Ticks    domain.Tick `json:"ticks"`
	Run      RunID       `json:"run"`
	// Set is when it was uploaded, in seconds since 1970.
	Set  int64  `json:"set"`
	Code string `json:"code,omitempty"`
	// Marathon is the file of one, which has no code. It is given only when the run is asked for by its number.
	Marathon []byte `json:"marathon,omitempty"`
}

// Standings names a board and counts its entries.
type Standings struct {
	Level Level  `json:"level"`
	Title string `json:"title"`
	Board Board  `json:"board"`
	Total int    `json:"total"`
}

// Page is some entries of a board, the fastest first. Of equal times, the earlier leads.
type Page struct {
	Standings
	Entries []Entry `json:"entries"`
}

// View chooses the entries of a page.
type View string

// The views. All but Top are seen from a player.
const (
	Top       View = "top"
	Around    View = "around"    // the player and those on either side; nobody, if the player has no entry
	Following View = "following" // the player and those whom they follow
	Ahead     View = "ahead"     // the slowest entry that beats the player; the last, if the player has none
)

// PageQuery asks for a page. Only the Level is needed: the rest defaults to the top ten people.
type PageQuery struct {
	Level Level
	Board Board
	View  View
	Rows  int
	// Player is whom Around and Ahead are seen from, if not the one who asks.
	Player PlayerID
	// After makes Top begin past this run, which is the last of the page before.
	After RunID
	// Before makes it end short of this run, which is the first of the page after.
	Before RunID
}
