package bots

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// moment is how a runner is at one tick, and what the Step to it brought.
type moment struct {
	tick     domain.Tick
	at       domain.Vec // the feet
	velocity domain.Vec
	flow     domain.Fixed // of the belt and the wind
	standing standing

	left                        cost // the guide's estimate
	held, dead, finished        bool // held is on a foothold
	hurt, blocked, nearPlatform bool
	feats                       Feats
}

// standing is what a runner has achieved and has in hand.
type standing struct {
	// These must be the same for two runners to be at the same point of a level.
	stage stage
	// In each of these, more is better.
	health, heals, hastes, bombs, keys, shards, haste, shield, dash, timer, lead int32
}

type stage struct {
	field      *field
	checkpoint domain.PieceID
	flipped    bool
	wires      uint8
	grounded   bool
	anchor     domain.Vec
}

func (p *planner) moment(t *routeNotes) moment {
	w, r := p.world, p.runner()
	has := &r.Inventory
	s := standing{
		stage:  stage{t.field, r.Checkpoint, w.Flipped, w.LiveWires(), r.Grounded(), r.Rope.Anchor},
		health: int32(r.Health), heals: int32(has.Heals), hastes: int32(has.Hastes), bombs: int32(has.Bombs), keys: int32(has.Keys), shards: int32(has.Shards),
		haste: int32(w.Left(r.HasteEnd)), shield: int32(w.Left(r.ShieldEnd)), dash: -int32(w.Left(r.DashCooldownEnd)), timer: int32(domain.MaxTicks), lead: 1 << 30,
	}
	if r.DashSpent {
		s.dash = -int32(domain.MaxTicks)
	}
	for i := range w.Circuits {
		if left, _ := w.Countdown(domain.Wire(i + 1)); left > 0 {
			s.timer = min(s.timer, int32(left))
		}
	}
	if r.Chase.On {
		gap, _ := p.chaserGap()
		s.lead = int32(gap)
	}
	return moment{tick: w.Tick, at: r.Feet(), velocity: domain.Vec{X: r.VX, Y: r.VY}, flow: r.Flow, standing: s, dead: r.Dead(), finished: r.FinishedAt != 0}
}

// matches reports whether a runner is where another was, no slower and no worse off.
func (m *moment) matches(o *moment) bool {
	const near, slack = 5 * domain.Pixel, domain.Pixel / 2
	a, b := &m.standing, &o.standing
	if m.finished || o.finished {
		return m.finished && o.finished && a.shards >= b.shards
	}
	way := domain.Fixed(sign(o.velocity.X))
	return abs(m.at.X-o.at.X) <= near && abs(m.at.Y-o.at.Y) <= near && (m.at.X-o.at.X)*way >= 0 && a.stage == b.stage &&
		(m.velocity.X-o.velocity.X)*way >= -slack && abs(m.velocity.Y-o.velocity.Y) <= 3*slack &&
		a.health >= b.health && a.heals >= b.heals && a.hastes >= b.hastes && a.bombs >= b.bombs && a.keys >= b.keys && a.shards >= b.shards &&
		a.haste >= b.haste && a.shield >= b.shield && a.dash >= b.dash && a.timer >= b.timer && a.lead >= b.lead
}

// still reports whether the runner is alive and all but at rest, or only being carried.
func (m *moment) still() bool {
	return !m.dead && abs(m.velocity.X-m.flow)+abs(m.velocity.Y) < domain.Pixel && m.standing.stage.grounded
}

// tape is a moment for each tick of a run.
type tape []moment

func (t tape) at(tick domain.Tick) *moment { return &t[tick-t[0].tick] }

func (t tape) last() *moment { return &t[len(t)-1] }

func (t tape) end() domain.Tick { return t.last().tick }

func (t tape) between(from, to domain.Tick) tape {
	return t[max(from-t[0].tick, 0) : min(to, t.end())-t[0].tick+1]
}

