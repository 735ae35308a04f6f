package domain_test

import (
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

func TestAWalkerTurnsAtWallsEdgesAndHazards(t *testing.T) {
	for name, rows := range map[string][]string{
		"walls":  {"S#.#..W.#.", "##########"},
		"edges":  {"S#....W...", "##..====.."},
		"spikes": {"S#.^..W.^.", "##########"},
		"fire":   {"S#.~..W.~.", "##########"},
		"blocks": {"S#.X..W.D.", "####%%XX##"},
	} {
		g := play(t, air(10), rows[0], rows[1])
		beat := g.Enemies[0].Box()
		for range 400 {
			box := g.do().Enemies[0].Box()
			beat.Left, beat.Right = min(beat.Left, box.Left), max(beat.Right, box.Right)
		}
		equal(t, "the beat between "+name, [2]int{beat.Left.Pixels(), (beat.Right - 1).Pixels()}, [2]int{64, 127})
	}
}

func TestAWalkerWithNoFloorFallsOutOfTheMap(t *testing.T) {
	for _, rows := range [][]string{{"....", "S.W.", "#..."}, {"....", "S...", "#.W."}} {
		equal(t, "enemies", len(play(t, rows...).await(domain.Defeated).wait(100).Enemies), 0)
	}
}

func TestAFlyerChasesOnlyARunnerNearItsPostAndGoesHome(t *testing.T) {
	g := play(t, air(20), air(12)+"F", stack(2, "."), "S", ground(20))
	home := g.Enemies[0].Body
	equal(t, "the flyer, left alone", g.wait(100).Enemies[0].Body, home)
	g.put(0, 9, 4).await(domain.Hurt)
	equal(t, "the flyer, afterwards", g.put(0, 0, 4).wait(400).Enemies[0].Body, home)
}

func TestAFlyerPassesLedgesButNotWalls(t *testing.T) {
	play(t, ".F..", "====", "....", ".S..", "####").await(domain.Hurt)
	play(t, ".F..", "####", "....", ".S..", "####").wait(400).saw(domain.Hurt, 0)
}

func TestADefeatedFlyerReturnsOnceTheRunnerIsClear(t *testing.T) {
	g := play(t, air(12), "SF", ground(12)).do(attack).saw(domain.Defeated, 1).wait(300).saw(domain.PieceReturned, 0)
	g.do(right).await(domain.PieceReturned).wait(16)
	equal(t, "enemies", len(g.Enemies), 1)
}

func TestATurretShowsItsAimThenFiresAlongIt(t *testing.T) {
	g := play(t, stack(5, air(12)), "S.......T", ground(12)).await(domain.TurretAimed)
	aimed, aim := g.Tick, g.Enemies[0].Target
	equal(t, "ticks of warning", g.do(press).await(domain.TurretFired).Tick-aimed, 45)
	equal(t, "the shot's velocity", g.Shots[0].Velocity, aim)
	equal(t, "health", g.await(domain.Hurt).me.Health, 75)
}

func TestATurretNeedsRangeAndSight(t *testing.T) {
	play(t, air(15), "S............T", ground(15)).wait(200).saw(domain.TurretAimed, 0)
	play(t, "..|...", "S.|.T.", "######").wait(200).saw(domain.TurretAimed, 0)
}

func TestAShotIsStoppedByAWallOrASwing(t *testing.T) {
	fired := func() *rig { return play(t, "...:......", "SL.:....T.", ground(10)).await(domain.TurretFired) }
	fired().do(interact).await(domain.ShotEnded).saw(domain.Hurt, 0)
	g := fired()
	g.until(func() bool { return g.Shots[0].At.X < tiles(2) }).do(attack).saw(domain.ShotEnded, 1).wait(20).saw(domain.Hurt, 0)
}

func TestAHitSpoilsATurretsAim(t *testing.T) {
	g := play(t, "....", "S.T.", "####").await(domain.TurretAimed).wait(40).do(attack)
	g.wait(45).saw(domain.TurretFired, 0).saw(domain.TurretAimed, 2)
}

func TestTurretsCannotCrowdOutFrost(t *testing.T) {
	turrets := strings.Repeat("T", 15)
	g := play(t, air(16), stack(4, turrets), stack(4, "."), air(7)+"S", ground(16)).await(domain.TurretFired)
	equal(t, "shots", len(g.Shots), domain.MaxShots-domain.MaxRunners)
	g.do(frost).saw(domain.FrostCast, 1)
}

func TestFarEnemiesSleepAndGoBackToTheirPosts(t *testing.T) {
	g := play(t, air(120), "S"+air(60)+"W", ground(120))
	post := g.Course().PieceAt(domain.Cell{Col: 61, Row: 1})
	equal(t, "asleep at first", g.wait(100).Asleep(post), true)
	g.do(right).until(func() bool { return !g.Asleep(post) })
	expect(t, g.Enemies[0].X-g.me.X > px(600), "woke only %d px away", (g.Enemies[0].X - g.me.X).Pixels())
	g.put(0, 0, 1).do(centre).wait(16)
	expect(t, g.Asleep(post) && len(g.Enemies) == 0, "still awake: %+v", g.Enemies)
}

func TestPastTheAwakeCapTheNearestEnemiesAct(t *testing.T) {
	horde := strings.Repeat("W", 40)
	g := play(t, air(41), stack(4, horde+"\n"+ground(40)), stack(12, "."), "S...W", ground(41))
	equal(t, "awake", len(g.Enemies), domain.MaxAwakeEnemies)
	for g.count(domain.Hurt) == 0 && g.Tick < 100 {
		expect(t, len(g.do().Enemies) <= domain.MaxAwakeEnemies, "%d are awake", len(g.Enemies))
	}
	g.saw(domain.Hurt, 1)
}
