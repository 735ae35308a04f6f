package race

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// The rules of a match, in which runners share one world for several rounds.
const (
	WinsNeeded = 3
	// After a round's winner the others have half that time again to finish, since a death
	// costs more on a long level; but at least Grace, and at most longestGrace.
	Grace, longestGrace = 10 * domain.TicksPerSecond, 30 * domain.TicksPerSecond
)

// Score is the rounds that each actor has won.
type Score [domain.MaxRunners]int

// Add counts a round. Runners who finish on the same tick both win it.
func (sc *Score) Add(round replays.Result) {
	for actor, time := range round.Times {
		if time > 0 && time == round.Time() {
			sc[actor]++
		}
	}
}

// Champion is the actor who has won the match. A tie at the top plays on.
func (sc *Score) Champion() (actor int, decided bool) {
	most := slices.Max(sc[:])
	actor = slices.Index(sc[:], most)
	return actor, most >= WinsNeeded && !slices.Contains(sc[actor+1:], most)
}

// GraceLeft is the time left to finish a round in, once somebody has.
func GraceLeft(w *domain.World) (left domain.Tick, running bool) {
	won := w.FinishTime()
	return w.Left(won + max(Grace, min(won/2, longestGrace))), won > 0
}
