package daily

import "slices"

// Streak is about runs of consecutive days.
type Streak struct {
	// Current ends today or, while today's daily is still to be finished, yesterday.
	Current int
	Longest int
}

// StreakOf is given the days whose daily was finished on the day itself, in any order.
// Those after today are left out.
func StreakOf(kept []Date, today Date) (s Streak) {
	var last Date
	for _, date := range slices.Compact(slices.Sorted(slices.Values(kept))) {
		if date > today {
			break
		}
		if date != last+1 {
			s.Current = 0
		}
		s.Current, last = s.Current+1, date
		s.Longest = max(s.Longest, s.Current)
	}
	if last < today-1 {
		s.Current = 0
	}
	return s
}
