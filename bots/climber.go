package bots

import (
	"math"

	"github.com/ghostline-game/ghostline/domain"
)

// climber is a search for moves that leave nothing to spare, such as a dash jump, a
// dash and wall jumps in one leap. The explorer keeps whichever state is first to
// a place. The climber keeps the one with the most height and speed in hand, and
// plays bursts of short random moves from each, so that a leap is bettered a
// pixel at a time until it reaches.
type climber struct {
	*planner
	history history
	dice    domain.Generator
	stances []*stance
	byKey   map[digest]int32
	turns   queue // of ranks and stances
	burst   route // the moves since node
	node    int32
	best    leader
	target  cost
}

// stance is the best state so far of those that are much alike.
type stance struct {
	saved
	left    cost
	reserve domain.Fixed
	turns   int32 // halved whenever it is bettered
	rank    uint32
}

const (
	maxStances = 1 << 16
	burstMoves = 5
	// tiring is how much worse a stance ranks, times the square of its turns.
	tiring = 4 * perTick
)

// climb searches from every point of a route for a foothold well beyond the best
// of them, and returns the route to it. It is stuck if there is none within a limit on the steps spent.
func (p *planner) climb(from route, limit int64) (route, leader) {
	c := climber{planner: p, history: make(history, 1, 1024), dice: domain.Generator(p.meter.spent), byKey: map[digest]int32{}, target: toGoal}
	c.best = leader{left: math.MaxInt32, stuck: true}
	t := p.rewind()
	c.consider(&t)
	for _, m := range from {
		p.perform(m, &t, nil)
		c.burst = append(c.burst, m)
		c.consider(&t)
	}
	c.target = c.best.left - 4*p.style.pace
	for c.best.stuck && len(c.turns) > 0 && len(c.history) < maxNodes && p.meter.before(limit) {
		c.takeTurn()
	}
	return c.history.routeTo(c.best.node), c.best
}

func (c *climber) takeTurn() {
	entry := c.turns.pop()
	s := c.stances[uint32(entry)]
	if s.rank != uint32(entry>>32) {
		return
	}
	s.turns++
	c.enqueue(s, int32(uint32(entry)))
	t := c.restore(&s.saved)
	c.node, c.burst = s.node, c.burst[:0]
	for n := 0; n < burstMoves && c.best.stuck && c.world.Tick < domain.MaxTicks-maxWait; n++ {
		m := c.randomMove()
		c.burst = append(c.burst, m)
		switch c.perform(m, &t, nil) {
		case finished:
			c.best = leader{node: c.commit(), finishes: true}
		case died, forbidden:
			return
		default:
			c.consider(&t)
		}
	}
}

// randomMove mostly steers or jumps, since a leap has few dashes and swings in it.
func (c *climber) randomMove() move {
	moves := c.listMoves(stay, 1+domain.Tick(c.dice.Below(6)), true)
	if c.underWall() && c.dice.Below(3) == 0 {
		return move{x: int8(c.dice.Below(3) - 1), jump: press, ticks: 2 + moves[0].ticks}
	}
	m := moves[c.dice.Below(int32(len(moves)))]
	for range 2 {
		if m.button != noButton || m.x == 0 {
			m = moves[c.dice.Below(int32(len(moves)))]
		}
	}
	// A held button slows the fall at the top of a dash too, which is worth a few pixels.
	if m.jump == letGo && !c.runner().Grounded() && c.dice.Below(8) > 0 {
		m.jump = hold
	}
	return m
}

// underWall reports whether a wall ends about level with the top of the runner's head.
// A jump from there is too fine for the other searches to list.
func (c *climber) underWall() bool {
	at := footCell(c.runner())
	return !c.runner().Grounded() && (tiles.Wall(c.guide.tile(at, -1, -2)) || tiles.Wall(c.guide.tile(at, 1, -2)))
}

// commit adds the burst so far to the history.
func (c *climber) commit() int32 {
	for _, m := range c.burst {
		c.node = c.history.add(c.node, m)
	}
	c.burst = c.burst[:0]
	return c.node
}

// consider keeps the planner's world if it is of a new kind, or the best of its kind.
func (c *climber) consider(t *routeNotes) {
	c.meter.spend(3)
	r := c.runner()
	key := c.progressKey(t).with(r.X.Tiles()).with(r.Y.Tiles()).
		with(int(sign(r.VX))<<3 | bit(r.VY < 0, 0) | bit(c.world.Flipped, 1) | bit(c.world.Tick < r.DashEnd, 2))
	i, known := c.byKey[key]
	reserve := c.reserve()
	if known && reserve <= c.stances[i].reserve || !known && len(c.stances) == maxStances {
		return
	}
	if !known {
		i, c.stances = int32(len(c.stances)), append(c.stances, new(stance))
		c.byKey[key] = i
	}
	c.meter.spend(8)
	s := c.stances[i]
	c.save(&s.saved, *t, c.commit())
	s.left, _ = c.estimate(t.field)
	s.reserve, s.turns = reserve, s.turns/2
	c.enqueue(s, i)
	if s.left < c.best.left && c.foothold() && r.Active() {
		c.best = leader{node: s.node, left: s.left, stuck: s.left >= c.target}
	}
}

func (c *climber) enqueue(s *stance, i int32) {
	rank := uint32(min(int64(maxCost+s.left)+int64(s.turns)*int64(s.turns)*int64(tiring), 1<<31))
	if rank != s.rank {
		s.rank = rank
		c.turns.push(uint64(rank)<<32 | uint64(i))
	}
}

// reserve is about how high the runner's present rise will take them. It adds something
// for speed, a held jump and being far across their tile, and takes something off for
// a dash that is not yet ready and for the time taken.
func (c *climber) reserve() domain.Fixed {
	w, r := c.world, c.runner()
	height := c.rise() - r.Y - 2*max(r.VY, 0) - r.VY*domain.Fixed(w.Left(r.DashEnd))
	height += 2*abs(r.VX) + domain.Fixed(bit(r.JumpHeld, 1))*domain.Pixel + domain.Fixed(sign(r.VX))*(r.X%domain.TileSize)/4
	if !r.DashSpent {
		height -= domain.Fixed(w.Left(r.DashCooldownEnd)) * domain.Pixel / 2
	}
	return height - domain.Fixed(w.Tick-c.root.Tick)*(domain.Pixel/16)
}
