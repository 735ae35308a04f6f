package domain_test

import (
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

func TestAWispStaysAtItsPostAndHurts(t *testing.T) {
	g := play(t, air(8), "S...Y...", ground(8))
	post := g.Enemies[0].Body
	equal(t, "the wisp", g.do(right).await(domain.Hurt).wait(60).Enemies[0].Body, post)
}

func TestSwingsAndBombsPassThroughAWisp(t *testing.T) {
	g := play(t, stack(4, air(4)), "S.Y.", ground(4))
	g.me.X, g.me.Inventory.Bombs = g.Enemies[0].X-px(16), 1
	g.do(attack).wait(10).do(bomb).saw(domain.Exploded, 1).saw(domain.Struck, 0).saw(domain.CriticalStruck, 0)
	equal(t, "enemies", len(g.Enemies), 1)
}

func TestAWispGivesABounceOnlyWhileFrozen(t *testing.T) {
	for frozen, bounces := range map[bool]int{false: 0, true: 1} {
		g := play(t, stack(6, air(8)), "S..Y", ground(8))
		if frozen {
			g.do(frost).await(domain.Chilled)
		}
		g.me.X, g.me.Y, g.me.Footing = g.Enemies[0].X, g.Enemies[0].Y-domain.RunnerHeight-px(16), domain.InAir
		g.do(down, attack).wait(6).saw(domain.Bounced, bounces).saw(domain.Defeated, 0)
	}
}

func TestAFrozenWispIsAStepUntilItThaws(t *testing.T) {
	g := onFrozen(t, "Y").saw(domain.Hurt, 0)
	g.wait(g.Left(g.Enemies[0].FrozenEnd)-1).saw(domain.Hurt, 0).await(domain.Hurt)
}

func TestALevelBoltReachesAWispInTheTwoRowsAboveTheFloor(t *testing.T) {
	play(t, air(8), air(8), "S....Y..", ground(8)).do(frost).wait(30).saw(domain.Chilled, 1)
	play(t, air(8), ".....Y..", "S.......", ground(8)).do(frost).wait(30).saw(domain.Chilled, 1)
	play(t, ".....Y..", air(8), "S.......", ground(8)).do(frost).wait(30).saw(domain.Chilled, 0)
}
