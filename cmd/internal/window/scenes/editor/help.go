package editor

import (
	"image"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

// help lists the shortcuts until anything is pressed.
type help struct{}

var helpNotes = []string{
	"Pan with {pan}, the arrows, the middle button or Space and drag. The wheel zooms. The right button erases.",
	"The green line is a run that finishes, and the yellow one is your last playtest.",
	"A red cross marks where an edit broke the last run. With no route, the area that a bot reached is shaded.",
	"Traps and death loops are shaded red and named. Skulls and a glow show where the human bot dies.",
}

func (e *Editor) openHelp() { e.stage.Push(help{}) }

func (help) Overlay() {}

func (help) Update(s *stage.Stage) {
	if s.Input.AnyPressed() {
		s.Pop()
	}
}

func (help) Draw(s *stage.Stage) {
	const rowHeight, rows = 15, 15
	body := ui.DialogBody(560, rows*rowHeight+len(helpNotes)*canvas.LineHeight+6)
	s.UI.Dialog("Editor help", body)
	groups := shortcutGroups()
	for i, group := range groups {
		at := body.Min.Add(image.Pt(i*body.Dx()/len(groups), 2))
		s.Canvas.Text(group.title, at.X, at.Y, ui.Violet)
		keysWidth := 0
		for _, each := range group.shortcuts {
			keysWidth = max(keysWidth, ui.Cap{Label: each.shown(s.Input).String()}.Width())
		}
		for _, each := range group.shortcuts {
			at.Y += rowHeight
			s.UI.Cap(ui.Cap{Label: each.shown(s.Input).String()}, at.X, at.Y)
			s.Canvas.Text(each.label, at.X+keysWidth+ui.Padding, at.Y, ui.Ink)
		}
	}
	for i, note := range helpNotes {
		s.Canvas.Text(strings.Replace(note, "{pan}", panLabel(s.Input), 1), body.Min.X, body.Min.Y+rows*rowHeight+8+i*canvas.LineHeight, ui.Dim)
	}
	menu.Bar{menu.Back}.Draw(s)
}
