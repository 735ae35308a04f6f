package domain_test

import (
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

func TestSpikesKillFromTheWayThatTheyPoint(t *testing.T) {
	play(t, "....", "S.^.", "####").do(right).await(domain.Died)
	play(t, "....", "S.<#", "####").do(right).await(domain.Died)
	play(t, "....", ">.S.", "####").do(left).await(domain.Died)
	play(t, "###.", "VVV.", "....", ".S..", "####").do(press).await(domain.Died)
}

func TestSpikesSpareARunnerWhoMovesTheWayThatTheyPoint(t *testing.T) {
	play(t, ".....", "S.>.G", "#####").do(right).await(domain.Finished).saw(domain.Died, 0)
	play(t, ".S.", "...", "VVV", "...", "GGG", "###").await(domain.Finished).saw(domain.Died, 0)
}

func TestSpikesAreSmallerThanTheirTile(t *testing.T) {
	atEdge(t, px(2), func(overlap domain.Fixed) bool {
		g := play(t, "....", "S.^.", "####")
		g.me.X = tiles(2) - domain.RunnerWidth + overlap
		return g.do().me.Active()
	})
}

func TestTheGoalBeatsSpikesOnTheSameTick(t *testing.T) {
	play(t, "...G", "S..^", "####").do(dash).await(domain.Finished).wait(40).saw(domain.Died, 0)
}

func TestAFinishedRunnerStaysFinishedAndTakesNoCommands(t *testing.T) {
	g := race(t, ".....", "S..G.", "#####").do(right).await(domain.Finished)
	time, body := g.Tick, g.me.Body
	equal(t, "all finished", g.AllFinished(), false)
	g.do(press, dash, attack, rival(right)).await(domain.Finished).saw(domain.Swung, 0)
	equal(t, "the winner", g.me.Body, body)
	equal(t, "the winning time", g.FinishTime(), time)
	equal(t, "all finished", g.AllFinished(), true)
}

func TestFireBurnsOverTimeAndSpeedsTheRunnerUp(t *testing.T) {
	g := play(t, air(60), "S.~", ground(60)).do(right).await(domain.Ignited).wait(20)
	equal(t, "speed", g.me.VX, domain.Percent(130).Of(px(3)))
	g.wait(g.Tuning().BurnTicks).saw(domain.Ignited, 1)
	expect(t, g.me.Health <= 70 && g.me.Health >= 67, "one touch leaves %d health", g.me.Health)
	equal(t, "speed afterwards", g.me.VX, px(3))
}

func TestStandingInFireBurnsNoFasterAndKills(t *testing.T) {
	g := play(t, "...", "S.~", "###").put(0, 2, 1).wait(120)
	equal(t, "health", g.me.Health, 70)
	equal(t, "burn left", g.Left(g.me.BurnEnd), g.Tuning().BurnTicks-1)
	g.await(domain.Died).await(domain.Respawned)
	equal(t, "burn left after the death", g.Left(g.me.BurnEnd), 0)
}

func TestIceAHealOrAShieldPutsOutABurn(t *testing.T) {
	for _, g := range []*rig{
		play(t, air(9), "S.~", "#####****").runTo(tiles(6)),
		play(t, air(9), "S.~..U", ground(9)).runTo(tiles(6)),
		play(t, air(9), "SH~", ground(9)).runTo(tiles(4)).do(heal),
	} {
		equal(t, "burn left", g.saw(domain.Ignited, 1).Left(g.me.BurnEnd), 0)
	}
}

func TestAShieldWardsOffEverythingButAFall(t *testing.T) {
	level := draw(air(14), "SU^^~W...T....", ground(12))
	level.Saws = []domain.Mover{{Path: []domain.Cell{{Col: 7, Row: 1}}, Speed: 1}}
	g := start(t, level, domain.StandardTuning(), 1).do(right).await(domain.Died).saw(domain.Hurt, 0).saw(domain.Ignited, 0)
	expect(t, g.me.X >= tiles(12), "died at x %d", g.me.X.Pixels())
}

func TestASecondShieldStartsTheTimeAfresh(t *testing.T) {
	g := play(t, air(9), "SU....U", ground(9)).do(right).await(domain.Shielded).await(domain.Shielded)
	equal(t, "shield left", g.Left(g.me.ShieldEnd), g.Tuning().ShieldTicks)
}

func TestAShieldThatEndsOnSpikesKills(t *testing.T) {
	g := play(t, "....", "SU^^", "####").do(right).await(domain.Shielded)
	end := g.me.ShieldEnd
	equal(t, "the tick of the death", g.await(domain.Died).Tick, end+1)
}

func TestACrumblingBlockShakesFallsAndReturns(t *testing.T) {
	g := play(t, "...", ".S.", ".%.", stack(4, "."), "###").await(domain.CrumbleShook)
	shook := g.Tick
	equal(t, "time left", g.TimeLeft(g.Course().PieceAt(domain.Cell{Col: 1, Row: 2})), g.Tuning().CrumbleTicks)
	fell := g.await(domain.CrumbleFell).Tick
	equal(t, "ticks of shaking", fell-shook, g.Tuning().CrumbleTicks)
	equal(t, "feet", g.await(domain.Landed).feet(), tiles(7))
	equal(t, "ticks away", g.await(domain.PieceReturned).Tick-fell, g.Tuning().ReturnTicks)
	equal(t, "solid", g.solid(1, 2), true)
}

func TestACrumblingBlockWaitsForTheRunnerToLeaveBeforeItReturns(t *testing.T) {
	g := play(t, "....", "S...", "%...", "####").await(domain.CrumbleFell).wait(300).saw(domain.PieceReturned, 0)
	g.do(right).await(domain.PieceReturned)
	expect(t, g.me.X >= tiles(1), "returned on a runner at x %d", g.me.X.Pixels())
}

func TestTouchingACrumblingBlocksSideLeavesItStill(t *testing.T) {
	play(t, "....", "S.%.", "####").do(right).wait(60).saw(domain.CrumbleShook, 0)
}
