package domain_test

import (
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

// die drops a runner into the pit that draw adds, and waits for their return.
func (g *rig) die(a domain.Actor) *rig {
	g.t.Helper()
	level, still := g.Course().Level(), centre
	still.Actor = a
	g.Runners[a].RiseEnd, g.Runners[a].LaunchSpeed = 0, 0
	return g.put(a, level.Width-1, level.Height-1).do(still).await(domain.Respawned)
}

func TestADeathReturnsToTheStartInUnderHalfASecond(t *testing.T) {
	g := play(t, "....", "S.^.", "####").do(right).await(domain.Died)
	died := g.Tick
	g.do(press, dash, attack).await(domain.Respawned).saw(domain.Jumped, 0).saw(domain.Swung, 0)
	equal(t, "ticks dead", g.Tick-died, 24)
	equal(t, "place", domain.Vec{X: g.me.X, Y: g.me.Y}, g.Course().Start())
	equal(t, "health", g.me.Health, 100)
	equal(t, "deaths", g.me.Deaths, 1)
	expect(t, g.do().me.VX > 0, "the held stick was forgotten")
}

func TestACheckpointSplitsOnceAndIsReturnedTo(t *testing.T) {
	g := play(t, "..C...", "..C...", "S.C...", "#####.").runTo(tiles(4)).do(left).wait(30).saw(domain.Split, 1).die(0)
	equal(t, "feet", g.me.Feet(), domain.Vec{X: tiles(2) + px(8), Y: tiles(3)})
	equal(t, "checkpoints", g.wait(5).saw(domain.Split, 1).Course().Checkpoints(), 1)
}

func TestTheCheckpointTouchedLastIsTheOneReturnedTo(t *testing.T) {
	g := play(t, air(8), "S.C..C..", ground(7)).runTo(tiles(5)).do(left).wait(30).saw(domain.Split, 2).die(0)
	equal(t, "column", g.me.X.Tiles(), 2)
}

func TestADeathUndoesWhatWasDoneSinceTheCheckpoint(t *testing.T) {
	g := play(t, air(16), "SKB$C.K$HL.D.X|.", ground(15)).runTo(tiles(8)).do(interact).runTo(tiles(10)).do(interact)
	g.runTo(tiles(11)).do(bomb).saw(domain.LeverPulled, 1).saw(domain.DoorOpened, 1).saw(domain.BlockBroken, 1).die(0)
	equal(t, "inventory", g.me.Inventory, domain.Inventory{Keys: 1, Bombs: 1, Shards: 1})
	for col, want := range map[int]bool{1: false, 2: false, 3: false, 6: true, 7: true, 8: true, 11: true, 13: true} {
		expect(t, g.present(col, 1) == want, "the piece in column %d: present is %v", col, !want)
	}
	equal(t, "the gate is shut", g.solid(14, 1), true)
}

func TestADeathKeepsWhatWasDoneBeforeTheCheckpoint(t *testing.T) {
	g := play(t, air(12), "SKL.D.X|.C..", ground(11)).runTo(tiles(1)).do(interact).runTo(tiles(3)).do(interact)
	g.runTo(tiles(5)).do(attack).await(domain.Split).die(0)
	expect(t, !g.solid(4, 1) && !g.solid(6, 1) && !g.solid(7, 1), "the door, block or gate is back")
	equal(t, "keys", g.me.Inventory.Keys, 0)
}

func TestADeathGivesBackTheEffectsThatWereRunningAtTheCheckpoint(t *testing.T) {
	g := play(t, air(14), "SZU.C.^^^^^G..", ground(13)).runTo(tiles(2)).do(haste).await(domain.Split)
	hasteLeft, shieldLeft := g.Left(g.me.HasteEnd), g.Left(g.me.ShieldEnd)
	g.do(centre).wait(400).die(0)
	equal(t, "haste left", g.Left(g.me.HasteEnd), hasteLeft)
	equal(t, "shield left", g.Left(g.me.ShieldEnd), shieldLeft)
	g.do(right).await(domain.Finished)
}

func TestALoneRunnersDeathResetsEnemiesAndCrumblingBlocks(t *testing.T) {
	g := play(t, air(12), "SBW...C.....", "########%##.").do(right).await(domain.PickedUp).do(bomb).saw(domain.Defeated, 1)
	g.put(0, 6, 1).do(centre).saw(domain.Split, 1).put(0, 8, 1).await(domain.CrumbleFell).await(domain.Respawned)
	equal(t, "enemies", len(g.Enemies), 1)
	equal(t, "the crumbling block is solid", g.solid(8, 2), true)
	equal(t, "timers", len(g.Timers), 0)
}

func TestARivalsDeathUndoesOnlyTheirOwnDoings(t *testing.T) {
	g := race(t, air(12), "X..S..X.....", ground(11)).do(left, rival(right)).wait(20).do(attack, rival(attack))
	g.saw(domain.BlockBroken, 2).do(centre, rival(centre)).die(1)
	equal(t, "the survivor's block", g.present(0, 1), false)
	equal(t, "the dead runner's block", g.present(6, 1), true)
}

func TestACheckpointThatCouldKillForEverOnlySplits(t *testing.T) {
	for name, rows := range map[string][]string{
		"over a pit":        {".....", "S.C..", "##..."},
		"over spikes":       {".....", "S.C..", "##^#.", "####."},
		"over fire":         {".....", "S.C..", "##~#.", "####."},
		"over an open gate": {".....", "S.C..", "##:#."},
		"under a wall":      {"..#..", "S.C..", "##.#.", "####."},
		"under a door":      {"..D..", "S.C..", "##.#.", "####."},
	} {
		t.Run(name, func(t *testing.T) {
			g := play(t, rows...)
			g.me.X, g.me.Y = tiles(2), tiles(1)
			equal(t, "column", g.do().saw(domain.Split, 1).die(0).me.X.Tiles(), 0)
		})
	}
}

func TestACheckpointOnACrumblingBlockHasItsFloorBack(t *testing.T) {
	g := play(t, "....", "S.C.", "##%#").put(0, 2, 1).await(domain.Died).await(domain.Respawned)
	equal(t, "feet", g.feet(), tiles(2))
	equal(t, "grounded", g.me.Grounded(), true)
}

func TestARespawnBesideAnEnemyHasAMomentOfMercy(t *testing.T) {
	g := play(t, "....", "SW#.", "###.").die(0).wait(100)
	back := g.Tick
	g.do(up)
	expect(t, g.await(domain.Hurt).Tick-back > 30, "hurt after %d ticks", g.Tick-back)
}

func TestAStartUnderAShutTileHoldsItOpenUntilTheRunnerLeaves(t *testing.T) {
	g := play(t, "X....", "S....", "#####")
	equal(t, "solid at first", g.solid(0, 0), false)
	equal(t, "solid afterwards", g.runTo(tiles(2)).solid(0, 0), true)
}

func TestAStartUnderACeilingHangsTheRunnerFromIt(t *testing.T) {
	equal(t, "top", play(t, "##.", "S..", "...", "###").me.Y, tiles(1))
}

func TestInARaceADeathBringsBackOnlyTheEnemiesThatRunnerDefeated(t *testing.T) {
	g := race(t, air(20), "ST"+air(16)+"T", ground(20)).put(1, 17, 1)
	g.do(attack, rival(attack)).wait(29).do(attack, rival(attack)).saw(domain.Defeated, 2).die(1)
	equal(t, "the turrets", [2]bool{g.present(1, 1), g.present(18, 1)}, [2]bool{false, true})
}

func TestPassingACheckpointAgainSavesWhatWasFetchedSince(t *testing.T) {
	g := play(t, air(13), ".K..S.C...^..", ground(13)).do(right).await(domain.Split).do(left).await(domain.PickedUp)
	g.do(right).await(domain.Died).do(centre).await(domain.Respawned)
	equal(t, "keys", g.me.Inventory.Keys, 1)
	equal(t, "the key is on the map", g.present(1, 1), false)
}

func TestPassingACheckpointAgainDoesNotSaveAWastedBombOrShield(t *testing.T) {
	g := play(t, stack(12, air(12)), "SBUC..$.....", ground(12)).do(right).await(domain.Split)
	shield := g.Left(g.me.ShieldEnd)
	g.await(domain.ShardTaken).do(centre, bomb).wait(400).do(left).wait(60).do(respawn, centre).await(domain.Respawned)
	equal(t, "inventory", g.me.Inventory, domain.Inventory{Bombs: 1, Shards: 1})
	equal(t, "shield left", g.Left(g.me.ShieldEnd), shield)
}

func TestACheckpointOnABlockDoorOrGateIsReturnedTo(t *testing.T) {
	for _, floor := range []string{"XXX", "DDD", "|||"} {
		g := play(t, stack(3, air(10)), ".S..C..^.G", "###"+floor+"####").do(right).await(domain.Died).do(centre).await(domain.Respawned)
		equal(t, "x over "+floor, g.me.X, px(66))
	}
}

func TestARunnerCanJumpFromACheckpointWhoseFloorHasGone(t *testing.T) {
	g := play(t, stack(5, air(8)), "S.C....G", "##X#####", stack(3, ".")).put(0, 2, 5).do().do(down, attack).await(domain.Died)
	g.do(centre).await(domain.Respawned).wait(200).saw(domain.Died, 1)
	equal(t, "the floor is there", g.present(2, 6), false)
	g.do(right, press).saw(domain.Jumped, 1).await(domain.Finished)
}
