package versus

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

const (
	winsNeeded = 3
	// graceTicks is how long the others have to finish after the winner.
	graceTicks = 10 * domain.TicksPerSecond
)

// score is the rounds that each actor has won.
type score [domain.MaxRunners]int

// add counts a round. Runners who finish on the same tick both win it.
func (sc *score) add(round replays.Result) {
	for actor, time := range round.Times {
		if time > 0 && time == round.Time() {
			sc[actor]++
		}
	}
}

// champion is the actor who has won the match. A tie at the top plays on.
func (sc *score) champion() (actor int, decided bool) {
	most := slices.Max(sc[:])
	actor = slices.Index(sc[:], most)
	return actor, most >= winsNeeded && !slices.Contains(sc[actor+1:], most)
}

// graceLeft is the time left to finish in, once somebody has.
func graceLeft(w *domain.World) (left domain.Tick, running bool) {
	return w.Left(w.FinishTime() + graceTicks), w.Finished()
}
