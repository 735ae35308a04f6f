package domain_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

// landscape is a level whose ground follows a profile from left to right. A slope's
// glyph is that slope, a space is a pit, and any other glyph is a level floor of
// that tile. The start is on the first column, under skyRows of air.
func landscape(profile string) *domain.Level {
	rows, row := make([]int, len(profile)), 0
	for col, glyph := range profile {
		if glyph == '/' || glyph == '(' {
			row--
		}
		if rows[col] = row; glyph == '\\' || glyph == ')' {
			row++
		}
	}
	top := slices.Min(rows) - skyRows
	l := draw(stack(slices.Max(rows)-top+3, air(len(profile))))
	for col, glyph := range profile {
		for row := rows[col] - top; row < l.Height && glyph != ' '; row++ {
			l.Tiles[row*l.Width+col], glyph = domain.Tile(glyph), '#'
		}
	}
	l.Tiles[(-top-1)*l.Width] = domain.Start
	return l
}

const skyRows = 24

func roam(t testing.TB, profile ...string) *rig {
	return start(t, landscape(strings.Join(profile, "")), domain.StandardTuning(), 1)
}

func times(count int, glyphs string) string { return strings.Repeat(glyphs, count) }

// mirrored is a level flipped from left to right.
func mirrored(l *domain.Level) *domain.Level {
	l = l.Clone()
	flip := strings.NewReplacer("/", `\`, `\`, "/", "(", ")", ")", "(", "[", "]", "]", "[")
	l.Tiles = []domain.Tile(flip.Replace(string(l.Tiles)))
	for row := range slices.Chunk(l.Tiles, l.Width) {
		slices.Reverse(row)
	}
	return l
}

func TestARunnerNeitherHopsNorCatchesOnTheWayOverHills(t *testing.T) {
	for _, profile := range []string{`///###`, `([([##`, `/([/##`, `/=====`, `/*/*/*`, `/%%%%%`, `///\\\`, `([])##`, `#/\###`} {
		for offset := domain.Fixed(0); offset < px(3); offset += 64 {
			g := roam(t, "###", profile, ground(9))
			g.me.X += offset
			for g.runTo(tiles(2)); g.me.X < tiles(10); {
				x := g.me.X
				if g.do(); !g.me.Grounded() || g.me.X-x < px(3) {
					t.Fatalf("%s from %d: %+v", profile, offset, *g.me)
				}
			}
		}
	}
}

func TestNoSpeedLeavesADownhill(t *testing.T) {
	for _, profile := range []string{`\\\\\\`, `])])])`, `\])\#\`} {
		for speed := px(1); speed <= px(15); speed += 224 {
			tuning := domain.StandardTuning()
			tuning.RunSpeed, tuning.RunAccel = speed, speed
			g := start(t, landscape("###"+profile+ground(9)), tuning, 1)
			g.runTo(tiles(11)).saw(domain.Landed, 0)
			expect(t, g.me.Grounded(), "%s at %d ends in the air", profile, speed)
		}
	}
}

func TestAStandingRunnerDoesNotSlide(t *testing.T) {
	for _, profile := range []string{`////`, `\\\\`, `([([`, `])])`, `\\//`} {
		g := roam(t, "#", profile, "##").runTo(tiles(2)).do(centre).wait(30)
		body := g.me.Body
		equal(t, "the body on "+profile, g.wait(120).me.Body, domain.Body{X: body.X, Y: body.Y})
		equal(t, "the body after a jump", g.do(press).await(domain.Landed).wait(5).me.Body, body)
	}
}

func TestSlopesPlayTheSameInAMirror(t *testing.T) {
	level := landscape(`###\\\\])##//([#/\\\##/#` + ground(60))
	a, b := start(t, level, domain.StandardTuning(), 1).do(right), start(t, mirrored(level), domain.StandardTuning(), 1).do(left)
	for a.Tick < 150 {
		var presses []domain.Command
		if a.Tick%50 == 0 {
			presses = append(presses, dash, press)
		}
		if a.do(presses...); b.do(presses...).me.Box().Right != tiles(level.Width)-a.me.X || a.me.Y != b.me.Y {
			t.Fatalf("tick %d: %+v and %+v", a.Tick, *a.me, *b.me)
		}
	}
	a.saw(domain.TookOff, max(b.count(domain.TookOff), 1))
}

