package domain_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/ghostline-game/ghostline/domain"
)

// anyLevel draws a small level that is dense with every tile, platforms and saws,
// and often with fixtures, waits and wires.
func anyLevel(t *rapid.T) *domain.Level {
	l := &domain.Level{Width: rapid.IntRange(2, 40).Draw(t, "width"), Height: rapid.IntRange(3, 20).Draw(t, "height")}
	dice := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "map"), 0))
	filled, kinds := rapid.IntRange(0, 60).Draw(t, "percent filled"), domain.Tiles()
	palette := []domain.Tile{domain.Solid, domain.Solid, domain.Ledge}
	if rapid.Bool().Draw(t, "hilly") {
		palette = append(palette, []domain.Tile(`//\\([])@`)...)
	}
	for range 12 {
		if tile := kinds[dice.IntN(len(kinds))].Tile; tile != domain.Start && tile != domain.Goal {
			palette = append(palette, tile)
		}
	}
	for i := range l.Width * l.Height {
		switch {
		case i/l.Width == l.Height-1 && dice.IntN(5) > 0:
			l.Tiles = append(l.Tiles, domain.Solid)
		case dice.IntN(100) < filled:
			l.Tiles = append(l.Tiles, palette[dice.IntN(len(palette))])
		default:
			l.Tiles = append(l.Tiles, domain.Air)
		}
	}
	start := l.Width + dice.IntN(len(l.Tiles)-2*l.Width)
	l.Tiles[0], l.Tiles[start] = domain.Goal, domain.Start
	if start != l.Width {
		l.Tiles[start-l.Width] = []domain.Tile{domain.Air, domain.Air, domain.Air, domain.Block, domain.GateShut}[dice.IntN(5)]
	}
	mover := func(width int) domain.Mover {
		m := domain.Mover{Width: width, Speed: []int{1, 40, 130, domain.MaxMoverSpeed}[dice.IntN(4)]}
		for range 1 + dice.IntN(4) {
			m.Path = append(m.Path, domain.Cell{Col: dice.IntN(l.Width), Row: dice.IntN(l.Height)})
		}
		return m
	}
	for range rapid.IntRange(0, 8).Draw(t, "platforms") {
		l.Platforms = append(l.Platforms, mover(1+dice.IntN(8)))
	}
	for range rapid.IntRange(0, 2).Draw(t, "saws") {
		l.Saws = append(l.Saws, mover(0))
	}
	if rapid.Bool().Draw(t, "machines") {
		addMachines(l, dice, rapid.IntRange(0, 40).Draw(t, "fixtures"))
	}
	return l
}

// addMachines wires and pauses some movers, and adds those of some random fixtures that fit.
func addMachines(l *domain.Level, dice *rand.Rand, tries int) {
	for _, movers := range [][]domain.Mover{l.Platforms, l.Saws} {
		for i := range movers {
			m := &movers[i]
			m.Wire = domain.Wire(dice.IntN(3))
			for range len(m.Path) * dice.IntN(2) {
				m.Waits = append(m.Waits, domain.Tick(dice.IntN(2)*dice.IntN(40)))
			}
		}
	}
	kinds := domain.FixtureKinds()
	for range tries {
		info, before := kinds[dice.IntN(len(kinds))], l.Clone()
		f := info.New(domain.Cell{Col: dice.IntN(l.Width), Row: dice.IntN(l.Height)})
		for _, p := range info.Properties {
			most := map[string]int{"width": l.Width - f.At.Col, "height": l.Height - f.At.Row, "wire": 2, "time": 100}[p.Name]
			most = min(cmp.Or(most, p.Max), p.Max)
			p.Set(&f, []int{p.Default, p.Min, most, p.Min + dice.IntN(most-p.Min+1)}[dice.IntN(4)])
		}
		if len(info.On) > 0 {
			l.Tiles[f.At.Row*l.Width+f.At.Col] = info.On[dice.IntN(len(info.On))]
		}
		if l.Fixtures = append(l.Fixtures, f); l.Validate() != nil {
			*l = *before
		}
	}
}

