package editor

import (
	"fmt"
	"image"

	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
)

const (
	buttonHeight  = 15
	buttonPadding = 5
	groupGap      = 7
	stepperWidth  = 62
	speedStep     = 10 // pixels a second
)

// button is a word in a strip. With no do it is only a label.
type button struct {
	label, hint string
	do          func()
	on, dim     bool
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

// inspector is the strip over the map for the chosen mover, the selection or the map's size.
func (e *Editor) inspector() []button {
	var buttons []button
	m, chosen := e.chosenMover()
	switch {
	case e.gesture != nil:
	case chosen:
		stepper := func(label, hint string, width, speed int) []button {
			return []button{
				{label: "◀", hint: hint, do: func() { e.adjustMover(-width, -speed) }, apart: true},
				{label: label, hint: hint, width: stepperWidth},
				{label: "▶", hint: hint, do: func() { e.adjustMover(width, speed) }},
			}
		}
		buttons = []button{{label: fmt.Sprintf("%s %d", tools()[e.tool].name, e.chosen.index+1)}}
		if e.chosen.kind == edit.Platform {
			buttons = append(buttons, stepper(fmt.Sprintf("Width %d", m.Width), "Tiles", 1, 0)...)
		}
		buttons = append(buttons, stepper(fmt.Sprintf("Speed %d", m.Speed), "Pixels a second; a runner runs at 180", 0, speedStep)...)
		buttons = append(buttons, button{label: "Remove", hint: "Remove the whole path (Delete)", do: e.remove, apart: true})
	case !e.selection.Empty():
		buttons = []button{
			{label: sizeText(e.selection)},
			{label: "Cut", hint: "Cut (Ctrl+X)", do: e.cutSelection, apart: true},
			{label: "Copy", hint: "Copy (Ctrl+C)", do: e.copySelection},
			{label: "Paste", hint: "Paste (Ctrl+V)", do: e.paste, dim: e.clipboard == nil},
			{label: "Delete", hint: "Delete (Delete)", do: e.remove},
		}
	case e.tool == selectTool && e.clipboard != nil:
		buttons = []button{{label: "Paste", hint: "Paste (Ctrl+V)", do: e.paste}}
	case e.tool == resizeTool:
		buttons = []button{{label: sizeText(edit.Bounds(e.level()))}, {label: "Type a size…", do: e.askSize, apart: true}}
	}
	return layOut(buttons, mapArea.Min.Add(image.Pt(5, 5)))
}

func (e *Editor) inspectorArea() (area image.Rectangle) {
	for _, b := range e.inspector() {
		area = area.Union(b.area.Inset(-2))
	}
	return area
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
		case b.do == nil:
			ink = ui.Accent
		}
		if b.apart {
			e.stage.Canvas.Rect(b.area.Min.X-groupGap/2-1, b.area.Min.Y+2, 1, buttonHeight-4, ui.Edge)
		}
		e.stage.UI.Label(b.area, b.label, ink, canvas.Center)
	}
}
