package domain_test

import (
	"testing"

	. "github.com/ghostline-game/ghostline/domain"
)

func TestSpikesKillFromTheWayThatTheyPoint(t *testing.T) {
	play(t, "....", "S.^.", "####").do(right).await(Died)
	play(t, "....", "S.<#", "####").do(right).await(Died)
	play(t, "....", ">.S.", "####").do(left).await(Died)
	play(t, "###.", "VVV.", "....", ".S..", "####").do(press).await(Died)
}

func TestSpikesSpareARunnerWhoMovesTheWayThatTheyPoint(t *testing.T) {
	play(t, ".....", "S.>.G", "#####").do(right).await(Finished).saw(Died, 0)
	play(t, ".S.", "...", "VVV", "...", "GGG", "###").await(Finished).saw(Died, 0)
}

func TestSpikesAreSmallerThanTheirTile(t *testing.T) {
	atEdge(t, px(2), func(overlap Fixed) bool {
		g := play(t, "....", "S.^.", "####")
		g.me.X = tiles(2) - RunnerWidth + overlap
		return g.do().me.Active()
	})
}

func TestTheGoalBeatsSpikesOnTheSameTick(t *testing.T) {
	play(t, "...G", "S..^", "####").do(dash).await(Finished).wait(40).saw(Died, 0)
}

func TestAFinishedRunnerStaysFinishedAndTakesNoCommands(t *testing.T) {
	g := race(t, ".....", "S..G.", "#####").do(right).await(Finished)
	time, body := g.Tick, g.me.Body
	equal(t, "all finished", g.AllFinished(), false)
	g.do(press, dash, attack, rival(right)).await(Finished).saw(Swung, 0)
	equal(t, "the winner", g.me.Body, body)
	equal(t, "the winning time", g.FinishTime(), time)
	equal(t, "all finished", g.AllFinished(), true)
}

func TestFireBurnsOverTimeAndSpeedsTheRunnerUp(t *testing.T) {
	g := play(t, air(60), "S.~", ground(60)).do(right).await(Ignited).wait(20)
	equal(t, "speed", g.me.VX, Percent(130).Of(px(3)))
	g.wait(g.Tuning().BurnTicks).saw(Ignited, 1)
	expect(t, g.me.Health <= 70 && g.me.Health >= 67, "one touch leaves %d health", g.me.Health)
	equal(t, "speed afterwards", g.me.VX, px(3))
}

func TestStandingInFireBurnsNoFasterAndKills(t *testing.T) {
	g := play(t, "...", "S.~", "###").put(0, 2, 1).wait(120)
	equal(t, "health", g.me.Health, 70)
	equal(t, "burn left", g.Left(g.me.BurnEnd), g.Tuning().BurnTicks-1)
	g.await(Died).await(Respawned)
	equal(t, "burn left after the death", g.Left(g.me.BurnEnd), 0)
}

func TestIceAHealOrAShieldPutsOutABurn(t *testing.T) {
	for _, g := range []*rig{
		play(t, air(9), "S.~", "#####****").runTo(tiles(6)),
		play(t, air(9), "S.~..U", ground(9)).runTo(tiles(6)),
		play(t, air(9), "SH~", ground(9)).runTo(tiles(4)).do(heal),
	} {
		equal(t, "burn left", g.saw(Ignited, 1).Left(g.me.BurnEnd), 0)
	}
}

func TestAShieldWardsOffEverythingButAFall(t *testing.T) {
	level := draw(air(14), "SU^^~W...T....", ground(12))
	level.Saws = []Mover{{Path: []Cell{{Col: 7, Row: 1}}, Speed: 1}}
	g := start(t, level, StandardTuning(), 1).do(right).await(Died).saw(Hurt, 0).saw(Ignited, 0)
	expect(t, g.me.X >= tiles(12), "died at x %d", g.me.X.Pixels())
}

func TestASecondShieldStartsTheTimeAfresh(t *testing.T) {
	g := play(t, air(9), "SU....U", ground(9)).do(right).await(Shielded).await(Shielded)
	equal(t, "shield left", g.Left(g.me.ShieldEnd), g.Tuning().ShieldTicks)
}

func TestAShieldThatEndsOnSpikesKills(t *testing.T) {
	g := play(t, "....", "SU^^", "####").do(right).await(Shielded)
	end := g.me.ShieldEnd
	equal(t, "the tick of the death", g.await(Died).Tick, end+1)
}

func TestACrumblingBlockShakesFallsAndReturns(t *testing.T) {
	g := play(t, "...", ".S.", ".%.", stack(4, "."), "###").await(CrumbleShook)
	shook := g.Tick
	equal(t, "time left", g.TimeLeft(g.Course().PieceAt(Cell{Col: 1, Row: 2})), g.Tuning().CrumbleTicks)
	fell := g.await(CrumbleFell).Tick
	equal(t, "ticks of shaking", fell-shook, g.Tuning().CrumbleTicks)
	equal(t, "feet", g.await(Landed).feet(), tiles(7))
	equal(t, "ticks away", g.await(PieceReturned).Tick-fell, g.Tuning().ReturnTicks)
	equal(t, "solid", g.solid(1, 2), true)
}

func TestACrumblingBlockWaitsForTheRunnerToLeaveBeforeItReturns(t *testing.T) {
	g := play(t, "....", "S...", "%...", "####").await(CrumbleFell).wait(300).saw(PieceReturned, 0)
	g.do(right).await(PieceReturned)
	expect(t, g.me.X >= tiles(1), "returned on a runner at x %d", g.me.X.Pixels())
}

func TestTouchingACrumblingBlocksSideLeavesItStill(t *testing.T) {
	play(t, "....", "S.%.", "####").do(right).wait(60).saw(CrumbleShook, 0)
}