func TestGoingDownGainsSpeedThatLasts(t *testing.T) {
	g := roam(t, "##", times(30, `\`), ground(80)).runTo(tiles(31))
	equal(t, "the speed", g.me.VX, g.Tuning().SlopeSpeed)
	expect(t, g.fork().wait(60).me.VX > px(8), "the speed is gone within a second")
	expect(t, g.fork().wait(5).do(dash).wait(20).me.VX > px(10), "a dash threw the speed away")
	equal(t, "the speed in the end", g.fork().wait(160).me.VX, g.Tuning().RunSpeed)
	equal(t, "the speed with the stick centred", g.do(centre).wait(25).me.VX, 0)
}

func TestALightTiltWalksDownASlope(t *testing.T) {
	g := roam(t, "#", times(9, `\`), "#").do(domain.Command{Kind: domain.Move, X: 250}).wait(60)
	equal(t, "the speed", g.me.VX, px(3)/2)
}

func TestAFallOntoADownhillKeepsItsSpeed(t *testing.T) {
	g := roam(t, "#", times(20, `\`), "#").put(0, 3, 16).do(right).await(domain.Landed).saw(domain.Swooped, 1)
	expect(t, g.me.VX >= px(6), "the speed is %d", g.me.VX)
	roam(t, "#", times(20, `\`), "#").put(0, 12, 24).do(left).await(domain.Landed).saw(domain.Swooped, 0)
}

// apex is the least height that the feet reach before the next landing.
func (g *rig) apex() domain.Fixed {
	top := g.feet()
	for ; !g.me.Grounded() && g.me.Active(); g.do() {
		top = min(top, g.feet())
	}
	return top
}

func skiJump(t *testing.T) *rig { return roam(t, "##", times(8, `\`), "##//", ground(60)) }

func TestARampTurnsSpeedIntoHeight(t *testing.T) {
	g := skiJump(t).do(right).await(domain.TookOff)
	lip := tiles(skyRows + 6)
	plain := g.fork().apex()
	expect(t, lip-plain > tiles(3), "it rose %d px", (lip - plain).Pixels())
	late := g.wait(4).do(press).saw(domain.Jumped, 1).apex()
	expect(t, plain-late > tiles(3), "a late jump added %d px", (plain - late).Pixels())
}

func TestHoldingDownHugsACrest(t *testing.T) {
	skiJump(t).do(downRight).wait(90).saw(domain.TookOff, 0).saw(domain.Landed, 0)
}

func TestARampAgainstAWallThrowsTheRunnerUpIt(t *testing.T) {
	g := play(t, stack(9, "....#"), ".../#", "S./##", "#####").do(right, dash).await(domain.TookOff)
	expect(t, g.apex() < tiles(6), "the runner did not rise")
}

func TestAJumpClearsTheRampAtAnySpeed(t *testing.T) {
	for _, moves := range [][]domain.Command{{press}, {dash, press}} {
		g := roam(t, "#", times(30, "/"), "#").runTo(tiles(2)).do(moves...)
		expect(t, !g.wait(9).me.Grounded() && g.count(domain.Landed) == 0, "%v is back on the ramp at once", moves)
	}
}

func TestADashFollowsTheGround(t *testing.T) {
	for profile, rows := range map[string]int{`////////`: -4, `\\\\\\\\`: 4} {
		g := roam(t, "#", profile, "#").runTo(tiles(1))
		feet := g.feet()
		g.do(dash).wait(7).saw(domain.Landed, 0)
		expect(t, (g.feet()-feet)/tiles(rows) == 1, "a dash along %s went %d px down", profile, (g.feet() - feet).Pixels())
	}
}

func TestACeilingWedgesARunnerWhoCanThenLeave(t *testing.T) {
	for _, move := range []domain.Command{right, dash, press} {
		g := play(t, "######", "..../#", ".../##", "S./###", "######").do(right)
		for range 90 {
			g.do(move)
		}
		expect(t, g.me.Y >= tiles(1) && g.me.Box().Right <= tiles(3)+px(10), "%v got to %+v", move, g.me.Body)
		equal(t, "where the way back ends", g.do(left).wait(60).me.X, 0)
	}
}

func TestASlopesHighSideIsAWallAndItsUndersideACeiling(t *testing.T) {
	for _, glyph := range []string{`\`, "]", ")", "["} {
		equal(t, "the stop at "+glyph, play(t, "....", "....", "S."+glyph, "####").do(right).wait(60).me.Box().Right, tiles(2))
	}
	g := play(t, stack(4, "."), "/", ".", ".", "S", "#").do(press)
	equal(t, "the top of the jump", g.apex(), tiles(5)+domain.RunnerHeight)
}

func TestAPlatformSetsItsRiderDownOnASlope(t *testing.T) {
	level := draw(stack(4, air(9)), "......./#", "S...../##", "...../###", "..../####")
	level.Platforms = []domain.Mover{{Path: path(0, 6, 8, 6), Width: 1, Speed: 120}}
	g := start(t, level, domain.StandardTuning(), 1).wait(60)
	expect(t, g.me.Footing == domain.OnGround && g.me.Grade == -2, "the rider is %+v", *g.me)
}

func TestACheckpointAboveASlopeIsReturnedTo(t *testing.T) {
	g := play(t, air(6), "S.C...", `##\...`, `###\..`, "######").do(right).await(domain.Split)
	g.do(centre, respawn).await(domain.Respawned).do(release, attack).await(domain.Landed)
	expect(t, g.me.X == tiles(2)+px(2) && g.me.Grade == 2, "the runner is %+v", *g.me)
}

func TestAStartNeedsRoomBetweenSlopes(t *testing.T) {
	expect(t, draw("/", "S", "(").Validate() != nil, "a start with no room was accepted")
}

func TestAWalkerPatrolsOverSlopesAndTurnsAtTheirEnds(t *testing.T) {
	g := play(t, ".", "S", "#", air(14), "......W", `...([##\`, `../#####\..`, air(14), air(14))
	least, most := tiles(99), domain.Fixed(0)
	for range 900 {
		e := g.do().Enemies[0]
		least, most = min(least, e.X), max(most, e.Box().Right)
		expect(t, e.VY == 0, "tick %d: the walker is in the air", g.Tick)
	}
	expect(t, least.Tiles() == 2 && (most-1).Tiles() == 8, "it patrols from %d to %d px", least.Pixels(), most.Pixels())
}

func TestASlopeStopsShotsAndSightAtItsSurface(t *testing.T) {
	g := play(t, air(9), "S.../#", ground(9)).do(frost).await(domain.ShotEnded)
	at := g.events[len(g.events)-1].At
	expect(t, at.X >= tiles(4)+px(11) && at.X < tiles(5)+px(5), "the bolt ended at %d px", at.X.Pixels())
	play(t, air(9), "S..()...T", ground(9)).wait(60).saw(domain.TurretAimed, 1)
	play(t, air(9), `S../\...T`, ground(9)).wait(60).saw(domain.TurretAimed, 0)
}

func TestTheReferenceGivesTheMeasuredRampReach(t *testing.T) {
	for _, rows := range []int{0, 2, 4, 8, 16} {
		cells := []string{fmt.Sprint(rows, " tiles")}
		for _, ramp := range []string{"//", "([(["} {
			lip := 5 + rows + len(ramp)
			g := roam(t, "###", times(rows, `\`), "##", ramp, times(60, " ")).do(right)
			if g.until(func() bool { return g.me.Box().Right >= tiles(lip-len(ramp)) }); len(cells) == 1 {
				cells = append(cells, fmt.Sprintf("%.1f", float64(g.me.VX)/float64(domain.Pixel)))
			}
			g.until(func() bool { return g.me.Box().Right+g.me.VX > tiles(lip) })
			floor, height, gap := tiles(max(skyRows+rows-2, skyRows)), 0, 0
			for g.do(press); g.me.Active() && (g.me.VY < 0 || g.feet() <= floor); g.do() {
				height, gap = max(height, (floor-g.feet()).Tiles()), (g.me.Box().Right - tiles(lip)).Tiles()
			}
			cells = append(cells, fmt.Sprint(height), fmt.Sprint(gap))
		}
		documented(t, cells...)
	}
}
