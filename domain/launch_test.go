package domain_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/ghostline-game/ghostline/domain"
)

// rise is the most height that the runner gains in 60 ticks, with the presses of each.
func (g *rig) rise(presses map[int][]domain.Command) domain.Fixed {
	from, top := g.me.Y, g.me.Y
	for i := range 60 {
		top = min(top, g.do(presses[i]...).me.Y)
	}
	return from - top
}

func TestJumpingOffASpringBesideAWallLiftsAsHighAsTheSpringAlone(t *testing.T) {
	g := play(t, stack(11, "..#.."), ".S#..", stack(2, "..#.."), ".J#..", "#####").await(domain.Sprung)
	alone := g.fork().rise(nil)
	equal(t, "the spring's lift", alone.Pixels(), 117)
	for tick := range 7 {
		jumper := g.fork()
		equal(t, "the lift with a jump", jumper.rise(map[int][]domain.Command{tick: {press}, tick + 1: {release}}), alone)
		jumper.saw(domain.WallJumped, 0)
	}
	g.wait(14).do(press).saw(domain.WallJumped, 1)
}

func TestNoPressLowersALaunch(t *testing.T) {
	launches := map[string]func(*rig){
		"spring":   func(g *rig) { g.put(0, 1, 39).await(domain.Sprung) },
		"bomb":     func(g *rig) { g.do(bomb) },
		"launcher": func(g *rig) { g.put(0, 3, 38).await(domain.Launched) },
		"bounce":   func(g *rig) { g.put(0, 0, 37).do(down, attack).saw(domain.Bounced, 1) },
	}
	// The saws give a weaker bounce to any downward swing.
	level := draw(stack(39, "..#.."), "SJ#", "#####")
	for row := 30; row < 40; row += 2 {
		level.Saws = append(level.Saws, domain.Mover{Path: path(0, row), Speed: 1})
	}
	level.Fixtures = []domain.Fixture{launcher(3, 38, domain.Up)}
	presses := [][]domain.Command{{press}, {release}, {left, press}, {right, press}, {centre, dash}, {up, dash}, {upRight, dash}, {down, attack}, {bomb}, {frost}}
	for name, launch := range launches {
		g := start(t, level, domain.StandardTuning(), 1)
		g.me.Inventory.Bombs, g.me.ShieldEnd = 3, domain.MaxTicks
		launch(g)
		alone := g.fork().rise(nil)
		rapid.Check(t, func(t *rapid.T) {
			chosen := map[int][]domain.Command{}
			for tick := 0; tick < 40; tick += rapid.IntRange(1, 12).Draw(t, "gap") {
				chosen[tick] = rapid.SampledFrom(presses).Draw(t, "press")
				if len(chosen[tick]) == 2 && chosen[tick][1] == dash {
					tick += 5 // the stick stays for as long as the press is buffered
				}
			}
			if got := g.fork().rise(chosen); got < alone {
				t.Fatalf("a %s lifts %d px, and %d alone", name, got.Pixels(), alone.Pixels())
			}
		})
	}
}

func TestADashAimedLevelLeavesALaunch(t *testing.T) {
	g := play(t, stack(12, air(12)), "SJ", ground(12)).put(0, 1, 12).await(domain.Sprung).wait(3)
	equal(t, "the rise", g.rise(map[int][]domain.Command{0: {right, dash}}), 0)
}

func TestRivalsInTheAirGiveEachOtherABoundedLift(t *testing.T) {
	lift := func(tuning domain.Tuning) domain.Fixed {
		g := start(t, draw(stack(200, "..."), "S..", "###"), tuning, 2).do(press, rival(press)).wait(5)
		g.me.MercyEnd, g.Runners[1].MercyEnd = domain.MaxTicks, domain.MaxTicks // so that no shove parts them
		both := map[int][]domain.Command{}
		for i := range 60 {
			both[i] = []domain.Command{down, rival(down), attack, rival(attack)}
		}
		from, top := g.me.Y, g.me.Y
		for range 30 {
			top = min(top, g.me.Y-g.rise(both))
		}
		expect(t, g.count(domain.Bounced) >= 2, "only %d bounces", g.count(domain.Bounced))
		return from - top
	}
	expect(t, lift(firstTuning()) > tiles(40), "the play does not climb under the rules of 1.0.0")
	got := lift(domain.StandardTuning())
	expect(t, got < tiles(12), "they climbed %d tiles", got.Tiles())
}
