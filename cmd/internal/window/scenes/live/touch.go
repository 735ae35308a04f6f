package live

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render"
)

// Touch is the touch controls that the runner of a view has a use for, and where they are on the screen.
func Touch(view *render.View, w *domain.World) (offer input.TouchOffer, runner image.Point) {
	r := &w.Runners[view.Actor]
	_, prompted := w.Prompt(view.Actor)
	kinds := min(r.Inventory.Heals, 1) + min(r.Inventory.Hastes, 1) + min(r.Inventory.Bombs, 1)
	return input.TouchOffer{
		Playing: true, Item: kinds > 0, NextItem: kinds > 1,
		// A thumb must be on its way before an anchor is in reach.
		Interact: prompted || w.Course().Anchored(),
		Frost:    len(w.Enemies) > 0 || len(w.Runners) > 1,
	}, view.ToScreen(r.Box().Centre())
}
