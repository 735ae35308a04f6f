package bots

import (
	"cmp"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// line is a run as a [Human] remembers it: the commands, and where they lead. Its
// ticks count from its own beginning, so that it can be played at any time.
type line struct {
	commands []domain.Command
	points   []point // one for each tick
	finishes bool
	// footholds are the ticks on the ground, by X. They are listed when first needed.
	footholds []domain.Tick
}

// point is how the runner is at one tick of a line.
type point struct {
	at       domain.Vec
	left     cost // the estimate from there
	controls domain.Command
	grounded bool
	jumpHeld bool
	wires    uint8 // those that are on
	health   domain.Health
}

// newLine remembers a route from the planner's root.
func (p *planner) newLine(r route) *line {
	l := new(line)
	p.play(r, &l.commands)
	end, script := p.world.Tick, domain.NewScript(l.commands)
	l.finishes = p.runner().FinishedAt != 0
	l.points = make([]point, 0, end-p.root.Tick+1)
	for t := p.rewind(); ; p.advance(script, &t) {
		if l.points = append(l.points, p.point(&t)); p.world.Tick == end {
			break
		}
	}
	for i := range l.commands {
		l.commands[i].Tick -= p.root.Tick
	}
	return l
}

func (p *planner) point(t *routeNotes) point {
	r := p.runner()
	left, _ := p.estimate(t.field)
	return point{at: r.Feet(), left: left, controls: domain.Command{Kind: domain.Move, X: r.StickX, Y: r.StickY},
		grounded: r.Grounded() && r.Active(), jumpHeld: r.JumpHeld, wires: p.world.LiveWires(), health: r.Health}
}

// advance plays one tick in the planner's world, and keeps the notes up to date.
func (p *planner) advance(s *domain.Script, t *routeNotes) []domain.Event {
	return p.step(s.At(p.world.Tick), t)
}

func (p *planner) step(commands []domain.Command, t *routeNotes) []domain.Event {
	p.meter.spend(int64(12+len(p.world.Enemies)+len(p.world.Shots)) / 8)
	grounded, dashing := p.runner().Grounded(), p.world.Tick < p.runner().DashEnd
	events := p.world.Step(commands)
	for i := range events {
		if events[i].Actor == p.actor {
			p.note(&events[i], grounded, dashing, t)
		}
	}
	return events
}

func (l *line) end() domain.Tick { return domain.Tick(len(l.points) - 1) }

// timeLeft is how long the line takes from the last tick at which it has as much of the way left as an estimate.
func (l *line) timeLeft(left cost) domain.Tick {
	tick := l.end()
	for tick > 0 && l.points[tick].left < left {
		tick--
	}
	return l.end() - tick
}

// footholdFrom is the first tick, from one on, at which the line is on the ground, or else its end.
func (l *line) footholdFrom(tick domain.Tick) domain.Tick {
	for tick = max(tick, 0); tick < l.end() && !l.points[tick].grounded; {
		tick++
	}
	return min(tick, l.end())
}

// waitsAt reports whether the line stands with the stick centred at a tick, and will for a while.
func (l *line) waitsAt(tick domain.Tick) bool {
	next := domain.FirstAt(l.commands, tick)
	return tick >= 0 && next < len(l.commands) && l.commands[next].Tick > tick+notice && l.points[tick].grounded && l.points[tick].controls.X == 0
}

// near lists the ticks at which the line is on the ground close to a point, with as
// much done, the closest first. Of a wait it lists only the end.
func (l *line) near(p point, pace cost) (ticks []domain.Tick) {
	if l.footholds == nil {
		l.listFootholds()
	}
	first, _ := slices.BinarySearchFunc(l.footholds, p.at.X-domain.TileSize, func(tick domain.Tick, x domain.Fixed) int { return cmp.Compare(l.points[tick].at.X, x) })
	for _, tick := range l.footholds[first:] {
		q := &l.points[tick]
		if q.at.X > p.at.X+domain.TileSize {
			break
		}
		if abs(q.at.Y-p.at.Y) <= domain.TileSize/2 && abs(q.left-p.left) <= 4*pace {
			ticks = append(ticks, tick)
		}
	}
	slices.SortFunc(ticks, func(a, b domain.Tick) int { // of two as close, the later
		return cmp.Or(cmp.Compare(abs(l.points[a].at.X-p.at.X), abs(l.points[b].at.X-p.at.X)), cmp.Compare(b, a))
	})
	return ticks
}

func (l *line) listFootholds() {
	l.footholds = []domain.Tick{}
	for tick := range l.end() + 1 {
		if l.points[tick].grounded && !l.waitsAt(tick) {
			l.footholds = append(l.footholds, tick)
		}
	}
	slices.SortFunc(l.footholds, func(a, b domain.Tick) int { return cmp.Compare(l.points[a].at.X, l.points[b].at.X) })
}

// intent is the rest of a line, to be played with its ticks shifted.
type intent struct {
	*line
	actor domain.Actor
	next  int // in the line's commands
	shift domain.Tick
	aims  int // how often the next change of input has been timed
}

// due is when the next change of input is to be made.
func (in *intent) due() (domain.Tick, bool) {
	if in.next == len(in.commands) {
		return 0, false
	}
	return in.commands[in.next].Tick + in.shift, true
}

// take returns the next change of input, and moves on.
func (in *intent) take() []domain.Command {
	first := in.next
	in.aims = 0
	for in.next < len(in.commands) && in.commands[in.next].Tick == in.commands[first].Tick {
		in.next++
	}
	return in.commands[first:in.next]
}

// Commands appends the next change of input if it is due.
func (in *intent) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	if due, more := in.due(); more && due <= w.Tick {
		for _, c := range in.take() {
			c.Tick, c.Actor = w.Tick, in.actor
			dst = append(dst, c)
		}
	}
	return dst
}
