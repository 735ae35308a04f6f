package domain_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

func anchorAt(col, row int) domain.Vec { return domain.Cell{Col: col, Row: row}.Box().Centre() }

const gorgeLip = 10 // the column at which a gorge begins

// gorge is a pit with anchors 8 tiles apart, some rows above its lips, the first
// and last 3 tiles from them.
func gorge(t *testing.T, anchors, rows int) *rig {
	width := 8*anchors - 1
	return play(t, stack(14, "."), air(gorgeLip+3)+times(anchors, "@"+air(7)), stack(rows-2, "."),
		"S", stack(6, ground(gorgeLip)+air(width)+ground(40)))
}

// roper crosses a gorge: it holds right, presses Interact a while after an
// anchor shows ahead, and jumps a while after passing beneath it.
type roper struct{ catchDelay, releaseDelay func() domain.Tick }

func after(ticks domain.Tick) func() domain.Tick { return func() domain.Tick { return ticks } }

// cross reports whether the runner lands beyond the gorge.
func (s roper) cross(g *rig) bool {
	over := func() bool { return g.me.Dead() || g.me.Grounded() && g.me.X > tiles(gorgeLip+1) || g.Tick > 3000 }
	g.runTo(tiles(gorgeLip - 1))
	for !over() {
		switch anchor, shown := g.AnchorFor(0); {
		case g.me.Roped() && g.me.Feet().X >= g.me.Rope.Anchor.X:
			g.wait(s.releaseDelay()).do(press)
		case !g.me.Roped() && shown && anchor.X > g.me.X:
			g.wait(s.catchDelay()).do(interact, release)
		default:
			g.do()
		}
	}
	return g.me.Deaths == 0 && g.Tick <= 3000
}

// pace is the speed of a crossing of 20 anchors, in tenths of a pixel a tick.
func (s roper) pace(t *testing.T) int {
	g := gorge(t, 20, 5).runTo(tiles(gorgeLip - 1))
	x, tick := g.me.X, g.Tick
	expect(t, s.cross(g), "the runner fell at column %d", g.me.X.Tiles())
	return (g.me.X - x).Pixels() * 10 / int(g.Tick-tick)
}

func TestAWellTimedChainOfRopesBeatsDashJumps(t *testing.T) {
	for delay := range domain.Tick(7) {
		ropes, dashes := roper{after(0), after(delay)}.pace(t), pace(t, "#", dashJumping)/10
		expect(t, ropes > dashes, "letting go after %d ticks makes %d against %d", delay, ropes, dashes)
	}
}

func TestASloppyChainOfRopesStillCrosses(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	late := func() domain.Tick { return domain.Tick(dice.IntN(13)) }
	for try := range 200 {
		g := gorge(t, 12, 4+try%2)
		expect(t, roper{late, late}.cross(g), "try %d fell at column %d", try, g.me.X.Tiles())
	}
}

func TestInteractAloneCrossesFromAnchorToAnchor(t *testing.T) {
	g := gorge(t, 12, 5).runTo(tiles(gorgeLip - 1))
	for g.count(domain.RopeCaught) < 12 && g.Tick < 600 {
		g.do(interact).wait(9)
	}
	g.saw(domain.RopeCaught, 12).saw(domain.Died, 0)
}

func TestARunnerWhoHasComeToRestCanGoOn(t *testing.T) {
	g := gorge(t, 6, 5).runTo(tiles(gorgeLip)).do(centre, interact).wait(600)
	rest := anchorAt(gorgeLip+3, 14).Add(domain.Vec{Y: g.Tuning().RopeLength})
	expect(t, g.me.Box().Grown(-px(4)).Contains(rest), "the runner hangs at %+v", g.me.Body)
	expect(t, roper{after(4), after(10)}.cross(g), "the runner fell")
}

// aloft hangs the runner still, with their centre some pixels from the first anchor.
func aloft(g *rig, dx, dy int) *rig {
	at := anchorAt(10, 10)
	g.me.Body = domain.Body{X: at.X + px(dx) - domain.RunnerWidth/2, Y: at.Y + px(dy) - domain.RunnerHeight/2}
	g.me.Footing = domain.InAir
	return g
}

func anchorInTheOpen(t *testing.T, runners int) *rig {
	return start(t, draw(stack(10, air(30)), air(10)+"@", stack(14, "."), "S", ground(30)), domain.StandardTuning(), runners)
}

func TestAnAnchorIsCaughtFromAnySideWithinSixTiles(t *testing.T) {
	for _, way := range [][2]int{{-96, 0}, {96, 0}, {0, 96}, {0, -96}, {-67, 67}, {67, 67}} {
		_, shown := aloft(anchorInTheOpen(t, 1), way[0], way[1]).AnchorFor(0)
		_, tooFar := aloft(anchorInTheOpen(t, 1), way[0]*33/32, way[1]*33/32).AnchorFor(0)
		expect(t, shown && !tooFar, "from %v it shows: %v, and from farther: %v", way, shown, tooFar)
		g := aloft(anchorInTheOpen(t, 1), way[0]-way[0]/40, way[1]-way[1]/40).do(interact).wait(200)
		equal(t, "the anchor held", g.me.Rope.Anchor, anchorAt(10, 10))
	}
}

