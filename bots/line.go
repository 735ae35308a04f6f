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
func (p *planner) advance(c domain.Controller, t *routeNotes) []domain.Event {
	p.meter.spend(int64(12+len(p.world.Enemies)+len(p.world.Shots)) / 8)
	grounded, dashing := p.runner().Grounded(), p.world.Tick < p.runner().DashEnd
	events := p.world.Advance(c)
	for i := range events {
		if events[i].Actor == p.actor {
			p.note(&events[i], grounded, dashing, t)
		}
	}
	return events
}

func (l *line) end() domain.Tick { return domain.Tick(len(l.points) - 1) }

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
	for tick := range l.points {
		q := &l.points[tick]
		if q.grounded && abs(q.at.Y-p.at.Y) <= domain.TileSize/2 && abs(q.at.X-p.at.X) <= domain.TileSize && abs(q.left-p.left) <= 4*pace &&
			!l.waitsAt(domain.Tick(tick)) {
			ticks = append(ticks, domain.Tick(tick))
		}
	}
	slices.Reverse(ticks) // of two as close, the later
	slices.SortStableFunc(ticks, func(a, b domain.Tick) int {
		return cmp.Compare(abs(l.points[a].at.X-p.at.X), abs(l.points[b].at.X-p.at.X))
	})
	return ticks
}

// intent is the rest of a line, to be played with its ticks shifted. It is a
// Controller for rehearsals.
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
