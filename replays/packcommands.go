package replays

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// Commands are packed as columns: a code for each, then the ticks since the one
// before as varints, then four planes of the axes that no code implies.
//
// A code is the actor in its top two bits, then hasAxes, then an index in actions.
const (
	actorShift = 6
	hasAxes    = 1 << 5
	actionMask = hasAxes - 1

	axisPlanes     = 4 // low and high bytes of X, then of Y
	maxCommandSize = 1 + 3 + axisPlanes
)

const tilt = domain.FullTilt

// actions is part of the file format: add only to its end.
var actions = []domain.Command{
	{Kind: domain.Move},
	{Kind: domain.Jump, Arg: domain.Press},
	{Kind: domain.Jump, Arg: domain.Release},
	{Kind: domain.Attack},
	{Kind: domain.UseAbility, Arg: domain.Dash},
	{Kind: domain.UseAbility, Arg: domain.Frost},
	{Kind: domain.UseItem, Arg: domain.Heal},
	{Kind: domain.UseItem, Arg: domain.Haste},
	{Kind: domain.UseItem, Arg: domain.Bomb},
	{Kind: domain.Interact},
	{Kind: domain.Move, X: tilt},
	{Kind: domain.Move, X: -tilt},
	{Kind: domain.Move, Y: tilt},
	{Kind: domain.Move, Y: -tilt},
	{Kind: domain.Move, X: tilt, Y: tilt},
	{Kind: domain.Move, X: tilt, Y: -tilt},
	{Kind: domain.Move, X: -tilt, Y: tilt},
	{Kind: domain.Move, X: -tilt, Y: -tilt},
	{Kind: domain.UseAbility, Arg: domain.Respawn},
}

// actionOf is a command's index in actions, and whether its axes must be stored as well.
func actionOf(c domain.Command) (action int, withAxes bool) {
	if action = slices.Index(actions, domain.Command{Kind: c.Kind, Arg: c.Arg, X: c.X, Y: c.Y}); action >= 0 {
		return action, false
	}
	return slices.Index(actions, domain.Command{Kind: c.Kind, Arg: c.Arg}), true
}

func packCommands(commands []domain.Command) []byte {
	codes, gaps := make([]byte, 0, len(commands)), make([]byte, 0, len(commands))
	var planes [axisPlanes][]byte
	var tick domain.Tick
	for _, c := range commands {
		code, withAxes := actionOf(c)
		if withAxes {
			code |= hasAxes
			for i, b := range [axisPlanes]byte{byte(c.X), byte(c.X >> 8), byte(c.Y), byte(c.Y >> 8)} {
				planes[i] = append(planes[i], b)
			}
		}
		codes = append(codes, byte(c.Actor)<<actorShift|byte(code))
		gaps = binary.AppendUvarint(gaps, uint64(c.Tick-tick))
		tick = c.Tick
	}
	return pack(codes, gaps, planes[0], planes[1], planes[2], planes[3])
}

var errColumns = errors.New("the columns do not match the count")

func unpackCommands(count int, packed []byte) ([]domain.Command, error) {
	if err := validateCommandCount(count); err != nil {
		return nil, err
	}
	data, err := unpack(packed, max(count, 0)*maxCommandSize)
	if err != nil {
		return nil, err
	}
	if count < 0 || len(data) < 2*count {
		return nil, errColumns
	}
	commands, codes, rest := make([]domain.Command, count), data[:count], data[count:]
	tick, withAxes := uint64(0), 0
	for i, code := range codes {
		gap, n := binary.Uvarint(rest)
		switch {
		case n <= 0:
			return nil, errColumns
		case gap >= uint64(domain.MaxTicks)-tick:
			return nil, fmt.Errorf("command %d is past the limit of 6 hours", i+1)
		case int(code&actionMask) >= len(actions):
			return nil, fmt.Errorf("%w: this build has no action %d", ErrNewer, code&actionMask)
		case code&hasAxes != 0:
			withAxes++
		}
		tick, rest = tick+gap, rest[n:]
		commands[i] = actions[code&actionMask]
		commands[i].Tick, commands[i].Actor = domain.Tick(tick), domain.Actor(code>>actorShift)
	}
	if len(rest) != axisPlanes*withAxes {
		return nil, errColumns
	}
	fillAxes(commands, codes, rest)
	return commands, nil
}

func fillAxes(commands []domain.Command, codes, planes []byte) {
	size, next := len(planes)/axisPlanes, 0
	for i := 0; next < size; i++ {
		if codes[i]&hasAxes != 0 {
			commands[i].X = domain.Axis(planes[next]) | domain.Axis(planes[size+next])<<8
			commands[i].Y = domain.Axis(planes[2*size+next]) | domain.Axis(planes[3*size+next])<<8
			next++
		}
	}
}
