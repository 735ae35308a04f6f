package domain_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

// runTicks is the length of a canned run: long enough that a processor cannot
// learn its branches.
const runTicks = 10 * 60 * domain.TicksPerSecond

// cannedRun is a level and a lively run on it that never reaches the goal.
type cannedRun struct {
	course   *domain.Course
	commands []domain.Command
}

func (r cannedRun) play(ticks domain.Tick) *domain.World {
	return r.playWith(domain.StandardTuning(), ticks)
}

func (r cannedRun) playWith(tuning domain.Tuning, ticks domain.Tick) *domain.World {
	w, script := domain.NewWorld(r.course, tuning, domain.DefaultSeed, 1), domain.NewScript(r.commands)
	for w.Tick < ticks {
		w.Advance(script)
	}
	return w
}

// hills is a 250x40 level of steps, walls and ledges, with a glyph of clutter
// on every fourth column. Its goal is walled in.
func hills(clutter string) *domain.Level {
	l := draw(stack(30, air(248)), stack(10, ground(248)))
	dice := domain.Generator(7)
	for col := 4; col < 244; col += 4 {
		height := int(dice.Below(4))
		for row := 30 - height; row < 30; row++ {
			copy(l.Tiles[row*l.Width+col:], []domain.Tile("####"))
		}
		copy(l.Tiles[(22+int(dice.Below(3)))*l.Width+col:], []domain.Tile("=#"))
		l.Tiles[(29-height)*l.Width+col+2] = domain.Tile(clutter[col/4%len(clutter)])
	}
	l.Tiles[20*l.Width+123] = domain.Start
	return l
}

// lively gives about six commands a second: turns, jumps, dashes and some of extras.
func lively(extras ...domain.Command) (commands []domain.Command) {
	dice := rand.NewPCG(1, 2)
	menu := append([]domain.Command{left, right, left, right, upRight, press, press, press, release, release, dash, dash}, extras...)
	for tick := domain.Tick(0); tick < runTicks; tick += 1 + domain.Tick(dice.Uint64()%19) {
		c := menu[dice.Uint64()%uint64(len(menu))]
		c.Tick = tick
		commands = append(commands, c)
	}
	return commands
}

func movementRun(t testing.TB) cannedRun {
	return cannedRun{start(t, hills("."), domain.StandardTuning(), 1).Course(), lively()}
}

// busyLevel keeps some 20 enemies, saws and platforms within the wake distance.
func busyLevel() *domain.Level {
	l := hills("WFWBTWFWXWT%FW")
	for col := 10; col < 240; col += 20 {
		l.Platforms = append(l.Platforms, domain.Mover{Path: path(col, 25, col+8, 21), Width: 3, Speed: 60})
		l.Saws = append(l.Saws, domain.Mover{Path: path(col+10, 18, col+10, 25), Speed: 80})
	}
	return l
}

func busyRun(t testing.TB) cannedRun {
	return cannedRun{start(t, busyLevel(), domain.StandardTuning(), 1).Course(), lively(attack, attack, frost, bomb)}
}

// farRun is the movement run, above a sealed cellar of pieces that it never nears.
func farRun(t testing.TB, pieces int) cannedRun {
	l := hills(".")
	cellar := draw(stack(70, air(248)))
	for i := range pieces {
		cell := domain.Cell{Col: i % 240, Row: 50 + i/240}
		switch i % 10 {
		case 0:
			l.Platforms = append(l.Platforms, domain.Mover{Path: path(cell.Col, 100, cell.Col+4, 105), Width: 2, Speed: 60})
		case 1:
			l.Saws = append(l.Saws, domain.Mover{Path: path(cell.Col, 100, cell.Col, 105), Speed: 60})
		default:
			cellar.Tiles[cell.Row*l.Width+cell.Col] = domain.Tile("WFTX%KO$"[i%10-2])
		}
	}
	l.Tiles, l.Height = append(l.Tiles, cellar.Tiles...), l.Height+cellar.Height
	return cannedRun{start(t, l, domain.StandardTuning(), 1).Course(), lively()}
}

