package replays

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
)

const commandShape = "[tick, actor, kind, x, y, arg]"

var errCommandShape = errors.New("a command is a list of 6 values: " + commandShape)

// appendCommand writes a command as parseCommand reads it.
func appendCommand(out []byte, c domain.Command) []byte {
	return fmt.Appendf(out, `[%d,%d,"%v",%d,%d,"%v"]`, int(c.Tick), c.Actor, c.Kind, c.X, c.Y, c.Arg)
}

// parseCommand reads the entry that text begins with.
func parseCommand(text []byte) (c domain.Command, rest []byte, err error) {
	var fields [6][]byte
	if rest, err = splitEntry(text, fields[:]); err != nil {
		return c, nil, err
	}
	var errs [len(fields)]error
	c.Tick, errs[0] = wholeNumber("tick", fields[0], 0, domain.MaxTicks-1, " (the limit is 6 hours)")
	c.Actor, errs[1] = wholeNumber[domain.Actor]("actor", fields[1], 0, domain.MaxRunners-1, " (the limit is 4 runners)")
	c.Kind, errs[2] = word("kind", fields[2], kinds)
	c.X, errs[3] = wholeNumber("x", fields[3], -domain.FullTilt, domain.FullTilt, " (the limit of an axis)")
	c.Y, errs[4] = wholeNumber("y", fields[4], -domain.FullTilt, domain.FullTilt, " (the limit of an axis)")
	c.Arg, errs[5] = word("arg", fields[5], argsOf[c.Kind])
	for _, err := range errs {
		if err != nil {
			return c, nil, err
		}
	}
	return c, rest, nil
}

// splitEntry fills fields. No valid one holds a comma or a bracket, so splitting
// there can only misread what is refused anyway.
func splitEntry(text []byte, fields [][]byte) (rest []byte, err error) {
	rest, isList := cutMark(text, '[')
	for i := range fields {
		end := 0
		for end < len(rest) && rest[end] != ',' && rest[end] != ']' {
			end++
		}
		switch {
		case isList && end == len(rest):
			return nil, errors.New("the list is cut short")
		case !isList || (rest[end] == ']') != (i == len(fields)-1):
			return nil, errCommandShape
		}
		fields[i], rest = trimSpace(rest[:end]), rest[end+1:]
	}
	return rest, nil
}

// wholeNumber also accepts 1000.0 and 1e3, which scripts write without meaning to.
func wholeNumber[T domain.Tick | domain.Actor | domain.Axis](name string, field []byte, least, most T, why string) (T, error) {
	value, isNumber := number(field)
	switch {
	case !isNumber || value != math.Trunc(value):
		return 0, fmt.Errorf("%s must be a whole number, not %.40s", name, field)
	case value < float64(least) || value > float64(most):
		return 0, fmt.Errorf("%s %.40s is outside %d to %d%s", name, field, least, most, why)
	}
	return T(value), nil
}

// number reads a JSON number, and plain digits quickly.
func number(field []byte) (value float64, ok bool) {
	digits, sign := field, 1
	if len(field) > 0 && field[0] == '-' {
		digits, sign = field[1:], -1
	}
	whole, plain := 0, len(digits) == 1 || len(digits) > 1 && len(digits) < 10 && digits[0] != '0'
	for i := 0; plain && i < len(digits); i++ {
		whole, plain = whole*10+int(digits[i]-'0'), digits[i]-'0' <= 9
	}
	switch {
	case plain:
		return float64(sign * whole), true
	case len(field) > maxWordSize:
		return 0, false
	}
	value, err := strconv.ParseFloat(string(field), 64)
	return value, !errors.Is(err, strconv.ErrSyntax) && json.Valid(field)
}

// choice is a kind or an argument, with its name as a JSON string.
type choice[T any] struct {
	value  T
	quoted []byte
}

var kinds, argsOf = func() (kinds []choice[domain.Kind], args [domain.NumKinds][]choice[domain.Arg]) {
	for kind := range domain.NumKinds {
		kinds = append(kinds, choice[domain.Kind]{kind, strconv.AppendQuote(nil, kind.String())})
		for arg := range domain.NumArgs {
			if kind.Accepts(arg) {
				args[kind] = append(args[kind], choice[domain.Arg]{arg, strconv.AppendQuote(nil, arg.String())})
			}
		}
	}
	return kinds, args
}()

// word finds the choice that a JSON string names, in any letter case.
func word[T fmt.Stringer](name string, field []byte, choices []choice[T]) (none T, err error) {
	for _, c := range choices {
		if len(field) == len(c.quoted) && bytes.EqualFold(field, c.quoted) {
			return c.value, nil
		}
	}
	text, isText := unquote(field)
	for _, c := range choices {
		if isText && strings.EqualFold(text, c.value.String()) {
			return c.value, nil
		}
	}
	names := mapAll(choices, func(c choice[T]) string { return string(c.quoted) })
	return none, fmt.Errorf("%s must be %s, not %.40s", name, strings.Join(names, " or "), field)
}
