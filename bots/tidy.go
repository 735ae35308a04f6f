package bots

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// tidy drops the presses that change nothing about where the runner goes or how
// they fare: swings at the air, needless frost, jumps that never happen.
func (p *planner) tidy(commands []domain.Command, end domain.Tick) []domain.Command {
	p.world.CopyFrom(&p.root)
	with, without := p.world.Clone(), p.world.Clone()
	for i := 0; i < len(commands) && !p.meter.finished; i++ {
		for script := domain.NewScript(commands); p.world.Tick < commands[i].Tick; {
			p.world.Advance(script)
		}
		fewer, removable := withoutPress(commands, i)
		if !removable {
			continue
		}
		with.CopyFrom(&p.world.State)
		without.CopyFrom(&p.world.State)
		if p.sameRun(with, without, domain.NewScript(commands), domain.NewScript(fewer), end) {
			commands, i = fewer, i-1
		}
	}
	return commands
}

// withoutPress removes a command, and with a jump's press its release. It
// reports false for a release, which cannot go alone.
func withoutPress(commands []domain.Command, i int) ([]domain.Command, bool) {
	if commands[i].Arg == domain.Release {
		return nil, false
	}
	fewer := slices.Concat(commands[:i], commands[i+1:])
	if commands[i].Arg == domain.Press {
		if n := slices.IndexFunc(fewer[i:], func(c domain.Command) bool { return c.Arg == domain.Release }); n >= 0 {
			fewer = slices.Delete(fewer, i+n, i+n+1)
		}
	}
	return fewer, true
}

// sameRun plays two scripts side by side, and reports whether the runner fares
// alike until the end or until the worlds are the same again. A cautious bot
// keeps the presses that clear enemies from its margin.
func (p *planner) sameRun(a, b *domain.World, first, second *domain.Script, end domain.Tick) bool {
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