// farMachinesRun is the movement run, with fixtures in the rock far beneath it.
func farMachinesRun(t testing.TB, fixtures int) cannedRun {
	l := hills(".")
	for i := range fixtures {
		col, row := i%240, 31+i/240
		with(l, []domain.Fixture{launcher(col, row, domain.Up), plate(col, row, 1, 60), conveyor(col, row, 1, domain.Left), fixture(domain.Wind, col, row, 1, 1, domain.Up)}[i%4])
	}
	return cannedRun{alone(t, l).Course(), lively()}
}

func TestSteppingCopyingAndHashingAllocateNothing(t *testing.T) {
	r := busyRun(t)
	for runners := 1; runners <= domain.MaxRunners; runners++ {
		var commands []domain.Command
		for _, c := range r.commands {
			c.Actor = domain.Actor(int(c.Tick) % runners)
			commands = append(commands, c)
		}
		// Each run, the warm-up included, gets a world that has never stepped.
		// Several runs round away a stray allocation of the runtime's own.
		const runs = 8
		spare, script := domain.NewWorld(r.course, domain.StandardTuning(), domain.DefaultSeed, runners), domain.NewScript(commands)
		var worlds []*domain.World
		for range 1 + runs {
			worlds = append(worlds, spare.Clone())
		}
		allocations := testing.AllocsPerRun(runs, func() {
			w := worlds[0]
			for worlds = worlds[1:]; w.Tick < 3000; w.Advance(script) {
				spare.CopyFrom(&w.State)
				spare.Hash()
			}
		})
		expect(t, allocations == 0, "%v allocations with %d runners", allocations, runners)
	}
}

// momentumRun is the movement run with slopes on the steps and anchors above them.
func momentumRun(t testing.TB) cannedRun {
	l := hills(`/\([])`)
	for col := 4; col < 244; col += 8 {
		l.Tiles[25*l.Width+col+3] = domain.Anchor
	}
	return cannedRun{start(t, l, domain.StandardTuning(), 1).Course(), lively(interact, interact)}
}

func TestSlopesAndRopesAllocateNothing(t *testing.T) {
	r, roped, sloped := momentumRun(t), 0, 0
	w, script := r.play(0), domain.NewScript(r.commands)
	allocations := testing.AllocsPerRun(8, func() {
		for range 3000 {
			if w.Advance(script); w.Runners[0].Roped() {
				roped++
			} else if w.Runners[0].Grade != 0 {
				sloped++
			}
		}
	})
	expect(t, allocations == 0 && min(roped, sloped) > 100, "%v allocations, with %d ticks roped and %d on slopes", allocations, roped, sloped)
}

// benchmark reports the time of one tick, with the Script that feeds it.
func (r cannedRun) benchmark(b *testing.B) {
	begin, w, script := r.play(0), r.play(0), domain.NewScript(r.commands)
	b.ReportAllocs()
	for b.Loop() {
		if w.Advance(script); w.Tick == runTicks {
			w.CopyFrom(&begin.State)
		}
	}
}

func BenchmarkStep(b *testing.B) {
	b.Run("movement", movementRun(b).benchmark)
	b.Run("slopes and ropes", momentumRun(b).benchmark)
	b.Run("busy", busyRun(b).benchmark)
	for _, pieces := range []int{20, 200, domain.MaxPieces} {
		b.Run(fmt.Sprintf("%d far pieces", pieces), farRun(b, pieces).benchmark)
		b.Run(fmt.Sprintf("%d far fixtures", pieces), farMachinesRun(b, pieces).benchmark)
	}
}

// onStates benchmarks some work on a state from the middle of each canned run.
func onStates(b *testing.B, work func(*domain.State)) {
	for i, r := range []cannedRun{movementRun(b), busyRun(b)} {
		b.Run([]string{"movement", "busy"}[i], func(b *testing.B) {
			s := &r.play(300).State
			b.ReportAllocs()
			for b.Loop() {
				work(s)
			}
		})
	}
}

func BenchmarkCopy(b *testing.B) {
	var kept domain.State
	onStates(b, kept.CopyFrom)
}

func BenchmarkHash(b *testing.B) { onStates(b, func(s *domain.State) { s.Hash() }) }

func BenchmarkNewCourseAndWorld(b *testing.B) {
	level, tuning := busyLevel(), domain.StandardTuning()
	b.ReportAllocs()
	for b.Loop() {
		course, err := domain.NewCourse(level)
		if err != nil {
			b.Fatal(err)
		}
		domain.NewWorld(course, tuning, domain.DefaultSeed, 1)
	}
}
