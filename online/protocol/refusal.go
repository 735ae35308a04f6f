package protocol

import (
	"errors"
	"fmt"
)

// Reason is why a request was refused, as a word that programs can rely on.
type Reason string

// The reasons.
const (
	Malformed    Reason = "malformed"     // the request cannot be read
	Unknown      Reason = "unknown"       // the secret is missing, or is no player's
	Uninvited    Reason = "uninvited"     // the invitation code is missing or wrong
	Forbidden    Reason = "forbidden"     // it is not the player's, or the host has hidden the player
	NotFound     Reason = "not-found"     // also whatever the host has hidden
	Taken        Reason = "taken"         // another player has that name or level
	TooLarge     Reason = "too-large"     // past a limit on size, length or a player's storage
	FalseRun     Reason = "false-run"     // the commands do not do what the code says
	Ineligible   Reason = "ineligible"    // a true run that no board takes
	Copy         Reason = "copy"          // of another player's run, or a bot's
	TooEarly     Reason = "too-early"     // the daily's day has not begun
	UpdateClient Reason = "update-client" // the game has earlier rules than the server
	UpdateServer Reason = "update-server" // the run is from a later release than the server
	TooFast      Reason = "too-fast"      // past a limit on rate or work
	Unavailable  Reason = "unavailable"   // the server is full or busy, or has lost its database
)

// Refusal is the answer to a request that was not carried out.
type Refusal struct {
	Reason Reason `json:"reason"`
	// Message is a sentence for the player. It is untrusted: see package safe.
	Message string `json:"error"`
	// WaitSeconds is how long to wait before trying again, if that is known.
	WaitSeconds int `json:"wait,omitempty"`
}

// Refuse makes a refusal.
func Refuse(reason Reason, format string, args ...any) *Refusal {
	return &Refusal{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

func (r *Refusal) Error() string { return r.Message }

// ReasonOf is the reason of the refusal in an error, or empty if it holds none.
func ReasonOf(err error) Reason {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Reason
	}
	return ""
}

// Final reports whether an error is a verdict on what was sent, so that sending it again is
// of no use. After any other, such as an outage or a call to update, an upload should wait.
func Final(err error) bool {
	switch ReasonOf(err) {
	case Malformed, NotFound, Taken, TooLarge, FalseRun, Ineligible, Copy:
		return true
	}
	return false
}
