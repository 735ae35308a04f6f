package replays

import (
	"bytes"
	"sync/atomic"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/daily"
)

// madeDailies keeps the dailies of the last days asked for, each in its date's slot.
// Making one takes a millisecond, and a server reads thousands of their codes a second.
var madeDailies [8]atomic.Pointer[madeDaily]

type madeDaily struct {
	date   daily.Date
	course *domain.Course
}

// DailyCourse is a day's level. Callers must not change it.
func DailyCourse(date daily.Date) (*domain.Course, error) {
	slot := &madeDailies[uint(date)%uint(len(madeDailies))]
	if made := slot.Load(); made != nil && made.date == date {
		return made.course, nil
	}
	level, err := daily.Level(date)
	if err != nil {
		return nil, err
	}
	course, err := domain.NewCourse(level)
	if err == nil {
		slot.Store(&madeDaily{date, course})
	}
	return course, err
}

// DailyOf is [daily.DateOf], and takes no time for a course that DailyCourse has lately given.
func DailyOf(course *domain.Course) (daily.Date, bool) {
	for i := range madeDailies {
		if made := madeDailies[i].Load(); made != nil && made.course == course {
			return made.date, true
		}
	}
	return daily.DateOf(course.Level())
}

// IsRestyledDaily reports whether a level plays as a daily does, but has another name, look, signs or medals.
func IsRestyledDaily(course *domain.Course) bool {
	date, isDaily := DailyOf(course)
	if !isDaily {
		return false
	}
	own, err := DailyCourse(date)
	return err == nil && own != course && !bytes.Equal(packLevel(own.Level()), packLevel(course.Level()))
}
