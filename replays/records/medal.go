package records

import (
	"strings"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// Medal is a reward for a time. The medals rise in order from NoMedal.
type Medal int

// The medals.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
	Ace
)

// String is the medal's name on screen.
func (m Medal) String() string { return [...]string{"No medal", "Bronze", "Silver", "Gold", "Ace"}[m] }

// Word is the medal's name in files.
func (m Medal) Word() string { return strings.ToLower(m.String()) }

// Pacer is the name of the bot whose run earns the medal.
func (m Medal) Pacer() string {
	if m == NoMedal {
		return "Bot"
	}
	return m.String() + " bot"
}

// PacerOf is the medal whose bot a runner is, if any. A person of the same name is not.
func PacerOf(name string, driver replays.Driver) Medal {
	for m := Bronze; m <= Ace && driver == replays.Bot; m++ {
		if strings.EqualFold(name, m.Pacer()) {
			return m
		}
	}
	return NoMedal
}

// Time is the slowest time that earns the medal, or 0 if there is none.
func (m Medal) Time(times domain.Medals) domain.Tick {
	return [...]domain.Tick{0, times.Bronze, times.Silver, times.Gold, times.Ace}[m]
}

// MedalFor is the best medal that a time earns. A time of 0 is no finish.
func MedalFor(times domain.Medals, time domain.Tick) Medal {
	for m := Ace; m > NoMedal && time > 0; m-- {
		if time <= m.Time(times) {
			return m
		}
	}
	return NoMedal
}

// Next is the easiest better medal that has a time, or NoMedal if none is left.
func (m Medal) Next(times domain.Medals) Medal {
	for m++; m <= Ace; m++ {
		if m.Time(times) > 0 {
			return m
		}
	}
	return NoMedal
}

// PacerTimes reads the medals' times from their bots' replay files, which file finds by [Medal.Word], and
// simulates nothing. It fails unless all four were made on this level under these rules.
func PacerTimes(course *domain.Course, rules domain.Tuning, file func(medal string) ([]byte, error)) (times domain.Medals, ok bool) {
	for i, time := range []*domain.Tick{&times.Bronze, &times.Silver, &times.Gold, &times.Ace} {
		data, _ := file((Bronze + Medal(i)).Word()) // a missing one does not decode
		ghost, err := replays.DecodeOn(course, data)
		if err != nil || ghost.Tuning != rules || ghost.Course != course {
			return domain.Medals{}, false
		}
		*time = ghost.Result.Time()
	}
	return times, true
}
