package domain_test

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

// costlyRun is a legal level, Tuning and play, made to cost as much as one kind of thing can.
type costlyRun struct {
	name    string
	level   *domain.Level
	runners int
	retune  func(*domain.Tuning)
	drive   func(tick domain.Tick, a domain.Actor) []domain.Command
}

// hall is 48x40 tiles of a filling, with a floor, and a start in a clearing on it.
func hall(filling func(col, row int) domain.Tile) *domain.Level {
	l := draw(stack(39, air(48)), ground(48))
	for i := range 39 * l.Width {
		if col, row := i%l.Width, i/l.Width; col < 48 && (row < 37 || col != 24) {
			l.Tiles[i] = filling(col, row)
		}
	}
	l.Tiles[38*l.Width+24] = domain.Start
	return l
}

func hallOf(tile domain.Tile) *domain.Level { return hall(func(_, _ int) domain.Tile { return tile }) }

// withMovers fills a level up to the limit of pieces with movers on the longest
// paths. Each point is picked from those given, as columns and rows.
func withMovers(l *domain.Level, width, speed int, points ...int) *domain.Level {
	dice, cells := rand.New(rand.NewPCG(1, 1)), path(points...)
	course, _ := domain.NewCourse(l)
	for range domain.MaxPieces + 1 - len(course.Pieces()) {
		m := domain.Mover{Width: width, Speed: max(speed-dice.IntN(speed/2+1), 1)}
		for range domain.MaxPathPoints {
			m.Path = append(m.Path, cells[dice.IntN(len(cells))])
		}
		if width == 0 {
			l.Saws = append(l.Saws, m)
		} else {
			l.Platforms = append(l.Platforms, m)
		}
	}
	return l
}

// withMachines cuts a level's movers to the number that machines allow, wires and
// pauses as many as it may, and packs the space around the start with fixtures.
func withMachines(l *domain.Level) *domain.Level {
	l.Platforms, l.Saws = l.Platforms[:min(len(l.Platforms), domain.MaxMachineMovers)], l.Saws[:min(len(l.Saws), domain.MaxMachineMovers)]
	for _, movers := range [][]domain.Mover{l.Platforms, l.Saws} {
		for i := range movers[:min(len(movers), domain.MaxWaits/domain.MaxPathPoints)] {
			movers[i].Waits = slices.Repeat([]domain.Tick{5}, domain.MaxPathPoints)
			if i < domain.MaxWiredMovers {
				movers[i].Wire = domain.Wire(1 + i%domain.MaxWires)
			}
		}
	}
	with(l, conveyor(0, 39, 48, domain.Left))
	for i := range 48 * 30 {
		if col, row := i%48, 38-i/48; row == 37 && col%8 == 0 {
			with(l, launcher(col, row, domain.Heading(col/8)))
		} else {
			with(l, plate(col, row, domain.Wire(1+i%domain.MaxWires), domain.Tick(1+i%60)))
		}
	}
	for len(l.Fixtures) < domain.MaxFixtures-domain.MaxChasers {
		with(l, fixture(domain.Wind, 0, 0, 48, 39, domain.Right))
	}
	for range domain.MaxChasers {
		with(l, fixture(domain.Chaser, 0, 0, 48, 39, domain.Down))
	}
	return l
}

func everyTick(commands ...domain.Command) func(domain.Tick, domain.Actor) []domain.Command {
	return func(domain.Tick, domain.Actor) []domain.Command { return commands }
}

