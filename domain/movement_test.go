package domain_test

import (
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

// field is open ground, with the runner standing well away from its walls.
func field(t *testing.T) *rig { return play(t, stack(15, air(80)), air(30)+"S", ground(80)) }

func TestHalfATiltReachesFullSpeedInSixTicks(t *testing.T) {
	for tilt, want := range map[domain.Axis]domain.Fixed{1000: px(3), 500: px(3), 250: px(3) / 2, -500: px(-3)} {
		equal(t, "speed", field(t).do(domain.Command{Kind: domain.Move, X: tilt}).wait(5).me.VX, want)
	}
}

func TestAMoveHoldsUntilTheNext(t *testing.T) {
	g := field(t).do(right).wait(60)
	equal(t, "speed", g.me.VX, px(3))
	equal(t, "speed after letting go", g.do(centre).wait(5).me.VX, 0)
}

func TestSpeedChangesMoreSlowlyInTheAirOnIceAndAboveARun(t *testing.T) {
	equal(t, "gain on the ground", field(t).do(right).me.VX, 141)
	equal(t, "gain in the air", field(t).do(press).do(right).me.VX, 91)
	equal(t, "gain on ice", play(t, "...", "S", "***").do(right).me.VX, 35)
	g := field(t)
	g.me.VX = px(6)
	equal(t, "loss above a run", px(6)-g.do(right).me.VX, 56)
}

func TestAJumpIsHigherTheLongerItIsHeld(t *testing.T) {
	var last domain.Fixed
	for held := range domain.Tick(12) {
		g := field(t)
		floor := g.feet()
		g.do(press).wait(held).do(release).until(g.falling)
		expect(t, floor-g.feet() > last, "holding for %d more ticks gains nothing", held)
		last = floor - g.feet()
	}
}

func TestHoldingJumpLengthensTheApex(t *testing.T) {
	risen := field(t).do(press).wait(12)
	held, let := risen.fork().await(domain.Landed).Tick, risen.do(release).await(domain.Landed).Tick
	expect(t, held >= let+4, "lands at %d when held and %d when not", held, let)
}

func TestAFallIsCappedAndAWallSlowsIt(t *testing.T) {
	g := play(t, "S..", stack(40, "."), "###").wait(30)
	equal(t, "falling speed", g.me.VY, g.Tuning().FallSpeed)
	equal(t, "sliding speed", g.do(left).wait(20).me.VY, g.Tuning().SlideSpeed)
	equal(t, "speed after letting go", g.do(centre).wait(12).me.VY, g.Tuning().FallSpeed)
}

func TestABumpEndsAJumpOrALaunch(t *testing.T) {
	for _, commands := range [][]domain.Command{{press}, {bomb}} {
		g := play(t, "#####", ".....", "..S.G", "#####")
		g.me.Inventory.Bombs = 1
		g.do(commands...).until(func() bool { return g.me.Y == tiles(1) })
		expect(t, g.wait(3).me.Y > tiles(1), "the runner clings to the ceiling")
	}
}

func TestTheSidesAndTopAreWallsAndTheBottomKills(t *testing.T) {
	g := play(t, "...", "S..", "#..", "#.#")
	equal(t, "left edge", g.do(left, press).wait(2).me.Box(), domain.Box{Right: domain.RunnerWidth, Top: 0, Bottom: domain.RunnerHeight})
	g.do(centre).put(0, 1, 2).await(domain.Died)
	equal(t, "the depth of the death", g.feet(), tiles(4))
}

func TestALedgeHoldsOnlyFromAbove(t *testing.T) {
	g := play(t, stack(4, "....."), "=====", "..S", "#####").do(press).await(domain.Landed)
	equal(t, "feet after jumping through", g.feet(), tiles(4))
	equal(t, "feet after dropping through", g.do(down, press).await(domain.Landed).feet(), tiles(6))
	g.saw(domain.Jumped, 1).do(press).saw(domain.Jumped, 2) // on solid ground, down and jump is a jump
}

func TestADashGoesEightWaysAtOneSpeed(t *testing.T) {
	for x := domain.Axis(-1); x <= 1; x++ {
		for y := domain.Axis(-1); y <= 1; y++ {
			g := field(t).put(0, 30, 7)
			from := g.me.Feet()
			length, aimX := px(72), domain.Fixed(x)
			if x != 0 && y != 0 {
				length = length * 181 / 256
			} else if y == 0 && x == 0 {
				aimX = 1 // ahead
			}
			moved := g.do(stick(x, y), dash).wait(8).me.Feet().Sub(from)
			equal(t, "the dash's travel", moved, domain.Vec{X: aimX * length, Y: domain.Fixed(y) * length})
		}
	}
}

func TestTheAimIsTheNearestOfEightDirections(t *testing.T) {
	for held, want := range map[[2]domain.Axis]domain.Aim{
		{1000, 400}: {X: 1}, {1000, 430}: {X: 1, Y: 1}, {-400, -1000}: {Y: -1}, {-30, 30}: {X: -1, Y: 1},
	} {
		equal(t, "aim", field(t).do(domain.Command{Kind: domain.Move, X: held[0], Y: held[1]}).me.Aim(), want)
	}
}

func TestOnlyTheGroundRefillsTheOneDash(t *testing.T) {
	g := play(t, "S"+air(20), stack(30, "."), ground(21)).do(dash).wait(40).do(dash).wait(10).saw(domain.Dashed, 1)
	g.await(domain.Landed).do(dash).saw(domain.Dashed, 2)
}

func TestAGroundDashLeavesTheAirDashForAfterItsCooldown(t *testing.T) {
	g := field(t).do(dash, press).wait(28)
	equal(t, "ready after 29 ticks", g.CanDash(0), false)
	g.wait(1).do(dash).saw(domain.Dashed, 2).saw(domain.Landed, 0)
}

func TestAJumpOutOfAGroundDashKeepsItsSpeed(t *testing.T) {
	equal(t, "speed", field(t).do(right, dash).wait(4).do(press).me.VX, px(8))
	expect(t, field(t).do(right, dash).wait(9).do(press).me.VX < px(6), "a jump after the dash keeps it too")
}

func TestADiveAlongTheFloorBecomesAGroundDash(t *testing.T) {
	g := field(t).do(press).wait(3).do(downRight, dash).await(domain.Landed).do(right, press)
	equal(t, "speed", g.me.VX, px(8))
}

func TestADashNeverSlowsAFasterRunner(t *testing.T) {
	g := field(t)
	g.me.VX = px(11)
	equal(t, "speed", g.do(right, dash).me.VX, px(11))
}

func TestADiagonalDashCarriesOnOverAWall(t *testing.T) {
	g := play(t, stack(6, air(8)), ".#", "S#", ground(8)).do(upRight, dash).wait(8)
	expect(t, g.me.X > tiles(1), "the dash stopped at x %d", g.me.X.Pixels())
}

func TestARefillClearsTheChargeAndCooldownThenReturns(t *testing.T) {
	g := play(t, air(20), "S..O", stack(12, "."), ground(20)).do(dash).await(domain.Refilled)
	equal(t, "present", g.present(3, 1), false)
	taken := g.Tick
	g.do(dash).saw(domain.Dashed, 2).await(domain.PieceReturned)
	equal(t, "ticks away", g.Tick-taken, g.Tuning().ReturnTicks)
	equal(t, "present", g.present(3, 1), true)
}

func TestARefillIsLeftByARunnerWhoCanDash(t *testing.T) {
	play(t, ".....", "S.O.G", "#####").do(right).await(domain.Finished).saw(domain.Refilled, 0)
}

func TestASpringGivesTheDashBack(t *testing.T) {
	g := play(t, stack(12, air(9)), "S..J", ground(9)).do(dash).await(domain.Sprung)
	g.do(up, dash).saw(domain.Dashed, 2)
}

func TestAssistsAreOnlyTuning(t *testing.T) {
	tuning := domain.StandardTuning()
	tuning.Invincible, tuning.EndlessDashes = 1, 1
	g := start(t, draw(air(30), "S^^~~W^^"+air(21)+"G", ground(8)), tuning, 1)
	for !g.Finished() && g.Tick < 100 {
		g.do(dash)
	}
	g.saw(domain.Finished, 1).saw(domain.Hurt, 0).saw(domain.Died, 0)
}

// At the top speed, and from every distance, a thin thing is still met.
func TestNoSpeedTunnelsThroughATileOrAHazard(t *testing.T) {
	tuning := domain.StandardTuning()
	tuning.DashSpeed, tuning.CornerNudge = px(15), 0
	hazards := map[domain.Command]string{right: "#X%*D|<V^", left: "#X>V^", up: "#X%V", down: "#X%=^"}
	for aim, glyphs := range hazards {
		for _, glyph := range glyphs {
			for offset := domain.Fixed(0); offset < px(15); offset += 97 {
				g := boxedIn(t, string(glyph), tuning)
				g.me.X, g.me.Y = g.me.X-offset*domain.Fixed(aim.X/domain.FullTilt), g.me.Y-offset*domain.Fixed(aim.Y/domain.FullTilt)
				inside := domain.Box{Left: tiles(5), Top: tiles(5), Right: tiles(16), Bottom: tiles(16)}
				if g.do(aim, dash).wait(8); !g.me.Dead() && !inside.Overlaps(g.me.Box()) {
					t.Fatalf("a dash along %d, %d from %d passes through %c", aim.X, aim.Y, offset, glyph)
				}
			}
		}
	}
}

// boxedIn hangs the runner in the middle of a square of one glyph.
func boxedIn(t *testing.T, glyph string, tuning domain.Tuning) *rig {
	lid, sides := air(6)+strings.Repeat(glyph, 9), air(6)+glyph+air(7)+glyph
	level := draw("S"+air(21), stack(5, "."), lid, stack(7, sides), lid, stack(6, "."))
	return start(t, level, tuning, 1).put(0, 10, 10)
}

func TestIceKeepsTheSpeedOfADash(t *testing.T) {
	ice, stone := pace(t, "*", mashingDash), pace(t, "#", mashingDash)
	expect(t, ice > stone*11/10, "ice makes %d and stone %d", ice, stone)
}

func TestARefillThatTwoRunnersReachTogetherGoesToBoth(t *testing.T) {
	for tuning, want := range map[domain.Tuning][2]bool{domain.StandardTuning(): {true, true}, firstTuning(): {true, false}} {
		g := start(t, draw(air(9), "S..O", ground(9)), tuning, 2).do(dash, rival(dash)).await(domain.Refilled)
		equal(t, "who can dash", [2]bool{g.CanDash(0), g.CanDash(1)}, want)
		equal(t, "timers", len(g.Timers), 1)
	}
}