// anyTuning draws the standard Tuning with a share of its values moved to a
// limit or to somewhere between.
func anyTuning(t *rapid.T) domain.Tuning {
	tuning := domain.StandardTuning()
	changed := rapid.SampledFrom([]int{0, 0, 10, 40, 100}).Draw(t, "percent retuned")
	dice := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "tuning"), 0))
	for _, v := range tuning.Values() {
		if dice.IntN(100) < changed {
			*v.Value = []int32{v.Min, v.Max, v.Min + dice.Int32N(v.Max-v.Min+1)}[dice.IntN(3)]
		}
	}
	tuning.MinDamage = min(tuning.MinDamage, tuning.MaxDamage)
	if err := tuning.Validate(); err != nil {
		t.Fatal(err)
	}
	return tuning
}

// masher is a Controller that presses everything at random for every runner.
type masher struct{ *rand.Rand }

func (m masher) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	axis := func() domain.Axis {
		return []domain.Axis{-domain.FullTilt, 0, domain.FullTilt, domain.Axis(m.IntN(2001) - 1000)}[m.IntN(4)]
	}
	args := [domain.NumKinds][]domain.Arg{
		{domain.NoArg}, {domain.Press, domain.Press, domain.Release}, {domain.NoArg},
		{domain.Dash, domain.Frost}, {domain.Heal, domain.Haste, domain.Bomb}, {domain.NoArg},
	}
	if m.IntN(20) == 0 {
		args[domain.UseAbility] = []domain.Arg{domain.Respawn}
	}
	for a := range w.Runners {
		for kind := range domain.NumKinds {
			if m.IntN(10) == 0 {
				dst = append(dst, domain.Command{w.Tick, domain.Actor(a), kind, args[kind][m.IntN(len(args[kind]))], axis(), axis()})
			}
		}
	}
	return dst
}

// anyRun is a world of the standard Tuning, after some random play.
func anyRun(t *rapid.T, runners int) (*domain.World, masher) {
	course, err := domain.NewCourse(anyLevel(t))
	if err != nil {
		t.Fatal(err)
	}
	w, player := domain.NewWorld(course, domain.StandardTuning(), 1, runners), masher{rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))}
	for range rapid.IntRange(0, 300).Draw(t, "ticks") {
		w.Advance(player)
	}
	return w, player
}

// forAnyRun calls check before each tick of random runs, with the commands of
// that tick. The check steps the world.
func forAnyRun(t *testing.T, check func(t *rapid.T, w, spare *domain.World, commands []domain.Command)) {
	rapid.Check(t, func(t *rapid.T) {
		course, err := domain.NewCourse(anyLevel(t))
		if err != nil {
			t.Fatal(err)
		}
		seed := rapid.Uint64().Draw(t, "seed")
		w := domain.NewWorld(course, anyTuning(t), seed, rapid.IntRange(1, domain.MaxRunners).Draw(t, "runners"))
		spare, player := w.Clone(), masher{rand.New(rand.NewPCG(seed, 0))}
		for range 600 {
			check(t, w, spare, player.Commands(w, nil))
		}
	})
}

// inWall reports whether a box leaves the map or overlaps a tile that is always solid.
func inWall(l *domain.Level, b domain.Box) bool {
	for row := b.Top.Tiles(); row <= (b.Bottom - 1).Tiles(); row++ {
		for col := b.Left.Tiles(); col <= (b.Right - 1).Tiles(); col++ {
			if cell := (domain.Cell{Col: col, Row: row}); !l.Contains(cell) || l.At(cell) == domain.Solid || l.At(cell) == domain.Ice {
				return true
			} else if inSlope(l.At(cell), cell, b) {
				return true
			}
		}
	}
	return false
}

