package bots_test

import (
	"context"
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
)

func problemsOf(t testing.TB, course *domain.Course) bots.Problems {
	t.Helper()
	route := mustSolve(t, course, bots.Racer, firstRoute)
	return bots.FindProblems(t.Context(), start(course, 1), route.Commands, route.Ticks)
}

func listed(problems bots.Problems) (text string) {
	for _, p := range problems.Found {
		text += fmt.Sprintf("%s at %v; ", p.Kind, p.At)
	}
	return fmt.Sprintf("%spartial: %t", text, problems.Partial)
}

// wantOne fails unless the only problem is of a kind and lies between two corners.
func wantOne(t *testing.T, problems bots.Problems, kind bots.ProblemKind, first, last domain.Cell) {
	t.Helper()
	if len(problems.Found) == 1 {
		p := problems.Found[0]
		if p.Kind == kind && p.Area.Contains(p.At) && p.At.Col >= first.Col && p.At.Col <= last.Col && p.At.Row >= first.Row && p.At.Row <= last.Row {
			return
		}
	}
	t.Errorf("want one %s from %v to %v, got %s", kind, first, last, listed(problems))
}

func TestAPitUnderCrumblingBlocksIsATrapOnceTheyReturn(t *testing.T) {
	pit := drawn(t, ".........", ".........", ".........", ".S.....G.", "#%%%#####", "#...#####", "#...#####", "#...#####", "#########")
	wantOne(t, problemsOf(t, pit), bots.Trap, domain.Cell{Col: 1, Row: 7}, domain.Cell{Col: 3, Row: 7})
}

func TestTheTrapInTheFirstReleasesCorniceIsFound(t *testing.T) {
	wantOne(t, problemsOf(t, load(t, "../assets/releases/1.0.0/cornice.toml")), bots.Trap, domain.Cell{Col: 17, Row: 55}, domain.Cell{Col: 24, Row: 56})
}

func TestAnItemThatIsNeededAndCanBeWastedMakesATrap(t *testing.T) {
	rows := []string{".................G"}
	for range 12 {
		rows = append(rows, "................##")
	}
	course := drawn(t, append(append([]string{"..................", ".................."}, rows...), ".S..B...........##", "##################")...)
	if problems := problemsOf(t, course); len(problems.Found) != 1 || problems.Found[0].Kind != bots.Trap {
		t.Error(listed(problems))
	}
}

func TestAGateOnATimerTrapsARunnerWhoCannotGetBackToItsPlate(t *testing.T) {
	rows := strings.Repeat("..................|..\n", 3) + ".S................|..\n" + strings.Repeat("#####.............|..\n", 13) + "#####.............|.G\n" + strings.Repeat("#", 21)
	const pieces = "[[piece]]\nkind = 'gate'\nat = [18, 17]\nwire = 'pink'\n[[piece]]\nkind = 'plate'\nat = [%d, %d]\nwire = 'pink'\ntime = 3\n"
	text := "map = '''\n" + rows + "\n'''\n"
	wantOne(t, problemsOf(t, parse(t, "timer.toml", text+fmt.Sprintf(pieces, 3, 3))), bots.Trap, domain.Cell{Col: 5, Row: 17}, domain.Cell{Col: 17, Row: 17})
	if problems := problemsOf(t, parse(t, "timer.toml", text+fmt.Sprintf(pieces, 14, 17))); len(problems.Found) > 0 {
		t.Error("with the plate below:", listed(problems))
	}
}

func TestASawOnACheckpointIsNoLoopSinceTheRunnerCanWalkOut(t *testing.T) {
	course := parse(t, "saw.toml", "map = '''\n............\n............\n............\n.S..C......G\n############\n'''\n[[saw]]\npath = [[4, 3]]\n")
	if problems := problemsOf(t, course); len(problems.Found) > 0 {
		t.Error(listed(problems))
	}
}

func TestAStoppedLookInventsNoProblem(t *testing.T) {
	course := courseOf(t, generate(1, 12))
	route := mustSolve(t, course, bots.Racer, firstRoute)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if problems := bots.FindProblems(ctx, start(course, 1), route.Commands, route.Ticks); len(problems.Found) > 0 || !problems.Partial {
		t.Error(listed(problems))
	}
}

