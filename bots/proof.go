package bots

import "github.com/ghostline-game/ghostline/domain"

// proof floods the map with a runner who can fly, cannot be hurt, breaks every
// block, opens every door with any one key and every gate with any one lever,
// and has a wire on or off at will once it has touched a switch of that wire.
// Whatever a real runner can touch, this one can, so a goal that it cannot touch
// is out of reach.
type proof struct {
	world      *domain.World
	level      *domain.Level
	stood      Area          // by the cell of the feet
	stack      []domain.Cell // to go on from
	barred     []domain.Cell // to go on from again after a key or a switch
	key, lever bool
	wires      wireSet
	goal       bool
}

// impossible reports whether it is certain that no runner can finish.
func impossible(w *domain.World, m *meter) bool {
	course := w.Course()
	p := proof{world: w, level: course.Level(), stood: newArea(course.Level())}
	p.enterBox((&domain.Runner{Body: domain.Body{X: course.Start().X, Y: course.Start().Y}}).Box())
	for i := range w.Runners {
		r := &w.Runners[i]
		p.enterBox(r.Box())
		if r.Checkpoint != domain.NoPiece {
			p.enter(course.Pieces()[r.Checkpoint].Cell)
		}
		p.key = p.key || r.Inventory.Keys > 0 || r.SavedInventory.Keys > 0
		p.lever = p.lever || r.Pulled
	}
	for i, c := range w.Circuits {
		p.wires |= wireSet(bit(c != domain.Circuit{}, i))
	}
	for len(p.stack) > 0 && !p.goal {
		c := p.stack[len(p.stack)-1]
		p.stack = p.stack[:len(p.stack)-1]
		p.touch(c)
		p.spread(c)
		m.spend(1)
	}
	return !p.goal
}

// enterBox counts a runner who is inside a door or gate, and so holds it open, as
// able to open them all.
func (p *proof) enterBox(b domain.Box) {
	for row := b.Top.Tiles(); row <= (b.Bottom - 1).Tiles(); row++ {
		for _, col := range [...]int{b.Left.Tiles(), (b.Right - 1).Tiles()} {
			c := domain.Cell{Col: col, Row: row}
			tile := p.level.At(c)
			p.wires |= setOf(wireAt(p.world.Course(), c))
			p.key, p.lever = p.key || tile == domain.Door, p.lever || tile == domain.GateShut || tile == domain.GateOpen && p.world.Flipped
		}
	}
	for row := b.Top.Tiles() + 1; row <= (b.Bottom - 1).Tiles(); row++ {
		p.enter(domain.Cell{Col: b.Left.Tiles(), Row: row})
		p.enter(domain.Cell{Col: (b.Right - 1).Tiles(), Row: row})
	}
}

func (p *proof) enter(c domain.Cell) {
	if p.stood.add(c) {
		p.stack = append(p.stack, c)
	}
}

func (p *proof) touch(feet domain.Cell) {
	key, lever, wires := p.key, p.lever, p.wires
	reach := (p.world.Tuning().InteractReach + domain.TileSize - 1).Tiles()
	for _, c := range [...]domain.Cell{feet, above(feet)} {
		p.goal = p.goal || p.touchesGoal(c)
		p.key = p.key || p.level.At(c) == domain.Key
		for col := c.Col - reach; col <= c.Col+reach; col++ {
			near := domain.Cell{Col: col, Row: c.Row}
			p.lever = p.lever || p.level.At(near) == domain.Lever
			if f := p.world.Course().FixtureAt(near); f != nil {
				p.wires |= setOf(f.Wire)
			}
		}
	}
	if p.key != key || p.lever != lever || p.wires != wires {
		p.stack, p.barred = append(p.stack, p.barred...), nil
	}
}

// touchesGoal reports whether a cell holds a goal, or a part of its flag.
func (p *proof) touchesGoal(c domain.Cell) bool {
	for row := c.Row; row < c.Row+domain.FlagRows; row++ {
		for col := c.Col - 1; col <= c.Col; col++ {
			if goal := (domain.Cell{Col: col, Row: row}); p.level.At(goal) == domain.Goal && p.level.FlagOn(goal, &tiles).Overlaps(c.Box()) {
				return true
			}
		}
	}
	return false
}

func (p *proof) spread(c domain.Cell) {
	barred := false
	passable := func(cell domain.Cell) bool {
		switch tile := p.level.At(cell); tile {
		case domain.Door:
			barred = true
			return p.key || !p.world.Present(p.world.Course().PieceAt(cell), 0)
		case domain.GateShut, domain.GateOpen:
			barred = true
			if wire := wireAt(p.world.Course(), cell); wire != domain.NoWire {
				return tile == domain.GateOpen || p.wires&setOf(wire) != 0
			}
			return p.lever || (tile == domain.GateShut) == p.world.Flipped
		default:
			return !tiles.Solid(tile)
		}
	}
	for _, col := range [...]int{c.Col - 1, c.Col + 1} {
		if side := (domain.Cell{Col: col, Row: c.Row}); passable(side) && passable(above(side)) {
			p.enter(side)
		}
	}
	if passable(above(above(c))) {
		p.enter(above(c))
	}
	if below := (domain.Cell{Col: c.Col, Row: c.Row + 1}); passable(below) {
		p.enter(below)
	}
	if barred {
		p.barred = append(p.barred, c)
	}
}
