package bots

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// tidy drops the presses that change nothing about where the runner goes or how
// they fare: swings at the air, needless frost, jumps that never happen.
func (p *planner) tidy(commands []domain.Command, end domain.Tick) []domain.Command {
	p.world.CopyFrom(&p.root)
	commands = slices.Clone(commands)
	with, without := p.world.Clone(), p.world.Clone()
	for i := 0; i < len(commands) && !p.meter.finished; i++ {
		for script := domain.NewScript(commands); p.world.Tick < commands[i].Tick; {
			p.world.Advance(script)
		}
		if commands[i].Arg == domain.Release { // it cannot go alone
			continue
		}
		fewer := withoutPress(commands, i)
		with.CopyFrom(&p.world.State)
		without.CopyFrom(&p.world.State)
		if p.sameRun(with, without, domain.NewScript(commands), fewer, end) {
			commands, i = slices.DeleteFunc(commands, fewer.omits), i-1
		}
	}
	return commands
}

// abridged is a script that leaves out one command, and with a jump's press its release.
type abridged struct {
	script         *domain.Script
	press, release domain.Command
}

func withoutPress(commands []domain.Command, i int) *abridged {
	a := &abridged{domain.NewScript(commands), commands[i], commands[i]}
	if commands[i].Arg == domain.Press {
		if n := slices.IndexFunc(commands[i:], func(c domain.Command) bool { return c.Arg == domain.Release }); n >= 0 {
			a.release = commands[i+n]
		}
	}
	return a
}

func (a *abridged) omits(c domain.Command) bool { return c == a.press || c == a.release }

// Commands appends those of this tick that are not left out.
func (a *abridged) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	return append(dst, slices.DeleteFunc(a.script.Commands(w, dst[len(dst):]), a.omits)...)
}

// sameRun plays two scripts side by side, and reports whether the runner fares
// alike until the end or until the worlds are the same again. A cautious bot
// keeps the presses that clear enemies from its margin.
func (p *planner) sameRun(a, b *domain.World, first, second domain.Controller, end domain.Tick) bool {
	for a.Tick < end {
		a.Advance(first)
		b.Advance(second)
		p.meter.spend(2)
		ra, rb := &a.Runners[p.actor], &b.Runners[p.actor]
		if ra.Body != rb.Body || ra.Health > rb.Health || ra.FinishedAt != rb.FinishedAt ||
			p.style.margin > 0 && !slices.Equal(a.Enemies, b.Enemies) {
			return false
		}
		if a.Tick%32 == 0 && a.Hash() == b.Hash() {
			break
		}
	}
	return true
}
