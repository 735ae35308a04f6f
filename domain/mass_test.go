package domain_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/ghostline-game/ghostline/domain"
)

func TestARunnerInAThickGateWalksOutAndItShutsBehindThem(t *testing.T) {
	g := play(t, ground(9), "...:::...", ".SL:::.G.", ground(9)).runTo(tiles(2)).do(centre).wait(10)
	g.me.X = tiles(3) + px(1)
	g.do(interact).saw(domain.LeverPulled, 1).do(right).await(domain.Finished)
	expect(t, g.solid(3, 2) && g.solid(5, 1), "the gate is still open")
}

func TestNothingThatClosesOnARunnerWallsThemIn(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		glyph := rapid.SampledFrom([]string{":", "D", "X", "%"}).Draw(rt, "tile")
		thick, high := rapid.IntRange(1, 7).Draw(rt, "thickness"), rapid.IntRange(2, 4).Draw(rt, "height")
		mass := strings.Repeat(glyph, thick)
		g := race(t, stack(high-1, "....."+mass+"..."), ".SL.."+mass+"...", ground(thick+8))
		inside := tiles(5) - px(11) + domain.Fixed(rapid.IntRange(0, int(tiles(thick)+px(10))).Draw(rt, "place"))

		// The rival opens the way, or it has crumbled, and it closes again with the runner inside.
		opener := &g.Runners[1]
		opener.Inventory.Keys = 9
		for col := 5; col < 5+thick && (glyph == "D" || glyph == "X"); col++ {
			for row := range high {
				g.put(1, col-1, max(row, 1)).do(rival(interact), rival(attack)).wait(30)
			}
		}
		for id, piece := range g.Course().Pieces() {
			if piece.Tile == domain.Crumble {
				g.Timers = append(g.Timers, domain.Timer{Piece: domain.PieceID(id), End: g.Tick + 1})
			}
		}
		g.put(1, 1, high-1).do()
		g.me.X = inside
		g.do(rival(interact)).do(rival(centre))
		if glyph != ":" {
			g.do(rival(respawn))
		}
		g.wait(200)

		g.do(rapid.SampledFrom([]domain.Command{left, right}).Draw(rt, "way"))
		for range 400 {
			g.do(attack)
		}
		if g.me.Box().Right > tiles(5) && g.me.X < tiles(5+thick) || g.me.Deaths > 0 {
			rt.Fatalf("the runner did not get out: %+v", *g.me)
		}
		if g.wait(200); glyph != "X" && !g.solid(5, 0) {
			rt.Fatal("it never closed")
		}
	})
}

func TestARunnerHoldsOpenOnlyTheMassThatTheyAreIn(t *testing.T) {
	g := play(t, "..::D.:.", "SL::D.:.", ground(8)).put(0, 2, 1).do(interact)
	equal(t, "the gate, the door and the next gate are solid", [3]bool{g.solid(3, 0), g.solid(4, 0), g.solid(6, 0)}, [3]bool{false, true, true})
}
