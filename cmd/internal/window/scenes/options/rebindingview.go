package options

import (
	"fmt"
	"image"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

func (r *rebinding) Draw(s *stage.Stage) {
	s.UI.Backdrop(s.Ticks)
	s.UI.Header("Controls", r.model.Title())
	s.UI.Panel(tablePanel)
	r.list.Draw(s)
	note, ink := r.note(s)
	s.UI.Label(noteArea, note, ink, canvas.Left)
	rebindingBar.Draw(s)
}

// note says what is wrong with the selected row, if anything is.
func (r *rebinding) note(s *stage.Stage) (string, canvas.Color) {
	a, _, _ := r.selected()
	for _, control := range r.scheme.Controls(a) {
		if others := r.scheme.Conflicts(a, control); len(others) > 0 {
			return fmt.Sprintf("⚠ %s is also %s. One press does both.", r.label(s, control), titles(others)), ui.Warn
		}
	}
	if len(r.scheme.Controls(a)) == 0 {
		return a.Title() + " has no control here.", ui.Warn
	}
	return fmt.Sprintf("An action can have up to %d controls. Menus keep their own, whatever you choose.", input.MaxControls), ui.Dim
}

func titles(actions []input.Action) string {
	var words []string
	for _, a := range actions {
		words = append(words, a.Title())
	}
	return strings.Join(words, " and ")
}

func (r *rebinding) drawSlots(s *stage.Stage, row int, area image.Rectangle, selected bool) {
	a, ok := r.actions[row]
	if !ok {
		return
	}
	controls := r.scheme.Controls(a)
	_, chosen, _ := r.selected()
	for column := range min(len(controls)+1, input.MaxControls) {
		slot := slotArea(area, column)
		lit := selected && column == chosen
		if lit {
			s.UI.Button(slot, "", true)
		}
		switch {
		case column < len(controls):
			r.drawControl(s, slot, a, controls[column])
			if lit && s.Input.Mouse().At.In(slot) {
				s.UI.Label(clearArea(slot), "×", ui.Bright, canvas.Center)
			}
		case lit:
			s.UI.Label(slot, "Add", ui.Bright, canvas.Center)
		case column == 0:
			s.UI.Label(slot, "None", ui.Warn, canvas.Center)
		default:
			s.UI.Label(slot, "+", ui.Faint, canvas.Center)
		}
	}
}

func (r *rebinding) drawControl(s *stage.Stage, slot image.Rectangle, a input.Action, control input.Control) {
	picture := ui.Cap{Label: r.label(s, control), Pad: r.model.Layout != input.Keys}
	x := slot.Min.X + (slot.Dx()-picture.Width())/2
	s.UI.Cap(picture, x, ui.TextY(slot))
	if len(r.scheme.Conflicts(a, control)) > 0 {
		s.Canvas.Text("⚠", x+picture.Width()+3, ui.TextY(slot), ui.Warn)
	}
}
