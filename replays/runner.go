package replays

import (
	"fmt"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// Runner says who drove an actor. It is the file's own word: verifying proves
// what the commands do, not who produced them.
type Runner struct {
	Name    string
	Driver  Driver
	Marks   Marks
	Costume domain.Costume
}

func (r Runner) costumed() bool { return r.Costume != domain.Costume{} }

// Driver is the kind of thing that produced a runner's commands.
type Driver uint8

// The drivers.
const (
	Person Driver = iota
	Bot
	Script
)

var driverNames = []string{"person", "bot", "script"}

// String is the driver's name in files.
func (d Driver) String() string {
	if int(d) >= len(driverNames) {
		return fmt.Sprintf("driver %d", d)
	}
	return driverNames[d]
}

// Marks is a set of the aids that a run used.
type Marks uint8

// The marks.
const (
	Rewound Marks = 1 << iota // by rewinding or by loading a saved state
	TakenOver
	SlowMotion
)

var markNames = []string{"rewind", "take-over", "slow-motion"}

// Names lists the marks as files name them.
func (m Marks) Names() []string {
	names := []string{}
	for i, name := range markNames {
		if m&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return names
}

// parseRunner makes a runner from the words of a file.
func parseRunner(name, driver string, marks []string) (Runner, error) {
	d := slices.Index(driverNames, driver)
	if d < 0 {
		return Runner{}, fmt.Errorf("the driver %.40q is not one of %q", driver, driverNames)
	}
	runner := Runner{Name: name, Driver: Driver(d)}
	for _, mark := range marks {
		m := slices.Index(markNames, mark)
		if m < 0 {
			return Runner{}, fmt.Errorf("the mark %.40q is not one of %q", mark, markNames)
		}
		runner.Marks |= 1 << m
	}
	return runner, nil
}
