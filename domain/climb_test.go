package domain_test

import (
	"fmt"
	"testing"

	"github.com/ghostline-game/ghostline/domain"
)

func TestWallJumpsClimbShaftsThreeAndFourTilesWide(t *testing.T) {
	for _, width := range []int{3, 4} {
		// A player needs time to see the wall, so slow reactions must do too.
		for _, reaction := range []domain.Tick{0, 6, 12} {
			t.Run(fmt.Sprintf("%d wide, %d ticks late", width, reaction), func(t *testing.T) {
				g := play(t, "#GGGG", stack(30, "#"+air(width)+"#"), "#S"+air(width-1)+"#", ground(6))
				g.do(left, press)
				for g.me.Active() && g.Tick < patience {
					g.until(func() bool { return g.me.Wall != 0 || !g.me.Active() }).wait(reaction)
					g.do(press, stick(domain.Axis(-g.me.Wall), 0))
				}
				g.saw(domain.Finished, 1)
			})
		}
	}
}

// pose is a runner's state in the air, rounded, and apart from their height.
type pose struct {
	x, vx, vy        domain.Fixed
	rise, lock, dash domain.Tick
	held, spent      bool
	aim              domain.Aim
}

func poseOf(w *domain.World) pose {
	r := &w.Runners[0]
	return pose{
		r.X / px(3), r.VX / (domain.Pixel / 3), r.VY / (domain.Pixel / 4),
		w.Left(r.RiseEnd), w.Left(r.LockEnd), w.Left(r.DashEnd), r.JumpHeld, r.DashSpent, r.DashAim,
	}
}

// climbSingleWall searches the inputs of a runner beside one wall, tick by tick,
// for the greatest gain in height. It follows a pose again whenever it meets it
// higher up, so it ends only when no loop gains height, or at the limit.
func climbSingleWall(t *testing.T, tuning domain.Tuning, mayDash bool, limit domain.Fixed) domain.Fixed {
	g := start(t, draw(stack(40, air(30)), "S", stack(10, ".")), tuning, 1)
	g.me.DashSpent = !mayDash
	var inputs [][]domain.Command
	for x := domain.Axis(-1); x <= 1; x++ {
		inputs = append(inputs, []domain.Command{stick(x, 0)}, []domain.Command{stick(x, 0), press}, []domain.Command{stick(x, 0), release})
		inputs = append(inputs, []domain.Command{stick(x, -1), dash}, []domain.Command{stick(x, 0), dash})
	}
	base, top := g.me.Y, g.me.Y
	highest := map[pose]domain.Fixed{}
	for frontier := []domain.Runner{*g.me}; len(frontier) > 0 && base-top < limit; g.Tick++ {
		var next []domain.Runner
		slots, tick := map[pose]int{}, g.Tick
		for _, from := range frontier {
			for _, commands := range inputs {
				for i := range commands {
					commands[i].Tick = tick
				}
				*g.me = from
				g.Step(commands)
				g.me.JumpBufferEnd, g.me.DashBufferEnd = 0, 0 // a later press does the same
				p := poseOf(g.World)
				if y, seen := highest[p]; (!seen || g.me.Y < y) && g.me.Y < base+tiles(1) && g.me.X < tiles(7) {
					if _, queued := slots[p]; !queued {
						slots[p], next = len(next), append(next, domain.Runner{})
					}
					highest[p], next[slots[p]], top = g.me.Y, *g.me, min(top, g.me.Y)
				}
				g.Tick = tick
			}
		}
		frontier = next
	}
	return base - top
}

func TestASingleWallCannotBeClimbedWithoutEnd(t *testing.T) {
	const limit = 20 * domain.TileSize
	plain := climbSingleWall(t, domain.StandardTuning(), false, limit)
	expect(t, plain < tiles(4), "wall jumps alone gain %d px on one wall, more than the first one does", plain.Pixels())
	dashed := climbSingleWall(t, domain.StandardTuning(), true, limit)
	expect(t, dashed < tiles(12), "with a dash they gain %d px", dashed.Pixels())
}

func TestTheClimbSearchFindsAnEndlessClimbWhereThereIsOne(t *testing.T) {
	const limit = 10 * domain.TileSize
	loose := domain.StandardTuning()
	loose.WallLockTicks = 4
	gain := climbSingleWall(t, loose, false, limit)
	expect(t, gain >= limit, "with a shorter lock the search gains only %d px", gain.Pixels())
}
