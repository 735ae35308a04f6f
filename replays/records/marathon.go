package records

import (
	"cmp"
	"encoding/binary"
	"slices"
	"time"

	"github.com/cespare/xxhash/v2"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// Marathon is what is known of a marathon without opening it.
type Marathon struct {
	// Path is the file, and is empty for a marathon that is not in the library.
	Path  string
	Saved time.Time
	// Category is Practice if any try was more than assisted, and else Assisted if any try was.
	Category Category

	ID, Name, Player string
	Time             domain.Tick
	Levels           []MarathonLevel
	Flags            []string
	// Fingerprint is the same for copies of one marathon.
	Fingerprint uint64
	// Outdated says that it does not finish today's levels under today's rules. It is described as it was made.
	Outdated bool
}

// MarathonLevel is how one level of a marathon went.
type MarathonLevel struct {
	BuiltIn, Name string
	// Ticks includes the tries that were given up.
	Ticks            domain.Tick
	Restarts, Deaths int
}

// Finished is false only for the zero Marathon.
func (m Marathon) Finished() bool { return m.Time > 0 }

// TicksAt is the time spent on a built-in level, or 0 if it was not among the marathon's.
func (m Marathon) TicksAt(builtIn string) domain.Tick {
	for _, level := range m.Levels {
		if level.BuiltIn == builtIn {
			return level.Ticks
		}
	}
	return 0
}

// Gap is how far behind another marathon this one was after its first so many levels. Only levels that both have count.
func (m Marathon) Gap(other Marathon, levels int) (gap domain.Tick) {
	for _, level := range m.Levels[:levels] {
		if ticks := other.TicksAt(level.BuiltIn); ticks > 0 {
			gap += level.Ticks - ticks
		}
	}
	return gap
}

// ClaimsOfMarathon is what a marathon says of itself, which leaves out its deaths.
func (rules Rules) ClaimsOfMarathon(m *replays.Marathon) Marathon {
	claims := Marathon{Category: Solo, ID: m.ID, Name: m.Name, Player: m.Last().Player(), Time: m.Time()}
	standard := rules.IsStandard(m.Last().Tuning)
	var prints []byte
	for _, tries := range m.Levels {
		finish := tries.Finish()
		claims.Levels = append(claims.Levels, MarathonLevel{BuiltIn: finish.BuiltIn, Name: finish.Level().Name, Ticks: tries.Ticks(), Restarts: len(tries) - 1})
		// The level is judged as its finish would be with the aids of every try.
		whole := *finish
		whole.Runners = slices.Clone(finish.Runners)
		for _, try := range tries {
			runner := &whole.Runners[0]
			runner.Marks, runner.Driver = runner.Marks|try.Marks(), max(runner.Driver, try.Runners[0].Driver)
			prints = binary.LittleEndian.AppendUint64(prints, Fingerprint(try))
		}
		if category := categoryOf(&whole, standard); category != Solo && claims.Category != Practice {
			claims.Category = category
		}
		for _, flag := range rules.flags(&whole) {
			if !slices.Contains(claims.Flags, flag) {
				claims.Flags = append(claims.Flags, flag)
			}
		}
	}
	claims.Fingerprint = xxhash.Sum64(prints)
	return claims
}

// DescribeMarathon verifies a marathon and sums it up.
func (rules Rules) DescribeMarathon(m *replays.Marathon) (Marathon, error) {
	described, level := rules.ClaimsOfMarathon(m), 0
	err := m.Each(func(try *replays.Replay) error {
		summary, err := replays.Summarize(try)
		described.Levels[level].Deaths += len(summary.Runners[0].Deaths)
		if try.Result.Finished {
			level++
		}
		return err
	})
	return described, err
}

// RetryMarathon is a marathon's Commands on an itinerary under today's rules. Levels are
// matched by id, so their order may have changed and some may have gone. It is
// nil if the itinerary has a level that the marathon lacks or no longer finishes.
func (rules Rules) RetryMarathon(m *replays.Marathon, it replays.Itinerary) *replays.Marathon {
	retried := &replays.Marathon{ID: it.ID, Name: it.Name}
	for _, stop := range it.Stops {
		tries := rules.retryTries(m.TriesAt(stop.BuiltIn), stop.Course)
		if tries == nil {
			return nil
		}
		retried.Levels = append(retried.Levels, tries)
	}
	return retried
}

// retryTries ends with the first try that finishes, which may be one that was given up.
func (rules Rules) retryTries(old replays.Tries, course *domain.Course) (tries replays.Tries) {
	for _, try := range old {
		try = rules.Retry(try, course)
		if tries = append(tries, try); try.Result.Finished {
			return tries
		}
	}
	return nil
}

// CarryMarathon is DescribeMarathon for a marathon as it goes today, and returns that marathon too.
// One that does not finish today, or that never had a standard Tuning, stays as it was made.
func (rules Rules) CarryMarathon(m *replays.Marathon, it replays.Itinerary) (Marathon, *replays.Marathon, error) {
	original, err := rules.DescribeMarathon(m)
	if err != nil {
		return original, m, err
	}
	_, otherLevels := m.On(it)
	if tuning := m.Last().Tuning; !rules.IsStandard(tuning) || otherLevels == nil && tuning == rules.Today(tuning) {
		original.Outdated = otherLevels != nil
		return original, m, nil
	}
	retried := rules.RetryMarathon(m, it)
	if retried == nil || len(it.Stops) == 0 {
		original.Outdated = true
		return original, m, nil
	}
	today, err := rules.DescribeMarathon(retried)
	return today, retried, err
}

// FastestMarathonFirst puts those that finish today before the outdated, and those of more levels
// before those of fewer. Of equal times, the one set first leads.
func FastestMarathonFirst(a, b Marathon) int {
	outdated := func(m Marathon) int {
		if m.Outdated {
			return 1
		}
		return 0
	}
	return cmp.Or(outdated(a)-outdated(b), len(b.Levels)-len(a.Levels), cmp.Compare(a.Time, b.Time), a.Saved.Compare(b.Saved))
}
