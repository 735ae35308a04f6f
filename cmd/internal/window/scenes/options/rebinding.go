package options

import (
	"image"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
)

const (
	actionColumnWidth = 150
	slotWidth         = 104
	clearWidth        = 12
)

var (
	tablePanel = image.Rect(ui.Content.Min.X, ui.Content.Min.Y-4, ui.Content.Max.X, ui.Content.Max.Y-9)
	noteArea   = image.Rect(ui.Content.Min.X+4, tablePanel.Max.Y+2, ui.Content.Max.X, ui.Bar.Min.Y)
)

var rebindingBar = menu.Bar{
	{Action: input.MenuConfirm, Text: "Rebind"},
	{Action: input.MenuDelete, Text: "Clear"},
	{Action: input.MenuDetails, Text: "Restore defaults"},
	menu.Back,
}

// rebinding is a table of one model's controls, with a row for each action.
type rebinding struct {
	model  input.Model
	scheme input.Scheme
	list   menu.List
	// actions holds the action of each row that is not a heading.
	actions map[int]input.Action
	// column is the slot last pointed at. On a shorter row, the first empty slot stands in for it.
	column int
}

// NewRebinding returns the screen on which a model's controls are changed.
func NewRebinding(s *stage.Stage, model input.Model) stage.Scene { return newRebinding(s, model) }

func newRebinding(s *stage.Stage, model input.Model) *rebinding {
	r := &rebinding{model: model, scheme: s.Settings.Input.Bindings.Scheme(model), actions: map[int]input.Action{}}
	r.list = menu.List{Area: tablePanel.Inset(4), RowHeight: ui.RowHeight + 2}
	r.list.DrawRow = func(row int, area image.Rectangle, selected bool) { r.drawSlots(s, row, area, selected) }
	r.addRows(s, "Playing", input.InPlay)
	if model.Has(input.ViewerPlay) {
		r.addRows(s, "Watching replays", input.InViewer)
	}
	return r
}

func (r *rebinding) addRows(s *stage.Stage, heading string, context input.Context) {
	r.list.Items = append(r.list.Items, menu.Heading(heading))
	for _, a := range context.Actions() {
		if !r.model.Has(a) {
			break
		}
		r.actions[len(r.list.Items)] = a
		r.list.Items = append(r.list.Items, menu.Button(a.Title(), func() { r.askForControl(s) }))
	}
}

// selected returns the selected slot: its action, its column, and its control if it has one.
func (r *rebinding) selected() (a input.Action, column int, control input.Control) {
	a = r.actions[r.list.Selected]
	controls := r.scheme.Controls(a)
	if r.column >= len(controls) {
		return a, len(controls), 0
	}
	return a, r.column, controls[r.column]
}

func (r *rebinding) Update(s *stage.Stage) {
	switch {
	case rebindingBar.Back(s):
		s.Pop()
	case rebindingBar.Pressed(s, input.MenuDelete) || r.clearClicked(s):
		r.clear(s)
	case rebindingBar.Pressed(s, input.MenuDetails):
		menu.Confirm(s, "Restore defaults?", r.model.Title()+" goes back to its default controls.", "Restore",
			func() { r.save(s, r.model.DefaultScheme()) })
	default:
		r.chooseColumn(s)
		r.list.Update(s)
	}
}

func (r *rebinding) chooseColumn(s *stage.Stage) {
	_, before, _ := r.selected()
	switch mouse := s.Input.Mouse(); {
	case s.Input.Repeated(input.MenuLeft):
		r.column = max(before-1, 0)
	case s.Input.Repeated(input.MenuRight):
		r.column = min(before+1, input.MaxControls-1)
	case (mouse.Moved || mouse.Left.Pressed) && mouse.At.In(r.list.Area):
		r.column = min(max(mouse.At.X-r.list.Area.Min.X-actionColumnWidth, 0)/slotWidth, input.MaxControls-1)
	}
	if _, after, _ := r.selected(); after != before {
		s.Sound.Cue(sound.MenuMove)
	}
}

// clearClicked reports a click on the selected slot's cross. The mouse needs
// one, because on its way to the prompt bar it would select other rows.
func (r *rebinding) clearClicked(s *stage.Stage) bool {
	_, column, control := r.selected()
	mouse := s.Input.Mouse()
	return control != 0 && mouse.Left.Pressed && mouse.At.In(clearArea(slotArea(r.list.RowArea(r.list.Selected), column)))
}

func slotArea(row image.Rectangle, column int) image.Rectangle {
	return canvas.XYWH(row.Min.X+actionColumnWidth+column*slotWidth, row.Min.Y, slotWidth-4, row.Dy())
}

func clearArea(slot image.Rectangle) image.Rectangle {
	slot.Min.X = slot.Max.X - clearWidth
	return slot
}

func (r *rebinding) clear(s *stage.Stage) {
	a, _, control := r.selected()
	if control == 0 {
		return
	}
	scheme := r.scheme
	if err := scheme.Replace(a, control, 0); err != nil {
		s.Warn(r.refusal(s, control, err))
		return
	}
	s.Sound.Cue(sound.Back)
	r.save(s, scheme)
}

func (r *rebinding) save(s *stage.Stage, scheme input.Scheme) {
	r.scheme = scheme
	s.Settings.Input.Bindings = s.Settings.Input.Bindings.Giving(r.model, scheme)
	s.ApplySettings()
}

func (r *rebinding) label(s *stage.Stage, control input.Control) string {
	return s.Input.ControlLabel(r.model, control)
}

// refusal words an error for the screen, which calls a control by its label and not by its name in the file.
func (r *rebinding) refusal(s *stage.Stage, control input.Control, err error) string {
	return strings.Replace(err.Error(), control.String(), r.label(s, control), 1) + "."
}
