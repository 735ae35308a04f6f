package bots

import "github.com/ghostline-game/ghostline/domain"

// openSpot opens a spot that has room for a runner, and notes its floor and walls.
func (t *terrain) openSpot(c domain.Cell) {
	feet, head := t.tile(c, 0, 0), t.tile(c, 0, -1)
	if tiles.Solid(feet) || tiles.Solid(head) {
		return
	}
	s := &t.spots[t.id(c)]
	s.features = 0
	if tiles.Spiked(feet) || tiles.Spiked(head) && head != domain.SpikeDown {
		s.delay = spikeDelay
		return
	}
	switch floor := t.tile(c, 0, 1); {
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
		if tiles.Wall(t.tile(c, side, 0)) || tiles.Wall(t.tile(c, side, -1)) {
			t.around(c, 1, 1, 1, mark(nearWall))
			if width := t.shaftWidth(c, -side); width > 0 {
				s.offer(energy(width+3), 4)
			}
		}
	}
}

// shaftWidth is the tiles from a spot to a facing wall that a wall jump can
// reach higher up, or 0.
func (t *terrain) shaftWidth(c domain.Cell, side int) int {
	for width := 1; width <= int(t.style.leap)/3+1; width++ {
		for up := 1; up <= 3; up++ {
			before := t.tile(c, side*(width-1), -up)
			if tiles.Wall(t.tile(c, side*width, -up)) && !tiles.Wall(before) && !tiles.Spiked(before) {
				return width
			}
		}
	}
	return 0
}

// addPiece adds what the tile in a cell does to the spots around it.
func (t *terrain) addPiece(course *domain.Course, c domain.Cell) {
	tile := t.level.At(c)
	if tiles.Spiked(tile) {
		t.around(c, 2, 3, 3, mark(nearSpikes))
		if tile != domain.SpikeDown {
			t.around(c, 1, 1, 0, t.addBounce)
		}
	}
	switch tile {
	case domain.Goal:
		t.goals = append(t.goals, t.id(c), t.id(c)+t.perRow)
	case domain.Door:
		t.touching(c, func(s *spot) { s.door = course.PieceAt(c) })
		t.around(c, 4, 3, 4, mark(nearSwitch))
	case domain.Lever:
		t.planes = 2
		t.around(c, 1, 0, 1, mark(atLever))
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
		t.around(c, 2, 3, 3, mark(nearSpikes))
	case domain.Spring:
		t.around(c, 0, 0, 0, func(s *spot) { s.offer(t.style.leap+8, 0) })
	case domain.Refill:
		t.touching(c, func(s *spot) { s.offer(dashLeap+1, 0) })
	case domain.Flyer:
		t.around(c, 2, 3, 2, t.addBounce)
	case domain.Walker, domain.Turret:
		t.around(c, 1, 2, 0, t.addBounce)
	}
}

// claim marks a cell with a feature, and reports false if it had it already. Paths
// may overlap thousands of times.
func (t *terrain) claim(c domain.Cell, f feature) bool {
	s := &t.spots[t.id(c)]
	fresh := s.features&f == 0
	s.features |= f
	return fresh
}

func (t *terrain) addSaw(c domain.Cell) {
	if t.claim(c, onSawPath) {
		t.around(c, 3, 4, 4, mark(nearSaw))
		t.around(c, 1, 2, 0, t.addBounce)
	}
}

func (t *terrain) addDeck(left domain.Cell, width int, period domain.Tick) {
	wait := uint8(min(10+period/8, 250))
	for col := left.Col; col < min(left.Col+width, t.level.Width); col++ {
		if c := (domain.Cell{Col: col, Row: left.Row - 1}); t.claim(c, onDeckPath) {
			t.around(c, 0, 0, 0, func(s *spot) { s.offer(t.style.leap, wait) })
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
