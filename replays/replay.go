package replays

import (
	"slices"
	"strings"
	"sync"

	"github.com/ghostline-game/ghostline/domain"
)

// Setup is everything that is settled before a run's first tick.
type Setup struct {
	Course  *domain.Course
	BuiltIn string // the id of the built-in level that Course was, if any
	Tuning  domain.Tuning
	Seed    uint64
	Runners []Runner // by actor
}

var standardTuning = sync.OnceValue(domain.StandardTuning)

// NewSetup is a run with the standard Tuning and the level's own seed.
func NewSetup(course *domain.Course, builtIn string, runners ...Runner) Setup {
	return Setup{course, builtIn, standardTuning(), course.Level().Seed, runners}
}

// Level is the level that is run. Callers must not change it.
func (s *Setup) Level() *domain.Level { return s.Course.Level() }

// NewWorld is the run at tick 0.
func (s *Setup) NewWorld() *domain.World {
	return domain.NewWorld(s.Course, s.Tuning, s.Seed, len(s.Runners))
}

// Standard reports whether the Tuning is today's standard one.
func (s *Setup) Standard() bool { return s.Tuning == standardTuning() }

// Marks is the marks of all runners together.
func (s *Setup) Marks() (marks Marks) {
	for _, runner := range s.Runners {
		marks |= runner.Marks
	}
	return marks
}

// Costumes are the runners', by actor.
func (s *Setup) Costumes() (costumes [domain.MaxRunners]domain.Costume) {
	for i, runner := range s.Runners {
		costumes[i] = runner.Costume
	}
	return costumes
}

// Player names the runners in one text. It is untrusted: see package safe.
func (s *Setup) Player() string {
	names := make([]string, len(s.Runners))
	for i, runner := range s.Runners {
		names[i] = runner.Name
	}
	return strings.Join(names, ", ")
}

// Replay is a recorded run. Only MoveTo changes one, so otherwise any number
// of goroutines may share it.
type Replay struct {
	Version int    // of the file format
	Build   string // of the program that recorded it
	Setup
	Commands []domain.Command // sorted
	Result   Result
	Hashes   []uint32     // short hashes of ticks 60, 120, ...
	Trace    []TraceEntry // by tick, from 0; empty in a plain replay
}

// Result is how a run ended. It is only a claim until [Verify] has passed.
type Result struct {
	Ticks    domain.Tick                    // the length of the run
	Finished bool                           // some runner reached the goal
	Times    [domain.MaxRunners]domain.Tick // by actor; 0 for one who did not finish
	Hash     uint64                         // of the last state

	// Interrupted says that the Step after the last tick began and never
	// returned. Its commands are included, and playing the replay attempts it.
	Interrupted bool
}

// Time is the winner's time, or 0 if no runner finished.
func (r Result) Time() (best domain.Tick) {
	for _, time := range r.Times {
		if time > 0 && (best == 0 || time < best) {
			best = time
		}
	}
	return best
}

// Finishers is the number of runners who reached the goal.
func (r Result) Finishers() (count int) {
	for _, time := range r.Times {
		if time > 0 {
			count++
		}
	}
	return count
}

// resultAt is the result of a run that ends at a tick. It ignores a later
// finish, which an interrupted Step may have left in the runners.
func resultAt(tick domain.Tick, runners []domain.Runner, hash uint64) Result {
	result := Result{Ticks: tick, Hash: hash}
	for i := range runners {
		if at := runners[i].FinishedAt; at > 0 && at <= tick {
			result.Finished, result.Times[i] = true, at
		}
	}
	return result
}

// Traced reports whether the replay can name the exact tick of a divergence.
func (r *Replay) Traced() bool { return len(r.Trace) > 0 }

// Plain is the same run without its trace.
func (r *Replay) Plain() *Replay {
	plain := *r
	plain.Trace = nil
	return &plain
}

// MoveTo puts the run on another copy of its level, whose look may need a later format.
// It changes the replay, so it is for one that is not yet shared.
func (r *Replay) MoveTo(course *domain.Course, builtIn string) {
	r.Course, r.BuiltIn = course, builtIn
	r.Version = max(r.Version, versionFor(&r.Setup))
}

// Rivals is a Controller that plays the commands of every actor but one, for
// use after [TakeOver].
func (r *Replay) Rivals(of domain.Actor) domain.Controller {
	own := func(c domain.Command) bool { return c.Actor == of }
	return domain.NewScript(slices.DeleteFunc(slices.Clone(r.Commands), own))
}
