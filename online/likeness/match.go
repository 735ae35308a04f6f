package likeness

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

const (
	// longest is how many of an original's moments are compared, which bounds the work.
	longest = 1000
	// anchor is how many moments in a row must agree before a new delay is believed.
	anchor = 4
	// reach is how many of the suspect's moments are tried for a new delay.
	reach = 8
)

// allowance is how many of an original's moments a near match may lack. The shorter
// the run, the more of it honest runs share by chance.
func allowance(moments int) int { return max(moments-16, 0) / 4 }

// Brief is as much of an original as is compared, for keeping.
func (t Timing) Brief() Timing {
	t.moments = slices.Clone(t.compared())
	return t
}

func (t Timing) compared() []moment { return t.moments[max(len(t.moments)-longest, 0):] }

// Suspect is a run made ready to be compared with many others.
type Suspect struct {
	Timing
	at []changes // by tick
	gaps
}

// NewSuspect indexes a run.
func NewSuspect(t Timing) *Suspect {
	s := &Suspect{Timing: t, at: make([]changes, t.ticks)}
	s.note(t.moments)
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
	return s.mayHave(original.compared(), allowed) && s.lacks(original, allowed+1) <= allowed
}

// lacks counts the original's moments that the suspect does not have, up to a limit. It
// works back from the goal, where the two are level whatever was done before the start.
func (s *Suspect) lacks(original Timing, limit int) (lacked int) {
	moments := original.compared()
	delay, agreed, next := s.ticks-original.ticks, s.ticks, len(s.moments)-1
	for i, missed := len(moments)-1, 0; i >= 0 && lacked < limit; i-- {
		if !s.has(moments[i], delay) {
			for next >= 0 && s.moments[next].tick >= agreed {
				next--
			}
			lacked, missed = lacked+1, missed+1
			var found bool
			if delay, found = s.realign(moments[:i+1], s.moments[max(next+1-reach-missed, 0):next+1], delay); !found {
				continue
			}
		}
		agreed, missed = moments[i].tick+delay, 0
	}
	return lacked
}

// realign looks among some of the suspect's moments for the last of an original's, and gives its delay, or else the old one.
func (s *Suspect) realign(original, among []moment, old domain.Tick) (delay domain.Tick, found bool) {
	if len(original) < anchor {
		return old, false
	}
	before, last := original[len(original)-anchor:len(original)-1], original[len(original)-1]
	if s.hasAll(before, old) { // only the one was moved or dropped
		return old, false
	}
	for i := len(among) - 1; i >= 0; i-- {
		if delay = among[i].tick - last.tick; s.has(before[0], delay) && among[i].what&last.what == last.what && s.hasAll(before[1:], delay) {
			return delay, true
		}
	}
	return old, false
}

func (s *Suspect) hasAll(moments []moment, delay domain.Tick) bool {
	for _, m := range moments {
		if !s.has(m, delay) {
			return false
		}
	}
	return true
}

func (s *Suspect) has(m moment, delay domain.Tick) bool {
	tick := uint(m.tick + delay)
	return tick < uint(len(s.at)) && s.at[tick]&m.what == m.what
}
