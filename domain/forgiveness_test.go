package domain_test

import (
	"fmt"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

// atEdge fails unless something works at a value and fails at the next.
func atEdge[T domain.Tick | domain.Fixed](t *testing.T, last T, works func(T) bool) {
	t.Helper()
	equal(t, fmt.Sprintf("success at %d", last), works(last), true)
	equal(t, fmt.Sprintf("success at %d", last+1), works(last+1), false)
}

func TestCoyoteTimeLastsSixTicks(t *testing.T) {
	atEdge(t, 6, func(late domain.Tick) bool {
		g := play(t, stack(5, air(12)), "S", "##", stack(4, ".")).do(right)
		g.until(func() bool { return !g.me.Grounded() })
		return g.wait(late-1).do(press).count(domain.Jumped) == 1
	})
}

func TestAJumpLeavesNoCoyoteTimeForASecond(t *testing.T) {
	play(t, stack(6, air(5)), "..S", ground(5)).do(press).do(release).do(press).wait(4).saw(domain.Jumped, 1)
}

func TestAJumpIsBufferedForFiveTicks(t *testing.T) {
	falling := play(t, ".....", "..S", stack(6, "."), ground(5))
	landing := falling.fork().await(domain.Landed).Tick
	atEdge(t, 5, func(early domain.Tick) bool {
		return falling.fork().wait(landing-early).do(press).wait(10).count(domain.Jumped) == 1
	})
}

func TestADashIsBufferedForFiveTicks(t *testing.T) {
	atEdge(t, 5, func(early domain.Tick) bool {
		g := play(t, air(30), "S", ground(30)).do(dash)
		return g.wait(g.Left(g.me.DashCooldownEnd)-early).do(dash).wait(10).count(domain.Dashed) == 2
	})
}

func TestAJumpSlipsAroundACornerThatItClipsByEightPixels(t *testing.T) {
	for _, side := range []domain.Fixed{-1, 1} {
		atEdge(t, px(8), func(overlap domain.Fixed) bool {
			g := play(t, stack(3, "....."), "..#..", ".....", "S....", "#####")
			g.me.X = tiles(2) + px(2) + side*(px(14)-overlap)
			return g.do(press).wait(11).me.Y < tiles(3)
		})
	}
}

func TestACornerNeverNudgesAgainstTheRunnersMotion(t *testing.T) {
	g := play(t, stack(3, "....."), "..#..", ".....", "S....", "#####")
	g.me.X = tiles(2) - px(11)
	g.do(press, right).wait(2)
	equal(t, "the runner's top", g.me.Y, tiles(4))
}

func TestACornerNeverNudgesIntoSpikes(t *testing.T) {
	g := play(t, stack(3, "....."), ".<#..", ".....", "S....", "#####")
	g.me.X = tiles(2) - px(6)
	g.do(press).await(domain.Landed).saw(domain.Died, 0)

	g = play(t, air(8), air(8), "S..^^...", "#..##...", ground(8))
	g.me.X, g.me.Y, g.me.Footing = tiles(2), g.me.Y+px(4), domain.InAir
	g.do(dash).wait(20).saw(domain.Died, 0)
}

func TestADashSlipsPastAnEdgeThatItClipsByEightPixels(t *testing.T) {
	for _, side := range []domain.Fixed{-1, 1} {
		atEdge(t, px(8), func(overlap domain.Fixed) bool {
			g := play(t, stack(3, air(9)), "...#", stack(2, "."), "S", ground(9)).put(0, 1, 3)
			g.me.Y = tiles(3) - px(3) + side*(px(19)-overlap)
			return g.do(dash).wait(8).me.X > tiles(4)
		})
	}
}

func TestADashIsNeverNudgedDownThroughItsFloor(t *testing.T) {
	level := draw("....#...", "....#...", "S.......", "........", "########")
	level.Platforms = []domain.Mover{{Path: []domain.Cell{{Row: 3}, {Row: 4}}, Width: 6, Speed: 1}}
	g := start(t, level, domain.StandardTuning(), 1).wait(2)
	g.me.Y -= px(1)
	g.await(domain.Landed).do(dash).wait(20).saw(domain.Died, 0)
	equal(t, "footing", g.me.Footing, domain.OnPlatform)
}

func TestANudgeStaysInsideTheMap(t *testing.T) {
	g := play(t, "...#.", "S....", "#....").put(0, 1, 1)
	g.me.Y = px(9)
	g.do(dash).wait(8).saw(domain.Died, 0)

	g = play(t, "S....", "...#.", "#####").put(0, 1, 1)
	g.me.Y = 0
	g.do(dash).wait(8)
	equal(t, "the runner's top", g.me.Y, 0)
	equal(t, "the runner's front", g.me.Box().Right, tiles(3))
}

func TestAWallJumpReachesFourPixels(t *testing.T) {
	for _, side := range []domain.Fixed{-1, 1} {
		atEdge(t, px(4), func(gap domain.Fixed) bool {
			g := play(t, stack(8, "..#.."), "S.#..", "#####").put(0, 2, 4)
			g.me.X += side * (px(14) + gap)
			return g.do(press).count(domain.WallJumped) == 1 && g.me.VX*side > 0
		})
	}
}

func TestAWallJumpLocksSteeringForTwelveTicks(t *testing.T) {
	atEdge(t, 12, func(ticks domain.Tick) bool {
		g := play(t, stack(8, air(9)), "S", ground(9)).put(0, 0, 5).do(press, left)
		return g.wait(ticks).me.Facing == 1
	})
}

func TestAJumpKeepsItsSpeedThroughFourTicksOfGrazingAWall(t *testing.T) {
	atEdge(t, 4, func(ticks domain.Tick) bool {
		g := play(t, stack(8, air(9)), "S", ground(9)).runTo(tiles(7)).do(press)
		g.until(func() bool { return g.me.Wall != 0 })
		return g.wait(ticks-1).me.VX == g.Tuning().RunSpeed
	})
}