func TestAnAnchorBehindAWallIsNotCaught(t *testing.T) {
	for glyph, want := range map[string]bool{"#": false, "X": false, "|": false, "/": false, "=": true, ":": true} {
		g := play(t, ".@.", times(3, glyph), "...", "...", ".S.", "###")
		equal(t, "caught through "+glyph, g.do(interact).me.Roped(), want)
	}
}

func TestTheAnchorAheadIsPreferred(t *testing.T) {
	g := play(t, "..@...@...", stack(3, "."), "...S", ground(10))
	equal(t, "to the right", g.fork().do(interact).me.Rope.Anchor, anchorAt(6, 0))
	equal(t, "to the left", g.do(left, interact).me.Rope.Anchor, anchorAt(2, 0))
}

func TestAnEarlyPressWaitsForTheAnchor(t *testing.T) {
	shown := gorge(t, 1, 5).do(right)
	shown.until(func() bool { _, found := shown.AnchorFor(0); return found })
	for early, want := range map[domain.Tick]bool{1: true, 12: true, 14: false} {
		g := gorge(t, 1, 5).do(right)
		equal(t, fmt.Sprint("caught ", int(early), " ticks early"), g.wait(shown.Tick-early-1).do(interact).wait(15).me.Roped(), want)
	}
}

func TestALatePressStillCatchesTheAnchor(t *testing.T) {
	for late, want := range map[domain.Tick]bool{3: true, 7: false} {
		g := aloft(anchorInTheOpen(t, 1), 0, 96)
		g.me.VY = g.Tuning().FallSpeed
		equal(t, fmt.Sprint("held after a press ", int(late), " ticks late"), g.wait(late).do(interact).wait(30).me.Roped(), want)
	}
}

func TestAChainOfRopesNeverClimbsOverItsAnchors(t *testing.T) {
	g := gorge(t, 20, 5)
	roper{after(4), func() domain.Tick {
		expect(t, g.me.Box().Centre().Y > g.me.Rope.Anchor.Y, "the runner is above the anchor at column %d", g.me.X.Tiles())
		return 0
	}}.cross(g)
}

func TestACatchKeepsSpeedAndGivesTheDashBack(t *testing.T) {
	g := aloft(anchorInTheOpen(t, 1), -90, 20).do(right, dash).do(interact)
	for range 12 {
		g.do()
		expect(t, g.me.VX*g.me.VX+g.me.VY*g.me.VY >= px(7)*px(7), "tick %d: %+v", g.Tick, g.me.Body)
	}
	equal(t, "spent", g.me.DashSpent, false)
}

func TestWhatEndsARope(t *testing.T) {
	for name, c := range map[string]domain.Command{"a jump": press, "a dash": dash, "a bomb": bomb, "a death": respawn, "a rival's blow": rival(attack)} {
		g := aloft(anchorInTheOpen(t, 2), 0, 76).do(interact).wait(5)
		g.me.Inventory.Bombs, g.Runners[1].Body = 1, g.me.Body
		equal(t, "roped after the sword and frost", g.fork().do(attack, frost).me.Roped(), true)
		equal(t, "roped after "+name, g.do(c).me.Roped(), false)
	}
}

func TestLandingBeyondTheAnchorLetsGo(t *testing.T) {
	g := play(t, air(20), air(8)+"@", stack(3, "."), "S", "######....##########", stack(3, ".")).runTo(tiles(5)).do(interact)
	g.await(domain.Landed).saw(domain.RopeCaught, 1)
	expect(t, !g.me.Roped() && g.me.X > tiles(9), "the runner is %+v", *g.me)
}

func TestAWallStopsARopedRunnerWhoCanJumpAway(t *testing.T) {
	g := play(t, air(20), air(8)+"@.#", stack(3, air(10)+"#"), "S"+air(9)+"#", "#####.....#", stack(4, air(10)+"#"))
	g.runTo(tiles(4)).do(interact).wait(90)
	expect(t, g.me.Roped() && g.me.Box().Right <= tiles(10), "the runner is %+v", *g.me)
	g.do(press).saw(domain.RopeReleased, 1).saw(domain.WallJumped, 0)
}

func TestALeverOrADoorThatOpensComesBeforeAnAnchor(t *testing.T) {
	for row, want := range map[string]bool{"SL": false, "KSD": false, "SD": true} {
		g := play(t, ".@.", stack(3, "."), row, "###").do(left).wait(3).do(right).wait(9)
		_, shown := g.AnchorFor(0)
		equal(t, "shown beside "+row, shown, want)
		equal(t, "roped beside "+row, g.do(interact).wait(3).me.Roped(), want)
	}
}

func TestFourRunnersShareAnAnchor(t *testing.T) {
	g := start(t, draw(".@.", stack(4, "."), ".S.", "###"), domain.StandardTuning(), 4)
	for a := range domain.Actor(4) {
		g.do(domain.Command{Actor: a, Kind: domain.Interact})
	}
	for _, r := range g.wait(300).Runners {
		equal(t, "the anchor", r.Rope.Anchor, anchorAt(1, 0))
	}
}

func TestTheReferenceGivesTheMeasuredRopeSpeeds(t *testing.T) {
	for _, catch := range []domain.Tick{0, 4, 8} {
		cells := []string{fmt.Sprint(int(catch), " ticks")}
		for _, release := range []domain.Tick{0, 4, 8, 16} {
			tenths := roper{after(catch), after(release)}.pace(t)
			cells = append(cells, fmt.Sprintf("%d.%d", tenths/10, tenths%10))
		}
		documented(t, cells...)
	}
}
