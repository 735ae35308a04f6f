package campaign

import (
	"strings"
	"time"

	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/replays"
)

// DailyWord names today's daily where a level is wanted. With a colon and a date, it names that day's.
const DailyWord = "daily"

// Today is the date in UTC by this machine's clock.
func Today() daily.Date { return daily.DateAt(time.Now().Unix()) }

// Daily is the level of a day.
func Daily(date daily.Date) (Track, error) {
	course, err := replays.DailyCourse(date)
	if err != nil {
		return Track{}, err
	}
	return NewTrack(course), nil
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
