package domain_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

// A gait plays one tick of a way to cross flat ground.
type gait func(*rig)

func running(g *rig)     { g.do(right) }
func mashingDash(g *rig) { g.do(right, dash) }

// dashJumping jumps out of the end of each dash, and lets go in time to land
// for the next.
func dashJumping(g *rig) {
	switch {
	case g.me.Grounded() && g.CanDash(0):
		g.do(right, dash)
	case g.Left(g.me.DashEnd) == 1:
		g.do(press)
	case g.Left(g.me.RiseEnd) == g.Tuning().JumpTicks-4:
		g.do(release)
	default:
		g.do()
	}
}

// pace is a gait's speed on a floor, in hundredths of a pixel a tick.
func pace(t *testing.T, floor string, step gait) int {
	const warmUp, ticks = 60, 600
	g := play(t, stack(6, air(500)), "S", strings.Repeat(floor, 500))
	var from domain.Fixed
	for g.Tick < warmUp+ticks {
		if g.Tick == warmUp {
			from = g.me.X
		}
		step(g)
	}
	return (g.me.X - from).Pixels() * 100 / ticks
}

func TestChainedDashJumpsBeatMashingDashWhichBeatsRunning(t *testing.T) {
	run, mash, chain := pace(t, "#", running), pace(t, "#", mashingDash), pace(t, "#", dashJumping)
	equal(t, "running", run, 300)
	expect(t, mash >= run*3/2, "mashing dash makes %d against %d for running", mash, run)
	expect(t, chain >= mash*5/4, "dash jumps make %d against %d for mashing", chain, mash)
}

func TestTheReferenceGivesTheMeasuredSpeeds(t *testing.T) {
	for name, step := range map[string]gait{"Running": running, "Mashing dash": mashingDash, "Chained dash jumps": dashJumping} {
		speed := func(floor string) string {
			hundredths := pace(t, floor, step)
			return fmt.Sprintf("%d.%d", hundredths/100, hundredths/10%10)
		}
		documented(t, name, speed("#"), speed("*"))
	}
}
