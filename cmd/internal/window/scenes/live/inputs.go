package live

import (
	"image"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays"
)

// DrawInputs shows the Commands that a view's runner has just been given, if the player has asked
// for that. It keeps above the prompt bar if there is one. A finger has the touch controls, which light up themselves.
func DrawInputs(s *stage.Stage, view *render.View, run *replays.Recorder, prompts bool) {
	const margin = 6
	if !s.Settings.ShowInputs || s.Input.Touching() || run.Over() {
		return
	}
	area := view.Area()
	if prompts {
		area.Max.Y = min(area.Max.Y, ui.Bar.Min.Y)
	}
	s.Art.DrawInputs(run.World(), view.Actor, run.Commands(), image.Pt(area.Min.X+margin, area.Max.Y-margin-render.InputsHeight))
}
