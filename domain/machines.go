package domain

// fixtureID is a fixture's place in its level's list, from 1. Decor is not counted,
// so that adding some changes no hash.
type fixtureID = uint16

const noFixture fixtureID = 0

// layer is a set of kinds of Fixture of which a cell holds one at most.
type layer uint8

const (
	unindexed layer = iota
	spots           // two in one cell are a mistake
	winds           // the later in the list covers the earlier
	chases          // likewise
	numLayers
)

// machines files a course's fixtures by cell, so that a tick costs the same
// however many there are. A course with none that affect play has no machines.
type machines struct {
	level    *Level
	fixtures []Fixture              // by fixtureID, less 1
	layers   [numLayers][]fixtureID // indexed like the level's tiles; nil if empty

	wires  int      // the highest that is used
	driven []*Route // by their place in State.Drives
	gangs  []gang
	walls  []wall // by fixtureID, less 1, as far as the last chaser
}

func newMachines(c *Course) *machines {
	if !c.level.HasMachines() {
		return nil
	}
	l, kinds := c.level, FixtureKinds()
	m := &machines{level: l, fixtures: l.playFixtures()}
	var areas []Box
	for i := range m.fixtures {
		f := &m.fixtures[i]
		m.wires = max(m.wires, int(f.Wire))
		if info := kinds.Of(f.Kind); info.layer != unindexed {
			m.file(fixtureID(i+1), info)
			if info.layer != spots {
				areas = append(areas, f.Box())
			}
		}
		if f.Kind == Chaser {
			m.walls = append(m.walls, make([]wall, i+1-len(m.walls))...)
			m.walls[i] = newWall(f)
		}
	}
	for i, id := range m.layers[spots] {
		if cell := (Cell{i % l.Width, i / l.Width}); id != noFixture {
			c.markNear(cell, cell, nearSpot)
		}
	}
	c.markNearAll(areas, nearArea)
	m.connect(c)
	return m
}

func (m *machines) file(id fixtureID, info *FixtureInfo) {
	l, f := m.level, m.fixture(id)
	if m.layers[info.layer] == nil {
		m.layers[info.layer] = make([]fixtureID, len(l.Tiles))
	}
	cells, last := m.layers[info.layer], f.Last()
	top := cells[l.index(f.At):][:last.Col-f.At.Col+1]
	for i := range top {
		if info.ActsOn(l.At(Cell{f.At.Col + i, f.At.Row})) {
			top[i] = id
		}
	}
	// No kind that is filed has both a height and tiles to act on.
	for row := f.At.Row + 1; row <= last.Row; row++ {
		copy(cells[l.index(Cell{f.At.Col, row}):], top)
	}
}

func (m *machines) fixture(id fixtureID) *Fixture { return &m.fixtures[id-1] }

func (m *machines) at(in layer, cell Cell) fixtureID {
	if m.layers[in] == nil || !m.level.Contains(cell) {
		return noFixture
	}
	return m.layers[in][m.level.index(cell)]
}

// find is the fixture of a layer in a cell, or nil.
func (m *machines) find(in layer, cell Cell) *Fixture {
	if m == nil || m.at(in, cell) == noFixture {
		return nil
	}
	return m.fixture(m.at(in, cell))
}

// FixtureAt is the launcher, conveyor, plate or wired lever in a cell, or nil.
// Callers must not change it.
func (c *Course) FixtureAt(cell Cell) *Fixture { return c.machines.find(spots, cell) }

// WindAt is the wind that acts on a runner whose centre is in a cell, or nil.
func (c *Course) WindAt(cell Cell) *Fixture { return c.machines.find(winds, cell) }

// ChaserOf is the chaser of a chase that has begun.
func (c *Course) ChaserOf(chase Chase) *Fixture { return c.machines.fixture(chase.Chaser) }

// stepMachines lets the fixtures act on each runner, and then runs the wires.
func (w *World) stepMachines() {
	runners := w.Runners
	for i := range runners {
		a, r := Actor(i), &runners[i]
		if !r.Active() {
			continue
		}
		near := w.grid.near(r.X, r.Y)
		if !r.Waiting {
			if r.Flow = 0; near&nearSpot != 0 {
				w.touchSpots(a, r)
				w.feelBelt(r)
			} else {
				r.Launcher = noFixture
			}
		}
		if near&nearArea != 0 || r.Chase.On {
			if !r.Waiting {
				w.feelWind(r)
			}
			w.chase(a, r)
		}
	}
	w.stepWires()
}

// touchSpots presses the plates that a runner overlaps, and fires the nearest launcher.
func (w *World) touchSpots(a Actor, r *Runner) {
	m, box := w.course.machines, r.Box()
	launcher, nearest := noFixture, int64(0)
	first, last := w.course.span(box)
	for row := first.Row; row <= last.Row; row++ {
		for col := first.Col; col <= last.Col; col++ {
			id := m.at(spots, Cell{col, row})
			if id == noFixture {
				continue
			}
			switch f := m.fixture(id); {
			case f.Kind == Plate && f.PlateBox().Overlaps(box):
				w.pressPlate(a, f)
			case f.Kind == Launcher:
				// The one that has fired keeps the runner until they are clear of it.
				distance := f.At.Box().Centre().Sub(box.Centre()).squared() * int64(bit(id != r.Launcher))
				if launcher == noFixture || distance < nearest || id == r.Launcher {
					launcher, nearest = id, distance
				}
			}
		}
	}
	if launcher != noFixture && launcher != r.Launcher {
		w.fire(a, r, m.fixture(launcher))
	}
	r.Launcher = launcher
}
