package bots_test

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// section is an obstacle that is built around one mechanic. Each but the chase
// is beyond a runner's own reach, so it cannot be passed once [stripped].
type section struct {
	name  string
	build func(*builder)
	event domain.EventKind // that passing it causes, or noEvent
}

const noEvent = domain.NumEventKinds

var sections = []section{
	{"ski jump", (*builder).skiJump, noEvent},
	{"ramp", (*builder).ramp, noEvent},
	{"anchors", (*builder).anchors, domain.RopeCaught},
	{"launcher up", (*builder).launcherUp, domain.Launched},
	{"launcher chain", (*builder).launcherChain, domain.Launched},
	{"updraft", (*builder).updraft, noEvent},
	{"tailwind", (*builder).tailwind, noEvent},
	{"conveyor", (*builder).conveyor, noEvent},
	{"chase", (*builder).chase, domain.ChaseBegan},
	{"wired gates", (*builder).wiredGates, domain.LeverPulled},
	{"timed gate", (*builder).timedGate, noEvent},
	{"wired bridge", (*builder).wiredBridge, domain.PlatePressed},
	{"wired ferry", (*builder).wiredFerry, noEvent},
	{"called lift", (*builder).calledLift, domain.PlatePressed},
	{"waiting ferry", (*builder).waitingFerry, noEvent},
}

// wispSection is tested alone, since the generated levels are about momentum and machines.
var wispSection = section{"wisps", (*builder).wisps, domain.Chilled}

// generateMomentum makes a level of different sections in a random order, each after a
// plain obstacle. There are no items, which could stand in for a section's piece.
func generateMomentum(seed uint64, count int) *domain.Level {
	b, left := newBuilder(seed), slices.Clone(sections)
	plain := []func(){b.gap, b.steps, b.drop, b.shaft, b.spring, b.refills, b.crumbles, b.blocks, b.lockedDoor, b.gates, b.enemies, b.saw, b.spikes, b.weather}
	for range count {
		plain[b.roll(0, len(plain)-1)]()
		b.ground(b.roll(3, 5))
		i := b.roll(0, len(left)-1)
		b.add(left[i])
		left = slices.Delete(left, i, i+1)
	}
	return b.finish()
}

// alone is a level of one section.
func (s section) alone(seed uint64) *domain.Level {
	b := newBuilder(seed)
	b.add(s)
	return b.finish()
}

func (b *builder) add(s section) {
	s.build(b)
	b.ground(b.roll(4, 6))
}

// stripped takes from a level what its sections are built around. Wired gates stay, with nothing to drive them.
func stripped(l *domain.Level) *domain.Level {
	table := domain.NewTileTable()
	for _, f := range l.Fixtures {
		if f.Kind == domain.WiredLever {
			l.Tiles[f.At.Row*l.Width+f.At.Col] = domain.Air
		}
	}
	for i, tile := range l.Tiles {
		if tile == domain.Anchor || tile == domain.Wisp || table.Sloped(tile) {
			l.Tiles[i] = domain.Air
		}
	}
	l.Fixtures = slices.DeleteFunc(l.Fixtures, func(f domain.Fixture) bool { return f.Kind != domain.WiredGate })
	l.Platforms = slices.DeleteFunc(l.Platforms, func(m domain.Mover) bool { return m.Pauses() })
	return l
}

// Sizes that no jump, dash and wall jump together can cross or climb.
const wideGap, highWall = 26, 16

// enter brings the floor to a row, and then through a low door, so that no height
// from an earlier obstacle helps. The door is too far back to jump off.
func (b *builder) enter(row int) {
	for b.floor > row {
		b.floor = max(b.floor-3, row)
		b.ground(2)
	}
	b.floor = row
	b.ground(3)
	b.barrier(1, domain.Air)
	b.ground(b.roll(12, 14))
}

func (b *builder) place(f domain.Fixture) { b.level.Fixtures = append(b.level.Fixtures, f) }

// newWire is a wire that nothing has yet.
func (b *builder) newWire() domain.Wire {
	var last domain.Wire
	for _, f := range b.level.Fixtures {
		last = max(last, f.Wire)
	}
	return last + 1
}

// downhill drops some rows, the first few of them gently.
func (b *builder) downhill(rows int) {
	for gentle := b.roll(0, 3); rows > 0; rows, gentle = rows-1, gentle-1 {
		shape := []domain.Tile{domain.SlopeDown}
		if gentle > 0 {
			shape = []domain.Tile{domain.ShallowDownHigh, domain.ShallowDownLow}
		}
		b.floor++
		for _, tile := range shape {
			b.put(0, -1, tile)
			b.ground(1)
		}
	}
}

