package race

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// Strands reports whether a leader could leave the others with no way on, if they shared a
// world: the course has a platform that goes when it is called, or a gate that a switch shuts.
// It errs towards yes, since it does not ask whether the way needs them.
func Strands(course *domain.Course) bool {
	return slices.ContainsFunc(course.Platforms(), func(r domain.Route) bool { return r.Wire() != domain.NoWire }) ||
		slices.ContainsFunc(course.Pieces(), func(p domain.Piece) bool { return p.Tile == domain.GateOpen })
}

// Round is one race of a match, with a runner in each seat. They share a world,
// unless the course [Strands]: then each has a world to themselves.
type Round struct {
	// Lanes are the worlds: one, or one for each seat.
	Lanes []*Lane
	// Tally has the round's tick and every runner, by seat, wherever they run. It is
	// only for reading who stands where, and stays as it was when the round ended.
	Tally *domain.World
}

// Lane is a recorded world, and whoever drives its runners.
type Lane struct {
	Run     *replays.Recorder
	Drivers domain.Controllers
	// Events are those of the latest Step.
	Events []domain.Event

	afterwards *domain.World
}

// NewRound starts a round of 2 to 4 runners, who have no drivers yet.
func NewRound(course *domain.Course, builtIn string, runners []replays.Runner) *Round {
	setup := replays.NewSetup(course, builtIn, runners...)
	r, size := &Round{Tally: setup.NewWorld()}, len(runners)
	if Strands(course) {
		size = 1
	}
	for group := range slices.Chunk(runners, size) {
		r.Lanes = append(r.Lanes, &Lane{Run: replays.NewRecorder(replays.NewSetup(course, builtIn, group...))})
	}
	return r
}

// Apart reports whether each runner has a world to themselves.
func (r *Round) Apart() bool { return len(r.Lanes) > 1 }

// Seat returns where a seat's runner is.
func (r *Round) Seat(seat int) (*Lane, domain.Actor) {
	if r.Apart() {
		return r.Lanes[seat], 0
	}
	return r.Lanes[0], domain.Actor(seat)
}

// Over reports whether everyone has finished, or the time to do so has run out.
func (r *Round) Over() bool {
	left, closing := GraceLeft(r.Tally)
	return closing && left == 0 || !slices.ContainsFunc(r.Lanes, func(l *Lane) bool { return !l.Run.Over() })
}

// Step plays a tick. Once the round is Over the worlds carry on, undriven and unrecorded.
func (r *Round) Step() {
	over := r.Over()
	for _, l := range r.Lanes {
		if l.afterwards == nil && (over || l.Run.Over()) {
			l.afterwards = l.Run.World().Clone()
		}
		if l.afterwards != nil {
			l.Events = l.afterwards.Step(nil)
		} else {
			l.Events = l.Run.Step(l.Drivers)
		}
	}
	if over {
		return
	}
	r.Tally.Tick++
	for seat := range r.Tally.Runners {
		l, actor := r.Seat(seat)
		r.Tally.Runners[seat] = l.World().Runners[actor]
	}
}

// Result gives the seats' times, as [Score.Add] takes them.
func (r *Round) Result() (result replays.Result) {
	for seat := range r.Tally.Runners {
		result.Times[seat] = r.Tally.Runners[seat].FinishedAt
	}
	return result
}

// World is the one to show: the run's, and then a copy that carries on.
func (l *Lane) World() *domain.World {
	if l.afterwards != nil {
		return l.afterwards
	}
	return l.Run.World()
}
