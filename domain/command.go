package domain

import (
	"cmp"
	"fmt"
	"slices"
)

// Actor numbers a runner, from 0.
type Actor uint8

// Kind is what a Command asks for.
type Kind uint8

// The six kinds, in the order in which one actor's commands sort within a tick.
const (
	Move Kind = iota
	Jump
	Attack
	UseAbility
	UseItem
	Interact
	NumKinds
)

// String is the kind's name in command lists.
func (k Kind) String() string {
	if k >= NumKinds {
		return fmt.Sprintf("kind %d", k)
	}
	return [NumKinds]string{"move", "jump", "attack", "ability", "item", "interact"}[k]
}

// Arg says which edge, ability or item a Command means.
type Arg uint8

// The arguments. [Kind.Accepts] tells which go with which kind.
const (
	NoArg Arg = iota
	Press
	Release
	Dash
	Frost
	Heal
	Haste
	Bomb
	Respawn
	NumArgs
)

// String is the argument's name in command lists.
func (a Arg) String() string {
	if a >= NumArgs {
		return fmt.Sprintf("argument %d", a)
	}
	return [NumArgs]string{"", "press", "release", "dash", "frost", "heal", "haste", "bomb", "respawn"}[a]
}

// Accepts reports whether a command of this kind may carry the argument.
func (k Kind) Accepts(a Arg) bool {
	switch k {
	case Move, Attack, Interact:
		return a == NoArg
	case Jump:
		return a == Press || a == Release
	case UseAbility:
		return a == Dash || a == Frost || a == Respawn
	case UseItem:
		return a == Heal || a == Haste || a == Bomb
	}
	return false
}

// Axis is one axis of a stick, in thousandths of full tilt.
type Axis int16

// FullTilt is the largest Axis. Positive is right, or down.
const FullTilt Axis = 1000

// Command is the only way to act on a world. Those of tick T produce state T+1.
type Command struct {
	Tick  Tick
	Actor Actor
	Kind  Kind
	Arg   Arg
	X, Y  Axis // a Move's stick, which holds until the next Move; other kinds ignore it
}

// Compare orders commands by tick, actor and kind. Zero means a clash.
func (c Command) Compare(o Command) int {
	return cmp.Compare(c.rank(), o.rank())
}

func (c Command) rank() int64 { return int64(c.Tick)<<16 | int64(c.Actor)<<8 | int64(c.Kind) }

// presses reports whether the command is more than letting go of something.
func (c *Command) presses() bool { return c.Arg != Release && (c.Kind != Move || c.X|c.Y != 0) }

// Validate reports why no world could apply the command.
func (c Command) Validate() error {
	switch {
	case c.Tick < 0 || c.Tick >= MaxTicks:
		return fmt.Errorf("tick %d is outside 0 to %d (the limit is 6 hours)", c.Tick, MaxTicks-1)
	case c.Actor >= MaxRunners:
		return fmt.Errorf("actor %d is outside 0 to %d (the limit is %d runners)", c.Actor, MaxRunners-1, MaxRunners)
	case c.Kind >= NumKinds:
		return fmt.Errorf("%v is unknown", c.Kind)
	case !c.Kind.Accepts(c.Arg):
		return fmt.Errorf("%v cannot take the argument %q", c.Kind, c.Arg)
	case min(c.X, c.Y) < -FullTilt || max(c.X, c.Y) > FullTilt:
		return fmt.Errorf("axis %d, %d is outside %d to %d", c.X, c.Y, -FullTilt, FullTilt)
	}
	return nil
}

// SortCommands puts commands in their total order. It refuses two commands of
// one tick, actor and kind, since nothing could say which comes first.
func SortCommands(commands []Command) error {
	slices.SortFunc(commands, Command.Compare)
	for i := 1; i < len(commands); i++ {
		if c := commands[i]; c.Compare(commands[i-1]) == 0 {
			return fmt.Errorf("actor %d has two %v commands at tick %d", c.Actor, c.Kind, c.Tick)
		}
	}
	return nil
}
