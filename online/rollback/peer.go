package rollback

import (
	"fmt"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

const (
	// reportEvery is the most ticks that a peer plays without telling the referee.
	reportEvery = 4
	// maxHurry is the most ticks that one Advance plays. A peer that is further behind skips.
	maxHurry = 12
	// maxSkip is the most ticks that one Advance skips, so that catching up never holds a frame.
	maxSkip = 2000
)

// Peer is one machine's view of a round.
type Peer struct {
	actor domain.Actor
	run   *replays.Recorder // the confirmed ticks
	world *domain.World     // the prediction

	news    News
	checks  []check          // of ticks that run has yet to reach
	placed  []domain.Command // by the referee, from run's tick on
	free    domain.Tick      // the tick after the last own Command placed
	unheard []domain.Command // own, as played, that the referee has not answered for
	plan    []domain.Command // placed and unheard together
	played  []domain.Command // what world has been stepped with since run's tick

	unsent   []domain.Command
	reported domain.Tick

	past    hindsight
	effects ledger
	frame   Frame

	// Rollbacks counts the times that the prediction was wrong, and Stalls the
	// calls of Advance in which it had reached MaxPrediction.
	Rollbacks, Stalls int
}

// check is the referee's word on a confirmed state.
type check struct {
	tick domain.Tick
	hash uint32
}

// Frame is what one Advance changed. It is valid until the next.
type Frame struct {
	// Began is what is to be shown and heard now, and Undone is what was, but did not happen after all.
	Began, Undone []Effect
	// Skipped says that the world jumped ahead, with no Effects, so the picture should cut.
	Skipped bool
}

// Disagreement is a confirmed state that differs from the referee's.
type Disagreement struct{ Tick domain.Tick }

func (d *Disagreement) Error() string {
	return fmt.Sprintf("this game and the room disagree about the race at %v", d.Tick)
}

// NewPeer starts a round for the runner of an actor, or for a spectator with [domain.Nobody].
func NewPeer(setup replays.Setup, actor domain.Actor) *Peer {
	p := &Peer{actor: actor, run: replays.NewRecorder(setup), world: setup.NewWorld(), effects: ledger{own: actor}}
	p.past.note(p.world)
	return p
}

// Actor is whose runner the peer plays.
func (p *Peer) Actor() domain.Actor { return p.actor }

// World is the prediction, always at the same address. Callers must not change it.
func (p *Peer) World() *domain.World { return p.world }

// Confirmed is the run as far as it is final. Callers must not step it.
func (p *Peer) Confirmed() *replays.Recorder { return p.run }

func (p *Peer) confirmed() domain.Tick { return p.run.World().Tick }

// Final is the tick up to which the referee has confirmed the run. Confirmed may have yet to reach it.
func (p *Peer) Final() domain.Tick { return p.news.Confirmed }

// Left is the tick at which a runner who is away left, or 0.
func (p *Peer) Left(actor domain.Actor) domain.Tick { return p.news.Left[actor] }

// Ended reports whether Confirmed is the whole round. The World carries on, for show.
func (p *Peer) Ended() bool { return p.news.Ended && p.confirmed() >= p.news.Confirmed }

// Receive takes in News, for the next Advance to act on.
func (p *Peer) Receive(news News) {
	runners := len(p.world.Runners)
	p.placed = replays.Tidy(append(p.placed, news.Placed...), func(c domain.Command) bool { return int(c.Actor) < runners })
	for _, c := range news.Placed {
		if c.Actor == p.actor {
			p.free = max(p.free, c.Tick+1)
		} else if int(c.Actor) < runners {
			p.past.hear(c.Actor, p.world.Tick-c.Tick)
		}
	}
	p.unheard = from(p.unheard, news.Heard)
	if news.Confirmed > p.news.Confirmed {
		p.checks = append(p.checks, check{news.Confirmed, news.Hash})
	}
	p.news = news
}

// Advance brings the World up to a tick, asking the controller for its own runner's
// Commands on the way. They act at once. After a [*Disagreement] the peer is of no more use.
func (p *Peer) Advance(to domain.Tick, c domain.Controller) (*Frame, error) {
	p.frame = Frame{Began: p.frame.Began[:0], Undone: p.frame.Undone[:0]}
	p.replan()
	if !slices.Equal(before(p.plan, p.world.Tick), p.played) {
		p.rollBack()
	}
	if limit := p.news.Confirmed + MaxPrediction; to > limit && !p.news.Ended {
		to = limit
		p.Stalls++
	}
	if p.frame.Skipped = to-p.world.Tick > maxHurry; p.frame.Skipped {
		to = min(to, p.world.Tick+maxSkip)
		p.replay(to, false)
		p.effects.forget()
	}
	for p.world.Tick < to {
		p.ask(c)
		p.replay(p.world.Tick+1, true)
	}
	err := p.confirm()
	p.effects.settle(p.world.Tick, p.confirmed(), &p.past, &p.frame)
	return &p.frame, err
}

// replan expects the referee to place the unheard Commands as it would if they arrived now.
func (p *Peer) replan() {
	p.plan = place(append(p.plan[:0], p.placed...), p.unheard, max(p.news.Confirmed, p.news.Heard, p.free))
	slices.SortFunc(p.plan, domain.Command.Compare)
}

// rollBack replaces the prediction's past with the plan's.
func (p *Peer) rollBack() {
	p.Rollbacks++
	now := p.world.Tick
	p.world.CopyFrom(&p.run.World().State)
	p.effects.doubt(p.world.Tick)
	p.replay(now, true)
}

// replay steps the prediction along the plan.
func (p *Peer) replay(to domain.Tick, shown bool) {
	for due := from(p.plan, p.world.Tick); p.world.Tick < to; {
		tick, commands := p.world.Tick, before(due, p.world.Tick+1)
		if events := p.world.Step(commands); shown {
			p.effects.note(tick, events)
		}
		p.past.note(p.world)
		due = due[len(commands):]
	}
	p.played = append(p.played[:0], before(p.plan, p.world.Tick)...)
}

// ask adds the controller's Commands for this tick to the plan.
func (p *Peer) ask(c domain.Controller) {
	if p.actor == domain.Nobody || p.news.Ended {
		return
	}
	now, r := p.world.Tick, &p.world.Runners[p.actor]
	// A controller repeats a Move until the world shows it. While late Commands
	// are queueing, the repeats would keep the queue from ever emptying.
	held, queueing := controls{r.StickX, r.StickY, r.JumpHeld}, false
	for _, queued := range from(p.plan, now) {
		if queued.Actor == p.actor {
			held.apply(queued)
			queueing = true
		}
	}
	fresh := replays.Tidy(c.Commands(p.world, nil), func(c domain.Command) bool {
		return c.Tick == now && c.Actor == p.actor && (!queueing || held.apply(c))
	})
	if len(fresh) > 0 {
		p.unheard, p.unsent = append(p.unheard, fresh...), append(p.unsent, fresh...)
		p.replan()
	}
}

// confirm records the ticks that are final, as far as the prediction has shown them.
func (p *Peer) confirm() error {
	script := domain.NewScript(p.placed)
	for p.confirmed() < min(p.news.Confirmed, p.world.Tick) {
		if p.run.Over() {
			return &Disagreement{p.confirmed()}
		}
		if p.run.Step(script); p.confirmed() == p.checks[0].tick {
			if uint32(p.run.World().Hash()) != p.checks[0].hash {
				return &Disagreement{p.confirmed()}
			}
			p.checks = p.checks[1:]
		}
	}
	p.placed, p.played = from(p.placed, p.confirmed()), from(p.played, p.confirmed())
	return nil
}

// Report is the Input to send now, if one is due. Commands are always due.
func (p *Peer) Report() (Input, bool) {
	if p.actor == domain.Nobody || p.news.Ended || len(p.unsent) == 0 && p.world.Tick < p.reported+reportEvery {
		return Input{}, false
	}
	in := Input{p.unsent, p.world.Tick}
	p.unsent, p.reported = nil, in.Through
	return in, true
}