// inSlope reports whether a box overlaps a slope, by geometry of its own: a lower
// corner of the part of the box that is in the cell lies beneath the surface.
func inSlope(tile domain.Tile, cell domain.Cell, b domain.Box) bool {
	heights, is := map[domain.Tile][2]int{'/': {0, 16}, '\\': {16, 0}, '(': {0, 8}, '[': {8, 16}, ']': {16, 8}, ')': {8, 0}}[tile]
	c := cell.Box()
	beneath := func(x domain.Fixed) bool {
		return 16*(c.Bottom-b.Bottom) < 16*px(heights[0])+domain.Fixed(heights[1]-heights[0])*(x-c.Left)
	}
	return is && (beneath(max(b.Left, c.Left)) || beneath(min(b.Right, c.Right)))
}

func TestNobodyEndsInsideAWallOrOutsideTheMap(t *testing.T) {
	forAnyRun(t, func(t *rapid.T, w, _ *domain.World, commands []domain.Command) {
		w.Step(commands)
		for _, r := range w.Runners {
			if inWall(w.Course().Level(), r.Box()) {
				t.Fatalf("tick %d: a runner is in a wall: %+v", w.Tick, r)
			}
		}
		for _, e := range w.Enemies {
			if inWall(w.Course().Level(), e.Box()) {
				t.Fatalf("tick %d: an enemy is in a wall: %+v", w.Tick, e)
			}
		}
	})
}

func TestNobodyPassesThroughOrSticksInATangleOfSlopes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		dice := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		level, glyphs := draw(stack(12, air(24)), ground(24)), `//\\([])#=*@`+air(5+dice.IntN(40))
		for i := range 12 * level.Width {
			if i%level.Width < 24 {
				level.Tiles[i] = domain.Tile(glyphs[dice.IntN(len(glyphs))])
			}
		}
		level.Tiles[5*level.Width+12], level.Tiles[6*level.Width+12] = domain.Air, domain.Start
		tuning := domain.StandardTuning()
		tuning.Invincible, tuning.EndlessDashes, tuning.SlopeSpeed = 1, 1, px(15)
		tuning.RunSpeed, tuning.DashSpeed = px(1+dice.IntN(15)), px(1+dice.IntN(15))
		course, err := domain.NewCourse(level)
		if err != nil {
			t.Fatal(err)
		}
		w, player, hung := domain.NewWorld(course, tuning, 1, 1), masher{dice}, 0
		for r := &w.Runners[0]; w.Tick < 2000; {
			was := *r
			if w.Advance(player); was.Dead() || r.Dead() {
				continue
			}
			// Whoever is neither standing nor roped is moving, and whoever stands has ground within reach.
			if hung++; r.Grounded() || r.Roped() || r.Waiting || r.Y != was.Y || w.Tick <= r.DashEnd {
				hung = 0
			}
			floating := r.Footing == domain.OnGround && r.Box().Bottom%domain.TileSize != 0 &&
				!inWall(level, domain.Box{Left: r.X, Top: r.Y, Right: r.Box().Right, Bottom: r.Box().Bottom + 2})
			if inWall(level, r.Box()) || floating || hung > 20 || max(r.Y-was.Y, was.Y-r.Y) > px(15)+tuning.CornerNudge {
				t.Fatalf("tick %d: from %+v to %+v", w.Tick, was, *r)
			}
		}
	})
}

// A shut tile reads as open while a runner is in it, so this asks before the step.
func TestNobodyEntersAShutTile(t *testing.T) {
	forAnyRun(t, func(t *rapid.T, w, before *domain.World, commands []domain.Command) {
		before.CopyFrom(&w.State)
		w.Step(commands)
		for i, r := range w.Runners {
			first, last := domain.Vec{X: r.X, Y: r.Y}.Cell(), domain.Vec{X: r.Box().Right - 1, Y: r.Box().Bottom - 1}.Cell()
			for _, cell := range []domain.Cell{first, last, {first.Col, last.Row}, {last.Col, first.Row}} {
				if before.Runners[i].Active() && before.Solid(cell) {
					t.Fatalf("tick %d: a runner entered %v: %+v", w.Tick, cell, r)
				}
			}
		}
	})
}

