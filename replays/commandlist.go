package replays

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
	"github.com/ghostline-game/ghostline/replays/safe"
)

const commandShape = "[tick, actor, kind, x, y, arg]"

// ParseCommands reads a JSON list of [tick, actor, kind, x, y, arg] in any
// order, and returns it sorted. A mistake names its line, its entry and its cause.
func ParseCommands(data []byte) ([]domain.Command, error) {
	text, err := jsonText(data, 1)
	if err != nil {
		return nil, err
	}
	if err := unmarshal(text, new(fragment)); err != nil {
		return nil, err
	}
	return parseCommandList(text, text)
}

// RunnersFor is the number of runners that commands need: at least one.
func RunnersFor(commands []domain.Command) int {
	var highest domain.Actor
	for _, c := range commands {
		highest = max(highest, c.Actor)
	}
	return int(highest) + 1
}

// jsonText decodes a file that holds one list for each command and a bounded
// number of others. Counting brackets refuses too many commands in a fraction
// of the time that parsing them would take.
func jsonText(data []byte, otherLists int) ([]byte, error) {
	switch {
	case len(data) > MaxJSONSize:
		return nil, safe.TooLarge(MaxJSONSize)
	case bytes.Count(data, []byte("[")) > domain.MaxCommands+otherLists:
		return nil, fmt.Errorf("there are too many commands; the limit is %d", domain.MaxCommands)
	case len(data) > 0 && data[0] < utf8.RuneSelf:
		return data, nil // with no byte order mark, decoding would only copy up to 200 MB
	}
	return tomltext.Decode(data)
}

// parseCommandList reads a list that is valid JSON and a slice of text.
func parseCommandList(text, list []byte) ([]domain.Command, error) {
	rest, isList := bytes.CutPrefix(skipSpace(list), []byte("["))
	if !isList {
		return nil, fmt.Errorf("line %d: the commands must be a list of %s", lineOf(text, rest), commandShape)
	}
	count := bytes.Count(rest, []byte("["))
	if err := validateCommandCount(count); err != nil {
		return nil, err
	}
	commands := make([]domain.Command, 0, count)
	for rest = skipSpace(rest); rest[0] != ']'; rest = bytes.TrimLeft(rest, jsonSpace+",") {
		entry, after, _ := bytes.Cut(rest, []byte("]"))
		c, err := parseCommand(entry)
		if err != nil {
			return nil, fmt.Errorf("line %d: entry %d: %w", lineOf(text, rest), len(commands)+1, err)
		}
		commands, rest = append(commands, c), after
	}
	return commands, domain.SortCommands(commands)
}

// parseCommand reads an entry without its closing bracket. No valid field holds
// a comma or a bracket, so splitting there can only misread what is refused anyway.
func parseCommand(entry []byte) (c domain.Command, err error) {
	var fields [6][]byte
	entry, isList := bytes.CutPrefix(entry, []byte("["))
	if !isList || bytes.Count(entry, []byte(",")) != len(fields)-1 {
		return c, errors.New("a command is a list of 6 values: " + commandShape)
	}
	for i := range fields {
		fields[i], entry, _ = bytes.Cut(entry, []byte(","))
		fields[i] = bytes.TrimSpace(fields[i])
	}
	var errs [len(fields)]error
	c.Tick, errs[0] = wholeNumber("tick", fields[0], 0, domain.MaxTicks-1, " (the limit is 6 hours)")
	c.Actor, errs[1] = wholeNumber[domain.Actor]("actor", fields[1], 0, domain.MaxRunners-1, " (the limit is 4 runners)")
	c.Kind, errs[2] = word("kind", fields[2], domain.NumKinds, func(domain.Kind) bool { return true })
	c.X, errs[3] = wholeNumber("x", fields[3], -domain.FullTilt, domain.FullTilt, " (the limit of an axis)")
	c.Y, errs[4] = wholeNumber("y", fields[4], -domain.FullTilt, domain.FullTilt, " (the limit of an axis)")
	c.Arg, errs[5] = word("arg", fields[5], domain.NumArgs, c.Kind.Accepts)
	for _, err := range errs {
		if err != nil {
			return c, err
		}
	}
	return c, nil
}

// wholeNumber also accepts 1000.0 and 1e3, which scripts write without meaning to.
func wholeNumber[T domain.Tick | domain.Actor | domain.Axis](name string, field []byte, least, most T, why string) (T, error) {
	value, err := strconv.ParseFloat(string(field), 64)
	switch {
	case errors.Is(err, strconv.ErrSyntax) || value != math.Trunc(value):
		return 0, fmt.Errorf("%s must be a whole number, not %.40s", name, field)
	case value < float64(least) || value > float64(most):
		return 0, fmt.Errorf("%s %.40s is outside %d to %d%s", name, field, least, most, why)
	}
	return T(value), nil
}

// word finds the allowed kind or argument that a JSON string names, in any letter case.
func word[T interface {
	~uint8
	fmt.Stringer
}](name string, field []byte, count T, allowed func(T) bool) (T, error) {
	if text, ok := unquote(field); ok {
		for value := range count {
			if allowed(value) && strings.EqualFold(value.String(), text) {
				return value, nil
			}
		}
	}
	var choices []string
	for value := range count {
		if allowed(value) {
			choices = append(choices, strconv.Quote(value.String()))
		}
	}
	return 0, fmt.Errorf("%s must be %s, not %.40s", name, strings.Join(choices, " or "), field)
}

// appendCommand writes a command as ParseCommands reads it.
func appendCommand(out []byte, c domain.Command) []byte {
	return fmt.Appendf(out, `[%d,%d,"%v",%d,%d,"%v"]`, int(c.Tick), c.Actor, c.Kind, c.X, c.Y, c.Arg)
}
