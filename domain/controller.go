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
	// No command falls in the ticks from quiet up to due, where commands[next] does.
	quiet, due Tick
	next       int
}

// never is later than any tick.
const never Tick = 1<<31 - 1

// NewScript plays commands, which must be sorted. It does not copy them.
func NewScript(commands []Command) *Script { return &Script{commands: commands} }

// Commands appends the listed commands of tick w.Tick.
func (s *Script) Commands(w *World, dst []Command) []Command { return append(dst, s.At(w.Tick)...) }

// At is the listed commands of a tick, which callers must not change. Stepping
// with them is Advance without the copy.
func (s *Script) At(tick Tick) []Command {
	if s.quiet <= tick && tick < s.due {
		return nil
	}
	return s.take(tick)
}

// take finds a tick's commands and notes the quiet spell that follows them.
func (s *Script) take(tick Tick) []Command {
	if tick != s.due {
		s.next = FirstAt(s.commands, tick)
	}
	later, count, due := s.commands[s.next:], 0, never
	for ; count < len(later); count++ {
		if later[count].Tick > tick {
			due = later[count].Tick
			break
		}
	}
	s.quiet, s.due, s.next = tick+1, due, s.next+count
	return later[:count]
}

// FirstAt is the index of the first of the sorted commands at or after a tick.
func FirstAt(commands []Command, tick Tick) int {
	return sort.Search(len(commands), func(i int) bool { return commands[i].Tick >= tick })
}
