package domain_test

import (
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

func TestFrostHasACooldownAndStopsAtWalls(t *testing.T) {
	atEdge(t, 44, func(gap domain.Tick) bool {
		return field(t).do(frost).wait(gap-1).do(frost).count(domain.FrostCast) == 1
	})
	play(t, "..#...", "S.#.W.", "######").do(frost).await(domain.ShotEnded).saw(domain.Chilled, 0)
}

func TestFrostHoldsAnEnemyStillAndHarmlessUntilItThaws(t *testing.T) {
	g := play(t, air(8), "S....W..", ground(8)).do(frost).await(domain.Chilled)
	frozen := g.Enemies[0].Body
	g.runTo(tiles(7)).wait(g.Left(g.Enemies[0].FrozenEnd)).saw(domain.Hurt, 0)
	equal(t, "the frozen walker", g.Enemies[0].Body, frozen)
	expect(t, g.do().Enemies[0].Body != frozen, "the walker did not thaw")
}

func TestASecondBoltStartsTheFreezeAfresh(t *testing.T) {
	g := play(t, air(8), "S....T..", ground(8)).do(frost).wait(100).do(frost).await(domain.Chilled).saw(domain.TurretFired, 0)
	equal(t, "freeze left", g.Left(g.Enemies[0].FrozenEnd), g.Tuning().FreezeTicks)
}

// onFrozen stands the runner on an enemy that they have frozen.
func onFrozen(t *testing.T, enemy string) *rig {
	g := play(t, stack(6, air(8)), "S.."+enemy, ground(8)).do(frost).await(domain.Chilled)
	g.me.X, g.me.Y, g.me.Footing, g.me.DashSpent = g.Enemies[0].X, tiles(1), domain.InAir, true
	equal(t, "feet", g.await(domain.Landed).feet(), g.Enemies[0].Y)
	return g
}

func TestAFrozenEnemyIsGround(t *testing.T) {
	for _, enemy := range []string{"W", "F", "T"} {
		g := onFrozen(t, enemy).wait(30).saw(domain.Landed, 1)
		equal(t, "can dash", g.CanDash(0), true)
		g.do(press).saw(domain.Jumped, 1)
	}
}

func TestAnEnemyThatThawsUnderfootHurts(t *testing.T) {
	g := onFrozen(t, "T")
	g.wait(g.Left(g.Enemies[0].FrozenEnd)).saw(domain.Hurt, 0).wait(5).saw(domain.Hurt, 1)
}

func TestAFrozenEnemyStruckUnderfootStaysUntilItIsDefeated(t *testing.T) {
	g := onFrozen(t, "W")
	feet := g.feet()
	equal(t, "feet after one hit", g.do(down, attack).wait(29).saw(domain.Bounced, 0).feet(), feet)
	equal(t, "feet after two", g.do(attack).saw(domain.Defeated, 1).await(domain.Landed).feet(), tiles(7))
}

func TestFrostSlowsARivalAndFireThawsThem(t *testing.T) {
	g := race(t, air(12), "S.......~", ground(12)).put(1, 3, 1).do(frost).await(domain.Chilled)
	victim := &g.Runners[1]
	equal(t, "chill left", g.Left(victim.ChillEnd), g.Tuning().ChillTicks)
	g.do(rival(right)).wait(10).saw(domain.Hurt, 0)
	equal(t, "speed", victim.VX, domain.Percent(60).Of(px(3)))
	equal(t, "chill left in the fire", g.await(domain.Ignited).Left(victim.ChillEnd), 0)
}

func TestASecondChillStartsAfreshAndEndsABurn(t *testing.T) {
	g := race(t, air(12), "S", ground(12)).put(1, 3, 1)
	victim := &g.Runners[1]
	victim.ChillEnd, victim.BurnEnd = 30, 100
	g.do(frost).await(domain.Chilled)
	equal(t, "chill and burn left", [2]domain.Tick{g.Left(victim.ChillEnd), g.Left(victim.BurnEnd)}, [2]domain.Tick{60, 0})
}

func TestDownAndJumpDropsThroughAFrozenEnemy(t *testing.T) {
	equal(t, "feet", onFrozen(t, "W").do(down, press).await(domain.Landed).feet(), tiles(7))
}
