// Package live is what solo play, marathons and versus share: pausing, bug reports, and
// showing a recorded world to the person who is playing in it.
package live

import (
	"cmp"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render"
)

// HUD is the head-up display of a person, with prompts for their own device.
func HUD(s *stage.Stage, player *input.Player, w *domain.World) render.HUD {
	device := player.Device()
	hud := render.HUD{Item: player.Item(w), Label: device.LabelNamed, Pad: device.HasButtons()}
	if device.IsTouch() {
		hud.Covered = s.Input.Covered()
	}
	return hud
}

// Hear plays each of a tick's events once, as the nearest listener hears it.
func Hear(s *stage.Stage, w *domain.World, events []domain.Event, listeners ...domain.Actor) {
	for i, e := range events {
		distance := func(a domain.Actor) domain.Fixed {
			way := w.Runners[a].Feet().Sub(e.At)
			return max(way.X, -way.X) + max(way.Y, -way.Y)
		}
		nearest := slices.MinFunc(listeners, func(a, b domain.Actor) int { return cmp.Compare(distance(a), distance(b)) })
		s.Sound.Events(events[i:i+1], w.Runners[nearest].Box().Centre())
	}
}

// Pace decides in which Updates a world steps when the game is slowed down.
type Pace struct{ debt int }

// Due reports whether to step in this Update, at a speed in percent.
func (p *Pace) Due(speed int) bool {
	due := p.debt <= 0
	if due {
		p.debt += 100
	}
	p.debt -= speed
	return due
}

// Short is how far short of the world's latest tick the picture should be after
// Due, so that it moves as much in every Update.
func (p *Pace) Short(speed int) float32 {
	least := speed // debts are multiples of what speed and 100 have in common
	for rest := 100; rest > 0; {
		least, rest = rest, least%rest
	}
	return float32(max(0, p.debt+speed-least)) / 100
}
