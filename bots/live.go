package bots

import (
	"runtime"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays/pace"
)

// Live is a bot that plans as it plays, for worlds that others change. On each
// tick it rehearses the next moments of its plan, and plans afresh if they no
// longer go as foreseen. It thinks for a fixed number of steps a tick, a small
// part of a frame, so it never stalls one and always plays the same way.
type Live struct{ livePlanner *livePlanner }

// thinkSteps is how much a Live bot thinks in one tick.
const thinkSteps = 16_000

// NewLive makes a bot for one runner of a world. It needs no closing.
func NewLive(w *domain.World, bot Bot, actor domain.Actor) *Live {
	m := &livePlanner{now: w.Clone(), rehearsal: w.Clone(), turn: make(chan struct{}), rest: make(chan struct{})}
	m.planner = newPlanner(w, actor, bot.style(), thinkSteps, m.pause)
	m.forget()
	// The searches are ordinary loops, so they pause on a goroutine of their
	// own. It runs only while Commands waits for it, and ends with the Live.
	go m.think()
	l := &Live{m}
	runtime.AddCleanup(l, func(turn chan struct{}) { close(turn) }, m.turn)
	return l
}

// Commands appends the bot's commands for this tick. Calling it again before
// the world steps, as during a countdown, gives the bot more time to think.
func (l *Live) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	m := l.livePlanner
	if w.Runners[m.actor].FinishedAt != 0 {
		return dst
	}
	pace.Yield()
	m.now.CopyFrom(&w.State)
	if !m.holds() {
		m.forget()
	}
	m.turn <- struct{}{}
	<-m.rest
	runtime.KeepAlive(l)
	return m.act(dst)
}

// act appends this tick's part of the plan.
func (m *livePlanner) act(dst []domain.Command) []domain.Command {
	before := len(dst)
	dst = domain.NewScript(m.plan.commands).Commands(m.now, dst)
	if len(dst) > before {
		m.lastChange = m.now.Tick
	}
	if m.maySwing() && m.rivalAhead() {
		dst = append(dst, domain.Command{Tick: m.now.Tick, Actor: m.actor, Kind: domain.Attack})
	}
	return dst
}

// maySwing reports whether a swing now would leave the plan as it is. Bots take
// turns, leave time between, and swing only on the run, so that a race does not
// become a brawl.
func (m *livePlanner) maySwing() bool {
	const every = 20
	w, r := m.now, &m.now.Runners[m.actor]
	if m.style.human || m.lead > 0 || r.VX == 0 || w.Tick < domain.TicksPerSecond || (w.Tick+5*domain.Tick(m.actor))%every != 0 ||
		w.Tick < r.SwingCooldownEnd+2*domain.TicksPerSecond || r.StickY != 0 || !r.Active() {
		return false
	}
	for _, c := range m.plan.commands[domain.FirstAt(m.plan.commands, w.Tick):] {
		if c.Kind == domain.Attack && c.Tick <= w.Tick+w.Tuning().SwingCooldown {
			return false
		}
	}
	return true
}

func (m *livePlanner) rivalAhead() bool {
	r := &m.now.Runners[m.actor]
	for i := range m.now.Runners {
		rival := &m.now.Runners[i]
		ahead := domain.Fixed(r.Facing) * (rival.X - r.X)
		if rival != r && rival.Active() && ahead >= 0 && ahead < m.now.Tuning().SwingReach && abs(rival.Y-r.Y) < domain.RunnerHeight {
			return true
		}
	}
	return false
}
