package bots_test

import (
	"fmt"

	"github.com/ghostline-game/ghostline/domain"
)

// builder makes a level from left to right out of obstacles. Each begins and
// ends on plain floor and asks for no more than the reach that domain's tests
// pin, so the level is finishable by construction.
type builder struct {
	level      *domain.Level
	dice       domain.Generator
	col, floor int // the next free column, and the row of the floor there
}

const (
	builtHeight = 48
	highestRow  = 16 // of a floor, which leaves room to build above it
	lowestRow   = builtHeight - 8
)

func generate(seed uint64, obstacles int) *domain.Level {
	return generateWith(seed, obstacles, func(*builder) {})
}

// generateWith has plant build something of its own half way along.
func generateWith(seed uint64, obstacles int, plant func(*builder)) *domain.Level {
	b := newBuilder(seed)
	kinds := b.obstacles()
	for n := 0; n < obstacles && b.col < domain.MaxWidth-60; n++ {
		if n == obstacles/2 {
			plant(b)
		}
		kinds[b.roll(0, len(kinds)-1)]()
		b.ground(b.roll(3, 5))
	}
	return b.finish()
}

func (b *builder) obstacles() []func() {
	return []func(){b.gap, b.steps, b.drop, b.shaft, b.ferry, b.lift, b.spring, b.refills, b.crumbles, b.blocks,
		b.lockedDoor, b.gates, b.enemies, b.saw, b.spikes, b.slit, b.goodies, b.weather}
}

// repeating makes a level for each kind of obstacle, which has only that kind and is at least
// some columns long. Unlike those of generate, a long one has no piece that a short one lacks.
func repeating(seed uint64, columns int) (levels []*domain.Level) {
	for kind := range new(builder).obstacles() {
		b := newBuilder(seed)
		for b.col < columns {
			if b.floor < highestRow+4 {
				b.drop()
				b.ground(4)
			}
			b.obstacles()[kind]()
			b.ground(b.roll(3, 5))
		}
		levels = append(levels, b.finish())
	}
	return levels
}

func newBuilder(seed uint64) *builder {
	b := &builder{dice: domain.Generator(seed), floor: 30}
	b.level = &domain.Level{Name: fmt.Sprint("generated ", seed), Seed: seed, Width: domain.MaxWidth, Height: builtHeight}
	b.level.Tiles = make([]domain.Tile, domain.MaxWidth*builtHeight)
	b.fill(0, 0, domain.MaxWidth, builtHeight, domain.Air)
	b.ground(4)
	b.put(-3, -1, domain.Start)
	return b
}

// finish adds the goal, and crops the map.
func (b *builder) finish() *domain.Level {
	b.put(-2, -1, domain.Goal)
	var tiles []domain.Tile
	for row := range builtHeight {
		tiles = append(tiles, b.level.Tiles[row*domain.MaxWidth:][:b.col]...)
	}
	b.level.Width, b.level.Tiles = b.col, tiles
	return b.level
}

func (b *builder) roll(least, most int) int { return least + int(b.dice.Below(int32(most-least+1))) }

func (b *builder) fill(col, row, width, height int, tile domain.Tile) {
	for r := row; r < row+height; r++ {
		for c := col; c < col+width; c++ {
			b.level.Tiles[r*domain.MaxWidth+c] = tile
		}
	}
}

// at is a cell relative to the next free column's floor.
func (b *builder) at(across, down int) domain.Cell {
	return domain.Cell{Col: b.col + across, Row: b.floor + down}
}

func (b *builder) put(across, down int, tile domain.Tile) {
	b.fill(b.col+across, b.floor+down, 1, 1, tile)
}

func (b *builder) ground(width int) {
	b.fill(b.col, b.floor, width, builtHeight-b.floor, domain.Solid)
	b.col += width
}

// barrier is a wall up to the top of the map, with a way through it at the floor.
func (b *builder) barrier(width int, way domain.Tile) {
	b.fill(b.col, 0, width, b.floor-2, domain.Solid)
	b.fill(b.col, b.floor-2, width, 2, way)
	b.ground(width)
}

func (b *builder) climb(rows int) { b.floor = max(b.floor-rows, highestRow) }

func (b *builder) gap() { b.col += b.roll(2, 9) }

func (b *builder) steps() {
	for range b.roll(1, 3) {
		b.climb(b.roll(1, 3))
		b.ground(b.roll(1, 3))
	}
}

func (b *builder) drop() { b.floor = min(b.floor+b.roll(4, 16), lowestRow) }

