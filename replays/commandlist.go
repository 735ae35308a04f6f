package replays

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/ghostline-game/ghostline/domain"
)

// ParseCommands reads a JSON list of [tick, actor, kind, x, y, arg] in any
// order, and returns it sorted. A mistake names its line, its entry and its cause.
func ParseCommands(data []byte) ([]domain.Command, error) {
	text, err := jsonText(data, 1)
	if err != nil {
		return nil, err
	}
	list, err := checkCommands(text, text)
	if err != nil {
		return nil, syntaxFirst(text, err)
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

// commandList is the text of a list of commands. It is checked before any room
// is made for them, so that a refusal costs little more memory than the file.
type commandList struct {
	file, text []byte // the second is a slice of the first
	count      int
}

func checkCommands(file, text []byte) (commandList, error) {
	list := commandList{file: file, text: text}
	taken := make([][domain.MaxRunners]uint8, domain.MaxTicks) // a bit for each kind
	err := list.each(func(c domain.Command) error {
		kinds := &taken[c.Tick][c.Actor]
		if *kinds&(1<<c.Kind) != 0 {
			return fmt.Errorf("actor %d has two %v commands at tick %d", c.Actor, c.Kind, c.Tick)
		}
		*kinds |= 1 << c.Kind
		list.count++
		return validateCommandCount(list.count)
	})
	return list, err
}

func (l *commandList) commands() ([]domain.Command, error) {
	commands := make([]domain.Command, 0, l.count)
	if err := l.each(func(c domain.Command) error { commands = append(commands, c); return nil }); err != nil {
		return nil, err
	}
	return commands, domain.SortCommands(commands)
}

// each accepts only valid JSON. It does its own scanning, because encoding/json
// takes seconds over the longest list.
func (l *commandList) each(visit func(domain.Command) error) error {
	rest, more := cutMark(l.text, '[')
	if !more {
		return fmt.Errorf("line %d: the commands must be a list of %s", lineOf(l.file, rest), commandShape)
	}
	more = !bytes.HasPrefix(rest, []byte("]"))
	for entry := 1; more; entry++ {
		c, after, err := parseCommand(rest)
		if err == nil {
			err = visit(c)
		}
		if err != nil {
			return fmt.Errorf("line %d: entry %d: %w", lineOf(l.file, rest), entry, err)
		}
		rest, more = cutMark(after, ',')
	}
	if rest, closed := cutMark(rest, ']'); !closed || len(rest) > 0 {
		return notJSON(l.file, rest, errors.New("the list does not go on or end properly"))
	}
	return nil
}
