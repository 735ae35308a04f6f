package domain_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

func cell(col, row int) domain.Cell { return domain.Cell{Col: col, Row: row} }

// fixture is a new one of a kind, with a size and a heading if those are given.
func fixture(kind domain.FixtureKind, col, row, width, height int, heading domain.Heading) domain.Fixture {
	f := kind.Info().New(cell(col, row))
	f.Width, f.Height, f.Heading = width, height, heading
	return f
}

func launcher(col, row int, heading domain.Heading) domain.Fixture {
	return fixture(domain.Launcher, col, row, 0, 0, heading)
}

func conveyor(col, row, width int, heading domain.Heading) domain.Fixture {
	return fixture(domain.Conveyor, col, row, width, 0, heading)
}

func with(l *domain.Level, fixtures ...domain.Fixture) *domain.Level {
	l.Fixtures = append(l.Fixtures, fixtures...)
	return l
}

func alone(t testing.TB, l *domain.Level) *rig {
	t.Helper()
	return start(t, l, domain.StandardTuning(), 1)
}

// expanse is 80x30 tiles of air over a floor, with the start on it in column 10.
func expanse(fixtures ...domain.Fixture) *domain.Level {
	return with(draw(stack(29, air(80)), air(10)+"S", ground(80)), fixtures...)
}

func TestALauncherFiresAlongEachDirectionOnce(t *testing.T) {
	for heading := domain.Right; heading <= domain.DownLeft; heading++ {
		g, aim := alone(t, expanse(launcher(40, 15, heading))).put(0, 40, 15), heading.Aim()
		g.me.DashSpent = true
		g.do(stick(domain.Axis(-aim.X), 0)).saw(domain.Launched, 1)
		speed := px(10)
		if aim.X != 0 && aim.Y != 0 {
			speed = speed * 181 / 256
		}
		equal(t, "velocity", domain.Vec{X: g.me.VX, Y: g.me.VY}, domain.Vec{X: domain.Fixed(aim.X) * speed, Y: domain.Fixed(aim.Y) * speed})
		equal(t, "the dash is back", g.CanDash(0), true)
		g.wait(11).saw(domain.Launched, 1)
		equal(t, "the vertical speed after 11 ticks", g.me.VY, domain.Fixed(aim.Y)*speed)
		expect(t, domain.Fixed(aim.X)*g.me.VX >= speed*3/4 || aim.X == 0 && g.me.VX == 0, "heading %d: the stick has slowed it to %d", heading, g.me.VX)
	}
}

func TestALauncherTurnsTheSpeedOfAFasterRunner(t *testing.T) {
	g := alone(t, expanse(launcher(40, 15, domain.Up))).put(0, 39, 15)
	g.me.VX = px(14)
	g.do(right).saw(domain.Launched, 1)
	expect(t, g.me.VY < -px(13) && g.me.VX == 0, "it leaves at %d, %d", g.me.VX, g.me.VY)
}

func TestALauncherThatFacesAWallLetsGo(t *testing.T) {
	g := alone(t, with(draw("....#", "....#", "S...#", "#####"), launcher(3, 2, domain.Right))).do(right).await(domain.Launched)
	g.do(left).wait(40).saw(domain.Launched, 1)
	expect(t, g.me.X < tiles(2), "the runner is still at %d px", g.me.X.Pixels())
}

func TestAConveyorCarriesAndAddsToARunAndADash(t *testing.T) {
	for _, c := range []struct {
		name string
		way  domain.Heading
		play func(*rig)
		want int
	}{
		{"standing", domain.Right, func(*rig) {}, 2},
		{"running with it", domain.Right, func(g *rig) { g.do(right).wait(10) }, 5},
		{"running against it", domain.Left, func(g *rig) { g.do(right).wait(10) }, 1},
		{"a dash jump", domain.Right, func(g *rig) { g.do(right, dash, press) }, 10},
	} {
		g := alone(t, expanse(conveyor(0, 30, 80, c.way))).wait(10)
		c.play(g)
		equal(t, c.name, g.me.VX, px(c.want))
	}
}

func TestAConveyorsSpeedIsKeptOffItsEnd(t *testing.T) {
	g := alone(t, with(draw(stack(3, air(20)), "S", ground(6), stack(9, ".")), conveyor(0, 4, 6, domain.Right))).do(right)
	g.until(func() bool { return !g.me.Grounded() }).wait(3)
	expect(t, g.me.VX > px(4), "the speed is %d", g.me.VX)
}