func (b *builder) shaft() {
	b.barrier(1, domain.Air)
	b.ground(b.roll(3, 4))
	b.climb(b.roll(8, 16))
}

func (b *builder) ferry() {
	span := b.roll(14, 32)
	ends := []domain.Cell{b.at(0, 0), b.at(span-3, 0)}
	first := b.roll(0, 1)
	b.level.Platforms = append(b.level.Platforms, domain.Mover{Path: []domain.Cell{ends[first], ends[1-first]}, Width: 3, Speed: b.roll(50, 120)})
	if b.roll(0, 1) == 1 {
		b.fill(b.col, b.floor+3, span, 1, domain.SpikeUp)
		b.fill(b.col, b.floor+4, span, 1, domain.Solid)
	}
	b.col += span
}

func (b *builder) lift() {
	bottom := b.at(0, 0)
	b.climb(b.roll(10, 18))
	b.level.Platforms = append(b.level.Platforms, domain.Mover{Path: []domain.Cell{b.at(0, 0), bottom}, Width: 3, Speed: b.roll(40, 90)})
	b.col += 3
}

func (b *builder) spring() {
	b.ground(3)
	b.put(-2, -1, domain.Spring)
	b.climb(b.roll(4, 6))
}

func (b *builder) refills() {
	for range b.roll(2, 5) {
		b.col += 5
		b.put(-1, -2, domain.Refill)
	}
	b.col += 3
}

func (b *builder) crumbles() {
	for range b.roll(2, 5) {
		b.col += b.roll(2, 4)
		b.fill(b.col, b.floor, 2, 1, domain.Crumble)
		b.col += 2
	}
	b.col += 2
}

func (b *builder) blocks() { b.barrier(b.roll(1, 3), domain.Block) }

// perch puts a tile at the top of a ladder of ledges, some way before what it opens.
func (b *builder) perch(tile domain.Tile) {
	rungs := b.roll(1, 4)
	for i := 1; i <= rungs; i++ {
		b.fill(b.col+1, b.floor-3*i, 2, 1, domain.Ledge)
	}
	b.put(1, -3*rungs-1, tile)
	b.ground(b.roll(5, 12))
}

func (b *builder) lockedDoor() {
	b.perch(domain.Key)
	b.barrier(1, domain.Door)
}

// gates leaves the gates as it found them, by needing two pulls.
func (b *builder) gates() {
	b.perch(domain.Lever)
	b.barrier(1, domain.GateShut)
	b.ground(4)
	b.put(-2, -1, domain.Lever)
	b.barrier(1, domain.GateOpen)
}

func (b *builder) enemies() {
	b.ground(14)
	b.put(-b.roll(8, 12), -1, domain.Walker)
	b.put(-b.roll(4, 7), -b.roll(2, 5), domain.Flyer)
	b.put(-2, -1, domain.Turret)
	b.ground(2)
	b.put(-1, -1, domain.HealItem)
}

func (b *builder) saw() {
	b.ground(7)
	b.level.Saws = append(b.level.Saws, domain.Mover{Path: []domain.Cell{b.at(-4, -1), b.at(-b.roll(2, 6), -6)}, Speed: b.roll(40, 110)})
}

func (b *builder) spikes() {
	width := b.roll(2, 4)
	b.fill(b.col, b.floor-1, width, 1, domain.SpikeUp)
	b.fill(b.col, b.floor-8, width, 1, domain.Solid)
	b.fill(b.col, b.floor-7, width, 1, domain.SpikeDown)
	b.put(-1, -8, domain.SpikeLeft)
	b.put(width, -8, domain.SpikeRight)
	b.ground(width)
}

// slit is a tower with a decoy way through it, 1 tile high.
func (b *builder) slit() {
	b.perch(domain.Shard)
	for up := 3; up <= 12; up += 3 {
		b.fill(b.col-2, b.floor-up, 2, 1, domain.Ledge)
	}
	b.fill(b.col, b.floor-12, 3, 11, domain.Solid)
	b.ground(3)
}

func (b *builder) goodies() {
	b.ground(6)
	b.put(-5, -1, domain.Checkpoint)
	b.put(-2, -b.roll(1, 3), []domain.Tile{domain.HasteItem, domain.BombItem, domain.Shield}[b.roll(0, 2)])
}

func (b *builder) weather() {
	b.ground(12)
	b.fill(b.col-11, b.floor-1, 2, 1, domain.Fire)
	b.fill(b.col-7, b.floor, 6, 1, domain.Ice)
}
