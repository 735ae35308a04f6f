package bots

import "github.com/ghostline-game/ghostline/domain"

// openSpot opens a spot that has room for a runner, and notes its floor and walls.
func (t *terrain) openSpot(c domain.Cell) {
	feet, head := t.tile(c, 0, 0), t.tile(c, 0, -1)
	if tiles.Solid(feet) || tiles.Solid(head) || tiles.Sloped(head) {
		return
	}
	s := &t.spots[t.id(c)]
	s.features = 0
	if tiles.Spiked(feet) || tiles.Spiked(head) && head != domain.SpikeDown {
		s.delay = spikeDelay
		return
	}
	switch floor := t.tile(c, 0, 1); {
	case tiles.Sloped(feet) || tiles.Sloped(floor):
		s.features |= floorUnflipped | floorFlipped | onSlope
	case wireAt(t.course, below(c)) != domain.NoWire:
	case floor == domain.GateShut:
		s.features |= floorUnflipped
	case floor == domain.GateOpen:
		s.features |= floorFlipped
	case tiles.OneWay(floor):
		s.features |= floorUnflipped | floorFlipped | onLedge
	case tiles.Wall(floor):
		s.features |= floorUnflipped | floorFlipped
	}
	for _, side := range [...]int{-1, 1} {
		if wallTo(side, t.tile(c, side, 0)) || wallTo(side, t.tile(c, side, -1)) {
			t.around(c, 1, 1, 1, mark(nearWall))
			if width := t.shaftWidth(c, -side); width > 0 {
				s.offer(energy(width+3), 4)
			}
		}
	}
}

// wallTo reports whether a tile to one side is a wall, as the high side of a slope is.
func wallTo(side int, tile domain.Tile) bool {
	slope, sloped := tiles.Slope(tile)
	return tiles.Wall(tile) || sloped && int(slope.Grade)*side > 0
}

// shaftWidth is the tiles from a spot to a facing wall that a wall jump can
// reach higher up, or 0.
func (t *terrain) shaftWidth(c domain.Cell, side int) int {
	for width := 1; width <= int(t.style.leap)/3+1; width++ {
		for up := 1; up <= 3; up++ {
			before := t.tile(c, side*(width-1), -up)
			if wallTo(side, t.tile(c, side*width, -up)) && !tiles.Wall(before) && !tiles.Spiked(before) {
				return width
			}
		}
	}
	return 0
}

// addPiece adds what the tile in a cell, and any fixture there, does to the spots around it.
func (t *terrain) addPiece(c domain.Cell, tuning *domain.Tuning, m *meter) {
	tile := t.level.At(c)
	if len(t.level.Fixtures) > 0 {
		t.addFlow(c)
		if wire := wireAt(t.course, c); wire != domain.NoWire {
			t.addWiredGate(c, wire)
			return
		}
	}
	if tiles.Harmful(tile) {
		t.around(c, 2, 3, 3, mark(nearSpikes))
		t.around(c, 1, 1, 2, mark(besideSpikes))
	}
	if tiles.Spiked(tile) && tile != domain.SpikeDown {
		t.around(c, 1, 1, 0, t.addBounce)
	}
	switch tile {
	case domain.Goal:
		t.goals = append(t.goals, t.id(c), t.id(c)+t.perRow)
	case domain.Door:
		t.touching(c, func(s *spot) { s.door = t.course.PieceAt(c) })
		t.around(c, 4, 3, 4, mark(nearSwitch))
	case domain.Lever:
		if f := t.course.FixtureAt(c); f == nil || f.Kind != domain.WiredLever {
			t.planes = 2
			t.around(c, 1, 0, 1, mark(atLever))
		}
		t.around(c, 4, 3, 4, mark(nearSwitch))
	case domain.GateShut:
		t.touching(c, mark(shutUnflipped))
	case domain.GateOpen:
		t.touching(c, mark(shutFlipped))
	case domain.Block:
		t.touching(c, slow(blockDelay))
		t.around(c, 4, 3, 4, mark(nearBlock))
	case domain.Crumble:
		t.touching(c, slow(uint8(2*blockDelay)))
	case domain.Fire:
		t.around(c, 0, 0, 0, slow(fireDelay+uint8(t.style.penalties.damage/perTick)))
	case domain.Spring:
		t.around(c, 0, 0, 0, func(s *spot) { s.offer(t.style.leap+8, 0) })
	case domain.Anchor:
		t.addAnchor(c, tuning.RopeReach.Tiles(), m)
	case domain.Refill:
		t.touching(c, func(s *spot) { s.offer(dashLeap+1, 0) })
	case domain.Flyer:
		t.around(c, 2, 3, 2, t.addBounce)
	case domain.Wisp:
		t.addWisp(c)
	case domain.Walker, domain.Turret:
		t.around(c, 1, 2, 0, t.addBounce)
	}
}

