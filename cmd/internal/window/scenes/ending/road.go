package ending

import (
	"errors"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
)

// road is the level that the ending is run on, with the run worked out beforehand.
type road struct {
	start *domain.World
	// steps has the runner as they are on each tick, up to the one before the goal.
	steps []domain.Runner
}

func openRoad() (road, error) {
	const longest = 60 * domain.TicksPerSecond
	level, err := campaign.Parse("ending.toml", []byte(assets.EndingRoad))
	if err != nil {
		return road{}, err
	}
	r := road{start: domain.NewWorld(level.Course, domain.StandardTuning(), level.Course.Level().Seed, 1)}
	for w := r.start.Clone(); !w.Finished(); w.Advance(stroller{}) {
		if r.steps = append(r.steps, w.Runners[0]); w.Runners[0].Dead() || w.Tick > longest {
			return road{}, errors.New("its runner does not reach the goal")
		}
	}
	return r, nil
}

// stroller runs the road without hurry: it holds right, jumps at an edge, and takes each ring.
type stroller struct{}

func (stroller) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	r := &w.Runners[0]
	command := domain.Command{Tick: w.Tick, Kind: domain.Jump, Arg: domain.Press}
	_, ring := w.AnchorFor(0)
	beneath := r.Feet().Add(domain.Vec{X: 2 * domain.Pixel, Y: domain.TileSize * 3 / 2}).Cell()
	switch {
	case r.StickX == 0:
		command = domain.Command{Tick: w.Tick, Kind: domain.Move, X: domain.FullTilt}
	case r.JumpHeld && (r.Grounded() || r.Roped()):
		command.Arg = domain.Release
	case r.Grounded() && w.Course().Level().At(beneath) == domain.Air, r.Roped() && r.Feet().X > r.Rope.Anchor.X+domain.TileSize:
	case ring && !r.Roped() && !r.Grounded() && r.VY >= 0:
		command = domain.Command{Tick: w.Tick, Kind: domain.Interact}
	default:
		return dst
	}
	return append(dst, command)
}
