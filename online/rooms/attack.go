package rooms

import (
	"errors"
	"slices"
	"time"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/rollback"
	"github.com/ghostline-game/ghostline/online/rooms/wire"
	"github.com/ghostline-game/ghostline/replays"
)

const (
	// lastOrders is how long after the end a finish may still be on its way.
	lastOrders = time.Second
	// maxAttemptCommands is over 50 a second for the longest round. Beyond it an attempt is no longer followed.
	maxAttemptCommands = 32_000
)

// attack is a round of time attack. Each attempt is a solo run, which the room steps
// as it arrives, so every time in the table is one that the room has simulated.
type attack struct {
	*Room
	start    *domain.World
	attempts map[wire.MemberID]*attempt
	relayAt  time.Duration
}

// attempt is a member's latest.
type attempt struct {
	world    *domain.World
	commands []domain.Command
	relayed  domain.Tick // the others have been sent this much of it
	stepped  domain.Tick // in all the member's attempts
}

func (r *Room) newAttack(level replays.Shared) *attack {
	r.round.End = r.round.Start + time.Duration(r.plan.Minutes)*time.Minute
	setup := replays.NewSetup(level.Course, level.BuiltIn, replays.Runner{})
	return &attack{Room: r, start: setup.NewWorld(), attempts: map[wire.MemberID]*attempt{}}
}

func (a *attack) greet(_ time.Duration, m *Member) {
	const commandsInMessage = 2 * maxAttemptCommands
	stretches, commands := wire.Stretches{Round: a.round.Number}, 0
	for i, other := range a.members {
		if at := a.attempts[other.ID]; at != nil && at.relayed > 0 {
			stretch := wire.Between(at.commands, 0, at.relayed)
			stretch.Member = other.ID
			stretches.List, commands = append(stretches.List, stretch), commands+len(stretch.Commands)
		}
		if commands >= commandsInMessage || i == len(a.members)-1 {
			m.line.Send(stretches.Bytes())
			stretches.List, commands = nil, 0
		}
	}
}

func (a *attack) receive(clock time.Duration, m *Member, message []byte) error {
	if wire.KindOf(message) != wire.KindStretches {
		return nil
	}
	stretches, err := wire.ReadStretches(message)
	if err != nil || stretches.Round != a.round.Number || len(stretches.List) != 1 || m.Watching {
		return err
	}
	stretch, at := stretches.List[0], a.attempts[m.ID]
	if at == nil {
		at = &attempt{world: a.start.Clone()}
		a.attempts[m.ID] = at
	}
	stretch = at.unplayed(stretch)
	// A guest who comes back may send their best attempt again, so they may need more than the clock has run.
	const slack = 10 * domain.TicksPerSecond
	elapsed := max(rollback.Ticks(clock-a.round.Start), 0)
	if stretch.Restart {
		at.world.CopyFrom(&a.start.State)
		at.commands, at.relayed = at.commands[:0], 0
	}
	if at.stepped += stretch.Ticks; at.stepped > 8*elapsed+slack || at.world.Tick+stretch.Ticks > elapsed+slack {
		return errors.New("this game ran faster than the room's clock")
	}
	if time := at.play(stretch); time > 0 && (m.Best == 0 || time < m.Best) {
		m.Best, m.BestAt = time, clock
		a.note(m)
	}
	return nil
}

// unplayed leaves out the start of a stretch that only repeats the attempt, as a guest's does each time they come back.
func (at *attempt) unplayed(s wire.Stretch) wire.Stretch {
	reached := at.world.Tick
	if !s.Restart || s.Ticks < reached || !slices.Equal(s.Commands[:domain.FirstAt(s.Commands, reached)], at.commands) {
		return s
	}
	return wire.Between(s.Commands, reached, s.Ticks)
}

// play steps through a stretch, and returns the attempt's time if it has finished.
func (at *attempt) play(s wire.Stretch) domain.Tick {
	w := at.world
	if !w.Finished() && len(at.commands) < maxAttemptCommands {
		at.commands = s.AppendTo(at.commands, w.Tick)
		for script, end := domain.NewScript(at.commands), w.Tick+s.Ticks; w.Tick < end && !w.Finished(); {
			w.Advance(script)
		}
	}
	return w.FinishTime()
}

func (*attack) drop(*Member) {}

// tick relays all that is new in one message, which every guest shares.
func (a *attack) tick(clock time.Duration) bool {
	if clock >= a.relayAt {
		a.relayAt = clock + wire.RelayEvery - TickEvery/2
		stretches := wire.Stretches{Round: a.round.Number}
		for _, m := range a.members {
			if at := a.attempts[m.ID]; at != nil && at.relayed < at.world.Tick {
				stretch := wire.Between(at.commands, at.relayed, at.world.Tick)
				stretch.Member, at.relayed = m.ID, at.world.Tick
				stretches.List = append(stretches.List, stretch)
			}
		}
		if stretches.List != nil {
			a.sendAll(stretches.Bytes())
		}
		for id := range a.attempts {
			if a.member(id) == nil {
				delete(a.attempts, id)
			}
		}
	}
	return clock >= a.round.End+lastOrders
}

func (a *attack) finish() {
	var best domain.Tick
	for _, m := range a.members {
		if m.Best > 0 && (best == 0 || m.Best < best) {
			best = m.Best
		}
	}
	a.award(func(m *Member) bool { return best > 0 && m.Best == best })
}
