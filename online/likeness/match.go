package likeness

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

const (
	// longest is how many of an original's moments are compared, which bounds the work.
	longest = 1000
	// anchor is how many moments in a row must agree before a new delay is believed.
	anchor = 3
	// reach is how many of the suspect's moments are tried for a new delay.
	reach = 8
)

// allowance is how many of an original's moments a near match may lack. The shorter
// the run, the more of it honest runs share by chance.
func allowance(moments int) int { return max(moments-16, 0) / 4 }

// Brief is as much of an original as is compared, for keeping.
func (t Timing) Brief() Timing {
	t.moments = slices.Clone(t.moments[max(len(t.moments)-longest, 0):])
	return t
}

// Suspect is a run made ready to be compared with many others.
type Suspect struct {
	Timing
	at []changes // by tick
}

// NewSuspect indexes a run.
func NewSuspect(t Timing) *Suspect {
	s := &Suspect{t, make([]changes, t.ticks)}
	for _, m := range t.moments {
		s.at[m.tick] = m.what
	}
	return s
}

// Resembles reports whether the suspect holds nearly all of an original's changes, each
// on its tick. What the suspect adds counts for nothing, and each shift in time as one change lacked.
func (s *Suspect) Resembles(original Timing) bool {
	if !s.Telling() || !original.Telling() {
		return false
	}
	allowed := allowance(min(len(original.moments), longest))
	return s.lacks(original, allowed+1) <= allowed
}

// lacks counts the original's moments that the suspect does not have, up to a limit. It
// works back from the goal, where the two are level whatever was done before the start.
func (s *Suspect) lacks(original Timing, limit int) (lacked int) {
	moments := original.moments[max(len(original.moments)-longest, 0):]
	delay, next := s.ticks-original.ticks, len(s.moments)-1
	for i := len(moments) - 1; i >= 0 && lacked < limit; i-- {
		if s.has(moments[i], delay) {
			continue
		}
		lacked++
		if i < anchor-1 {
			continue
		}
		// Look for the moment among those of the suspect that come before the last to agree.
		for i+1 < len(moments) && next > 0 && s.moments[next].tick >= moments[i+1].tick+delay {
			next--
		}
		for j := next; j > max(next-reach, -1); j-- {
			if d := s.moments[j].tick - moments[i].tick; s.has(moments[i], d) && s.has(moments[i-1], d) && s.has(moments[i-2], d) {
				delay = d
				break
			}
		}
	}
	return lacked
}

func (s *Suspect) has(m moment, delay domain.Tick) bool {
	tick := uint(m.tick + delay)
	return tick < uint(len(s.at)) && s.at[tick]&m.what == m.what
}
