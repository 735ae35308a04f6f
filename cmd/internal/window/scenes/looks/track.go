package looks

import (
	"image"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
)

// trackMap is a floor just wider than the viewport. The goal that a level must have is far above it, out of sight.
var trackMap = "G" + strings.Repeat(".", trackWidth*20-1) + "...S" + strings.Repeat(".", trackWidth-4) + strings.Repeat("#", trackWidth*2)

const trackWidth = 21

// track is a real world in which a runner shows off a costume.
type track struct {
	world *domain.World
	view  *render.View
}

func newTrack(art *render.Art, area image.Rectangle) track {
	course, err := domain.NewCourse(&domain.Level{Width: trackWidth, Height: len(trackMap) / trackWidth, Tiles: []domain.Tile(trackMap)})
	if err != nil {
		panic(err) // The map is a constant.
	}
	return track{domain.NewWorld(course, domain.StandardTuning(), domain.DefaultSeed, 1), art.NewView(area)}
}

func (t *track) update(costume domain.Costume) {
	t.view.Costumes[0] = costume
	t.view.Observe(t.world, t.world.Advance(laps{}))
	t.view.Update(t.world)
}

func (t *track) draw() { t.view.Draw(t.world, render.Frame{}) }

// laps is a Controller that runs to and fro, with a leap each way.
type laps struct{}

func (laps) Commands(w *domain.World, dst []domain.Command) []domain.Command {
	const left, right = 3 * domain.TileSize, 17 * domain.TileSize
	r, turn := &w.Runners[0], domain.Command{Tick: w.Tick, Kind: domain.Move}
	switch gone := r.X - left; {
	case r.X > right && r.StickX >= 0:
		turn.X = -domain.FullTilt
	case r.X < left && r.StickX < 0, r.StickX == 0:
		turn.X = domain.FullTilt
	case r.Grounded() && (r.StickX > 0 && gone.Tiles() == 4 || r.StickX < 0 && gone.Tiles() == 9):
		return append(dst, domain.Command{Tick: w.Tick, Kind: domain.Jump, Arg: domain.Press})
	case r.VY > 0 && r.JumpHeld:
		return append(dst, domain.Command{Tick: w.Tick, Kind: domain.Jump, Arg: domain.Release})
	default:
		return dst
	}
	return append(dst, turn)
}