// addAnchor renews the leap of whoever can see an anchor from well within its
// reach. Above it the rope is slack, and gives back only the dash.
func (t *terrain) addAnchor(anchor domain.Cell, reach int, m *meter) {
	t.around(anchor, reach+3, reach+3, reach+4, mark(nearAnchor))
	m.spend(int64(reach * reach))
	for down := -reach; down <= reach; down++ {
		for across := -reach; across <= reach; across++ {
			c, e := domain.Cell{Col: anchor.Col + across, Row: anchor.Row + down}, t.style.leap
			if down < 0 {
				e = min(e, dashLeap)
			}
			if across*across+down*down < reach*reach && t.level.Contains(c) && energy(t.spots[t.id(c)].refresh) < e && t.inSight(c, anchor) {
				t.spots[t.id(c)].offer(e, 0)
			}
		}
	}
}

func (t *terrain) inSight(from, to domain.Cell) bool {
	centre, way, steps := from.Box().Centre(), to.Origin().Sub(from.Origin()), domain.Fixed(cellsApart(from, to))
	for i := range steps {
		if tiles.Solid(t.level.At(centre.Add(domain.Vec{X: way.X * i / steps, Y: way.Y * i / steps}).Cell())) {
			return false
		}
	}
	return true
}

// claim marks a cell with a feature, and reports false if it had it already. Paths
// may overlap thousands of times.
func (t *terrain) claim(c domain.Cell, f feature) bool {
	s := &t.spots[t.id(c)]
	fresh := s.features&f == 0
	s.features |= f
	return fresh
}

// addMovers adds the saws and platforms. One on a wire rests at the start of its
// path, where a saw bars the way and a platform is a floor.
func (t *terrain) addMovers(m *meter) {
	for i, saw := range t.level.Saws {
		t.addToZones(&t.course.Saws()[i], func(z *zone) { z.saws = append(z.saws, uint16(i)) })
		t.follow(&t.course.Saws()[i], saw.Pauses(), m, t.addSaw)
		if saw.Wire != domain.NoWire {
			t.addBarrier(saw.Path[0], saw.Wire, true)
		}
	}
	for i, platform := range t.level.Platforms {
		route := &t.course.Platforms()[i]
		t.addToZones(route, func(z *zone) { z.platforms = append(z.platforms, uint16(i)) })
		wait := uint8(min(10+route.Period()/8, 250))
		ride := func(s *spot) { s.offer(t.style.leap, wait) }
		if platform.Wire != domain.NoWire {
			t.driven = append(t.driven, route)
			t.addDeck(platform.Path[0], platform.Width, func(s *spot) { s.offer(t.style.leap, 0) })
			ride = func(s *spot) { t.addWiredDeck(s, platform.Wire, wait) }
		}
		t.follow(route, platform.Pauses(), m, func(c domain.Cell) { t.addDeck(c, platform.Width, ride) })
	}
}

func (t *terrain) addSaw(c domain.Cell) {
	if t.claim(c, onSawPath) {
		t.around(c, 3, 4, 4, mark(nearSaw))
		t.around(c, 1, 2, 0, t.addBounce)
	}
}

func (t *terrain) addDeck(left domain.Cell, width int, ride func(*spot)) {
	for col := left.Col; col < min(left.Col+width, t.level.Width); col++ {
		if c := (domain.Cell{Col: col, Row: left.Row - 1}); t.claim(c, onDeckPath) {
			t.around(c, 0, 0, 0, ride)
			t.around(c, 6, 5, 6, mark(nearPlatform))
		}
	}
}

func (t *terrain) addBounce(s *spot) {
	s.offer(t.style.leap-2, uint8(min(4+t.style.penalties.trick/perTick, 255)))
}

// offer keeps the better source of energy: the stronger, or else the quicker.
func (s *spot) offer(e energy, wait uint8) {
	if uint8(e) > s.refresh || uint8(e) == s.refresh && wait < s.wait {
		s.refresh, s.wait = uint8(e), wait
	}
}

func mark(f feature) func(*spot) { return func(s *spot) { s.features |= f } }

func slow(ticks uint8) func(*spot) { return func(s *spot) { s.delay = max(s.delay, ticks) } }
