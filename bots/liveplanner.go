package bots

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// livePlanner is a Live bot's plan and the thinking that extends it, a stage at a time.
// The less time there is before a stage is needed, the shorter and rougher it is.
type livePlanner struct {
	*planner
	now        *domain.World // a copy of the real world
	rehearsal  *domain.World
	plan       plan
	lastChange domain.Tick
	// lead is how far ahead the next stage begins at the least. It grows when
	// thinking runs out of time, and the runner waits meanwhile.
	lead       domain.Tick
	failures   int // stages in a row that got nowhere, with all the lead there is
	turn, rest chan struct{}
}

// plan is commands together with what they are expected to bring about.
type plan struct {
	commands []domain.Command
	from     domain.Tick
	poses    []pose      // for each tick, starting at from
	firm     domain.Tick // what follows is a safe ending, which the next stage replaces
	finishes bool
}

type pose struct {
	body    domain.Body
	flipped bool
	wires   uint8
}

func (m *livePlanner) poseIn(w *domain.World) pose {
	return pose{w.Runners[m.actor].Body, w.Flipped, w.LiveWires()}
}

// Spans of a Live bot's attention.
const (
	rehearsed  domain.Tick = 48
	plannedFor domain.Tick = 480
	maxLead    domain.Tick = 320
	restTicks              = 40 // that the runner must survive at the end of a plan
)

// wastedStages is the stages that a bot wastes before it respawns, which takes back a
// wrong switch or a fall into a pit. It respawns sooner if the guide knows no way on.
const wastedStages = 4

// holds reports whether the next moments will go as planned.
func (m *livePlanner) holds() bool {
	at := int(m.now.Tick - m.plan.from)
	if at < 0 || at >= len(m.plan.poses) {
		return at >= 0 && !m.plan.finishes && m.now.Tick <= m.plan.firm+maxLead+plannedFor
	}
	w, script := m.rehearsal, domain.NewScript(m.plan.commands)
	w.CopyFrom(&m.now.State)
	for _, expected := range m.plan.poses[at:min(at+int(rehearsed), len(m.plan.poses))] {
		if m.poseIn(w) != expected {
			return false
		}
		w.Advance(script)
	}
	return true
}

// forget drops the plan, and any thinking that builds on it.
func (m *livePlanner) forget() {
	m.plan, m.lead, m.meter.abandoned = plan{from: m.now.Tick, firm: m.now.Tick}, 0, true
	if m.lastChange > m.now.Tick || m.now.Tick == 0 {
		m.lastChange = m.now.Tick - m.style.stride
	}
}

// pause ends this tick's thinking. It reports false once the Live is gone.
func (m *livePlanner) pause() bool {
	m.rest <- struct{}{}
	_, alive := <-m.turn
	m.meter.next = m.meter.spent + m.meter.every
	return alive
}

func (m *livePlanner) think() {
	if _, alive := <-m.turn; !alive {
		return
	}
	m.prepare()
	for !m.meter.finished {
		if m.plan.finishes || m.plan.firm-m.now.Tick > plannedFor {
			m.meter.finished = !m.pause()
		} else {
			m.extend()
		}
	}
}

// extend plans one more stage.
func (m *livePlanner) extend() {
	m.meter.abandoned = false
	kept := m.rootAt(max(m.plan.firm, m.now.Tick+m.lead))
	inHand := m.root.Tick - m.now.Tick
	limit := m.meter.next - thinkSteps/8 + int64(inHand)*thinkSteps
	width, span := min(5+int(inHand)/2, 64)+int(m.actor), min(32+inHand, 160)
	m.climbs = m.failures%2 == 1 && !m.style.human
	r, end := m.runBeams(nil, width, span, limit)
	if m.meter.abandoned {
		return
	}
	if m.failures += bit(m.lead == maxLead, 0); !end.stuck {
		m.failures = 0
	}
	if m.failures == wastedStages || end.stuck && end.left >= lost && m.failures > 0 {
		r, m.failures = route{{button: respawn, ticks: uint8(m.style.stride)}}, 0
	}
	if m.lead = min(2*m.lead+2, maxLead); !end.stuck {
		m.lead = 0
	}
	next := m.conclude(kept, r, end.finishes)
	if !end.stuck {
		next.firm -= min(span/2, next.firm-m.root.Tick)
	}
	if m.root.Tick >= m.now.Tick && !m.meter.abandoned {
		m.adopt(next)
	}
}

// rootAt moves the planner's root to where the plan will have the runner at a
// tick, or a little later if a hand needs the time. It returns the commands
// that lead there.
func (m *livePlanner) rootAt(tick domain.Tick) []domain.Command {
	all := m.plan.commands
	kept := slices.Clone(all[domain.FirstAt(all, m.now.Tick):domain.FirstAt(all, tick)])
	if m.style.human {
		tick = max(tick, m.lastChange+m.style.stride)
		if len(kept) > 0 {
			tick = max(tick, kept[len(kept)-1].Tick+m.style.stride)
		}
	}
	m.world.CopyFrom(&m.now.State)
	for script := domain.NewScript(kept); m.world.Tick < tick; {
		m.world.Advance(script)
	}
	m.root.CopyFrom(&m.world.State)
	m.meter.spent += int64(tick-m.now.Tick) + 1
	return kept
}

// conclude turns a route into a plan that ends at the goal or at rest. It gives
// up the last moves if the runner could not stop after them.
func (m *livePlanner) conclude(kept []domain.Command, r route, finishes bool) plan {
	for end := len(r); ; end = max(end-2, 0) {
		next := plan{commands: slices.Clone(kept), finishes: finishes}
		t := m.play(r[:end], &next.commands)
		next.firm = m.world.Tick
		if finishes || m.perform(move{ticks: restTicks}, &t, &next.commands) != died || end == 0 {
			return next
		}
	}
}

// adopt makes a plan the present one, and notes how it should go.
func (m *livePlanner) adopt(next plan) {
	w, script := m.rehearsal, domain.NewScript(next.commands)
	w.CopyFrom(&m.now.State)
	next.from = w.Tick
	for w.Tick <= next.firm+maxLead && w.Runners[m.actor].FinishedAt == 0 {
		next.poses = append(next.poses, m.poseIn(w))
		w.Advance(script)
	}
	next.finishes = w.Runners[m.actor].FinishedAt != 0
	m.plan = next
	m.meter.spend(int64(len(next.poses)))
}
