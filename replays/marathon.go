package replays

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// Limits on a marathon. All its tries together are also held to those of one
// run: 6 hours and 4 million commands.
const (
	MaxMarathonLevels = 256
	MaxMarathonTries  = 10_000
)

// Itinerary is the levels that a marathon must finish, in order.
type Itinerary struct {
	// ID stays the same from release to release, whatever becomes of the levels.
	ID, Name string
	Stops    []Stop
}

// Stop is a level of an itinerary.
type Stop struct {
	Course  *domain.Course
	BuiltIn string
}

// Marathon is levels run one after another on one clock. It is only a sequence
// of plain replays of one runner under one Tuning, and its time is their length.
// Nothing in this package changes one.
type Marathon struct {
	// ID and Name are those of its itinerary, and are the file's own word.
	ID, Name string
	Levels   []Tries
}

// Tries are the runs of one level in a marathon: those given up, and then the one that finished.
type Tries []*Replay

// Finish is the try that reached the goal.
func (t Tries) Finish() *Replay { return t[len(t)-1] }

// Ticks is the time spent on the level.
func (t Tries) Ticks() (ticks domain.Tick) {
	for _, try := range t {
		ticks += try.Result.Ticks
	}
	return ticks
}

// At is the try that was under way after some ticks on the level, and its own tick
// then. Past the end, it is the last tick of the last try.
func (t Tries) At(ticks domain.Tick) (try int, tick domain.Tick) {
	for ; try < len(t)-1 && ticks >= t[try].Result.Ticks; try++ {
		ticks -= t[try].Result.Ticks
	}
	return try, min(ticks, t[try].Result.Ticks)
}

// Time is every tick played. It is only a claim until [Marathon.Verify] has passed.
func (m *Marathon) Time() (time domain.Tick) {
	for _, tries := range m.Levels {
		time += tries.Ticks()
	}
	return time
}

// Runs lists every try, in the order played.
func (m *Marathon) Runs() []*Replay { return slices.Concat(m.Levels...) }

// Last is the run that ended the marathon. Its player, build and Tuning stand for the whole.
func (m *Marathon) Last() *Replay { return m.Levels[len(m.Levels)-1].Finish() }

// Named is the same marathon under another name for its runner.
func (m *Marathon) Named(name string) *Marathon {
	named := &Marathon{ID: m.ID, Name: m.Name, Levels: make([]Tries, len(m.Levels))}
	for i, tries := range m.Levels {
		for _, try := range tries {
			renamed := *try
			renamed.Runners = slices.Clone(try.Runners)
			renamed.Runners[0].Name = name
			named.Levels[i] = append(named.Levels[i], &renamed)
		}
	}
	return named
}

// TriesAt finds the tries at a built-in level, or returns nil.
func (m *Marathon) TriesAt(builtIn string) Tries {
	for _, tries := range m.Levels {
		if tries.Finish().BuiltIn == builtIn {
			return tries
		}
	}
	return nil
}

// Verify simulates every try of a valid marathon. An error wraps a [*Divergence], and says in which try it is.
func (m *Marathon) Verify() error { return m.Each(Verify) }

// Each visits every try in order, until one gives an error, to which it adds the try's place.
func (m *Marathon) Each(visit func(*Replay) error) error {
	return m.each(func(tries Tries, i int) error { return visit(tries[i]) })
}

func (m *Marathon) each(visit func(tries Tries, i int) error) error {
	for i, tries := range m.Levels {
		for j := range tries {
			if err := visit(tries, j); err != nil {
				return fmt.Errorf("level %d, try %d: %w", i+1, j+1, err)
			}
		}
	}
	return nil
}

// ErrOtherLevels is wrapped by the error for a marathon that did not keep to an itinerary.
var ErrOtherLevels = errors.New("the marathon is of other levels")

// On is the same marathon on an itinerary's own copies of the levels, so that
// verifying it trusts no level in the file. It simulates nothing.
func (m *Marathon) On(it Itinerary) (*Marathon, error) {
	if len(m.Levels) != len(it.Stops) {
		return nil, fmt.Errorf("%w: it has %d, where %s has %d", ErrOtherLevels, len(m.Levels), it.Name, len(it.Stops))
	}
	on := &Marathon{ID: it.ID, Name: it.Name, Levels: make([]Tries, len(m.Levels))}
	for i, stop := range it.Stops {
		if run := m.Levels[i].Finish(); IdentityOf(run.Course) != IdentityOf(stop.Course) {
			return nil, fmt.Errorf("%w: level %d is not today's %s", ErrOtherLevels, i+1, stop.Course.Level().Name)
		}
		for _, try := range m.Levels[i] {
			moved := *try
			moved.MoveTo(stop.Course, stop.BuiltIn)
			on.Levels[i] = append(on.Levels[i], &moved)
		}
	}
	return on, nil
}

// Validate reports why the marathon could not have been played. It does not simulate.
func (m *Marathon) Validate() error { return m.validate(false) }

// validate is Validate, but for a marathon that is midLevel the last level has only tries that were given up.
func (m *Marathon) validate(midLevel bool) error {
	if len(m.Levels) < 1 || len(m.Levels) > MaxMarathonLevels {
		return fmt.Errorf("there are %d levels; the limit is 1 to %d", len(m.Levels), MaxMarathonLevels)
	}
	if slices.ContainsFunc(m.Levels, func(t Tries) bool { return len(t) == 0 }) {
		return errors.New("a level has no tries")
	}
	if err := cmp.Or(validateName("the id", m.ID), validateName("the name", m.Name), m.Last().Tuning.Validate()); err != nil {
		return err
	}
	var total MarathonTotal
	return m.each(func(tries Tries, i int) error {
		last := i == len(tries)-1 && (!midLevel || tries[i] != m.Last())
		return cmp.Or(tries[i].validateRun(), validateTry(tries[i], tries.Finish(), last, &m.Last().Tuning), total.Add(tries[i]))
	})
}

func validateTry(try, finish *Replay, last bool, tuning *domain.Tuning) error {
	switch result := try.Result; {
	case try.Course != finish.Course || try.BuiltIn != finish.BuiltIn || try.Seed != finish.Seed || try.Tuning != *tuning:
		return errors.New("its level, seed or tuning is not that of the others")
	case len(try.Runners) != 1:
		return fmt.Errorf("it has %d runners, and a marathon has one", len(try.Runners))
	case try.Traced() || result.Interrupted || result.Ticks == 0:
		return errors.New("it is traced, interrupted or empty")
	case last && (!result.Finished || result.Time() != result.Ticks):
		return errors.New("it is the level's last, and does not end at the goal")
	case !last && result.Finished:
		return errors.New("it reaches the goal, and is not the level's last")
	}
	return nil
}

// MarathonTotal adds up tries against the limits of a marathon. The zero value is empty.
type MarathonTotal struct {
	tries, commands int
	ticks           domain.Tick
}

// Add counts a try, and reports the limit that it passes, if any.
func (t *MarathonTotal) Add(try *Replay) error {
	t.tries, t.commands, t.ticks = t.tries+1, t.commands+len(try.Commands), t.ticks+try.Result.Ticks
	if t.tries > MaxMarathonTries {
		return fmt.Errorf("the marathon has more than the limit of %d tries", MaxMarathonTries)
	}
	if err := validateTicks("the marathon", t.ticks); err != nil {
		return err
	}
	return validateCommandCount(t.commands)
}
