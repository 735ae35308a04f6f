package campaign

import (
	"strings"
	"sync"
	"time"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/daily"
)

// DailyWord names today's daily where a level is wanted. With a colon and a date, it names that day's.
const DailyWord = "daily"

// Today is the date in UTC by this machine's clock.
func Today() daily.Date { return daily.DateAt(time.Now().Unix()) }

// Daily is the level of a day.
func Daily(date daily.Date) (Track, error) {
	level, err := daily.Level(date)
	if err != nil {
		return Track{}, err
	}
	course, err := domain.NewCourse(level)
	return Track{Course: course, ID: level.ID(), Daily: date}, err
}

// dailyIDs spares the runs of one day from each making its level again.
var dailyIDs = struct {
	sync.Mutex
	of map[daily.Date]domain.LevelID
}{of: map[daily.Date]domain.LevelID{}}

// DailyID is the identity of a day's level, or zero if it has none.
func DailyID(date daily.Date) domain.LevelID {
	dailyIDs.Lock()
	defer dailyIDs.Unlock()
	if _, known := dailyIDs.of[date]; !known {
		if level, err := daily.Level(date); err == nil {
			dailyIDs.of[date] = level.ID()
		}
	}
	return dailyIDs.of[date]
}

// Named finds the level that a word stands for without a file: a built-in id, "daily" or
// "daily:YYYY-MM-DD", in any letter case. For any other word, the error wraps [ErrNoLevel].
func Named(word string) (Track, error) {
	head, day, dated := strings.Cut(word, ":")
	switch {
	case !strings.EqualFold(head, DailyWord):
		return Level(word)
	case !dated:
		return Daily(Today())
	}
	date, err := daily.ParseDate(day)
	if err != nil {
		return Track{}, err
	}
	return Daily(date)
}
