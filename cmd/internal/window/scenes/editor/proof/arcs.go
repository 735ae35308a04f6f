package proof

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// Arc is the flight of a runner who takes off to the right at full running speed.
type Arc struct {
	Name string
	// Feet are measured from the take-off, a tick apart.
	Feet []domain.Vec
}

// The ledge on which arcs are measured, in tiles.
const (
	runUp, headroom = 8, 12
	arcDrop         = 3 // an arc ends this far below its take-off
)

// Arcs measures the usual leaps by playing them with the standard Tuning.
func Arcs() []Arc {
	level := &domain.Level{Width: 64, Height: 2 * headroom}
	level.Tiles = slices.Repeat([]domain.Tile{domain.Air}, level.Width*level.Height)
	level.Tiles[0], level.Tiles[(headroom-1)*level.Width] = domain.Goal, domain.Start
	for col := range runUp {
		level.Tiles[headroom*level.Width+col] = domain.Solid
	}
	course, err := domain.NewCourse(level)
	if err != nil {
		panic("proof: the level for arcs is invalid: " + err.Error())
	}
	return []Arc{
		{"jump", leap{}.fly(course)},
		{"jump, dash", leap{airDash: true}.fly(course)},
		{"jump, dash up", leap{airDash: true, aimY: -domain.FullTilt}.fly(course)},
		{"dash jump", leap{groundDash: true}.fly(course)},
	}
}

// leap is a way of jumping: out of a dash, or with one at the top.
type leap struct {
	groundDash, airDash bool
	aimY                domain.Axis
}

func (l leap) fly(course *domain.Course) []domain.Vec {
	w := newWorld(course)
	runner := &w.Runners[0]
	press := func(kind domain.Kind, arg domain.Arg, y domain.Axis) {
		w.Step([]domain.Command{{Tick: w.Tick, Kind: domain.Move, X: domain.FullTilt, Y: y}, {Tick: w.Tick, Kind: kind, Arg: arg}})
	}
	w.Step([]domain.Command{{Kind: domain.Move, X: domain.FullTilt}})
	for runner.Feet().X < (runUp-2)*domain.TileSize {
		w.Step(nil)
	}
	if l.groundDash {
		press(domain.UseAbility, domain.Dash, 0)
	}
	takeOff, feet := runner.Feet(), []domain.Vec{{}}
	press(domain.Jump, domain.Press, 0)
	for at := runner.Feet().Sub(takeOff); at.Y < arcDrop*domain.TileSize && runner.Active(); at = runner.Feet().Sub(takeOff) {
		feet = append(feet, at)
		if l.airDash && runner.VY >= 0 {
			press(domain.UseAbility, domain.Dash, l.aimY)
			l.airDash = false
		} else {
			w.Step(nil)
		}
	}
	return feet
}
