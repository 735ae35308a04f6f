package domain

import "sort"

// Controller is whatever drives runners: a keyboard, a pad, a bot or a replay.
type Controller interface {
	// Commands appends the commands for tick w.Tick to dst, at most one for
	// each actor and kind. It may read the world but not change it.
	Commands(w *World, dst []Command) []Command
}

// Advance asks a controller for this tick's commands and steps with them.
func (w *World) Advance(c Controller) []Event {
	return w.Step(c.Commands(w, w.asked[:0]))
}

// Controllers lets several controllers act as one.
type Controllers []Controller

// Commands appends the commands of each controller.
func (cs Controllers) Commands(w *World, dst []Command) []Command {
	for _, c := range cs {
		dst = c.Commands(w, dst)
	}
	return dst
}

// Script is the Controller that plays a fixed list of commands. It follows the
// world's tick, so it needs no telling when the world is rewound or skipped.
type Script struct {
	commands []Command
	next     int  // index of the first command at or after tick
	tick     Tick // the tick that straight play asks for next
}

// NewScript plays commands, which must be sorted. It does not copy them.
func NewScript(commands []Command) *Script { return &Script{commands: commands} }

// Commands appends the listed commands of tick w.Tick.
func (s *Script) Commands(w *World, dst []Command) []Command {
	if w.Tick != s.tick {
		s.next = FirstAt(s.commands, w.Tick)
	}
	s.tick = w.Tick + 1
	for s.next < len(s.commands) && s.commands[s.next].Tick == w.Tick {
		dst = append(dst, s.commands[s.next])
		s.next++
	}
	return dst
}

// FirstAt is the index of the first of the sorted commands at or after a tick.
func FirstAt(commands []Command, tick Tick) int {
	return sort.Search(len(commands), func(i int) bool { return commands[i].Tick >= tick })
}
