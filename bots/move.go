package bots

import "github.com/ghostline-game/ghostline/domain"

// move is a setting of the controls, held for some ticks. Routes are lists of moves.
type move struct {
	x, y   int8 // the stick
	jump   jumping
	button button
	ticks  uint8
}

type jumping uint8

const (
	letGo jumping = iota
	hold          // keep the button as it is
	press
)

type button uint8

const (
	noButton button = iota
	dash
	attack
	frost
	heal
	haste
	bomb
	interact
	respawn
)

func (b button) command() (domain.Kind, domain.Arg) {
	switch b {
	case dash:
		return domain.UseAbility, domain.Dash
	case frost:
		return domain.UseAbility, domain.Frost
	case respawn:
		return domain.UseAbility, domain.Respawn
	case heal:
		return domain.UseItem, domain.Heal
	case haste:
		return domain.UseItem, domain.Haste
	case bomb:
		return domain.UseItem, domain.Bomb
	case attack:
		return domain.Attack, domain.NoArg
	}
	return domain.Interact, domain.NoArg
}

// commands appends what a move asks for on this tick, and strikes that off the
// move. Most of it happens on the first tick.
func (p *planner) commands(m *move, dst []domain.Command) []domain.Command {
	r := p.runner()
	add := func(kind domain.Kind, arg domain.Arg, x, y domain.Axis) {
		dst = append(dst, domain.Command{Tick: p.world.Tick, Actor: p.actor, Kind: kind, Arg: arg, X: x, Y: y})
	}
	if x, y := domain.Axis(m.x)*domain.FullTilt, domain.Axis(m.y)*domain.FullTilt; x != r.StickX || y != r.StickY {
		add(domain.Move, domain.NoArg, x, y)
	}
	switch {
	case m.jump != hold && r.JumpHeld: // a button must come up before it can go down again
		add(domain.Jump, domain.Release, 0, 0)
	case m.jump == press:
		add(domain.Jump, domain.Press, 0, 0)
		m.jump = hold
	}
	if m.button != noButton && (m.button != interact || p.prompted()) {
		kind, arg := m.button.command()
		add(kind, arg, 0, 0)
		m.button = noButton
	}
	return dst
}

// prompted reports whether Interact would do anything.
func (p *planner) prompted() bool {
	if prompt, found := p.world.Prompt(p.actor); found && !prompt.Locked {
		return true
	}
	if p.guide.under(p.runner()).features&nearAnchor == 0 {
		return false
	}
	p.meter.spend(3)
	_, found := p.world.AnchorFor(p.actor)
	return found
}

// routeNotes is what a route has gathered that the world's state does not tell at a glance.
type routeNotes struct {
	field   *field
	penalty cost
	changes uint32 // a hash of the blocks broken and enemies dealt with
	broken  int32  // blocks
}

// outcome is how a move went.
type outcome uint8

const (
	moved   outcome = iota
	useless         // a press did nothing, so a simpler move does the same
	died
	finished
	forbidden // it needed a feat that the search must do without
)

// workOf is what a move costs in plain steps, counting the copy of the state
// before it. Busy places cost more, so that a budget bounds time on any level.
func (p *planner) workOf(m move) int64 {
	w := p.world
	busy := 3*(len(w.Enemies)+len(w.Shots)) + len(w.Timers) + p.guide.machinery + 2*p.guide.zoneOf(p.runner()).traffic
	return int64(int(m.ticks)*(8+16*len(w.Runners)+busy)/24 + 2 + (len(w.Enemies)+len(w.Marks)/4)/8)
}

// perform plays a move in the planner's world. Its commands are appended to
// log, unless that is nil.
func (p *planner) perform(m move, t *routeNotes, log *[]domain.Command) outcome {
	w, r := p.world, p.runner()
	wantsJump, wasAlive := m.jump == press && m.y <= 0, !r.Dead()
	p.meter.spend(p.workOf(m))
	for i := range m.ticks {
		commands := p.scratch[:0]
		if i == 0 || m.jump == press || m.button != noButton {
			if commands = p.commands(&m, commands); len(commands) > 0 {
				t.penalty += p.style.penalties.change * cost(len(commands))
				if log != nil {
					*log = append(*log, commands...)
				}
			}
		}
		grounded, dashing := r.Grounded(), w.Tick < r.DashEnd
		events := w.Step(commands)
		if p.without != 0 && p.without&FeatsOf(events, p.actor, dashing) != 0 {
			return forbidden
		}
		for j := range events {
			if e := &events[j]; e.Actor == p.actor {
				wantsJump = wantsJump && e.Kind != domain.Jumped && e.Kind != domain.WallJumped && e.Kind != domain.RopeReleased
				p.note(e, grounded, dashing, t)
			}
		}
		switch {
		case r.FinishedAt != 0:
			return finished
		case r.Dead() && wasAlive:
			return died
		case p.style.margin > 0 && p.brushesHazard():
			t.penalty += p.style.penalties.brush
		}
	}
	if wantsJump && w.Tick >= r.JumpBufferEnd-2 || m.button != noButton {
		return useless
	}
	return moved
}
