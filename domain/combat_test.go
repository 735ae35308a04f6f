package domain_test

import (
	"slices"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

func TestASwingHasACooldownOfThirtyTicks(t *testing.T) {
	atEdge(t, 29, func(gap domain.Tick) bool { return field(t).do(attack).wait(gap-1).do(attack).count(domain.Swung) == 1 })
}

func TestASwingReachesTwentyTwoPixels(t *testing.T) {
	atEdge(t, px(22)-1, func(gap domain.Fixed) bool {
		g := play(t, ".....", "S..X.", "#####")
		g.me.X = tiles(3) - domain.RunnerWidth - gap
		return g.do(attack).count(domain.BlockBroken) == 1
	})
}

func TestASwingBreaksTheBlocksAcrossTheRunnersHeight(t *testing.T) {
	for _, aim := range []domain.Command{right, downRight} {
		g := play(t, "..X..", "..X..", "S.X.G", "XXXXX").do(aim, attack).await(domain.Finished).saw(domain.BlockBroken, 2)
		equal(t, "the block overhead", g.present(2, 0), true)
	}
}

func TestADownSwingOnTheGroundBreaksTheFloorAndDoesNotBounce(t *testing.T) {
	g := play(t, "...", "^S^", "#X#", "#.#", "#G#", "###").do(down, attack).saw(domain.BlockBroken, 1).saw(domain.Bounced, 0)
	g.wait(60).saw(domain.Finished, 1)
}

func TestADownSwingBouncesOffSpikesEnemiesSawsAndRivals(t *testing.T) {
	for _, below := range []string{"^", "W", "T", "saw", "rival"} {
		t.Run(below, func(t *testing.T) {
			level, runners := draw(stack(7, "..."), "S..", "#.#", "###"), 1
			switch below {
			case "saw":
				level.Saws = []domain.Mover{{Path: []domain.Cell{{Col: 1, Row: 8}}, Speed: 1}}
			case "rival":
				runners = 2
			default:
				level.Tiles[8*level.Width+1] = domain.Tile(below[0])
			}
			g := start(t, level, domain.StandardTuning(), runners).put(domain.Actor(runners-1), 1, 8).put(0, 1, 6)
			g.me.DashSpent = true
			g.wait(4).do(down, attack).wait(6).saw(domain.Bounced, 1).saw(domain.Hurt, 0).saw(domain.Died, 0)
			expect(t, g.me.VY < 0 && g.CanDash(0), "no lift or no dash: %+v", *g.me)
		})
	}
}

func TestOnlyADownSwingBounces(t *testing.T) {
	play(t, "S..", "...", "^^^", "###").wait(6).do(attack).await(domain.Died).saw(domain.Bounced, 0)
}

func TestBouncesChainAcrossABedOfSpikes(t *testing.T) {
	g := play(t, stack(6, air(34)+"G"), "S."+"^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^G", ground(35)).do(downRight, press)
	for g.me.Active() {
		if g.falling() && g.feet() > tiles(5)+px(8) {
			g.do(attack)
		} else {
			g.do()
		}
	}
	g.saw(domain.Finished, 1)
	expect(t, g.count(domain.Bounced) >= 3, "only %d bounces", g.count(domain.Bounced))
}

// duel swings at a penned enemy until it is defeated, and gives the runner's
// and the enemy's path.
func duel(t *testing.T, enemy string, seed uint64) (g *rig, path []domain.Body) {
	level := draw("####.", "#..#.", "#S"+enemy+"#.", "#####")
	level.Seed = seed
	g = start(t, level, domain.StandardTuning(), 1)
	for g.count(domain.Defeated) == 0 && g.Tick < patience {
		path = append(path, g.me.Body, g.Enemies[0].Body)
		g.do(attack)
	}
	return g, path
}

func TestRollsChangeDamageButNeverHitsOrMotion(t *testing.T) {
	rolls := map[domain.Event]int{}
	for enemy, hits := range map[string]int{"W": 2, "T": 2, "F": 1} {
		_, want := duel(t, enemy, 0)
		for seed := range uint64(200) {
			g, path := duel(t, enemy, seed)
			equal(t, "hits on "+enemy, g.count(domain.Struck)+g.count(domain.CriticalStruck), hits)
			expect(t, slices.Equal(path, want), "seed %d changes the motion against %s", seed, enemy)
			for _, e := range g.events {
				if e.Kind == domain.Struck || e.Kind == domain.CriticalStruck {
					rolls[domain.Event{Kind: e.Kind, Amount: e.Amount}]++
				}
			}
		}
	}
	for damage := int32(8); damage <= 12; damage++ {
		expect(t, rolls[domain.Event{Kind: domain.Struck, Amount: damage}] > 100, "%d damage is rare: %v", damage, rolls)
	}
	criticals := rolls[domain.Event{Kind: domain.CriticalStruck, Amount: 15}]
	expect(t, criticals > 80 && criticals < 160, "%d criticals in 1,000 hits", criticals)
	equal(t, "different rolls", len(rolls), 6)
}

func TestASwingStrikesOnceAndKnocksBackAHarmlessEnemy(t *testing.T) {
	g := play(t, air(12), "S.W........G", ground(12)).do(right, attack).wait(10)
	equal(t, "hits", g.count(domain.Struck)+g.count(domain.CriticalStruck), 1)
	expect(t, g.Enemies[0].X > tiles(3), "the walker is at x %d", g.Enemies[0].X.Pixels())
	g.await(domain.Finished).saw(domain.Hurt, 0)
}

func TestAHitHurtsKnocksBackAndGivesMercy(t *testing.T) {
	g := play(t, stack(3, air(9)), "...S..W..", ground(9)).do(dash).await(domain.Hurt)
	equal(t, "health", g.me.Health, 66)
	expect(t, g.me.VX < 0 && g.me.VY < 0 && g.me.DashEnd == 0, "no knockback: %+v", *g.me)

	g = play(t, "###.", "#.#.", "#S#.", "#W#.", "###.").await(domain.Hurt)
	first := g.Tick
	equal(t, "ticks between hits", g.await(domain.Hurt).Tick-first, g.Tuning().MercyTicks+1)
	g.await(domain.Died).saw(domain.Hurt, 3)
}

func TestMercyIsNoHelpAgainstSpikes(t *testing.T) {
	g := play(t, "....", "S^..", "####")
	g.me.MercyEnd = 100
	g.do(right).wait(10).saw(domain.Died, 1)
}

func TestRivalsWhoSwingTogetherShoveEachOtherUnharmed(t *testing.T) {
	g := race(t, stack(3, air(9)), "....S", ground(9)).put(1, 5, 3).do(rival(left))
	g.do(attack, rival(attack)).saw(domain.Shoved, 2).saw(domain.Hurt, 0)
	expect(t, g.me.VX < 0 && g.Runners[1].VX > 0, "they were not thrown apart")
}

func TestRunnersPassThroughEachOther(t *testing.T) {
	g := race(t, air(9), "S.......G", ground(9)).put(1, 4, 1).do(right).await(domain.Finished)
	equal(t, "time", g.Tick, play(t, air(9), "S.......G", ground(9)).do(right).await(domain.Finished).Tick)
}

func TestASwingReachesThroughAThinWall(t *testing.T) {
	play(t, ".#.", "S#X", "###").do(attack).saw(domain.BlockBroken, 1)
}

func TestAWalkerCanBeKnockedOffAnEdge(t *testing.T) {
	g := play(t, air(6), "SW", "##").do(attack).await(domain.Defeated)
	equal(t, "hits", g.count(domain.Struck)+g.count(domain.CriticalStruck), 1)
}
