package library

import (
	"context"
	"slices"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

// Statistics sums up the player's runs of built-in levels, either with assists or without.
type Statistics struct {
	// Worlds has a tally for each world, and Whole is that of the game.
	Worlds []Tally
	Whole  Tally

	Attempts, Finishes int
	// Played and Deaths are those of finished runs, since no others are kept.
	Played domain.Tick
	Deaths int
	// Improvements counts the finishes that beat a record, and Saved is the time that they took off the first finishes.
	Improvements int
	Saved        domain.Tick
	Marathons    int
	// Dates are when each finish was saved, oldest first.
	Dates []time.Time
}

// Tally is the records on the levels of an itinerary.
type Tally struct {
	Name   string
	Levels []LevelTally
	// Marathon is the best one's time, or 0.
	Marathon domain.Tick
}

// LevelTally is the standing on a level.
type LevelTally struct {
	Track campaign.Track
	records.Standing
}

// Total adds up one time of each level, and counts the levels that have it.
func (t Tally) Total(time func(LevelTally) domain.Tick) (total domain.Tick, levels int) {
	for _, level := range t.Levels {
		if ticks := time(level); ticks > 0 {
			total, levels = total+ticks, levels+1
		}
	}
	return total, levels
}

// Bests is the Total of the records.
func (t Tally) Bests() (total domain.Tick, levels int) {
	return t.Total(func(l LevelTally) domain.Tick { return l.Best.Time })
}

// Medals counts the levels whose best medal is this one.
func (t Tally) Medals(medal records.Medal) int {
	return t.count(func(l LevelTally) bool { return l.Medal() == medal })
}

// Badges counts the shard badges.
func (t Tally) Badges() int { return t.count(func(l LevelTally) bool { return l.AllShards }) }

func (t Tally) count(counts func(LevelTally) bool) (n int) {
	for _, level := range t.Levels {
		if counts(level) {
			n++
		}
	}
	return n
}

// NearestMedal finds the level on which the least time is missing for another medal. short is 0 if there is none.
func (t Tally) NearestMedal() (nearest LevelTally, medal records.Medal, short domain.Tick) {
	for _, level := range t.Levels {
		next := level.Medal().Next(level.Medals)
		if gap := level.Best.Time - next.Time(level.Medals); next != records.NoMedal && gap > 0 && (short == 0 || gap < short) {
			nearest, medal, short = level, next, gap
		}
	}
	return nearest, medal, short
}

// Statistics verifies every run that no query has seen, which for thousands takes seconds.
func (l *Library) Statistics(ctx context.Context, assisted bool) (s Statistics, err error) {
	levels, err := campaign.Levels()
	if err != nil {
		return s, err
	}
	ctx = ListOnce(ctx)
	category, tallies := records.OwnCategory(assisted), map[string]LevelTally{}
	for _, t := range levels {
		runs := l.finishes(ctx, category, t)
		standing := records.Standing{Category: category, Medals: l.Medals(t), Attempts: l.attempts(category, t)}.With(runs...)
		tallies[t.BuiltIn] = LevelTally{t, standing}
		s.Attempts, s.Finishes = s.Attempts+standing.Attempts, s.Finishes+standing.Finishes
		s.addRuns(runs)
	}
	slices.SortFunc(s.Dates, time.Time.Compare)
	for _, it := range campaign.Marathons() {
		own := l.marathons(ctx, category, it)
		s.Marathons += len(own)
		if tally := newTally(it, tallies, own); it.ID == campaign.WholeGame {
			s.Whole = tally
		} else {
			s.Worlds = append(s.Worlds, tally)
		}
	}
	return s, ctx.Err()
}

func newTally(it replays.Itinerary, levels map[string]LevelTally, marathons []records.Marathon) Tally {
	tally := Tally{Name: it.Name, Marathon: bestOf(marathons).Time}
	for _, stop := range it.Stops {
		tally.Levels = append(tally.Levels, levels[stop.BuiltIn])
	}
	return tally
}

// addRuns takes in the finishes of one level, each as it was made. Only those that finish today can improve on one another.
func (s *Statistics) addRuns(runs []records.Run) {
	slices.SortFunc(runs, records.NewestFirst)
	var best domain.Tick
	for _, run := range slices.Backward(runs) {
		made := run
		if run.Original != nil {
			made = *run.Original
		}
		s.Played, s.Deaths, s.Dates = s.Played+made.Ticks, s.Deaths+made.Deaths, append(s.Dates, run.Saved)
		switch {
		case !run.Finished():
		case best == 0:
			best = run.Time
		case run.Time < best:
			s.Improvements, s.Saved, best = s.Improvements+1, s.Saved+best-run.Time, run.Time
		}
	}
}

// Days counts the finishes on each of the last so many days by a clock's calendar, today last.
func (s *Statistics) Days(now time.Time, days int) []int {
	day := func(t time.Time) int {
		y, m, d := t.In(now.Location()).Date()
		return int(time.Date(y, m, d, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
	}
	counts := make([]int, days)
	for _, date := range s.Dates {
		if ago := day(now) - day(date); ago >= 0 && ago < days {
			counts[days-1-ago]++
		}
	}
	return counts
}
