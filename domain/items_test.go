package domain_test

import (
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

func TestPickupsAreTakenOnceByTouch(t *testing.T) {
	g := play(t, air(10), "SHHZBK$$$.", ground(10)).runTo(tiles(9)).do(left).wait(60)
	equal(t, "inventory", g.me.Inventory, domain.Inventory{Heals: 2, Hastes: 1, Bombs: 1, Keys: 1, Shards: 3})
	equal(t, "heals", g.me.Inventory.Count(domain.Heal), 2)
	equal(t, "shards on the level", g.Course().Shards(), 3)
}

func TestAFullStackLeavesTheItemButKeysHaveNoCap(t *testing.T) {
	g := play(t, air(24), "S"+strings.Repeat("B", 10)+strings.Repeat("K", 12), ground(24)).runTo(tiles(23))
	equal(t, "inventory", g.me.Inventory, domain.Inventory{Bombs: 9, Keys: 12})
	equal(t, "the tenth bomb", g.present(10, 1), true)
}

func TestTwoRunnersTakingOnePickupOnOneTickEachGetIt(t *testing.T) {
	g := race(t, "....", "S.K.", "####").do(right, rival(right)).await(domain.PickedUp).saw(domain.PickedUp, 2)
	equal(t, "keys", [2]int16{g.me.Inventory.Keys, g.Runners[1].Inventory.Keys}, [2]int16{1, 1})
}

func TestUsingAnItemThatIsLackingOrUselessIsRefusedAndChangesNothing(t *testing.T) {
	g := field(t)
	g.me.Inventory.Heals = 1
	idle := g.fork().wait(3)
	g.do(heal).do(haste).do(bomb).saw(domain.Refused, 3)
	equal(t, "hash", g.Hash(), idle.Hash())
}

func TestAHealRestoresFiftyUpToFullHealth(t *testing.T) {
	g := field(t)
	g.me.Inventory.Heals, g.me.Health = 2, 20
	equal(t, "health", g.do(heal).me.Health, 70)
	equal(t, "health", g.do(heal).me.Health, 100)
	equal(t, "heals", g.me.Inventory.Heals, 0)
}

func TestHasteSpeedsUpARunAndASecondAddsItsTime(t *testing.T) {
	g := field(t)
	g.me.Inventory.Hastes = 2
	g.do(haste, right).wait(19).do(haste)
	equal(t, "speed", g.me.VX, domain.Percent(160).Of(px(3)))
	equal(t, "haste left", g.Left(g.me.HasteEnd), 2*g.Tuning().HasteTicks-20)
}

func TestEffectsOnSpeedAddUp(t *testing.T) {
	g := field(t)
	g.me.HasteEnd, g.me.BurnEnd = 100, 100
	equal(t, "speed", g.do(right).wait(15).me.VX, domain.Percent(190).Of(px(3)))
}

func TestABombBreaksTheBlocksInACircle(t *testing.T) {
	wall := stack(3, "XXXXXXXXX")
	g := play(t, air(9), wall, "XXXX.XXXX", "XXXXSXXXX", wall)
	g.me.Inventory.Bombs = 1
	g.do(bomb).saw(domain.Hurt, 0)
	expect(t, !g.present(2, 5) && !g.present(6, 5) && !g.present(4, 2) && !g.present(4, 7), "a block within 40 px stands")
	expect(t, g.present(1, 5) && g.present(4, 1), "a block beyond 40 px broke")
	expect(t, g.present(2, 2) && g.present(6, 2), "a block in the corner of the blast's square broke")
}

func TestABombDefeatsEnemiesAndShovesRivals(t *testing.T) {
	g := race(t, stack(9, air(12)), "..TSW.....W.", ground(12))
	g.me.Inventory.Bombs = 1
	g.do(bomb).saw(domain.Defeated, 2).saw(domain.Shoved, 1).saw(domain.Hurt, 0)
	equal(t, "enemies left", len(g.Enemies), 1)
}

func TestABombThrowsItsUserAlongTheStickAndGivesTheDashBack(t *testing.T) {
	for aim, want := range map[domain.Command]domain.Fixed{left: px(-7), up: 0, centre: 0, upRight: px(7)} {
		g := field(t).do(up, dash).wait(12)
		g.me.Inventory.Bombs = 1
		g.do(aim, bomb)
		equal(t, "velocity", domain.Vec{X: g.me.VX, Y: g.me.VY}, domain.Vec{X: want, Y: px(-8)})
		equal(t, "can dash", g.CanDash(0), true)
	}
}