func TestAConveyorDropsAStandingRunnerOffItsEnd(t *testing.T) {
	alone(t, with(draw("........", "S.......", "####...."), conveyor(0, 2, 4, domain.Right))).await(domain.Died)
}

func TestALevelWindAddsToTheSpeedOnlyInItsArea(t *testing.T) {
	g := alone(t, expanse(fixture(domain.Wind, 5, 0, 20, 30, domain.Right))).runTo(tiles(20))
	equal(t, "inside", g.me.VX, px(11)/2)
	equal(t, "beyond", g.runTo(tiles(40)).me.VX, px(3))
	equal(t, "against it", g.do(left).until(func() bool { return g.me.X < tiles(23) }).me.VX, -px(1)/2)
}

func TestAnUpdraftLiftsAtItsSpeedAndDownSinksThroughIt(t *testing.T) {
	g := alone(t, expanse(fixture(domain.Wind, 8, 0, 5, 30, domain.Up))).wait(30)
	y := g.me.Y
	equal(t, "the rise in a tick", y-g.do().me.Y, px(5)/2)
	g.until(func() bool { return g.me.Y == 0 }).do(down).await(domain.Landed)
	equal(t, "feet", g.wait(20).feet(), tiles(30))
}

func TestNoJumpSlowsTheRiseInAnUpdraft(t *testing.T) {
	gale := fixture(domain.Wind, 0, 0, 2, 60, domain.Up)
	gale.Speed = 480
	g := alone(t, with(draw(stack(59, "..#"), "S.#", "###"), gale)).wait(20)
	expect(t, g.fork().rise(map[int][]domain.Command{0: {left, press}}) >= g.rise(nil), "a wall jump lost height")
}

func TestADowndraftSpeedsAFall(t *testing.T) {
	g := alone(t, expanse(fixture(domain.Wind, 0, 0, 80, 30, domain.Down))).put(0, 10, 2).wait(20)
	y := g.me.Y
	equal(t, "the fall in a tick", g.do().me.Y-y, g.Tuning().FallSpeed+px(5)/2)
}

func chaseLevel() *domain.Level {
	return with(draw(stack(3, air(120)), "S"+air(59)+"C"+air(55)+"G", ground(120)), fixture(domain.Chaser, 10, 0, 100, 4, domain.Right))
}

func TestAChaserCatchesARunnerWhoStopsAndNotOneWhoRuns(t *testing.T) {
	alone(t, chaseLevel()).do(right).await(domain.Finished).saw(domain.Died, 0).saw(domain.ChaseBegan, 1).saw(domain.ChaseEnded, 1)
	g := alone(t, chaseLevel()).wait(500).saw(domain.ChaseBegan, 0).runTo(tiles(30)).do(centre)
	g.me.ShieldEnd = domain.MaxTicks
	g.await(domain.Died)
}

func TestAChaserComesFromEachDirection(t *testing.T) {
	for heading := domain.Right; heading <= domain.Down; heading++ {
		equal(t, "the tick of the catch", alone(t, expanse(fixture(domain.Chaser, 0, 0, 80, 31, heading))).await(domain.Died).Tick, 87)
	}
}

func TestAChaserTrailsByTwiceItsLeadAtMost(t *testing.T) {
	g := alone(t, chaseLevel())
	for g.do(right); g.me.X < tiles(100); dashJumping(g) {
		expect(t, !g.me.Chase.On || g.me.X-g.me.Chase.Front <= tiles(12), "it is %d px behind", (g.me.X - g.me.Chase.Front).Pixels())
	}
}

func TestAChaserWaitsForARespawnedRunnerAndStartsItsLeadBehind(t *testing.T) {
	g := start(t, chaseLevel(), domain.StandardTuning(), 2).do(rival(right)).runTo(tiles(70)).do(centre).await(domain.Died)
	g.await(domain.Respawned).wait(900).saw(domain.Died, 1)
	equal(t, "the rival's deaths", g.Runners[1].Deaths, 0)
	equal(t, "the lead", g.me.X-g.me.Chase.Front, tiles(6))
	g.do(up).wait(60).do(right).until(g.AllFinished).saw(domain.Died, 1)
}

func TestAChaserSparesTheInvincible(t *testing.T) {
	tuning := domain.StandardTuning()
	tuning.Invincible = 1
	start(t, chaseLevel(), tuning, 1).runTo(tiles(30)).do(centre).wait(1200).do(right).await(domain.Finished).saw(domain.Died, 0)
}

