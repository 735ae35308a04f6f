package bots

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// Finding is a stretch of a run in which time can be won, with a run that wins it.
type Finding struct {
	// From and To are the stretch, in the ticks of the run that was coached.
	From, To domain.Tick
	// Gain is how much sooner than To the suggestion is at the same place, no worse off.
	Gain domain.Tick
	// Commands are the suggestion: the run's own before From, and then better ones.
	Commands []domain.Command
	Reason
}

// End is the tick at which the suggestion gets there.
func (f *Finding) End() domain.Tick { return f.To - f.Gain }

const (
	// MaxCoached is the longest run that the coach takes.
	MaxCoached domain.Tick = 10 * 60 * domain.TicksPerSecond

	maxFindings = 3
	// leastGain is the smallest that is worth a person's attention.
	leastGain domain.Tick = 6
	// The coach takes over this often, or at so many ticks of a long run.
	takeOverEvery, mostTakeOvers = 24, 250
)

// SkillAbove is the skill of a person who is one medal better than a time, which is 0 for a
// run that did not finish. Where the medals are not known, it is that of gold.
func SkillAbove(medals domain.Medals, time domain.Tick) Skill {
	if medals.Gold == 0 {
		return medalSkills[2]
	}
	for i, medal := range [...]domain.Tick{medals.Bronze, medals.Silver, medals.Gold} {
		if time == 0 || time > medal {
			return medalSkills[i]
		}
	}
	return Expert
}

// Coach finds the three places where a solo run could win the most time, the largest first, or
// fewer if it can show no more. The run is sorted commands from a world's present state to
// a tick. The suggestions keep to the hand and the tastes of the human model at a skill.
func Coach(ctx context.Context, w *domain.World, commands []domain.Command, end domain.Tick, skill Skill) ([]Finding, error) {
	switch {
	case len(w.Runners) != 1:
		return nil, errors.New("the coach takes only a run with one runner")
	case end-w.Tick > MaxCoached:
		return nil, fmt.Errorf("the run lasts %v; the coach's limit is %v", end-w.Tick, MaxCoached)
	}
	c := coach{planner: newPlanner(w, 0, skill.style(), glanceEvery, func() bool { return ctx.Err() == nil }), start: w.Clone(), commands: commands}
	c.prepare()
	c.study(end)
	found := c.choose(c.takeOver())
	return found, ctx.Err()
}

// coach compares what its beams do with the run that it was given.
type coach struct {
	*planner
	start    *domain.World
	commands []domain.Command
	run      tape
	// along follows the run itself, for where the guide is wrong.
	along routeGuide
	// junctions are the ticks at which a suggestion may rejoin the run, by the cell of the runner's feet.
	junctions map[domain.Cell][]domain.Tick
}

// takeOver tries to do better from many ticks of the run.
func (c *coach) takeOver() (ideas []idea) {
	w, script := c.start.Clone(), domain.NewScript(c.commands)
	every := max(takeOverEvery, (c.run.end()-w.Tick)/mostTakeOvers)
	for next, turn := w.Tick, 0; w.Tick < c.run.end() && !c.meter.finished; w.Advance(script) {
		// A mistake is best put right from just before it, so no chance there is passed over.
		troubled := c.run.troubleSoon(w.Tick) && w.Tick >= next-every+takeOverEvery/2
		if w.Tick < next && !troubled || !w.Runners[0].Active() || !c.handFree(w.Tick, w.Tick >= next+takeOverEvery) {
			continue
		}
		c.root.CopyFrom(&w.State)
		if c.routeGuide = nil; turn%2 == 1 {
			c.routeGuide = c.along
		}
		ideas = append(ideas, c.probe()...)
		next, turn = w.Tick+every, turn+1
	}
	return ideas
}

// handFree reports whether the run's last change of input is far enough back for another.
// A run that never leaves that long is quicker than any hand, and once overdue is taken over anyway.
func (c *coach) handFree(now domain.Tick, overdue bool) bool {
	last := domain.FirstAt(c.commands, now) - 1
	return last < 0 || overdue || c.commands[last].Tick+handGap <= now
}

// choose takes the best ideas that hold up and do not overlap.
func (c *coach) choose(ideas []idea) (found []Finding) {
	slices.SortStableFunc(ideas, func(a, b idea) int { return cmp.Compare(b.worth, a.worth) })
	for _, idea := range ideas {
		overlaps := func(f Finding) bool { return idea.from < f.To && f.From < idea.to }
		if len(found) == maxFindings || c.meter.finished {
			break
		}
		if !slices.ContainsFunc(found, overlaps) {
			if f, sound := c.prove(idea); sound {
				found = append(found, f)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b Finding) int { return cmp.Compare(b.Gain, a.Gain) })
	return found
}

// prove plays an idea from the start of the run, and makes a Finding of it
// if there is a way on from its end and a person could make its presses.
func (c *coach) prove(idea idea) (Finding, bool) {
	own := c.commands[:domain.FirstAt(c.commands, idea.from)]
	c.world.CopyFrom(&c.start.State)
	for script := domain.NewScript(own); c.world.Tick < idea.from; c.meter.spend(1) {
		c.world.Advance(script)
	}
	c.root.CopyFrom(&c.world.State)
	if c.routeGuide = c.along; !c.leadsOn(idea.route) {
		return Finding{}, false
	}
	var better []domain.Command
	c.play(idea.route, &better)
	end := c.world.Tick
	if tidied := c.tidy(better, end); c.record(tidied, end).last().matches(c.run.at(idea.to)) {
		better = tidied
	}
	if !c.forgives(better, end) {
		return Finding{}, false
	}
	suggestion := c.record(better, end)
	return Finding{idea.from, idea.to, idea.to - end, slices.Concat(own, better), explain(c.run.between(idea.from, idea.to), suggestion)}, true
}

// leadsOn reports whether a runner can still reach a foothold a while after the end of a route.
func (c *coach) leadsOn(r route) bool {
	const strides = 6
	b := c.newBeam(r, narrowBeam)
	if c.runner().FinishedAt != 0 {
		return true
	}
	for i := 0; i < 3*strides && len(b.live) > 0; i++ {
		b.branch()
		if b.choose(); b.leader.finishes || i >= strides && b.footed {
			return true
		}
	}
	return false
}

// forgives reports whether each change of input can be a tick early or a tick late
// without the runner coming to harm before they could react.
func (c *coach) forgives(commands []domain.Command, end domain.Tick) bool {
	const reacting = 30
	survives := func(at, shift domain.Tick) bool {
		shifted := slices.Clone(commands)
		for i := domain.FirstAt(shifted, at); i < len(shifted) && shifted[i].Tick == at; i++ {
			shifted[i].Tick += shift
		}
		t := c.rewind()
		for script := domain.NewScript(shifted); c.world.Tick < min(at+reacting, end) && c.runner().Active(); {
			c.advance(script, &t)
		}
		return !c.runner().Dead()
	}
	return !slices.ContainsFunc(commands, func(command domain.Command) bool {
		return !survives(command.Tick, 1) && (command.Tick == c.root.Tick || !survives(command.Tick, -1))
	})
}
