package league

import (
	"context"
	"errors"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/likeness"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

// proof is a run that the server has simulated to the goal, under today's rules.
type proof struct {
	*contest
	ticks domain.Tick
	tools bool
	// code is the run as the server spells it. original is the same under the rules that it was made under, if those differ.
	code, original string
	timing         likeness.Timing
	// legs are a marathon's finishes, each as a run of its own level.
	legs []proof
}

func unreadable(err error) error {
	if errors.Is(err, replays.ErrNewer) {
		return protocol.Refuse(protocol.UpdateServer, "the run has a level or rules that this server lacks; its host may need to update it")
	}
	return protocol.Refuse(protocol.Malformed, "%v", err)
}

// readRun opens a run's code and checks what needs no simulation.
func (l *League) readRun(code string, budget Budget) (*replays.Replay, error) {
	if len(code) > replays.MaxCodeLength {
		return nil, protocol.Refuse(protocol.TooLarge, "the run is %v", replays.ErrCodeTooLong)
	}
	shared, err := l.game.Shipped.ReadClaim(code)
	switch {
	case err != nil:
		return nil, unreadable(err)
	case shared.Run == nil:
		return nil, protocol.Refuse(protocol.Malformed, "this is the code of a level, where that of a run was expected")
	case shared.Run.Result.Ticks > protocol.MaxRunTicks:
		return nil, protocol.Refuse(protocol.TooLarge, "the run lasts %v, and the limit is %v", shared.Run.Result.Ticks, protocol.MaxRunTicks)
	}
	if err := budget.spend(len(shared.Course.Level().Tiles)); err != nil {
		return nil, err
	}
	return shared.Run, l.checkSetup(&shared.Run.Setup)
}

func (l *League) checkSetup(s *replays.Setup) error {
	switch {
	case len(s.Runners) != 1:
		return protocol.Refuse(protocol.Ineligible, "a board takes only runs made alone")
	case s.Tuning != replays.Unassisted(s.Tuning):
		return protocol.Refuse(protocol.Ineligible, "a board takes no run made with invincibility or endless dashes")
	case !slices.Contains(l.game.Shipped.Tunings, s.Tuning):
		return protocol.Refuse(protocol.Ineligible, "the run's tuning is not the standard one")
	case s.Seed != s.Level().Seed:
		return protocol.Refuse(protocol.Ineligible, "the run's seed is not its level's own")
	}
	return nil
}

// usedTools reports whether a run says that it was not one person's, unaided.
func usedTools(r *replays.Replay) bool {
	return r.Runners[0].Driver != replays.Person || r.Marks() != 0
}

// sign gives a run the player's name, so that no ghost passes for another's.
func sign(r *replays.Replay, name string) {
	r.Runners = slices.Clone(r.Runners)
	r.Runners[0].Name = name
}

func (l *League) proveRun(ctx context.Context, name, code string, budget Budget) (proof, error) {
	run, err := l.readRun(code, budget)
	if err != nil {
		return proof{}, err
	}
	c, own, err := l.contestOn(ctx, run.Course)
	if err != nil {
		return proof{}, err
	}
	run.MoveTo(own, c.BuiltIn)
	sign(run, name)
	return l.proveOn(ctx, c, run, budget)
}

// proveOn simulates a claimed run, whose course is the server's own.
func (l *League) proveOn(ctx context.Context, c *contest, run *replays.Replay, budget Budget) (proof, error) {
	work := int(run.Result.Ticks)
	if c.kind() == protocol.Published {
		work *= workPerPublishedTick
	}
	if err := budget.spend(work); err != nil {
		return proof{}, err
	}
	if err := simulate(ctx, run); err != nil {
		return proof{}, err
	}
	return l.carryRun(c, run)
}

// simulate gives a claimed run its result, if it reaches the goal on its last tick and in the state that it says.
func simulate(ctx context.Context, run *replays.Replay) error {
	const glanceEvery = 1024
	w, script := run.NewWorld(), domain.NewScript(run.Commands)
	for w.Tick < run.Result.Ticks && w.Runners[0].FinishedAt == 0 {
		if w.Step(script.At(w.Tick)); w.Tick%glanceEvery == 0 && ctx.Err() != nil {
			return errBusy
		}
	}
	switch {
	case w.Tick != run.Result.Ticks || w.Hash() != run.Result.Hash:
		return protocol.Refuse(protocol.FalseRun, "the run does not verify: its commands do not end as it says")
	case w.Runners[0].FinishedAt == 0:
		return protocol.Refuse(protocol.Ineligible, "the run does not reach the goal")
	}
	run.Result.Finished, run.Result.Times[0] = true, w.Tick
	return nil
}

var errNoLongerFinishes = protocol.Refuse(protocol.Ineligible, "the run was made under earlier rules, and does not finish under today's")

// carryRun is the proof of a true finish, which is tried again if it was not made under today's rules.
func (l *League) carryRun(c *contest, made *replays.Replay) (p proof, err error) {
	today := l.game.Rules.Retry(made, c.Course)
	if !today.Result.Finished {
		return p, errNoLongerFinishes
	}
	p = legOf(c, today)
	if p.code, err = l.game.Shipped.ClaimCode(today); err == nil && today != made {
		p.original, err = l.game.Shipped.ClaimCode(made)
	}
	if err != nil {
		return p, protocol.Refuse(protocol.TooLarge, "the run is %v", err)
	}
	return p, nil
}

// legOf is a proof without its codes.
func legOf(c *contest, finish *replays.Replay) proof {
	return proof{contest: c, ticks: finish.Result.Ticks, tools: usedTools(finish), timing: likeness.Of(finish.Commands, finish.Result.Ticks)}
}
