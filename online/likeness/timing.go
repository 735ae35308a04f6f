// Package likeness tells whether one run's input was taken from another's. It looks
// only at when the controls changed, and touches nothing.
//
// Two honest runs of one route press the same things, but a tick or two apart. A copy
// keeps the original's timing to the tick, however late it starts and whatever it adds.
package likeness

import (
	"encoding/binary"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/ghostline-game/ghostline/domain"
)

// MinPresses is the fewest presses with which a run can be told from another. With fewer, honest runs agree.
const MinPresses = 20

// changes is a set of the things that can happen to the controls in one tick.
type changes uint32

// stickChanges is the bits for the stick's nine directions. Those of the buttons follow.
const stickChanges = 9

// moment is a tick at which the controls changed.
type moment struct {
	tick domain.Tick
	what changes
}

// Timing is when a run's controls changed. The zero value is a run of no length.
type Timing struct {
	moments []moment
	ticks   domain.Tick
	// presses counts the buttons pressed and the new directions of the stick.
	presses int
}

// Of is the timing of one runner's sorted commands, in a run of some length.
func Of(commands []domain.Command, ticks domain.Tick) Timing {
	return Timing{}.Then(commands, ticks)
}

// Then is the timing with another run after it, as in a marathon. It leaves out
// commands that change nothing, and counts the stick only by its direction.
func (t Timing) Then(commands []domain.Command, ticks domain.Tick) Timing {
	t.moments = slices.Grow(slices.Clip(t.moments), len(commands))
	stick, jumpHeld := direction(domain.Command{}), false
	for _, c := range commands {
		what, press := changes(1)<<(stickChanges+int(c.Arg)), true
		switch {
		case c.Kind == domain.Move && direction(c) == stick, c.Arg == domain.Release && !jumpHeld:
			continue
		case c.Kind == domain.Move:
			stick = direction(c)
			what, press = stick, stick != direction(domain.Command{})
		case c.Kind == domain.Jump:
			jumpHeld = c.Arg == domain.Press
			press = jumpHeld
		case c.Arg == domain.NoArg:
			what = 1 << (stickChanges + int(domain.NumArgs) + int(c.Kind))
		}
		if press {
			t.presses++
		}
		if last := len(t.moments) - 1; last >= 0 && t.moments[last].tick == t.ticks+c.Tick {
			t.moments[last].what |= what
		} else {
			t.moments = append(t.moments, moment{t.ticks + c.Tick, what})
		}
	}
	t.ticks += ticks
	return t
}

func direction(move domain.Command) changes {
	third := func(tilt domain.Axis) int {
		return max(-1, min(int(tilt/(domain.FullTilt/3)), 1)) + 1
	}
	return 1 << (3*third(move.X) + third(move.Y))
}

// Telling reports whether the run has enough presses to be told from another.
func (t Timing) Telling() bool { return t.presses >= MinPresses }

// Shape is the same for exact copies of a run, however delayed.
func (t Timing) Shape() int64 {
	data := make([]byte, 0, 8*len(t.moments))
	for _, m := range t.moments {
		data = binary.LittleEndian.AppendUint64(data, uint64(m.tick-t.moments[0].tick)<<32|uint64(m.what))
	}
	return int64(xxhash.Sum64(data))
}
