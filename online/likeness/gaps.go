package likeness

import "math/bits"

// kinds is how many changes there can be, and widest is the longest gap that is noted.
const kinds, widest = 32, 63

// gaps has, for a later change and an earlier, a bit for each number of ticks by which a run ever has them apart.
// It rules most originals out several times sooner than lining them up would.
type gaps [kinds][kinds]uint64

func (g *gaps) note(moments []moment) {
	var ago [kinds]uint64 // a bit for each number of ticks since each change
	for i, m := range moments {
		if i > 0 {
			for kind := range ago {
				ago[kind] <<= uint(m.tick - moments[i-1].tick)
			}
		}
		for what := m.what; what != 0; what &= what - 1 {
			for kind, since := range ago {
				g[what.first()][kind] |= since
			}
		}
		for what := m.what; what != 0; what &= what - 1 {
			ago[what.first()] |= 1
		}
	}
}

func (c changes) first() int { return bits.TrailingZeros32(uint32(c)) % kinds }

// mayHave is false only if the run must lack more than some of an original's moments.
// Of two in a row whose gap it never has, it lacks one, or shifts between them.
func (g *gaps) mayHave(original []moment, allowed int) bool {
	lacked, counted := 0, uint64(0) // counted is 1 if the moment before has been
	for i := 1; i < len(original) && lacked <= allowed; i++ {
		later, earlier := original[i], original[i-1]
		if gap := uint(later.tick - earlier.tick); gap <= widest {
			counted = ^(g[later.what.first()][earlier.what.first()] >> gap) &^ counted & 1
		} else {
			counted = 0
		}
		lacked += int(counted)
	}
	return lacked <= allowed
}
