package bots

import "github.com/ghostline-game/ghostline/domain"

// flowAt is the speed, in pixels a second, of the wind and the conveyor at a spot.
func (t *terrain) flowAt(c domain.Cell) (across, down int) {
	add := func(f *domain.Fixture) {
		aim := f.Heading.Aim()
		across, down = across+int(aim.X)*f.Speed, down+int(aim.Y)*f.Speed
	}
	if wind := t.course.WindAt(c); wind != nil {
		add(wind)
	}
	if belt := t.course.FixtureAt(below(c)); belt != nil && belt.Kind == domain.Conveyor {
		add(belt)
	}
	return across, down
}

// airSpeed is about how fast a runner crosses a gap in still air, in pixels a second.
const airSpeed = 300

func (t *terrain) addFlow(c domain.Cell) {
	s := &t.spots[t.id(c)]
	across, down := t.flowAt(c)
	if across == 0 && down == 0 {
		return
	}
	s.features |= inFlow
	switch {
	case down < 0:
		s.features |= inUpdraft
		s.offer(dashLeap, 0)
	case t.course.WindAt(c) == nil: // a leap from a belt keeps some of its speed
		s.offer(min(t.style.leap+energy(abs(across)/50), maxEnergy), 0)
	}
}

// withFlow is the cost and energy of a step from a spot in wind or on a conveyor.
func (t *terrain) withFlow(from spotID, h heading, c cost, e energy) (cost, energy) {
	at := t.cell(from)
	across, down := t.flowAt(at)
	if down > 0 && h.down() <= 0 {
		return c, 2 * e
	}
	if down < 0 && h.down() < 0 {
		c = max(c, cost(domain.TileSize.Pixels())*domain.TicksPerSecond*perTick/cost(-down))
	}
	speed := max(airSpeed+h.across()*across, airSpeed/4)
	if h.down() == 0 {
		// Energy is whole, so a share of it is taken from some columns and not others.
		e = energy((at.Col+1)*airSpeed/speed - at.Col*airSpeed/speed)
	} else if speed < airSpeed {
		e++
	}
	return c * airSpeed / cost(speed), e
}
