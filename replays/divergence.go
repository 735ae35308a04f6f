package replays

import (
	"fmt"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
)

// Divergence is the first place where simulating a replay's commands does not
// give what the replay says.
type Divergence struct {
	// Tick is the first tick that is known to differ, and Earliest the first
	// that may. In a traced replay they are equal.
	Tick, Earliest domain.Tick

	Expected, Actual string        // hashes, in hexadecimal
	Parts            []domain.Part // what differs; only a traced replay knows
	Claim            string        // set when the states match and the stated result is false

	Panic, Stack string // set when the Step towards Tick panicked
}

// Part names the parts of the state that differ. It is "result" for a false
// claim, and empty if the replay cannot tell.
func (d *Divergence) Part() string {
	if d.Claim != "" {
		return "result"
	}
	names := make([]string, len(d.Parts))
	for i, part := range d.Parts {
		names[i] = part.String()
	}
	return strings.Join(names, ", ")
}

func (d *Divergence) Error() string {
	where := fmt.Sprintf("diverged at tick %d (%v)", d.Tick, d.Tick)
	switch {
	case d.Panic != "":
		return fmt.Sprintf("the simulation panics on the step to tick %d (%v): %s", d.Tick, d.Tick, d.Panic)
	case d.Claim != "":
		return where + ": " + d.Claim
	case len(d.Parts) > 0:
		where += " in " + d.Part()
	case d.Earliest < d.Tick:
		where += fmt.Sprintf(" or up to %d ticks before", d.Tick-d.Earliest)
	}
	return fmt.Sprintf("%s: expected hash %s, got %s", where, d.Expected, d.Actual)
}
