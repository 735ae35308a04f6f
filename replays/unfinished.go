package replays

import (
	"fmt"
	"slices"
)

// Unfinished is a marathon that is under way. It has at least one try.
// Its file is a marathon's, but for the last level, which need not be finished.
type Unfinished struct {
	// Done is the levels that are finished, if any.
	Done Marathon
	// GivenUp is the tries so far at the next level.
	GivenUp Tries
}

// SoFar is every try as a Marathon, which is not a valid one if any are GivenUp.
func (u *Unfinished) SoFar() *Marathon {
	m := u.Done
	if len(u.GivenUp) > 0 {
		m.Levels = append(slices.Clip(m.Levels), u.GivenUp)
	}
	return &m
}

// EncodeUnfinished returns the file of a marathon that is under way.
func EncodeUnfinished(u *Unfinished) ([]byte, error) {
	if err := u.SoFar().validate(len(u.GivenUp) > 0); err != nil {
		return nil, invalid(err)
	}
	return writeMarathon(u.SoFar())
}

// DecodeUnfinished reads a marathon that has kept to an itinerary so far and has some of it left.
// It is on the itinerary's own copies of the levels, and has not been simulated.
func DecodeUnfinished(data []byte, it Itinerary) (*Unfinished, error) {
	m, err := readMarathon(data)
	if err != nil {
		return nil, err
	}
	levels := len(m.Levels)
	midLevel := levels > 0 && len(m.Levels[levels-1]) > 0 && !m.Last().Result.Finished
	if err := m.validate(midLevel); err != nil {
		return nil, invalid(err)
	}
	if levels > len(it.Stops) || levels == len(it.Stops) && !midLevel {
		return nil, fmt.Errorf("%w: none of %s is left to run", ErrOtherLevels, it.Name)
	}
	it.Stops = it.Stops[:levels]
	if m, err = m.On(it); err != nil {
		return nil, err
	}
	u := &Unfinished{Done: *m}
	if midLevel {
		u.Done.Levels, u.GivenUp = m.Levels[:levels-1], m.Levels[levels-1]
	}
	return u, nil
}