func TestFarFixturesAndDecorChangeNoHash(t *testing.T) {
	plain, laden := expanse(), expanse(launcher(70, 2, domain.Up), fixture(domain.Wind, 60, 0, 5, 5, domain.Up), fixture(domain.Arrow, 11, 29, 0, 0, domain.Up), plate(75, 3, 2, 0))
	equal(t, "hash", alone(t, laden).do(right, press).wait(99).Hash(), alone(t, plain).do(right, press).wait(99).Hash())
}

func TestDecorAheadInTheListChangesNoHash(t *testing.T) {
	plain := with(chaseLevel(), launcher(20, 3, domain.Right))
	decorated := plain.Clone()
	decorated.Fixtures = slices.Insert(decorated.Fixtures, 0, domain.Arrow.Info().New(cell(0, 0)))
	a, b := alone(t, plain).do(right).await(domain.Launched), alone(t, decorated).do(right).await(domain.Launched)
	equal(t, "hash", a.Hash(), b.Hash())
}

func TestTheReferenceGivesTheMeasuredReachOfMachines(t *testing.T) {
	lip, nothing := cliffEdge-1, func(*rig) {}
	gale := fixture(domain.Wind, 0, 0, 70, cliffSky+1, domain.Right)
	headwind := fixture(domain.Wind, lip, 0, 70-lip, cliffSky+1, domain.Left)
	dashJump := func(g *rig) { g.do(dash, press) }
	fired := func(g *rig) { g.saw(domain.Launched, 1) }
	for _, c := range []struct {
		name    string
		piece   domain.Fixture
		takeOff func(*rig)
	}{
		{"Launcher, up", launcher(lip, cliffSky-1, domain.Up), fired},
		{"Launcher, diagonal", launcher(lip, cliffSky-1, domain.UpRight), fired},
		{"Launcher, level, 3 tiles up", launcher(lip, cliffSky-4, domain.Right), func(g *rig) { g.put(0, lip, cliffSky-4).await(domain.Launched) }},
		{"Jump off a conveyor", conveyor(0, cliffSky, cliffEdge, domain.Right), heldJump},
		{"Dash jump off a conveyor", conveyor(0, cliffSky, cliffEdge, domain.Right), dashJump},
		{"Jump with the wind", gale, heldJump},
		{"Dash jump with the wind", gale, dashJump},
		{"Jump against the wind", headwind, heldJump},
	} {
		stunt{name: c.name, lip: ".", prepare: nothing, takeOff: c.takeOff}.document(t, c.piece)
	}
}

func TestAnIdentityCoversEveryPropertyAndNoDecor(t *testing.T) {
	seen := map[domain.LevelID]string{expanse().ID(): "a plain level"}
	for _, info := range domain.FixtureKinds() {
		variants := []domain.Fixture{info.New(cell(1, 1)), info.New(cell(1, 2))}
		for _, p := range info.Properties {
			f := info.New(cell(1, 1))
			p.Set(&f, p.Max)
			variants = append(variants, f)
		}
		for _, f := range variants {
			other, same := seen[expanse(f).ID()]
			expect(t, same == info.Decor, "%+v: the same as another is %v (%s)", f, same, other)
			seen[expanse(f).ID()] = string(f.Kind)
		}
	}
	ids := map[domain.LevelID]bool{}
	for _, m := range []domain.Mover{{}, {Waits: []domain.Tick{0, 0}}, {Waits: []domain.Tick{0, 9}}, {Waits: []domain.Tick{9, 0}}, {Wire: 1}} {
		l := expanse()
		m.Path, m.Speed = path(0, 0, 5, 0), 60
		l.Saws = []domain.Mover{m}
		ids[l.ID()] = true
	}
	equal(t, "identities of five saws, of which two are alike", len(ids), 4)
}

func TestMachinesAllocateNothing(t *testing.T) {
	l := busyLevel()
	addMachines(l, rand.New(rand.NewPCG(1, 1)), 150)
	g, script := start(t, l, domain.StandardTuning(), domain.MaxRunners), domain.NewScript(lively(interact, respawn))
	spare := g.Clone()
	equal(t, "allocations", testing.AllocsPerRun(8, func() {
		for range 400 {
			g.Advance(script)
			spare.CopyFrom(&g.State)
			spare.Hash()
		}
	}), 0)
}
