package domain_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

// takeOffTicks counts the ticks of a run-up at which a move gets the runner to
// the goal, which is how forgiving the move is.
func takeOffTicks(g *rig, move func(*rig)) (ticks int) {
	for g.do(right); g.me.Active() && g.Tick < 120; g.do() {
		f := g.fork()
		move(f)
		if f.wait(100); f.Finished() && f.me.Deaths == 0 {
			ticks++
		}
	}
	return ticks
}

func heldJump(g *rig) { g.do(press) }

func TestAHeldJumpClimbsThreeTilesAndNotFour(t *testing.T) {
	step := play(t, stack(4, "."), air(11)+"G", stack(2, air(8)+"####"), "S"+air(7)+"####", ground(12))
	three := takeOffTicks(step, heldJump)
	expect(t, three >= 10, "only %d take-offs climb 3 tiles", three)

	for height, want := range map[int]bool{3: true, 4: false} {
		g := play(t, stack(4, "..."), "==", stack(height-2, "."), "S", "##").do(press).await(domain.Landed)
		equal(t, fmt.Sprint("landing ", height, " tiles up"), g.feet() == tiles(4), want)
	}
}

func gapOf(t *testing.T, width int) *rig {
	return play(t, stack(9, "."), "S"+air(12+width)+"G", stack(1, ground(10)+air(width)+ground(4)))
}

func TestARunningJumpCrossesFiveTiles(t *testing.T) {
	ticks := takeOffTicks(gapOf(t, 5), heldJump)
	expect(t, ticks >= 15, "only %d take-offs cross", ticks)
	equal(t, "take-offs that cross 9 tiles", takeOffTicks(gapOf(t, 9), heldJump), 0)
}

func TestAJumpAndADashCrossNineTiles(t *testing.T) {
	for _, delay := range []domain.Tick{12, 18, 24, 30} {
		ticks := takeOffTicks(gapOf(t, 9), func(g *rig) { g.do(press).wait(delay).do(dash) })
		expect(t, ticks >= 10, "only %d take-offs cross with a dash after %d ticks", ticks, delay)
	}
}

func TestASpringLiftsSixTilesWithNoButton(t *testing.T) {
	g := play(t, stack(4, "..."), "==", stack(5, "."), "SJ", "##").do(right).await(domain.Sprung).do(centre).await(domain.Landed)
	equal(t, "the height of the landing", g.feet(), tiles(4))
}

func TestTheRunnerFitsAnOpeningOneWideOrTwoHigh(t *testing.T) {
	play(t, "...", "S..", "#.#", "#.#", "#G#", "###").do(right).await(domain.Finished)
	play(t, "#G#", "#.#", "#.#", "...", ".S.", "###").do(press).await(domain.Finished)
	play(t, "..###.", "......", "S....G", "######").do(right).await(domain.Finished)
}

func TestTheRunnerDoesNotFitAnOpeningOneHigh(t *testing.T) {
	for _, move := range []domain.Command{right, press, dash} {
		g := play(t, "..###.", "..###.", "S....G", "######").do(right)
		var front domain.Fixed
		for range 200 {
			front = max(front, g.do(move).me.Box().Right)
		}
		expect(t, front <= tiles(2), "%v gets %d px into the opening", move.Kind, (front - tiles(2)).Pixels())
	}
}

// A stunt is a way to leave the lip of a cliff at a run.
type stunt struct {
	name    string
	lip     string     // the tile on the cliff's last column
	prepare func(*rig) // before the run-up
	takeOff func(*rig) // on the last tick on the ground
}