// troubleSoon reports whether the runner is about to die or be hurt.
func (t tape) troubleSoon(now domain.Tick) bool {
	return slices.ContainsFunc(t.between(now, now+90), func(m moment) bool { return m.dead || m.hurt })
}

// record plays commands from the planner's root to a tick or the finish.
func (p *planner) record(commands []domain.Command, end domain.Tick) tape {
	run, _ := p.recordPassing(commands, end)
	return run
}

func (p *planner) recordPassing(commands []domain.Command, end domain.Tick) (run tape, keys []routeKey) {
	w, r, t := p.world, p.runner(), p.rewind()
	var events []domain.Event
	for dashing, script := false, domain.NewScript(commands); ; {
		m := p.moment(&t)
		m.left, _ = p.estimate(t.field)
		m.held, m.nearPlatform = r.Active() && p.foothold(), p.guide.under(r).features&nearPlatform != 0
		m.blocked = r.Active() && r.StickX != 0 && r.VX == 0 && len(run) > 0 && run.last().at.X == m.at.X && r.VY >= 0
		m.feats = FeatsOf(events, p.actor, dashing)
		m.hurt = slices.ContainsFunc(events, func(e domain.Event) bool { return e.Actor == p.actor && e.Kind == domain.Hurt })
		if key := p.passing(t.field); r.Active() && (len(keys) == 0 || key != keys[len(keys)-1]) {
			keys = append(keys, key)
		}
		if run = append(run, m); w.Tick >= end || m.finished {
			return run, keys
		}
		dashing = w.Tick < r.DashEnd
		events = p.advance(script, &t)
	}
}

// study plays the run, and finds where a suggestion may rejoin it.
func (c *coach) study(end domain.Tick) {
	run, keys := c.recordPassing(c.commands, end)
	c.run, c.junctions = run, map[domain.Cell][]domain.Tick{}
	if len(keys) > 0 {
		c.along = c.guideAlong(keys)
	}
	type spot struct {
		stage stage
		cell  domain.Cell
	}
	// Only new ground counts. To be sooner where the run has been before is not to get past anything.
	entered := map[spot]domain.Tick{}
	for i := range run {
		m := &run[i]
		if m.dead {
			clear(entered)
			continue
		}
		key := spot{m.standing.stage, m.at.Cell()}
		key.stage.grounded, key.stage.anchor = false, domain.Vec{}
		if _, before := entered[key]; !before {
			entered[key] = m.tick
		}
		const crossing = 6 // ticks, to run through a cell
		if m.tick < entered[key]+crossing && !run.spoiltSoon(m.tick) {
			c.junctions[key.cell] = append(c.junctions[key.cell], m.tick)
		}
	}
}

// spoiltSoon reports whether time won by a tick would be no use, because the runner is
// about to die, or to wait for a platform.
func (t tape) spoiltSoon(now domain.Tick) bool {
	const dying, waiting, wait = 30, 180, 20
	waited := 0
	for _, m := range t.between(now, now+waiting) {
		if waited += bit(m.still() && m.nearPlatform, 0); m.dead && m.tick < now+dying || waited > wait {
			return true
		}
	}
	return false
}

// pastDeaths reports whether, by the end of a tape, the runner has got beyond every place on it where they died.
func (t tape) pastDeaths() bool {
	life := len(t)
	for life > 0 && !t[life-1].dead {
		life--
	}
	for i := 1; i < life; i++ {
		if !t[i].dead || t[i-1].dead {
			continue
		}
		nearest := slices.MinFunc(t[life:], func(a, b moment) int { return int(apart(a.at, t[i].at) - apart(b.at, t[i].at)) })
		const beyond = 8 // ticks
		if nearest.tick+beyond > t.end() || !slices.ContainsFunc(t.between(nearest.tick+beyond, t.end()), func(m moment) bool { return m.held }) {
			return t.last().finished
		}
	}
	return true
}

// apart is about the distance between two points.
func apart(a, b domain.Vec) domain.Fixed {
	x, y := abs(a.X-b.X), abs(a.Y-b.Y)
	return max(x, y) + min(x, y)*3/8
}