func (b *builder) skiJump() {
	b.enter(b.roll(20, 26))
	b.downhill(b.roll(10, 14))
	b.ground(b.roll(2, 5))
	b.col += wideGap + b.roll(0, 3)
}

// ramp has a low door between the hill and the wall, which could otherwise be leapt.
func (b *builder) ramp() {
	rows := b.roll(13, 16)
	b.enter(lowestRow - rows)
	b.downhill(rows)
	b.ground(3)
	b.barrier(1, domain.Air)
	b.ground(b.roll(9, 11))
	for range b.roll(2, 3) {
		b.put(0, -1, domain.SlopeUp)
		b.ground(1)
		b.floor--
	}
	b.floor -= highWall
}

func (b *builder) anchors() {
	b.enter(b.roll(22, 34))
	b.col += 3
	for range b.roll(4, 8) {
		b.put(0, -b.roll(4, 6), domain.Anchor)
		b.col += b.roll(7, 8)
	}
	b.col -= 4
}

func (b *builder) wisps() {
	b.enter(b.roll(26, 34))
	for end := b.col + wideGap; b.col < end; b.col += b.roll(4, 5) {
		b.floor -= b.roll(1, 2)
		b.put(3, 0, domain.Wisp)
	}
	b.col += 2
}

func (b *builder) launcherUp() {
	b.enter(b.roll(37, lowestRow))
	rise := b.roll(0, 4)
	b.place(domain.Fixture{Kind: domain.Launcher, At: b.at(-b.roll(2, 5), -b.roll(1, 3)), Heading: domain.Up, Speed: 660 + 40*rise})
	b.floor -= highWall + rise
}

func (b *builder) launcherChain() {
	b.enter(b.roll(24, 34))
	b.col += 2
	for range b.roll(3, 5) {
		speed := b.roll(550, 750)
		b.place(domain.Fixture{Kind: domain.Launcher, At: b.at(0, -b.roll(1, 3)), Heading: domain.UpRight, Speed: speed})
		b.col += speed/50 + b.roll(0, 2)
	}
}

func (b *builder) updraft() {
	b.enter(b.roll(38, lowestRow))
	width, rise := b.roll(2, 4), highWall+b.roll(0, 6)
	b.place(domain.Fixture{Kind: domain.Wind, At: b.at(-width-b.roll(0, 3), -rise), Width: width, Height: rise, Heading: domain.Up, Speed: b.roll(100, 260)})
	b.floor -= rise
}

func (b *builder) tailwind() {
	b.enter(b.roll(22, 34))
	span := wideGap + b.roll(0, 3)
	b.place(domain.Fixture{Kind: domain.Wind, At: b.at(-6, -12), Width: span + 6, Height: 16, Heading: domain.Right, Speed: b.roll(260, 360)})
	b.col += span
}

func (b *builder) conveyor() {
	b.enter(b.roll(22, 34))
	width := b.roll(7, 11)
	b.place(domain.Fixture{Kind: domain.Conveyor, At: b.at(-width, 0), Width: width, Heading: domain.Right, Speed: b.roll(440, 480)})
	b.col += wideGap
}

// chase runs over hurdles, against a belt and into the wind.
func (b *builder) chase() {
	b.enter(b.roll(24, 34))
	from := b.col
	for range b.roll(3, 5) {
		[]func(){b.gap, b.steps, b.spikes, func() {
			b.place(domain.Fixture{Kind: domain.Conveyor, At: b.at(0, 0), Width: 8, Heading: domain.Left, Speed: b.roll(60, 120)})
			b.ground(8)
		}, func() {
			b.place(domain.Fixture{Kind: domain.Wind, At: b.at(0, -8), Width: 8, Height: 8, Heading: domain.Left, Speed: b.roll(40, 90)})
			b.ground(8)
		}}[b.roll(0, 4)]()
		b.ground(b.roll(4, 6))
	}
	b.place(domain.Fixture{Kind: domain.Chaser, At: domain.Cell{Col: from}, Width: b.col - from, Height: builtHeight, Heading: domain.Right,
		Speed: b.roll(130, 180), Lead: b.roll(5, 8)})
}

func (b *builder) wiredGate(tile domain.Tile, wire domain.Wire) {
	b.place(domain.Fixture{Kind: domain.WiredGate, At: b.at(0, -1), Width: 1, Height: 1, Wire: wire})
	b.barrier(1, tile)
}

