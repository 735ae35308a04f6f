// Package rollback lets runners on different machines share one world.
//
// A [Referee] puts everybody's Commands in one order, and confirms a tick once no
// more can be added to it. Each [Peer] keeps two worlds. One has only the confirmed
// ticks, and is recorded. The other runs ahead of it on the Commands that have arrived,
// and is the one that the player sees. When news changes its past, the peer copies the
// confirmed state over it and steps forward again.
//
// A Command is a change, so predicting that a rival carries on takes no code: it is
// what Step does when given nothing.
//
// The package is a pure state machine. Callers bring the time, and carry each [Input]
// and [News] in order and without loss, or else start a new Peer.
package rollback

import (
	"github.com/ghostline-game/ghostline/domain"
)

const (
	// Patience is how far the referee's clock may pass a tick before it is confirmed without a slow runner.
	Patience domain.Tick = 30
	// MaxPrediction is how far a peer runs past the last confirmed tick before its player must wait.
	MaxPrediction domain.Tick = 120
	// MaxRound is the longest that a round lasts.
	MaxRound domain.Tick = 10 * 60 * domain.TicksPerSecond
)

// Input is what a peer tells the referee.
type Input struct {
	// Commands are those played since the last Input, sorted.
	Commands []domain.Command
	// Through is the peer's tick. It has no more Commands before that.
	Through domain.Tick
}

// News is what the referee tells one peer.
type News struct {
	// Placed is the Commands that have been given their ticks since the last News, sorted.
	// Those ticks never change.
	Placed []domain.Command
	// Heard is the Through of this peer's latest Input. Its Commands before that have been placed or refused.
	Heard domain.Tick
	// Confirmed is the tick up to which the run is final, and Hash is the low half of that state's.
	Confirmed domain.Tick
	Hash      uint32
	// Left is, by actor, the tick at which the referee let go of the controls of a runner who is still away.
	Left [domain.MaxRunners]domain.Tick
	// Ended says that the round stops at Confirmed.
	Ended bool
}

// place appends one runner's sorted commands to dst. Those that are too late for their
// own ticks move to the first free ones, in order, and those that came together stay so.
func place(dst, commands []domain.Command, free domain.Tick) []domain.Command {
	for i, c := range commands {
		if i > 0 && c.Tick != commands[i-1].Tick {
			free++
		}
		free = max(free, c.Tick)
		c.Tick = free
		dst = append(dst, c)
	}
	return dst
}

// before and from split sorted commands at a tick.
func before(commands []domain.Command, tick domain.Tick) []domain.Command {
	return commands[:domain.FirstAt(commands, tick)]
}

func from(commands []domain.Command, tick domain.Tick) []domain.Command {
	return commands[domain.FirstAt(commands, tick):]
}

// controls is what a runner is holding.
type controls struct {
	x, y domain.Axis
	jump bool
}

// apply reports whether a command does anything: one that only repeats what is held does not.
func (held *controls) apply(c domain.Command) bool {
	was := *held
	switch c.Kind {
	case domain.Move:
		held.x, held.y = c.X, c.Y
		return *held != was
	case domain.Jump:
		held.jump = c.Arg == domain.Press
		return held.jump || was.jump
	}
	return true
}
