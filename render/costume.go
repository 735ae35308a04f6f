package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// Worn is the colourways that are taken in one race.
type Worn [domain.NumColorways]bool

// Claim returns a costume as it is shown in the race. Its colours go to the first
// who asks for them, so that no two runners look the same.
func (w *Worn) Claim(c domain.Costume) domain.Costume {
	if c = c.Known(); w[c.Colors] {
		c.Colors = domain.Courier
	}
	w[c.Colors] = true
	return c
}

// GhostColorIn is GhostColor for a ghost in a costume, which colour-blind colours overrule.
func (a *Art) GhostColorIn(i int, c domain.Costume) canvas.Color {
	if c.Known().Colors == domain.Courier || a.Options.ColorBlind {
		return a.GhostColor(i)
	}
	return a.dressed(c.Colors, true).scarf
}

// RunnerColorIn is the colour of the scarf of a runner alone in a costume.
func (a *Art) RunnerColorIn(c domain.Costume) canvas.Color { return a.dressed(c.Colors, true).scarf }

// dressed is the outfit of a runner who is alone in their world.
func (a *Art) dressed(colors domain.Colorway, dashReady bool) *outfit {
	if colors = (domain.Costume{Colors: colors}).Known().Colors; colors == domain.Courier {
		return a.runnerOutfit(0, dashReady)
	}
	return a.outfit(outfitKey{colors: colors, spent: !dashReady})
}

// outfitOf leaves runners who share a world in the colours of their seats.
func (v *View) outfitOf(w *domain.World, a domain.Actor, dashReady bool) *outfit {
	if len(w.Runners) > 1 || v.Seat > 0 {
		return v.art.runnerOutfit(v.Seat+int(a), dashReady)
	}
	return v.art.dressed(v.Costumes[a].Colors, dashReady)
}

// drawTrails draws those of the world's own runners.
func (v *View) drawTrails(w *domain.World) {
	for i := range w.Runners {
		if trail := v.Costumes[i].Known().Trail; trail != domain.NoTrail {
			v.art.drawTrail(trail, v.wakeOf(&w.Runners[i], w.Tick), v.outfitOf(w, domain.Actor(i), true).scarf, 1)
		}
	}
}

// Gait is what a model is doing.
type Gait int

// The gaits.
const (
	Standing Gait = iota
	Running       // on the spot, with the trail streaming behind
	Cheering
)

// Model is a runner for a menu to show.
type Model struct {
	Costume domain.Costume
	// Actor gives the colours of a seat, if the costume has none.
	Actor int
	Gait  Gait
	// Scale is a whole enlargement of the figure. The trail keeps its size.
	Scale int
}

// DrawModel stands a model on a point. beat animates them.
func (a *Art) DrawModel(m Model, feet image.Point, beat int) {
	costume, outfit := m.Costume.Known(), a.runnerOutfit(m.Actor, true)
	if costume.Colors != domain.Courier {
		outfit = a.dressed(costume.Colors, true)
	}
	pose := stanceOf(&domain.Runner{Footing: domain.OnGround}, 0, beat)
	switch m.Gait {
	case Running:
		pose = stance{pose: running, frame: beat / 4}
	case Cheering:
		pose = stance{pose: celebrating, frame: beat / 12}
		feet.Y -= round(max(0, sin(float32(beat%3600)/6)) * float32(3*m.Scale))
	}
	if m.Gait == Running && costume.Trail != domain.NoTrail {
		var k wake
		for age := wakeTicks - 1; age >= 0; age-- {
			k.note(domain.Tick(beat+wakeTicks-age), vecOf(feet).minus(vec{float32(age * (1 + m.Scale)), float32(11 * m.Scale)}))
		}
		a.drawTrail(costume.Trail, &k, outfit.scarf, 1)
	}
	a.drawFigure(outfit.figure(pose).sprite, feet, canvas.Style{ScaleX: float32(m.Scale), ScaleY: float32(m.Scale)})
}
