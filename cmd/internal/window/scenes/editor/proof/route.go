package proof

import (
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays/pace"
)

// Route is where a runner's centre is at each tick from 0. It holds Gap while
// they are dead.
type Route []domain.Vec

// Gap is no place on any map.
var Gap domain.Vec

// Trace plays commands on a world until the runner finishes or the ticks run out.
func Trace(w *domain.World, commands []domain.Command, ticks domain.Tick) Route {
	script, runner := domain.NewScript(commands), &w.Runners[0]
	route := Route{runner.Box().Centre()}
	for w.Tick < ticks && !w.Finished() {
		w.Advance(script)
		pace.Yield()
		if runner.Dead() {
			route = append(route, Gap)
		} else {
			route = append(route, runner.Box().Centre())
		}
	}
	return route
}

// until returns as much of a route as follows an older one, and the step that
// strays. It compares from the starts, so that a resize is no difference.
func (r Route) until(old Route) Route {
	shift := r[0].Sub(old[0])
	for i := range min(len(r), len(old)) {
		switch {
		case r[i] == Gap && old[i] == Gap:
		case r[i] == Gap:
			return r[:i]
		case r[i] != old[i].Add(shift):
			return r[:i+1]
		}
	}
	return r[:min(len(r), len(old))]
}

// Finish is commands that have been seen to finish a level.
type Finish struct {
	// By is You or a bot's name.
	By    string
	Time  domain.Tick
	Route Route

	commands []domain.Command
}

// You is the By of the maker's own run.
const You = "you"

// grace is how much longer an old run may take on a changed level.
const grace = 2 * domain.TicksPerSecond

func newWorld(course *domain.Course) *domain.World {
	return domain.NewWorld(course, domain.StandardTuning(), course.Level().Seed, 1)
}

// attempt plays commands as a record would be played. The run is nil unless they finish.
func attempt(course *domain.Course, by string, commands []domain.Command, ticks domain.Tick) (*Finish, Route) {
	w := newWorld(course)
	route := Trace(w, commands, ticks+grace)
	if !w.Finished() {
		return nil, route
	}
	return &Finish{by, w.FinishTime(), route, commands}, route
}
