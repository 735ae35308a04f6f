package domain_test

import (
	"math/rand/v2"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

func lever(col, row int, wire domain.Wire, time domain.Tick) domain.Fixture {
	return domain.Fixture{Kind: domain.WiredLever, At: cell(col, row), Wire: wire, Time: time}
}

func plate(col, row int, wire domain.Wire, time domain.Tick) domain.Fixture {
	return domain.Fixture{Kind: domain.Plate, At: cell(col, row), Width: 1, Wire: wire, Time: time}
}

func gate(col, row int, wire domain.Wire) domain.Fixture {
	return domain.Fixture{Kind: domain.WiredGate, At: cell(col, row), Width: 1, Height: 1, Wire: wire}
}

// corridor has a lever in column 2, a checkpoint in 8, and in 14 a gate on wire 1.
func corridor(fixtures ...domain.Fixture) *domain.Level {
	return with(draw(air(14)+"|...", "S.L.....C.....|...", ground(18)), append(fixtures, gate(14, 1, 1))...)
}

func (g *rig) open() bool { return !g.solid(14, 0) }

func TestALeverSwitchesOnlyTheGatesOnItsWire(t *testing.T) {
	l := with(draw(air(12)+"||.|.|.:", "S.L...L.....||.|.|.:", ground(20)), lever(2, 1, 1, 0), gate(12, 1, 1), gate(15, 0, 2), gate(19, 0, 1))
	g := alone(t, l)
	shut := func() [4]bool { return [4]bool{g.solid(13, 0), g.solid(15, 1), g.solid(17, 1), g.solid(19, 1)} }
	g.put(0, 2, 1).do(interact)
	equal(t, "after the wired lever", shut(), [4]bool{false, true, true, true})
	g.put(0, 6, 1).do(interact)
	equal(t, "after the unwired lever", shut(), [4]bool{false, true, false, true})
	g.put(0, 2, 1).do(interact)
	equal(t, "after the wired lever again", shut(), [4]bool{true, true, false, false})
}

func TestATimedLeverKeepsItsWireOnForItsTimeAndBeatsFasterAtTheEnd(t *testing.T) {
	g := alone(t, corridor(lever(2, 1, 1, 180))).put(0, 2, 1).do(interact).wait(50).do(interact)
	pulled, beats := g.Tick, g.count(domain.TimerBeat)
	left, span := g.wait(30).Countdown(1)
	equal(t, "the countdown", [2]domain.Tick{left, span}, [2]domain.Tick{150, 180})
	g.until(func() bool { return !g.open() }).saw(domain.TimerEnded, 1).saw(domain.TimerBeat, beats+3+5)
	equal(t, "ticks open", g.Tick-pulled, 180)
}

func TestAPlatesTimerRunsFromWhenItIsLeft(t *testing.T) {
	g := alone(t, corridor(plate(4, 1, 1, 60))).put(0, 4, 1).wait(200).saw(domain.PlatePressed, 1).saw(domain.TimerBeat, 0)
	equal(t, "open after 59 ticks", g.put(0, 0, 1).wait(59).open(), true)
	equal(t, "open after 60", g.do().open(), false)
}

func TestAPlateWithNoTimerStaysOn(t *testing.T) {
	g := alone(t, corridor(plate(4, 1, 1, 0))).runTo(tiles(6)).do(left).wait(900).saw(domain.PlatePressed, 1)
	equal(t, "open", g.open(), true)
}

func TestATimedGateNeverShutsOnARunner(t *testing.T) {
	g := alone(t, corridor(plate(11, 1, 1, 30))).runTo(tiles(13) + px(8)).do(centre).await(domain.TimerEnded).wait(9)
	equal(t, "open with the runner inside", g.open(), true)
	equal(t, "open behind them", g.runTo(tiles(16)).open(), false)
}

func TestADeathUndoesSwitchingSinceTheCheckpointAndKeepsWhatCameBefore(t *testing.T) {
	for _, f := range []domain.Fixture{lever(2, 1, 1, 0), lever(2, 1, 1, 600), plate(3, 1, 1, 0), plate(3, 1, 1, 600)} {
		g := alone(t, corridor(f)).runTo(tiles(2)).do(interact).runTo(tiles(5))
		equal(t, "open before a death", g.open(), true)
		equal(t, "open after a death before the checkpoint", g.fork().die(0).open(), false)
		equal(t, "open after a death past it", g.runTo(tiles(10)).die(0).open(), true)

		g = alone(t, corridor(f)).put(0, 8, 1).do().put(0, 3, 1).do(interact).put(0, 8, 1).do().die(0)
		equal(t, "open after passing the checkpoint again", g.open(), true)
	}
}

func TestARespawnGivesBackTheTimeThatWasLeftAtTheCheckpoint(t *testing.T) {
	for runners := 1; runners <= 2; runners++ {
		g := start(t, corridor(plate(3, 1, 1, 90)), domain.StandardTuning(), runners).do(right).await(domain.Split)
		saved, _ := g.Countdown(1)
		g.do(centre).await(domain.TimerEnded).die(0).wait(500)
		equal(t, "open while the runner waits", g.open(), runners == 1)
		left, _ := g.do(right).Countdown(1)
		equal(t, "the time left on setting off", left, saved)
		g.runTo(tiles(16))
	}
}

func TestInARaceADeathUndoesOnlyThatRunnersSwitching(t *testing.T) {
	four := func(f domain.Fixture) *rig { return start(t, corridor(f), domain.StandardTuning(), 4) }
	g := four(plate(4, 1, 1, 0)).put(0, 4, 1).put(3, 4, 1).do().saw(domain.PlatePressed, 2)
	equal(t, "open while one who pressed lives", g.die(3).open(), true)
	equal(t, "open after both have died", g.die(0).open(), false)

	g = four(lever(2, 1, 1, 0)).put(1, 2, 1).do(rival(interact))
	equal(t, "open after another's death", g.die(2).open(), true)
	equal(t, "open after the puller's", g.die(1).open(), false)

	g = four(lever(2, 1, 1, 600)).put(1, 2, 1).do(rival(interact))
	equal(t, "a timer runs on through its puller's death", g.die(1).open(), true)
}

func TestLeversPulledOnOneTickFlipEachWireOnce(t *testing.T) {
	l := with(draw(air(14)+"|.|", "S.L..L..L.....|.|", ground(18)), lever(2, 1, 1, 0), lever(5, 1, 2, 0), gate(14, 1, 1), gate(16, 1, 2))
	g := start(t, l, domain.StandardTuning(), 4).put(0, 2, 1).put(1, 2, 1).put(2, 5, 1).put(3, 8, 1)
	g.do(interact, rival(interact), domain.Command{Kind: domain.Interact, Actor: 2}, domain.Command{Kind: domain.Interact, Actor: 3})
	equal(t, "the wires that are on", g.LiveWires(), 3)
	equal(t, "the unwired gates are flipped", g.Flipped, true)
}

func lift(fixtures ...domain.Fixture) *domain.Level {
	l := with(draw(stack(9, air(12)), "SL......C", ground(12)), fixtures...)
	l.Platforms = []domain.Mover{{Path: path(2, 9, 2, 3), Width: 2, Speed: 120, Wire: 1}}
	return l
}

func (g *rig) deckRow() int {
	route := &g.Course().Platforms()[0]
	_, now := g.Clock(route)
	return route.At(now).Y.Tiles()
}

func TestAWiredPlatformCarriesItsRiderToTheFarEndAndBack(t *testing.T) {
	g := alone(t, lift(lever(1, 9, 1, 120))).put(0, 2, 8).wait(100)
	equal(t, "feet while it is off", g.feet(), tiles(9))
	g.put(0, 1, 9).do(interact).put(0, 2, 8).wait(100)
	equal(t, "feet while it is on", g.feet(), tiles(3))
	equal(t, "feet afterwards", g.wait(100).feet(), tiles(9))
}

func TestALoneRunnersWiredPlatformWaitsWhereItWasAtTheCheckpoint(t *testing.T) {
	g := alone(t, lift(lever(1, 9, 1, 0))).do(interact).wait(23).put(0, 8, 9).do().saw(domain.Split, 1)
	equal(t, "its row", g.wait(100).die(0).wait(100).deckRow(), 6)
	equal(t, "its row after setting off", g.do(up).wait(100).deckRow(), 3)
}

func TestAWiredSawKillsWhereItIs(t *testing.T) {
	l := with(draw(stack(5, air(9)), "SL", ground(9)), lever(1, 5, 1, 0))
	l.Saws = []domain.Mover{{Path: path(7, 5, 0, 5), Speed: 120, Wire: 1}}
	alone(t, l).wait(300).saw(domain.Died, 0).do(interact).await(domain.Died)
}

func TestAPathWaitsAtItsPoints(t *testing.T) {
	l := expanse()
	l.Saws = []domain.Mover{{Path: path(0, 0, 2, 0, 4, 0), Speed: 60, Waits: []domain.Tick{30, 7, 10}}}
	route := alone(t, l).Course().Saws()[0]
	equal(t, "period", route.Period(), 30+10+2*7+4*32)
	for tick, x := range map[domain.Tick]int{0: 0, 30: 0, 31: 1, 62: 32, 69: 32, 70: 33, 101: 64, 111: 64, 112: 63, 181: 1, 212: 0, 213: 1} {
		equal(t, "x", route.At(tick).X, px(x))
	}
}

// Movers that nobody meets make the sectors crowded, which takes another path through the code.
func TestWiredAndWaitingMoversPlayTheSameInACrowd(t *testing.T) {
	for seed := range uint64(20) {
		dice := rand.New(rand.NewPCG(seed, 0))
		quiet := with(draw(air(14), ground(14), stack(8, air(14)), ".S", ground(14)), plate(3, 10, 1, 40), plate(9, 10, 2, 40))
		for i := range 4 {
			quiet.Platforms = append(quiet.Platforms, domain.Mover{Path: path(3*i, 10, dice.IntN(12), 5), Width: 2, Speed: 100})
		}
		quiet.Saws = []domain.Mover{{Path: path(13, 5, 5, 9), Speed: 200}}
		addMachines(quiet, dice, 0)
		crowded := quiet.Clone()
		for range 40 {
			crowded.Platforms = append(crowded.Platforms, domain.Mover{Path: path(0, 0), Width: 1, Speed: 1})
			crowded.Saws = append(crowded.Saws, domain.Mover{Path: path(0, 0), Speed: 1})
		}
		a, b, player := alone(t, quiet), alone(t, crowded), masher{dice}
		for range 1500 {
			if commands := player.Commands(a.World, nil); a.do(commands...).Hash() != b.do(commands...).Hash() {
				t.Fatalf("seed %d differs at tick %d", seed, a.Tick)
			}
		}
	}
}
