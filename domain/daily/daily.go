// Package daily makes the level of the day from its date alone. Like the simulation
// it has no clock, float or global, so every machine makes the same one.
//
// A day's level never changes. A new generator is a new row in editions, which takes
// over from a day that is still to come.
package daily

import (
	"fmt"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/daily/edition1"
)

// edition is a generator, and the day from which it makes the levels.
type edition struct {
	from Date
	// level is given the days since from, and the day of the week.
	level func(day, weekday int) *domain.Level
}

// editions are in the order of their days.
func editions() []edition {
	return []edition{
		{First, edition1.Level},
	}
}

// Level is the daily of a date, with its medal times. It makes future days too.
func Level(date Date) (*domain.Level, error) { return levelFrom(editions(), date) }

func levelFrom(editions []edition, date Date) (*domain.Level, error) {
	if date < First || date > Last {
		return nil, fmt.Errorf("there is no daily for %v: the first was on %v", date, First)
	}
	current := editions[0]
	for _, e := range editions {
		if e.from <= date {
			current = e
		}
	}
	level := current.level(int(date-current.from), date.Weekday())
	level.Author, level.Seed = "Ghostline daily, "+date.String(), seedOf(date)
	return level, nil
}

// seedOf is the date's digits. The seed is part of a level's identity, so no two days share one.
func seedOf(date Date) uint64 {
	year, month, day := date.Civil()
	return uint64(year*10000 + month*100 + day)
}

// DateOf is the day whose daily plays exactly as a level does, if there is one. It goes
// by identity: the level's seed only says which day to compare it with.
func DateOf(level *domain.Level) (Date, bool) {
	if level.Seed < seedOf(First) || level.Seed > seedOf(Last) {
		return 0, false
	}
	digits := int(level.Seed)
	date := NewDate(digits/10000, digits/100%100, digits%100)
	if own, err := Level(date); err != nil || own.ID() != level.ID() {
		return 0, false
	}
	return date, true
}