func TestHealthStacksAndCapsStayInRange(t *testing.T) {
	forAnyRun(t, func(t *rapid.T, w, before *domain.World, commands []domain.Command) {
		before.CopyFrom(&w.State)
		w.Step(commands)
		for i, r := range w.Runners {
			held := r.Inventory
			if r.Health < 0 || r.Health > w.Tuning().MaxHealth || r.Dead() != (r.Health == 0) ||
				min(held.Heals, held.Hastes, held.Bombs, held.Keys, held.Shards) < 0 ||
				int32(max(held.Heals, held.Hastes, held.Bombs)) > w.Tuning().StackSize ||
				max(r.VX, -r.VX, r.VY, -r.VY) >= domain.TileSize || r.Deaths > before.Runners[i].Deaths+1 {
				t.Fatalf("tick %d: %+v", w.Tick, r)
			}
		}
		if len(w.Enemies) > domain.MaxAwakeEnemies || len(w.Shots) > domain.MaxShots {
			t.Fatalf("tick %d: %d enemies and %d shots", w.Tick, len(w.Enemies), len(w.Shots))
		}
	})
}

func TestTheOrderOfATicksCommandsChangesNothing(t *testing.T) {
	forAnyRun(t, func(t *rapid.T, w, twin *domain.World, commands []domain.Command) {
		events := w.Step(commands)
		rand.New(rand.NewPCG(w.Hash(), 0)).Shuffle(len(commands), func(i, j int) {
			commands[i], commands[j] = commands[j], commands[i]
		})
		if !slices.Equal(twin.Step(commands), events) || twin.Hash() != w.Hash() {
			t.Fatalf("tick %d differs when its commands come as %v", w.Tick, commands)
		}
	})
}

func TestRewindingAndSimulatingAgainGivesTheSameHashOnEveryTick(t *testing.T) {
	var saved domain.State
	forAnyRun(t, func(t *rapid.T, straight, rewound *domain.World, commands []domain.Command) {
		saved.CopyFrom(&rewound.State)
		wander := masher{rand.New(rand.NewPCG(saved.Hash(), 0))}
		for range 3 {
			rewound.Advance(wander)
		}
		rewound.CopyFrom(&saved)
		if !slices.Equal(rewound.Step(commands), straight.Step(commands)) || rewound.Hash() != straight.Hash() {
			t.Fatalf("tick %d differs after a rewind", straight.Tick)
		}
	})
}

// A tick may hold a platform's move, the runner's own, and a nudge around a corner.
func TestNoRunnerGoesFarInOneTick(t *testing.T) {
	forAnyRun(t, func(t *rapid.T, w, before *domain.World, commands []domain.Command) {
		before.CopyFrom(&w.State)
		w.Step(commands)
		for i, r := range w.Runners {
			was, most := before.Runners[i], px(15)+w.Tuning().CornerNudge
			if was.Footing == domain.OnPlatform {
				most += px(8)
			}
			if max(r.VX, -r.VX, r.VY, -r.VY) > px(15) || !was.Dead() && max(r.X-was.X, was.X-r.X, r.Y-was.Y, was.Y-r.Y) > most {
				t.Fatalf("tick %d: from %+v to %+v", w.Tick, was, r)
			}
		}
	})
}

func TestTheFastestRiderPassesNoWallAndNoSpikes(t *testing.T) {
	tuning := domain.StandardTuning()
	tuning.RunSpeed, tuning.RunAccel = px(15), px(15)
	for _, obstacle := range []string{"#", "<", "^"} {
		for offset := range 23 {
			level := draw(air(16)+"#", "S"+air(15)+obstacle+air(12)+"G", stack(3, "."))
			if obstacle != "#" {
				level.Tiles[16] = domain.Air
			}
			level.Platforms = []domain.Mover{{Path: path(0, 2, 28, 2), Width: 32, Speed: domain.MaxMoverSpeed}}
			g := start(t, level, tuning, 1).do()
			g.me.X += px(offset)
			g.do(right).until(func() bool { return !g.me.Active() || g.Tick > 40 })
			expect(t, g.me.X < tiles(17), "%s was passed from %d px along", obstacle, offset)
		}
	}
}
