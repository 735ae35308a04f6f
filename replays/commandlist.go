package replays

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
)

// ParseCommands reads a JSON list of [tick, actor, kind, x, y, arg] in any
// order, and returns it sorted. A mistake names its line, its entry and its cause.
func ParseCommands(data []byte) ([]domain.Command, error) {
	commands, err := parseCommands(data)
	return commands, cmp.Or(otherKind(data, err, filekind.CommandList), err)
}

func parseCommands(data []byte) ([]domain.Command, error) {
	text, err := jsonText(data, 1)
	if err != nil {
		return nil, err
	}
	s := span{text, 0, len(text)}.scan()
	list, err := s.next()
	if err = cmp.Or(s.explain(err), s.close()); err != nil {
		return nil, err
	}
	return list.commands()
}

// RunnersFor is the number of runners that commands need: at least one.
func RunnersFor(commands []domain.Command) int {
	var highest domain.Actor
	for _, c := range commands {
		highest = max(highest, c.Actor)
	}
	return int(highest) + 1
}

// commands checks all of a long list before it makes room for it, so that a
// refusal costs little more memory than the file.
func (s span) commands() ([]domain.Command, error) {
	const short = 200_000
	commands := make([]domain.Command, 0, min(bytes.Count(s.text(), []byte("[")), short))
	taken, count := make([][domain.MaxRunners]uint8, domain.MaxTicks), 0 // a bit for each kind
	err := s.eachCommand(func(c domain.Command) error {
		kinds := &taken[c.Tick][c.Actor]
		if *kinds&(1<<c.Kind) != 0 {
			return fmt.Errorf("actor %d has two %v commands at tick %d", c.Actor, c.Kind, c.Tick)
		}
		*kinds |= 1 << c.Kind
		if count++; count <= short {
			commands = append(commands, c)
		}
		return validateCommandCount(count)
	})
	if err == nil && count > short {
		commands = make([]domain.Command, 0, count)
		err = s.eachCommand(func(c domain.Command) error { commands = append(commands, c); return nil })
	}
	if err != nil {
		return nil, err
	}
	return commands, domain.SortCommands(commands)
}

const commandShape = "[tick, actor, kind, x, y, arg]"

// eachCommand takes valid JSON. No field of a command holds a comma or a
// bracket, so splitting there can only misread what is refused anyway.
func (s span) eachCommand(visit func(domain.Command) error) error {
	rest, isList := bytes.CutPrefix(s.text(), []byte("["))
	if !isList {
		return fmt.Errorf("line %d: the commands must be a list of %s", s.line(), commandShape)
	}
	for entry := 1; ; entry++ {
		if rest = bytes.TrimLeft(rest, ", \t\r\n"); rest[0] == ']' {
			return nil
		}
		var c domain.Command
		end := bytes.IndexByte(rest, ']') + 1
		err := parseCommand(rest[:end], &c)
		if err == nil {
			err = visit(c)
		}
		if err != nil {
			s.start = s.end - len(rest)
			return fmt.Errorf("line %d: entry %d: %w", s.line(), entry, err)
		}
		rest = rest[end:]
	}
}

func parseCommand(text []byte, c *domain.Command) error {
	var fields [6][]byte
	count, start := 0, 1
	for i, b := range text {
		if (b == ',' || b == ']') && text[0] == '[' {
			fields[count%len(fields)], count, start = bytes.TrimSpace(text[start:i]), count+1, i+1
		}
	}
	if count != len(fields) {
		return errors.New("a command is a list of 6 values: " + commandShape)
	}
	var errs [len(fields)]error
	c.Tick, errs[0] = wholeNumber("tick", fields[0], 0, domain.MaxTicks-1, "6 hours")
	c.Actor, errs[1] = wholeNumber[domain.Actor]("actor", fields[1], 0, domain.MaxRunners-1, "4 runners")
	c.Kind, errs[2] = word("kind", fields[2], kinds)
	c.X, errs[3] = wholeNumber("x", fields[3], -domain.FullTilt, domain.FullTilt, "full tilt")
	c.Y, errs[4] = wholeNumber("y", fields[4], -domain.FullTilt, domain.FullTilt, "full tilt")
	c.Arg, errs[5] = word("arg", fields[5], argsOf[c.Kind])
	return cmp.Or(errs[:]...)
}

// wholeNumber also accepts 1000.0 and 1e3, which scripts write without meaning to.
func wholeNumber[T domain.Tick | domain.Actor | domain.Axis](name string, field []byte, least, most T, limit string) (T, error) {
	digits := string(field[:min(len(field), maxWordSize)])
	if n, err := strconv.Atoi(digits); err == nil && n >= int(least) && n <= int(most) {
		return T(n), nil
	}
	value, err := strconv.ParseFloat(digits, 64)
	switch {
	case len(field) > maxWordSize || value != math.Trunc(value) || err != nil && !math.IsInf(value, 0):
		return 0, fmt.Errorf("%s must be a whole number, not %.40s", name, field)
	case value < float64(least) || value > float64(most):
		return 0, fmt.Errorf("%s %.40s is outside %d to %d (the limit is %s)", name, field, least, most, limit)
	}
	return T(value), nil
}

var kinds, argsOf = func() (kinds []domain.Kind, args [domain.NumKinds][]domain.Arg) {
	for kind := range domain.NumKinds {
		kinds = append(kinds, kind)
		for arg := range domain.NumArgs {
			if kind.Accepts(arg) {
				args[kind] = append(args[kind], arg)
			}
		}
	}
	return kinds, args
}()

// word finds the choice that a JSON string names, in any letter case.
func word[T fmt.Stringer](name string, field []byte, choices []T) (none T, err error) {
	for _, c := range choices {
		if name := c.String(); len(field) == len(name)+2 && field[0] == '"' && string(field[1:len(field)-1]) == name {
			return c, nil
		}
	}
	if i := slices.IndexFunc(choices, func(c T) bool { return strings.EqualFold(unquote(field), c.String()) }); i >= 0 {
		return choices[i], nil
	}
	names := mapAll(choices, func(c T) string { return strconv.Quote(c.String()) })
	return none, fmt.Errorf("%s must be %s, not %.40s", name, strings.Join(names, " or "), field)
}
