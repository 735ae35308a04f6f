package domain_test

import (
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

func TestAKeyOpensOneWholeDoor(t *testing.T) {
	g := play(t, "...D.D.", "...D.D.", "SK.D.DG", ground(7)).do(right).wait(30)
	equal(t, "front", g.me.Box().Right, tiles(3))
	g.do(interact).saw(domain.DoorOpened, 1)
	expect(t, !g.solid(3, 0) && !g.solid(3, 2), "part of the door is still shut")
	g.wait(30).do(interact).saw(domain.DoorOpened, 1).saw(domain.Refused, 1)
	equal(t, "keys", g.me.Inventory.Keys, 0)
}

func TestThePromptSaysWhatInteractWouldDo(t *testing.T) {
	g := play(t, "......", "S..LD.", "######")
	_, found := g.Prompt(0)
	equal(t, "a prompt far away", found, false)
	g.do(interact).saw(domain.Refused, 0).do(right).wait(40)
	g.me.X = tiles(4) - domain.RunnerWidth
	prompt, _ := g.Prompt(0)
	equal(t, "the prompt beside a lever and a locked door", prompt, domain.Prompt{Tile: domain.Lever, Cell: domain.Cell{Col: 3, Row: 1}})

	prompt, _ = play(t, "...", "SD.", "###").Prompt(0)
	equal(t, "the prompt at a door", prompt, domain.Prompt{Tile: domain.Door, Cell: domain.Cell{Col: 1, Row: 1}, Locked: true})
}

func TestInteractReachesFourteenPixels(t *testing.T) {
	atEdge(t, px(14)-1, func(gap domain.Fixed) bool {
		g := play(t, ".....", "S..L.", "#####")
		g.me.X = tiles(3) - domain.RunnerWidth - gap
		return g.do(interact).count(domain.LeverPulled) == 1
	})
}

func TestNoReachPassesThroughAWallFloorOrCeiling(t *testing.T) {
	tuning := domain.StandardTuning()
	for _, v := range tuning.Values() {
		if v.Name == "interact_reach" {
			*v.Value = v.Max
		}
	}
	g := start(t, draw("LLLLL.", "L###L.", "D#.#D.", "L#S#L.", "L###L.", "LLLLL."), tuning, 1)
	g.me.Inventory.Keys = 1
	for _, move := range []domain.Command{left, right, press} {
		for range 30 {
			g.do(move, interact)
		}
	}
	g.saw(domain.LeverPulled, 0).saw(domain.DoorOpened, 0)
}

func TestAnyLeverFlipsEveryGate(t *testing.T) {
	g := play(t, "......|:.", "LS..L.|:.", ground(9))
	expect(t, g.solid(6, 1) && !g.solid(7, 1), "the gates do not start as drawn")
	g.do(interact)
	expect(t, !g.solid(6, 0) && g.solid(7, 0), "the gates did not flip")
	g.runTo(tiles(3)).do(interact)
	expect(t, g.solid(6, 1) && !g.solid(7, 1), "the second lever did not flip them back")
}

func TestTwoPullsOnOneTickCountAsOne(t *testing.T) {
	level := draw("....", "SL|.", "####")
	equal(t, "shut", start(t, level, domain.StandardTuning(), 2).do(interact, rival(interact)).saw(domain.LeverPulled, 1).solid(2, 1), false)
	equal(t, "shut in 1.0.0", start(t, level, firstTuning(), 2).do(interact, rival(interact)).saw(domain.LeverPulled, 2).solid(2, 1), true)
}

func TestTwoRunnersAtOneDoorSpendOneKey(t *testing.T) {
	g := race(t, "....", "SKD.", "####").do(right, rival(right)).wait(20).do(rival(interact), interact).saw(domain.DoorOpened, 1)
	equal(t, "keys", [2]int16{g.me.Inventory.Keys, g.Runners[1].Inventory.Keys}, [2]int16{0, 1})
}

func TestAGateWaitsForARunnerToLeave(t *testing.T) {
	g := play(t, "..:...", "..:...", "SL:...", "######").put(0, 2, 2).do(interact).wait(30).saw(domain.Hurt, 0)
	expect(t, !g.solid(2, 2) && !g.solid(2, 0), "the gate has shut")
	g.runTo(tiles(3)).do(left).wait(30)
	equal(t, "the runner's back", g.me.X, tiles(3))
}

func TestAnEnemyCaughtInAGateSlipsOutAndCannotComeBack(t *testing.T) {
	for _, enemy := range []string{"W", "F"} {
		g := play(t, "....:...", "....:...", "LS..:."+enemy+".", ground(8))
		g.me.ShieldEnd = domain.MaxTicks
		e := &g.Enemies[0]
		g.until(func() bool { return e.X < tiles(4)+px(2) }).do(interact)
		g.until(func() bool { return e.Box().Right <= tiles(4) })
		g.put(0, 7, 2)
		for range 300 {
			if g.do(); e.Box().Right > tiles(4) || e.Box().Bottom > tiles(3) {
				t.Fatalf("%s is back in the gate or the floor: %+v", enemy, *e)
			}
		}
	}
}