// plants build a fault into a generated level or, if mended, the same thing with a way out.
var plants = []struct {
	name  string
	kind  bots.ProblemKind
	build func(b *builder, mended bool)
}{
	{"sealed pit", bots.Trap, func(b *builder, mended bool) { b.cellar(domain.Air, mended) }},
	{"drop through a ledge", bots.Trap, func(b *builder, mended bool) { b.cellar(domain.Ledge, mended) }},
	{"crumbled way", bots.Trap, func(b *builder, mended bool) {
		width := b.roll(2, 6)
		b.ground(width + 2)
		b.fill(b.col-width-1, b.floor+1, width, b.roll(2, 3), domain.Air)
		b.fill(b.col-width-1, b.floor, width, 1, domain.Crumble)
		if mended {
			b.put(-2, 0, domain.Air)
		}
	}},
	{"spent key", bots.Trap, func(b *builder, mended bool) {
		b.yard()
		b.put(-b.roll(3, 12), -1, domain.Key)
		b.fill(b.col-yardWidth-3, b.floor-2, 2, 2, domain.Air)
		b.fill(b.col-yardWidth-1, b.floor-2, 1, 2, domain.Door)
		if mended {
			b.put(-yardWidth-3, -1, domain.Key)
		}
		b.barrier(1, domain.Door)
	}},
	{"shut way", bots.Trap, func(b *builder, mended bool) {
		b.yard()
		b.put(-yardWidth-2, -yardDepth-1, domain.Lever)
		if mended {
			b.put(-b.roll(3, 12), -1, domain.Lever)
		}
		b.barrier(1, domain.GateOpen)
	}},
	{"checkpoint in a pit", bots.DeathLoop, func(b *builder, mended bool) {
		b.cellar(domain.Air, mended)
		b.put(-4, cellarDepth, domain.Checkpoint)
		b.put(-2, cellarDepth, domain.SpikeUp)
	}},
}

const cellarDepth, yardWidth, yardDepth = 14, 18, 14

// upland climbs by steps to where there is room to dig.
func (b *builder) upland() {
	for b.ground(3); b.floor > 24; b.ground(2) {
		b.climb(2)
	}
	b.ground(4)
}

// cellar is a wide room under the floor, with a narrow mouth that is out of reach from within.
func (b *builder) cellar(mouth domain.Tile, ladder bool) {
	b.upland()
	width := b.roll(24, 28)
	b.ground(width + 2)
	b.fill(b.col-width-1, b.floor+1, width, cellarDepth, domain.Air)
	b.fill(b.col-width/2, b.floor, b.roll(2, 3), 1, mouth)
	for down := 3; down < cellarDepth && ladder; down += 3 {
		b.fill(b.col-width/2, b.floor+down, 2, 1, domain.Ledge)
	}
}

// yard is a wide floor at the foot of a cliff that cannot be climbed again.
func (b *builder) yard() {
	b.upland()
	b.floor += yardDepth
	b.ground(yardWidth)
}

var plantSeeds = flag.Uint64("plants", 2, "generated levels for each kind of planted problem")

func TestAPlantedProblemIsFoundAndItsMendedTwinIsSound(t *testing.T) {
	for i, plant := range plants {
		t.Run(plant.name, func(t *testing.T) {
			t.Parallel()
			for n := range *plantSeeds {
				seed := 100*n + uint64(i)
				var first, last domain.Cell
				level := generateWith(seed, 6, func(b *builder) {
					first.Col = b.col
					plant.build(b, false)
					b.ground(4)
					last = domain.Cell{Col: b.col, Row: builtHeight}
				})
				t.Log("seed", seed)
				wantOne(t, problemsOf(t, courseOf(t, level)), plant.kind, first, last)
				level = generateWith(seed, 6, func(b *builder) {
					plant.build(b, true)
					b.ground(4)
				})
				if problems := problemsOf(t, courseOf(t, level)); len(problems.Found) > 0 {
					t.Errorf("seed %d, mended: %s", seed, listed(problems))
				}
			}
		})
	}
}