func stunts() []stunt {
	nothing := func(*rig) {}
	return []stunt{
		{"Jump", ".", nothing, heldJump},
		{"Dash jump", ".", nothing, func(g *rig) { g.do(dash, press) }},
		{"Hasted jump", ".", func(g *rig) { g.do(haste) }, heldJump},
		{"Bomb", ".", nothing, func(g *rig) { g.do(press, bomb) }},
		{"Jump, bomb at the top", ".", nothing, func(g *rig) { g.do(press).until(g.falling).do(bomb) }},
		{"Spring", "J", nothing, func(g *rig) { g.do(press) }},
		{"Bounce", ".", nothing, bounceAtTheLip},
		{"Wall jump", ".", nothing, func(g *rig) { g.put(0, cliffEdge, cliffSky+1).do(press).saw(domain.WallJumped, 1) }},
	}
}

func (g *rig) falling() bool { return g.me.VY >= 0 }

// bounceAtTheLip bounces off a frozen flyer, level with the cliff's top.
func bounceAtTheLip(g *rig) {
	g.me.Footing, g.me.JumpHeld, g.me.X = domain.InAir, true, tiles(cliffEdge)
	g.Enemies = append(g.Enemies, domain.Enemy{
		Body: domain.Body{X: g.me.X, Y: g.feet() + px(8)}, Kind: domain.Flyer, Health: 100, FrozenEnd: domain.MaxTicks,
	})
	g.do(downRight, attack).saw(domain.Bounced, 1).do(right)
}

const (
	cliffSky  = 24 // rows above the cliff
	cliffEdge = 12 // its width
)

// flights calls visit with the plain flight, or else with a flight for each
// tick and forward aim at which a dash could be added to it.
func (g *rig) flights(withDash bool, visit func(*rig)) {
	if !withDash {
		visit(g)
		return
	}
	for ; g.me.Active() && !g.me.Grounded(); g.do() {
		for _, aim := range []domain.Command{right, upRight, up} {
			visit(g.fork().do(aim, dash).do(right))
		}
	}
}

// measure gives a stunt's greatest rise and the widest gap that it crosses, in pixels.
func (s stunt) measure(t *testing.T, withDash bool, fixtures ...domain.Fixture) (height, gap int) {
	g := alone(t, with(draw(stack(cliffSky-1, air(70)), "S"+air(cliffEdge-2)+s.lip, stack(8, ground(cliffEdge))), fixtures...))
	g.me.Inventory = domain.Inventory{Hastes: 1, Bombs: 1}
	s.prepare(g)
	g.do(right).until(func() bool { return g.me.X+g.me.VX >= tiles(cliffEdge) || !g.me.Grounded() })
	s.takeOff(g)
	floor := tiles(cliffSky)
	if g.count(domain.WallJumped) > 0 {
		floor += tiles(2)
	}
	g.flights(withDash, func(f *rig) {
		for ; f.me.Active() && !f.me.Grounded(); f.do() {
			if f.feet() <= floor {
				height = max(height, (floor - f.feet()).Pixels())
				gap = max(gap, (f.me.Box().Right - tiles(cliffEdge)).Pixels())
			}
		}
	})
	return height, gap
}

// documented fails unless the gameplay reference has a table row that starts with these cells.
func documented(t *testing.T, cells ...string) {
	t.Helper()
	reference, err := os.ReadFile("../docs/gameplay.md")
	if err != nil {
		t.Fatal(err)
	}
	row := "| " + strings.Join(cells, " | ") + " |"
	expect(t, strings.Contains(string(reference), row), "docs/gameplay.md lacks the row\n%s", row)
}

// document fails unless the gameplay reference has the stunt's row.
func (s stunt) document(t *testing.T, fixtures ...domain.Fixture) {
	t.Helper()
	length := func(pixels int) string { return fmt.Sprintf("%d (%d px)", px(pixels).Tiles(), pixels) }
	height, gap := s.measure(t, false, fixtures...)
	dashHeight, dashGap := s.measure(t, true, fixtures...)
	documented(t, s.name, length(height), length(gap), length(dashHeight), length(dashGap))
}

func TestTheReferenceGivesTheMeasuredReach(t *testing.T) {
	for _, s := range stunts() {
		s.document(t)
	}
}