// wiredPerch is a perch with a lever.
func (b *builder) wiredPerch(wire domain.Wire) {
	at := b.at(1, 0)
	b.perch(domain.Lever)
	for b.level.At(at) != domain.Lever {
		at.Row--
	}
	b.place(domain.Fixture{Kind: domain.WiredLever, At: at, Wire: wire})
}

// wiredGates needs two wires on together, and then one of them off again.
func (b *builder) wiredGates() {
	first := b.newWire()
	b.wiredPerch(first)
	b.wiredPerch(first + 1)
	b.wiredGate(domain.GateShut, first+1)
	b.ground(2)
	b.wiredGate(domain.GateShut, first)
	b.ground(1)
	b.wiredPerch(first)
	b.wiredGate(domain.GateOpen, first)
}

// timedGate gives about as long as it takes to run there.
func (b *builder) timedGate() {
	wire, from, last := b.newWire(), b.col, len(b.level.Fixtures)
	if b.roll(0, 1) == 0 {
		b.wiredPerch(wire)
	} else {
		b.fill(b.col, b.floor-3, 2, 1, domain.Ledge)
		b.place(domain.Fixture{Kind: domain.Plate, At: b.at(0, -4), Width: 2, Wire: wire})
		b.ground(5)
	}
	for range b.roll(1, 3) {
		[]func(){b.gap, b.steps, b.spikes}[b.roll(0, 2)]()
		b.ground(b.roll(4, 6))
	}
	b.level.Fixtures[last].Time = domain.Tick((b.col-from)*b.roll(45, 60)/10 + 30)
	b.wiredGate(domain.GateShut, wire)
}

func (b *builder) wiredBridge() {
	b.enter(b.roll(22, 34))
	wire, span := b.newWire(), wideGap+b.roll(2, 12)
	b.fill(b.col-9, b.floor-3, 2, 1, domain.Ledge)
	b.place(domain.Fixture{Kind: domain.Plate, At: b.at(-9, -4), Width: 1, Wire: wire, Time: domain.Tick(b.roll(0, 1) * (span + 12) * 6)})
	b.fill(b.col, b.floor, span, 1, domain.GateOpen)
	b.place(domain.Fixture{Kind: domain.WiredGate, At: b.at(0, 0), Width: 1, Height: 1, Wire: wire})
	b.col += span
}

// wiredFerry leaves a moment after its switch is worked, and never comes back for a plate.
func (b *builder) wiredFerry() {
	b.enter(b.roll(22, 34))
	wire, span := b.newWire(), wideGap+b.roll(4, 12)
	if b.roll(0, 1) == 0 {
		b.place(domain.Fixture{Kind: domain.Plate, At: b.at(-2, -1), Width: 1, Wire: wire})
	} else {
		b.put(-2, -1, domain.Lever)
		b.place(domain.Fixture{Kind: domain.WiredLever, At: b.at(-2, -1), Wire: wire})
	}
	b.level.Platforms = append(b.level.Platforms, domain.Mover{Path: []domain.Cell{b.at(0, 0), b.at(span-3, 0)}, Width: 3, Speed: b.roll(70, 130), Wire: wire})
	b.col += span
}

// calledLift comes down while a timer runs, and goes up again when it ends.
func (b *builder) calledLift() {
	b.enter(b.roll(38, lowestRow))
	wire, rise, speed := b.newWire(), highWall+b.roll(2, 6), b.roll(80, 140)
	b.place(domain.Fixture{Kind: domain.Plate, At: b.at(-b.roll(4, 9), -1), Width: 1, Wire: wire, Time: domain.Tick(rise*16*60/speed + b.roll(30, 90))})
	b.level.Platforms = append(b.level.Platforms, domain.Mover{Path: []domain.Cell{b.at(0, -rise), b.at(0, 0)}, Width: 3, Speed: speed, Wire: wire})
	b.col, b.floor = b.col+3, b.floor-rise
}

func (b *builder) waitingFerry() {
	b.enter(b.roll(22, 34))
	span := wideGap + b.roll(4, 12)
	path := []domain.Cell{b.at(0, 0), b.at(span/2, -b.roll(0, 4)), b.at(span-3, 0)}
	if b.roll(0, 1) == 0 {
		slices.Reverse(path)
	}
	b.level.Platforms = append(b.level.Platforms, domain.Mover{Path: path, Width: 3, Speed: b.roll(80, 140),
		Waits: []domain.Tick{domain.Tick(b.roll(30, 180)), domain.Tick(b.roll(0, 90)), domain.Tick(b.roll(30, 180))}})
	b.col += span
}
