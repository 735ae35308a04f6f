package domain_test

import (
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

// path makes a mover's path of columns and rows in turn.
func path(coordinates ...int) (cells []domain.Cell) {
	for i := 0; i < len(coordinates); i += 2 {
		cells = append(cells, domain.Cell{Col: coordinates[i], Row: coordinates[i+1]})
	}
	return cells
}

// ride plays a map with one platform, 3 tiles wide.
func ride(t *testing.T, speed int, cells []domain.Cell, rows ...string) *rig {
	level := draw(rows...)
	level.Platforms = []domain.Mover{{Path: cells, Width: 3, Speed: speed}}
	return start(t, level, domain.StandardTuning(), 1)
}

func TestARouteGoesThereAndBackAtItsSpeed(t *testing.T) {
	route := &ride(t, 60, path(1, 3, 6, 3, 6, 1), "S.......", stack(4, ".")).Course().Platforms()[0]
	equal(t, "period", route.Period(), 2*(80+32))
	for tick, want := range map[domain.Tick]domain.Cell{0: {1, 3}, 16: {2, 3}, 80: {6, 3}, 112: {6, 1}, 144: {6, 3}, 224: {1, 3}} {
		equal(t, "place", route.At(tick), want.Origin())
	}
}

func TestARiderStaysPutThroughEveryTurnAtAnySpeed(t *testing.T) {
	for _, speed := range []int{7, 60, 173, domain.MaxMoverSpeed} {
		g := ride(t, speed, path(1, 4, 9, 4, 9, 9, 9, 9, 3, 12, 12, 3, 12, 4), stack(3, air(18)), "..S", stack(12, ".")).do()
		route := &g.Course().Platforms()[0]
		seat := g.me.Feet().Sub(route.At(g.Tick))
		for range 1000 {
			if g.do(); g.me.Feet().Sub(route.At(g.Tick)) != seat || g.me.Footing != domain.OnPlatform {
				t.Fatalf("at %d px a second the rider slipped at tick %d: %+v", speed, g.Tick, *g.me)
			}
		}
	}
}

func TestAPlatformCatchesAFallAtAnySpeed(t *testing.T) {
	for delay := range domain.Tick(12) {
		g := ride(t, domain.MaxMoverSpeed, path(0, 30, 0, 4), ".S..", stack(31, ".")).wait(delay).do(down, dash).await(domain.Landed)
		equal(t, "footing", g.me.Footing, domain.OnPlatform)
	}
}

func TestAPlatformIsOneWay(t *testing.T) {
	g := ride(t, 1, path(1, 4), stack(5, air(6)), "..S", ground(6)).do(press).await(domain.Landed)
	equal(t, "feet after jumping through", g.feet(), tiles(4))
	equal(t, "feet after dropping through", g.do(down, press).await(domain.Landed).feet(), tiles(6))
}

func TestAPlatformLiftsThroughALedgeAndLeavesItsRiderThereOnTheWayDown(t *testing.T) {
	g := ride(t, 120, path(0, 9, 0, 3), stack(6, air(5)), "====", ".", ".S", stack(2, "."))
	g.until(func() bool { return g.feet() == tiles(3) }).wait(40)
	equal(t, "feet", g.feet(), tiles(6))
	equal(t, "footing", g.me.Footing, domain.OnGround)
	g.until(func() bool { return g.feet() == tiles(3) })
}

func TestAPlatformLendsItsSpeedToAJump(t *testing.T) {
	sideways := ride(t, 240, path(0, 9, 30, 9), stack(8, air(40)), ".S", stack(2, ".")).wait(10).do(press)
	equal(t, "speed across", sideways.me.VX, px(4))
	rising := ride(t, 240, path(0, 20, 0, 3), stack(19, air(9)), "..S", stack(2, ".")).wait(10).do(press)
	equal(t, "speed up", rising.me.VY, -px(4)-rising.Tuning().JumpSpeed)
	sinking := ride(t, 120, path(0, 9, 0, 21), stack(8, air(9)), "..S", stack(13, ".")).await(domain.Landed).do(press)
	equal(t, "speed off a sinking platform", sinking.me.VY, -rising.Tuning().JumpSpeed)
}

func TestAWallScrapesARiderOff(t *testing.T) {
	g := ride(t, 120, path(0, 3, 9, 3), air(12), "....#", ".S..#", stack(3, "."), ground(12)).wait(90).saw(domain.Died, 0)
	equal(t, "the runner's corner", domain.Vec{X: g.me.Box().Right, Y: g.feet()}, domain.Vec{X: tiles(4), Y: tiles(6)})
}

func TestAPlatformCrushesItsRiderAgainstACeilingShieldOrNot(t *testing.T) {
	g := ride(t, 60, path(0, 6, 0, 1), "....", "####", stack(3, "."), ".S", stack(2, "."))
	g.me.ShieldEnd = domain.MaxTicks
	equal(t, "the runner's top", g.await(domain.Died).me.Y, tiles(2))
}

func TestARiderIsNudgedPastACornerRatherThanCrushed(t *testing.T) {
	g := ride(t, 60, path(0, 8, 0, 2), stack(3, "...."), "#", stack(3, "."), ".S", stack(2, "."))
	g.me.X = tiles(1) - px(4)
	equal(t, "feet", g.wait(96).saw(domain.Died, 0).feet(), tiles(2))
}

func TestAFastRiderCannotOutrunSpikes(t *testing.T) {
	for offset := range 23 {
		level := draw(air(60), "S"+air(12)+"<", stack(2, "."))
		level.Platforms = []domain.Mover{{Path: path(0, 2, 25, 2), Width: 32, Speed: domain.MaxMoverSpeed}}
		g := start(t, level, domain.StandardTuning(), 1).do(right)
		g.me.X, g.me.VX = g.me.X+px(offset), px(15)
		g.wait(16).saw(domain.Died, 1)
	}
}

func TestASawKillsWhereItIsAtThatTick(t *testing.T) {
	level := draw(air(9), "S", ground(9))
	level.Saws = []domain.Mover{{Path: path(6, 1, 0, 1), Speed: 60}}
	g := start(t, level, domain.StandardTuning(), 1).await(domain.Died)
	equal(t, "hub to the runner's front", g.Course().Saws()[0].Hub(g.Tick).X-g.me.Box().Right, domain.SawRadius-px(2))
}

func TestNoSpeedPassesThroughASaw(t *testing.T) {
	tuning := domain.StandardTuning()
	tuning.DashSpeed, tuning.DashTicks = px(15), 30
	for offset := range 23 {
		level := draw(air(40), "S", ground(40))
		level.Saws = []domain.Mover{{Path: path(20, 1, 0, 1), Speed: domain.MaxMoverSpeed}}
		g := start(t, level, tuning, 1)
		g.me.X += px(offset)
		g.do(dash).wait(20).saw(domain.Died, 1)
	}
}
