package editor

import (
	"image"

	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
)

const (
	buttonHeight  = 15
	buttonPadding = 4
	groupGap      = 7
)

// button is a word in a strip. With no do it is only a label.
type button struct {
	label, hint string
	do          func()
	on, dim     bool
	// value shows a setting, and is coloured like a label.
	value bool
	// apart starts a new group.
	apart bool
	// width, if set, keeps the next buttons still while the label changes.
	width int
	area  image.Rectangle
}

// layOut puts buttons in a row from a corner, with a gap before each group.
func layOut(buttons []button, at image.Point) []button {
	for i := range buttons {
		b := &buttons[i]
		if b.apart {
			at.X += groupGap
		}
		b.area = canvas.XYWH(at.X, at.Y, max(b.width, canvas.TextWidth(b.label)+2*buttonPadding), buttonHeight)
		at.X = b.area.Max.X
	}
	return buttons
}

func (e *Editor) toolbar() []button {
	undo, redo := e.doc.Steps()
	buttons := []button{
		{label: "File", hint: "New, open, save and leave (Esc)", do: e.openFileMenu},
		{label: "Level", hint: "Name, theme, size, seed and medals (L)", do: e.openSettings},
		{label: "Undo", hint: "Undo (Ctrl+Z)", do: e.undo, dim: undo == 0, apart: true},
		{label: "Redo", hint: "Redo (Ctrl+Y)", do: e.redo, dim: redo == 0},
	}
	for i, t := range tools() {
		id := toolID(i)
		buttons = append(buttons, button{
			label: t.name, hint: "(" + t.key.String() + ")   " + t.hint, do: func() { e.useTool(id) },
			on: id == e.tool, apart: id == brushTool || id == platformTool,
		})
	}
	return layOut(append(buttons,
		button{label: "Arcs", hint: "Show how far a runner leaps from the cursor: right, left or off (J)", do: e.cycleArcs, on: e.arcs.facing != 0, apart: true},
		button{label: "▶ Play", hint: "Playtest from the start (Enter), or from the cursor (F6)", do: e.playFromStart},
		button{label: "Help", hint: "All the shortcuts (F1)", do: e.openHelp},
	), image.Pt(3, 2))
}

// hovered is the button or piece under the mouse, or the zero button.
func (e *Editor) hovered() button {
	var buttons []button
	switch at := e.mouse(); {
	case e.gesture != nil:
	case at.In(toolbarArea):
		buttons = e.toolbar()
	case at.In(paletteArea):
		buttons = e.paletteButtons()
	case at.In(statusArea):
		return e.statusButton()
	default:
		buttons = e.inspector()
	}
	for _, b := range buttons {
		if e.mouse().In(b.area) {
			return b
		}
	}
	return button{}
}

func (e *Editor) clickButton() bool {
	if !e.stage.Input.Mouse().Left.Pressed {
		return false
	}
	b := e.hovered()
	if b.do != nil {
		e.stage.Sound.Cue(sound.MenuMove)
		b.do()
	}
	return b.do != nil
}

// drawFace draws what is behind a button's label or picture.
func (e *Editor) drawFace(b button) {
	c := e.stage.Canvas
	switch {
	case b.on:
		c.Fill(b.area, ui.Deep)
		c.Outline(b.area, ui.Accent)
	case b.do != nil && e.active() && e.gesture == nil && e.mouse().In(b.area):
		c.Fill(b.area, ui.Edge)
	}
}

func (e *Editor) drawButtons(buttons []button) {
	for _, b := range buttons {
		e.drawFace(b)
		ink := ui.Ink
		switch {
		case b.on:
			ink = ui.Bright
		case b.dim:
			ink = ui.Faint
		case b.do == nil || b.value:
			ink = ui.Accent
		}
		if b.apart {
			e.stage.Canvas.Rect(b.area.Min.X-groupGap/2-1, b.area.Min.Y+2, 1, buttonHeight-4, ui.Edge)
		}
		e.stage.UI.Label(b.area, b.label, ink, canvas.Center)
	}
}
