package domain_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

// draw makes a level of a text map. A map with no goal gets one behind a wall
// on its right, above a pit.
func draw(rows ...string) *domain.Level {
	rows = strings.Fields(strings.Join(rows, "\n"))
	l := &domain.Level{Seed: domain.DefaultSeed, Height: len(rows)}
	for _, row := range rows {
		l.Width = max(l.Width, len(row))
	}
	annex := ""
	if !strings.Contains(strings.Join(rows, ""), "G") {
		annex = "#."
	}
	for _, row := range rows {
		l.Tiles = append(l.Tiles, []domain.Tile(row+air(l.Width-len(row))+annex)...)
	}
	if l.Width += len(annex); annex != "" {
		l.Tiles[l.Width-1] = domain.Goal
	}
	return l
}

func air(tiles int) string    { return strings.Repeat(".", tiles) }
func ground(tiles int) string { return strings.Repeat("#", tiles) }

// stack repeats a row of a map.
func stack(count int, row string) string { return strings.Repeat(row+"\n", count) }

func px(pixels int) domain.Fixed   { return domain.Fixed(pixels) * domain.Pixel }
func tiles(count int) domain.Fixed { return domain.Fixed(count) * domain.TileSize }

// Commands of actor 0, for whichever tick comes next.
var (
	press     = domain.Command{Kind: domain.Jump, Arg: domain.Press}
	release   = domain.Command{Kind: domain.Jump, Arg: domain.Release}
	dash      = domain.Command{Kind: domain.UseAbility, Arg: domain.Dash}
	frost     = domain.Command{Kind: domain.UseAbility, Arg: domain.Frost}
	respawn   = domain.Command{Kind: domain.UseAbility, Arg: domain.Respawn}
	attack    = domain.Command{Kind: domain.Attack}
	interact  = domain.Command{Kind: domain.Interact}
	heal      = domain.Command{Kind: domain.UseItem, Arg: domain.Heal}
	haste     = domain.Command{Kind: domain.UseItem, Arg: domain.Haste}
	bomb      = domain.Command{Kind: domain.UseItem, Arg: domain.Bomb}
	centre    = stick(0, 0)
	left      = stick(-1, 0)
	right     = stick(1, 0)
	up        = stick(0, -1)
	down      = stick(0, 1)
	upRight   = stick(1, -1)
	downRight = stick(1, 1)
)

func stick(x, y domain.Axis) domain.Command {
	return domain.Command{Kind: domain.Move, X: x * domain.FullTilt, Y: y * domain.FullTilt}
}

// rival gives a command to actor 1.
func rival(c domain.Command) domain.Command {
	c.Actor = 1
	return c
}

// rig plays a world tick by tick and remembers its events.
type rig struct {
	*domain.World
	t      testing.TB
	me     *domain.Runner // actor 0
	events []domain.Event
}

func play(t testing.TB, rows ...string) *rig {
	t.Helper()
	return start(t, draw(rows...), domain.StandardTuning(), 1)
}

func race(t testing.TB, rows ...string) *rig {
	t.Helper()
	return start(t, draw(rows...), domain.StandardTuning(), 2)
}

// firstTuning is the standard Tuning of release 1.0.0.
func firstTuning() domain.Tuning {
	t := domain.StandardTuning()
	t.KeepLaunch, t.RespawnBuffer, t.RespawnWait, t.ResaveCheckpoint, t.LooseFloors = 0, 0, 0, 0, 0
	t.HoldOpen, t.TouchFlags, t.OneRivalBounce, t.FairTies, t.GraceTicks = 0, 0, 0, 0, 0
	return t
}

func start(t testing.TB, level *domain.Level, tuning domain.Tuning, runners int) *rig {
	t.Helper()
	course, err := domain.NewCourse(level)
	if err != nil {
		t.Fatal(err)
	}
	w := domain.NewWorld(course, tuning, level.Seed, runners)
	return &rig{World: w, t: t, me: &w.Runners[0]}
}

// fork is an independent rig in the same state.
func (g *rig) fork() *rig {
	w := g.Clone()
	return &rig{World: w, t: g.t, me: &w.Runners[0]}
}

// do steps once.
func (g *rig) do(commands ...domain.Command) *rig {
	commands = slices.Clone(commands)
	for i := range commands {
		commands[i].Tick = g.Tick
	}
	g.events = append(g.events, g.Step(commands)...)
	return g
}

func (g *rig) wait(ticks domain.Tick) *rig {
	for range ticks {
		g.do()
	}
	return g
}

// patience is how many ticks a rig waits for something to happen.
const patience = 1500

// until steps until a condition holds.
func (g *rig) until(done func() bool) *rig {
	g.t.Helper()
	for deadline := g.Tick + patience; !done(); g.do() {
		if g.Tick > deadline {
			g.t.Fatalf("still waiting at tick %d; the runner is %+v", g.Tick, *g.me)
		}
	}
	return g
}

// await steps until the next event of a kind.
func (g *rig) await(kind domain.EventKind) *rig {
	g.t.Helper()
	before := g.count(kind)
	return g.until(func() bool { return g.count(kind) > before })
}

// runTo holds right until the runner's left edge reaches x.
func (g *rig) runTo(x domain.Fixed) *rig {
	g.t.Helper()
	return g.do(right).until(func() bool { return g.me.X >= x })
}

// put stands a runner still, in the middle of a cell's floor.
func (g *rig) put(a domain.Actor, col, row int) *rig {
	g.Runners[a].Body = domain.Body{X: tiles(col) + px(2), Y: tiles(row+1) - domain.RunnerHeight}
	g.Runners[a].Footing = domain.InAir
	return g
}

func (g *rig) count(kind domain.EventKind) (n int) {
	for _, e := range g.events {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

// saw fails unless an event has happened a number of times.
func (g *rig) saw(kind domain.EventKind, times int) *rig {
	g.t.Helper()
	if got := g.count(kind); got != times {
		g.t.Fatalf("event %d happened %d times by tick %d, want %d; the runner is %+v", kind, got, g.Tick, times, *g.me)
	}
	return g
}

func (g *rig) feet() domain.Fixed { return g.me.Feet().Y }

// present reports whether the piece in a cell is there for actor 0.
func (g *rig) present(col, row int) bool {
	return g.Present(g.Course().PieceAt(domain.Cell{Col: col, Row: row}), 0)
}

func (g *rig) solid(col, row int) bool { return g.Solid(domain.Cell{Col: col, Row: row}) }

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func expect(t testing.TB, holds bool, format string, args ...any) {
	t.Helper()
	if !holds {
		t.Errorf(format, args...)
	}
}
