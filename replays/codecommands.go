package replays

import (
	"fmt"
	"math"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// A code is too short to pay for DEFLATE's tables, so each command is two small
// numbers: the ticks since the one before, and its place among those used lately.
// Place 0 is followed by a command that is not among them, in full.
const (
	gapOrder, placeOrder, countOrder = 3, 2, 6

	maxRecent = 60
	actorBits = 2
	axisBits  = 11
)

// recentCommands are commands without their ticks, the latest first.
type recentCommands []domain.Command

// usualCommands are the actions that most runs use. They are part of the format.
func usualCommands() recentCommands {
	a := actions
	return recentCommands{a[10], a[1], a[2], a[4], a[0], a[11], a[15], a[14], a[3]}
}

// use moves a command to the front, from its place or from outside.
func (recent *recentCommands) use(c domain.Command) {
	place := slices.Index(*recent, c)
	if place < 0 {
		place = min(len(*recent), maxRecent-1)
		*recent = append((*recent)[:place], c)
	}
	copy((*recent)[1:], (*recent)[:place])
	(*recent)[0] = c
}

func (w *bitWriter) commands(tick domain.Tick, commands []domain.Command) {
	recent := usualCommands()
	w.number(len(commands), countOrder)
	for _, c := range commands {
		w.number(int(c.Tick-tick), gapOrder)
		tick, c.Tick = c.Tick, 0
		place := slices.Index(recent, c) + 1
		if w.number(place, placeOrder); place == 0 {
			action, withAxes := actionOf(c)
			w.bits(uint64(c.Actor), actorBits)
			if w.number(action, placeOrder); w.flag(withAxes) {
				w.bits(uint64(c.X+tilt), axisBits)
				w.bits(uint64(c.Y+tilt), axisBits)
			}
		}
		recent.use(c)
	}
}

func (r *bitReader) commands(tick domain.Tick) []domain.Command {
	const leastBits = gapOrder + placeOrder + 2
	recent := usualCommands()
	commands := make([]domain.Command, r.number(countOrder, r.left()/leastBits))
	for i := 0; i < len(commands) && r.err == nil; i++ {
		tick += domain.Tick(r.number(gapOrder, int(domain.MaxTicks-tick)))
		if place := r.number(placeOrder, len(recent)); place > 0 {
			commands[i] = recent[place-1]
		} else {
			commands[i] = r.command()
		}
		recent.use(commands[i])
		commands[i].Tick = tick
	}
	return commands
}

func (r *bitReader) command() (c domain.Command) {
	actor, action := domain.Actor(r.bits(actorBits)), r.number(placeOrder, math.MaxUint8)
	if action >= len(actions) {
		r.fail(fmt.Errorf("%w: this build has no action %d", ErrNewer, action))
		return c
	}
	if c = actions[action]; r.flag() {
		c.X = domain.Axis(r.bits(axisBits)) - tilt
		c.Y = domain.Axis(r.bits(axisBits)) - tilt
	}
	c.Actor = actor
	return c
}
