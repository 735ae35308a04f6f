package domain_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/ghostline-game/ghostline/domain"
)

func TestTheRespawnCommandIsADeath(t *testing.T) {
	g := play(t, air(9), ".S.....G.", "#%%%#####", stack(2, "#...#####"), "#$..#####", ground(9)).wait(220).saw(domain.ShardTaken, 1)
	g.do(respawn).saw(domain.Died, 1).do(respawn).await(domain.Respawned)
	equal(t, "deaths", g.me.Deaths, 1)
	equal(t, "shards", g.me.Inventory.Shards, 0)
	equal(t, "the tick", g.Tick, 245)
	g.do(right).await(domain.Finished).do(respawn).saw(domain.Died, 1)
}

func TestAPressJustBeforeARespawnCounts(t *testing.T) {
	for event, command := range map[domain.EventKind]domain.Command{domain.Jumped: press, domain.Dashed: dash} {
		for early := domain.Tick(1); early <= 7; early++ {
			g := play(t, stack(5, air(9)), "S", ground(9)).do(respawn)
			g.wait(g.Left(g.me.RespawnAt) - early).do(command).wait(12)
			equal(t, "the press counted", g.count(event) == 1, early <= g.Tuning().BufferTicks)
		}
	}
}

func TestARunnerGetsAwayFromASawOnTheirCheckpoint(t *testing.T) {
	level := draw(stack(3, air(12)), ".S..C......G", ground(12))
	level.Saws = []domain.Mover{{Path: path(4, 3), Speed: 60}}
	start(t, level, domain.StandardTuning(), 1).do(right).await(domain.Finished).saw(domain.Died, 1)
	g := start(t, level, domain.StandardTuning(), 1).do(right).await(domain.Died).do(centre).wait(600).saw(domain.Died, 1)
	g.do(right).await(domain.Finished).saw(domain.Died, 1)
}

func TestARunnerGetsAwayFromAPlatformThatCrushesAtTheirCheckpoint(t *testing.T) {
	g := ride(t, 480, path(0, 4, 0, 0), "###......", air(9), ".S......G", ground(9), air(9)).await(domain.Died).wait(600).saw(domain.Died, 1)
	g.do(right).await(domain.Finished).saw(domain.Died, 1)
}

func TestAnIdleRunnerNeverDiesRepeatedly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, player := anyRun(t, rapid.IntRange(1, domain.MaxRunners).Draw(t, "runners"))
		idle, rivals := &w.Runners[0], []domain.Command(nil)
		w.Step([]domain.Command{{Tick: w.Tick, Kind: domain.UseAbility, Arg: domain.Respawn}})
		// A stick that is still held, or a press that is still buffered, leads to one more life.
		allowed := idle.Deaths
		if idle.StickX != 0 || w.Tick < max(idle.JumpBufferEnd, idle.DashBufferEnd) {
			allowed++
		}
		for range 1200 {
			rivals = rivals[:0]
			for _, c := range player.Commands(w, nil) {
				if c.Actor != 0 {
					rivals = append(rivals, c)
				}
			}
			if w.Step(rivals); idle.Deaths > allowed {
				t.Fatalf("tick %d: death %d with no press: %+v", w.Tick, idle.Deaths, *idle)
			}
		}
	})
}

func TestAWaitingRunnerIsNoWeaponAndNoStep(t *testing.T) {
	g := race(t, stack(5, air(9)), "S", ground(9)).do(rival(respawn)).await(domain.Respawned).wait(60)
	g.do(press).wait(2).do(down, attack).wait(5).saw(domain.Bounced, 0).saw(domain.Shoved, 0)
	equal(t, "waiting after an attack", g.do(rival(attack)).Runners[1].Waiting, false)
}
