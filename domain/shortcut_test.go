package domain_test

import (
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

// Each system is a way to go faster or farther than plain movement can.

func TestSwingingThroughAWalkerCostsNoTime(t *testing.T) {
	track := func(enemy string) *rig { return play(t, stack(3, air(20)), "S......"+enemy+air(11)+"G", ground(20)) }
	empty := track(".").do(right).await(domain.Finished).Tick
	fought := track("W").runTo(tiles(4)).do(attack).await(domain.Finished).saw(domain.Hurt, 0).Tick
	blundered := track("W").do(right).await(domain.Finished).Tick
	equal(t, "the time with a swing", fought, empty)
	expect(t, blundered > empty+15, "a hit costs only %d ticks", blundered-empty)
}

// chasm is wider than a jump with a dash, and may have a flyer over its middle.
func chasm(t *testing.T, flyer string) *rig {
	return play(t, stack(11, air(30)+"G"), "S"+air(16)+flyer+air(12)+"G", ground(10)+air(18)+"###", stack(4, "."))
}

func TestABounceOffAFlyerCrossesAChasm(t *testing.T) {
	cross := func(g *rig) {
		g.do(press).wait(20).until(func() bool { return g.feet() > tiles(11)-px(16) || !g.me.Active() }).do(downRight, attack)
		g.wait(22).do(upRight, dash).wait(30)
	}
	expect(t, takeOffTicks(chasm(t, "F"), cross) >= 5, "the flyer is no help")
	equal(t, "take-offs with no flyer", takeOffTicks(chasm(t, "."), cross), 0)
}

func TestAFrozenFlyerIsAStepAcrossAChasm(t *testing.T) {
	cross := func(g *rig) {
		g.do(frost).do(press).wait(20).until(func() bool { return g.me.Grounded() || !g.me.Active() })
		g.do(press).wait(22).do(upRight, dash).wait(30)
	}
	expect(t, takeOffTicks(chasm(t, "F"), cross) >= 3, "the flyer is no help")
	equal(t, "take-offs with no flyer", takeOffTicks(chasm(t, "."), cross), 0)
}

func TestHasteFireAndABombEachShortenASprint(t *testing.T) {
	sprint := func(tile string, use ...domain.Command) domain.Tick {
		g := play(t, stack(11, air(30)+"G"), "S"+tile+air(28)+"G", ground(31))
		return g.runTo(tiles(2)).do(use...).await(domain.Finished).Tick
	}
	plain := sprint(".")
	for name, time := range map[string]domain.Tick{"haste": sprint("Z", haste), "fire": sprint("~"), "a bomb": sprint("B", bomb)} {
		expect(t, time < plain-15, "%s takes %d ticks against %d", name, time, plain)
	}
}

func TestAJumpOffAMovingPlatformFliesFarther(t *testing.T) {
	flight := func(speed int) domain.Fixed {
		g := ride(t, speed, path(0, 9, 30, 9), stack(8, air(40)), "S", stack(4, ".")).do(right).wait(8).do(press)
		from := g.me.X
		return g.wait(32).me.X - from
	}
	still, moving := flight(1), flight(240)
	expect(t, moving > still*3/2, "%d px against %d", moving.Pixels(), still.Pixels())
}