func costlyRuns() []costlyRun {
	asIs := func(*domain.Tuning) {}
	hover := func(t *domain.Tuning) {
		t.Gravity, t.JumpSpeed, t.KnockbackSpeed, t.BounceSpeed, t.SwingTicks, t.SwingReach = 0, 0, 0, 0, 3600, px(1)
	}
	farSighted := func(t *domain.Tuning) {
		t.WakeWidth, t.WakeHeight, t.FlyerRange, t.TurretRange, t.RespawnTicks = px(1024), px(1024), px(512), px(512), 1
		t.AimTicks, t.ReloadTicks, t.ShotTicks, t.ShotSpeed, t.Invincible = 1, 1, 3600, 1, 1
	}
	frosty := func(t *domain.Tuning) {
		farSighted(t)
		t.FrostSpeed, t.FrostTicks, t.FrostCooldown, t.SwingTicks, t.SwingReach, t.KnockbackSpeed = 0, 3600, 1, 3600, px(1), 0
	}
	turrets := func() *domain.Level {
		return hall(func(col, row int) domain.Tile {
			if row == 10 || row == 11 && col < 16 {
				return domain.Turret
			}
			return domain.Air
		})
	}
	dying := func(tick domain.Tick, a domain.Actor) []domain.Command {
		if tick%2 == domain.Tick(a%2) {
			return []domain.Command{respawn}
		}
		return nil
	}
	pacing := func(tick domain.Tick, a domain.Actor) []domain.Command {
		return []domain.Command{stick(domain.Axis((tick/48+domain.Tick(a))%2*2-1), 0)}
	}
	floor := draw(stack(2, air(1000)), strings.Repeat("%", 1000), stack(2, "."), air(998)+"S", strings.Repeat("%", 1000))
	fallen := hallOf(domain.Crumble)
	fallen.Tiles[37*fallen.Width+24] = domain.Crumble
	// A step of 1.5 px puts a saw within the runner's reach across and down, but not diagonally.
	shuffling := func(t *domain.Tuning) { t.RunSpeed, t.RunAccel = px(3)/2, px(15) }
	stepRight := func(tick domain.Tick, _ domain.Actor) []domain.Command {
		return []domain.Command{stick(domain.Axis(max(1-tick, 0)), 0)}
	}
	besieged := fallen.Clone()
	copy(besieged.Tiles[10*besieged.Width:], turrets().Tiles[10*besieged.Width:12*besieged.Width])
	gates := hall(func(_, row int) domain.Tile {
		if row == 10 {
			return domain.Turret
		}
		return domain.GateShut
	})
	gates.Tiles[37*gates.Width+24] = domain.GateShut
	// Gates, which are the dearest to look through, hide the anchors from a start on a slope.
	anchors := func(l *domain.Level) *domain.Level {
		for row := 30; row < 39; row++ {
			copy(l.Tiles[row*l.Width+16:], []domain.Tile(times(17, "@")))
			if row >= 36 {
				copy(l.Tiles[row*l.Width+23:], []domain.Tile([]string{"|||", "|.|", "|S|"}[row-36]))
			}
		}
		l.Tiles[39*l.Width+24] = domain.SlopeUp
		return l
	}
	slopes := hall(func(col, row int) domain.Tile {
		return []domain.Tile([]string{"WW", `/\`, "##"}[row%3])[col%2]
	})
	return []costlyRun{
		{"saws on long legs", withMovers(hallOf(domain.Air), 0, 480, 0, 0, 47, 0, 47, 38), 4, asIs, everyTick()},
		{"saws on short legs", withMovers(hallOf(domain.Air), 0, 480, 24, 35, 25, 35, 26, 36), 4, asIs, everyTick()},
		{"saws on middling legs", withMovers(hallOf(domain.Air), 0, 480, 18, 35, 24, 35, 30, 36, 24, 30), 4, asIs, everyTick()},
		{"saws and swings", withMovers(hallOf(domain.Air), 0, 480, 24, 34, 25, 34, 26, 35), 4, hover, everyTick(down, press, attack)},
		{"saws that just miss", withMovers(hallOf(domain.Air), 0, 1, 25, 37), 4, shuffling, stepRight},
		{"platforms underfoot", withMovers(hallOf(domain.Air), 32, 480, 0, 38, 1, 38, 2, 38), 4, asIs, everyTick(press)},
		{"platforms in the way", withMovers(hallOf(domain.Air), 32, 480, 0, 37, 1, 38, 2, 36), 4, asIs, everyTick(press)},
		{"walkers", hallOf(domain.Walker), 4, farSighted, pacing},
		{"flyers", hallOf(domain.Flyer), 4, farSighted, pacing},
		{"turrets and frost", turrets(), 4, frosty, everyTick(frost, attack)},
		{"turrets behind held gates", gates, 4, farSighted, everyTick()},
		{"deaths in a crowd, alone", hallOf(domain.Turret), 1, farSighted, dying},
		{"deaths in a crowd, racing", hallOf(domain.Flyer), 4, farSighted, dying},
		{"shaking blocks", floor, 4, func(t *domain.Tuning) { t.CrumbleTicks = 3600 }, everyTick(stick(0, 0))},
		{"blocks that wait to return", fallen, 4, func(t *domain.Tuning) { t.CrumbleTicks, t.ReturnTicks = 1, 1 }, everyTick()},
		{"anchors out of sight", anchors(hallOf(domain.Air)), 4, hover, everyTick(interact)},
		{"walkers on slopes", slopes, 4, farSighted, pacing},
		{"anchors, machines, platforms, turrets and frost", anchors(withMachines(withMovers(turrets(), 32, 480, 6, 35, 12, 35, 18, 36, 12, 30))), 4, frosty, everyTick(frost, attack, interact)},
		{"anchors, machines, blocks, turrets and frost", anchors(withMachines(besieged.Clone())), 4,
			func(t *domain.Tuning) { frosty(t); t.CrumbleTicks, t.ReturnTicks = 1, 1 }, everyTick(frost, attack, interact)},
		{"pickups", hallOf(domain.Shard), 4, asIs, pacing},
		{"blocks, turrets and frost", besieged, 4, func(t *domain.Tuning) { frosty(t); t.CrumbleTicks, t.ReturnTicks = 1, 1 }, everyTick(frost, attack)},
		{"platforms, turrets and frost", withMovers(turrets(), 32, 480, 6, 35, 12, 35, 18, 36, 12, 30), 4, frosty, everyTick(frost, attack)},
		{"machines, platforms, turrets and frost", withMachines(withMovers(turrets(), 32, 480, 6, 35, 12, 35, 18, 36, 12, 30)), 4, frosty, everyTick(frost, attack)},
		{"machines and platforms in the way", withMachines(withMovers(hallOf(domain.Air), 32, 480, 0, 37, 1, 38, 2, 36)), 4, asIs, everyTick(press)},
		{"machines and saws", withMachines(withMovers(hallOf(domain.Air), 0, 480, 18, 35, 24, 35, 30, 36, 24, 30)), 4, asIs, everyTick()},
		{"machines, blocks, turrets and frost", withMachines(besieged.Clone()), 4, func(t *domain.Tuning) { frosty(t); t.CrumbleTicks, t.ReturnTicks = 1, 1 }, everyTick(frost, attack)},
		{"saws, turrets and frost", withMovers(turrets(), 0, 480, 18, 35, 24, 35, 30, 36, 24, 30), 4,
			func(t *domain.Tuning) { frosty(t); t.Invincible = 0 }, everyTick(frost, attack)},
	}
}

const costlyTicks = 3000

// player returns a function that plays the run from its start, and hashes each
// tick as a traced replay does.
func (c costlyRun) player(t testing.TB) func(ticks domain.Tick) {
	tuning := domain.StandardTuning()
	c.retune(&tuning)
	if err := tuning.Validate(); err != nil {
		t.Fatal(err)
	}
	var commands []domain.Command
	for tick := range domain.Tick(costlyTicks) {
		for a := range domain.Actor(c.runners) {
			for _, command := range c.drive(tick, a) {
				command.Tick, command.Actor = tick, a
				commands = append(commands, command)
			}
		}
	}
	w := start(t, c.level, tuning, c.runners)
	// Runners can tread on every crumbling block, given the time.
	for id, piece := range w.Course().Pieces() {
		if piece.Tile == domain.Crumble {
			w.Timers = append(w.Timers, domain.Timer{Piece: domain.PieceID(id), End: tuning.CrumbleTicks})
		}
	}
	begin, script := w.Clone(), domain.NewScript(commands)
	return func(ticks domain.Tick) {
		for w.CopyFrom(&begin.State); w.Tick < ticks; w.Advance(script) {
			w.PartHashes()
		}
	}
}

func BenchmarkCostliestLevels(b *testing.B) {
	for _, c := range costlyRuns() {
		b.Run(c.name, func(b *testing.B) {
			play := c.player(b)
			for b.Loop() {
				play(costlyTicks)
			}
			b.ReportMetric(float64(b.N*costlyTicks)/b.Elapsed().Seconds(), "ticks/s")
		})
	}
}

// The test builds itself again with a counter on every block of statements, and
// plays each run in that program, once for no ticks and once for all. The count
// is the same on every machine.
func TestNoLevelMakesATickCostMuchWork(t *testing.T) {
	const mostStatements = 50_000
	if job := strings.Fields(os.Getenv("COSTLY_RUN")); len(job) == 2 {
		n, _ := strconv.Atoi(job[0])
		ticks, _ := strconv.Atoi(job[1])
		costlyRuns()[n].player(t)(domain.Tick(ticks))
		return
	}
	if runtime.GOOS == "js" {
		t.Skip("a browser cannot start a program")
	}
	program, profile := filepath.Join(t.TempDir(), "counting.exe"), filepath.Join(t.TempDir(), "profile")
	if out, err := exec.Command("go", "test", "-c", "-covermode=count", "-o", program).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	statements := func(n, ticks int) (sum int64) {
		child := exec.Command(program, "-test.run=^"+t.Name()+"$", "-test.coverprofile="+profile)
		child.Env = append(os.Environ(), "COSTLY_RUN="+strconv.Itoa(n)+" "+strconv.Itoa(ticks))
		if out, err := child.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		text, err := os.ReadFile(profile)
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range slices.Collect(strings.Lines(string(text)))[1:] {
			block := strings.Fields(line)
			size, _ := strconv.ParseInt(block[1], 10, 64)
			count, _ := strconv.ParseInt(block[2], 10, 64)
			sum += size * count
		}
		return sum
	}
	for n, c := range costlyRuns() {
		work := (statements(n, costlyTicks) - statements(n, 0)) / costlyTicks
		t.Logf("%s: %d statements a tick", c.name, work)
		expect(t, work > 100 && work <= mostStatements, "%s takes %d statements a tick; the limit is %d", c.name, work, mostStatements)
	}
}
