package wire

import (
	"slices"
	"time"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// RelayEvery is how often a room passes on the attempts of time attack.
const RelayEvery = time.Second / 4

// Stretch is the next part of a member's attempt in time attack.
type Stretch struct {
	Member  MemberID // a guest sends 0
	Restart bool     // it begins a new attempt
	Ticks   domain.Tick
	// Commands are sorted, and their ticks count from the start of the stretch.
	Commands []domain.Command
}

// Between is the stretch of an attempt's commands from one tick up to another.
func Between(commands []domain.Command, from, to domain.Tick) Stretch {
	s := Stretch{Restart: from == 0, Ticks: to - from, Commands: slices.Clone(commands[domain.FirstAt(commands, from):domain.FirstAt(commands, to)])}
	for i := range s.Commands {
		s.Commands[i].Tick -= from
	}
	return s
}

// AppendTo adds the stretch to the commands of an attempt that has reached a
// tick. It leaves out any that a solo run could not hold.
func (s Stretch) AppendTo(commands []domain.Command, reached domain.Tick) []domain.Command {
	for _, c := range replays.Tidy(s.Commands, func(c domain.Command) bool { return c.Actor == 0 && c.Tick < s.Ticks }) {
		c.Tick += reached
		commands = append(commands, c)
	}
	return commands
}
