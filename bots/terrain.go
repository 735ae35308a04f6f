package bots

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

var tiles = domain.NewTileTable()

// energy is the guide's measure of how far a runner can go without touching
// anything: a tile across takes 1, a tile up takes 2, and falling is free.
type energy int32

const (
	maxEnergy energy = 30
	fullLeap  energy = 22 // a dash jump and a second dash
	dashLeap  energy = 11
)

// spotID numbers a place for a runner: the cell of their feet, with their head
// in the cell above.
type spotID int32

// feature is something in or near a spot.
type feature uint32

const (
	walled        feature = 1 << iota // the runner never fits
	shutUnflipped                     // a gate is in the way until a lever is pulled
	shutFlipped                       // and the reverse
	floorUnflipped
	floorFlipped
	onLedge
	atLever
	nearWall
	nearSwitch // a lever or a door
	nearBlock
	nearSpikes   // or fire
	besideSpikes // so close that a margin may touch them
	nearSaw
	nearPlatform
	onSawPath
	onDeckPath
	onSlope
	nearWiredGate
	nearAnchor
	inFlow // of wind or a conveyor
	inUpdraft
	onFlight
	nearFlight
	nearWisp // within a bolt's reach of one
)

// spot is what the guide knows of one place.
type spot struct {
	features feature
	wired    int32 // its place in the terrain's list, or 0
	door     domain.PieceID
	delay    uint8 // ticks that it takes to get in, beyond moving
	// refresh is the energy to be had here, from a floor, a spring or the like,
	// after a wait of some ticks.
	refresh, wait uint8
}

// terrain is a level as the guide sees it, with a rim of walled spots.
type terrain struct {
	course *domain.Course
	level  *domain.Level
	style  *style
	perRow spotID // spots in a row
	spots  []spot
	goals  []spotID
	zones  []zone
	planes int // 2 if levers can flip gates, or else 1

	machinery int                     // what slopes, anchors and machines add to the work of a tick, where a plain one is 24
	flights   map[spotID][]flightLink // by where they pass

	wired          []wiredSpot     // the first is empty
	timed, lasting wireSet         // the wires that have a switch with a timer, and one without
	driven         []*domain.Route // the wired platforms
}

// Ticks that the guide allows for obstacles.
const (
	spikeDelay = 80
	fireDelay  = 6
	blockDelay = 8
)

func newTerrain(course *domain.Course, tuning *domain.Tuning, s *style, m *meter) *terrain {
	l := course.Level()
	t := &terrain{course: course, level: l, style: s, perRow: spotID(l.Width + 2), planes: 1, wired: make([]wiredSpot, 1)}
	t.spots = make([]spot, (l.Width+2)*(l.Height+2))
	for i := range t.spots {
		t.spots[i].features = walled
	}
	t.zones = make([]zone, t.zoneID(domain.Cell{Row: l.Height + zoneSize}))
	t.eachCell(m, t.openSpot)
	for i := range l.Fixtures {
		if f := &l.Fixtures[i]; f.Kind == domain.Plate || f.Kind == domain.WiredLever {
			t.addSwitch(f)
		}
	}
	t.eachCell(m, func(c domain.Cell) { t.addPiece(c, tuning, m) })
	t.addMovers(m)
	t.addFlights(tuning, m)
	t.machinery = 10*bit(l.HasMachines(), 0) + 2*len(t.driven) + 6*bit(slices.ContainsFunc(t.spots, func(s spot) bool { return s.features&(onSlope|nearAnchor) != 0 }), 0)
	return t
}

func (t *terrain) id(c domain.Cell) spotID { return spotID(c.Row+1)*t.perRow + spotID(c.Col+1) }

func (t *terrain) cell(id spotID) domain.Cell {
	return domain.Cell{Col: int(id%t.perRow) - 1, Row: int(id/t.perRow) - 1}
}

// footCell is the cell of the spot that a runner is in.
func footCell(r *domain.Runner) domain.Cell { return r.Feet().Sub(domain.Vec{Y: 1}).Cell() }

func (t *terrain) under(r *domain.Runner) *spot { return &t.spots[t.id(footCell(r))] }

func (t *terrain) tile(c domain.Cell, across, down int) domain.Tile {
	return t.level.At(domain.Cell{Col: c.Col + across, Row: c.Row + down})
}

func (t *terrain) eachCell(m *meter, visit func(domain.Cell)) {
	for row := range t.level.Height {
		for col := range t.level.Width {
			visit(domain.Cell{Col: col, Row: row})
		}
		m.spend(int64(t.level.Width / 4))
	}
}

// around visits the spots in a rectangle about a cell.
func (t *terrain) around(c domain.Cell, across, up, down int, visit func(*spot)) {
	for row := max(c.Row-up, 0); row <= min(c.Row+down, t.level.Height-1); row++ {
		for col := max(c.Col-across, 0); col <= min(c.Col+across, t.level.Width-1); col++ {
			visit(&t.spots[t.id(domain.Cell{Col: col, Row: row})])
		}
	}
}

// touching visits the spots in which a runner overlaps a cell.
func (t *terrain) touching(c domain.Cell, visit func(*spot)) { t.around(c, 0, 0, 1, visit) }

// follow visits the cells that a mover passes through.
func (t *terrain) follow(route *domain.Route, pauses bool, m *meter, visit func(domain.Cell)) {
	last, end := domain.Cell{Col: -1}, route.Period()/2
	if pauses { // it may start part of the way through its period
		end = route.Period()
	}
	// Slow movers are sampled sparsely, so that the work is bounded.
	for tick, skip := domain.Tick(0), route.Period()/8192+1; tick <= end && !m.finished; tick += skip {
		if c := route.Hub(tick).Cell(); c != last {
			visit(c)
			m.spend(2)
			last = c
		}
	}
}
