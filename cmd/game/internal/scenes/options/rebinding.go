package options

import (
	"fmt"
	"image"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/game/internal/scenes/menu"
	"github.com/ghostline-game/ghostline/cmd/game/internal/scenes/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
)

const (
	actionColumnWidth = 150
	slotWidth         = 104
	noteHeight        = 16
)

var (
	tablePanel = image.Rect(ui.Content.Min.X, ui.Content.Min.Y-4, ui.Content.Max.X, ui.Content.Max.Y-noteHeight)
	noteArea   = image.Rect(ui.Content.Min.X+4, tablePanel.Max.Y+2, ui.Content.Max.X, ui.Bar.Min.Y)
)

var rebindingBar = menu.Bar{
	{Action: input.MenuConfirm, Text: "Rebind"},
	{Action: input.MenuDelete, Text: "Clear"},
	{Action: input.MenuDetails, Text: "Restore defaults"},
	{Action: input.MenuBack, Text: "Back"},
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

func newRebinding(s *stage.Stage, model input.Model) *rebinding {
	r := &rebinding{model: model, scheme: s.Settings.Input.Bindings.Scheme(model), actions: map[int]input.Action{}}
	r.list = menu.List{Area: tablePanel.Inset(4), RowHeight: ui.RowHeight + 2}
	r.list.DrawRow = func(row int, area image.Rectangle, selected bool) { r.drawSlots(s, row, area, selected) }
	r.addRows(s, "Playing", input.InPlay)
	r.addRows(s, "Watching replays", input.InViewer)
	return r
}

func (r *rebinding) addRows(s *stage.Stage, heading string, context input.Context) {
	r.list.Items = append(r.list.Items, menu.Heading(heading))
	for _, a := range context.Actions() {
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
	case rebindingBar.Pressed(s, input.MenuDelete):
		r.clear(s)
	case rebindingBar.Pressed(s, input.MenuDetails):
		menu.Confirm(s, "Restore defaults?", r.model.Title()+" goes back to its default controls.", "Restore",
			func() { r.save(s, input.DefaultScheme(r.model.Layout)) })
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
	s.Settings.Input.Bindings = s.Settings.Input.Bindings.With(r.model, scheme)
	s.ApplySettings()
}

func (r *rebinding) label(s *stage.Stage, control input.Control) string {
	return s.Input.ControlLabel(r.model, control)
}

// refusal words an error for the screen, which calls a control by its label and not by its name in the file.
func (r *rebinding) refusal(s *stage.Stage, control input.Control, err error) string {
	return strings.Replace(err.Error(), control.String(), r.label(s, control), 1) + "."
}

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
		slot := canvas.XYWH(area.Min.X+actionColumnWidth+column*slotWidth, area.Min.Y, slotWidth-4, area.Dy())
		lit := selected && column == chosen
		if lit {
			s.UI.Button(slot, "", true)
		}
		switch {
		case column < len(controls):
			r.drawControl(s, slot, a, controls[column])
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
