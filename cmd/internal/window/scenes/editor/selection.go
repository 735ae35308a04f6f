package editor

import (
	"fmt"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/render/sound"
)

func (e *Editor) selectArea(p press) *gesture {
	from, bounds := e.selection, edit.Bounds(e.level())
	if from.Contains(p.cell) && !p.right {
		return &gesture{scrolls: true, move: func(to domain.Cell) {
			by := edit.Offset(p.cell, to)
			e.preview(edit.Move(from, by))
			e.selection = from.Slide(by, bounds)
		}}
	}
	if e.selection = (edit.Area{}); p.right {
		return nil
	}
	return &gesture{frame: &e.selection, scrolls: true, move: func(to domain.Cell) {
		// A plain click beside a selection only drops it.
		if to != p.cell || from.Empty() || !e.selection.Empty() {
			e.selection = edit.Span(p.cell, to).Intersect(bounds)
		}
	}}
}

func (e *Editor) selectAll() {
	e.useTool(selectTool)
	e.selection = edit.Bounds(e.level())
}

// nudges is a move made with the arrows, and how the draft stood after it.
type nudges struct {
	from, to edit.Area
	hash     edit.Hash
	steps    int
}

// nudge moves the selection by a tile. Nudges in a row are redone as one move,
// so that the selection does not sweep up what it passes over.
func (e *Editor) nudge(by domain.Cell) {
	if e.selection.Empty() {
		return
	}
	from, to := e.selection, e.selection.Slide(by, edit.Bounds(e.level()))
	if steps, _ := e.doc.Steps(); e.nudged == (nudges{e.nudged.from, from, e.doc.Hash(), steps}) {
		from = e.nudged.from
		e.doc.Undo()
	}
	before := e.doc.Hash()
	e.do(edit.Move(from, edit.Offset(from.Corner(), to.Corner())))
	e.selection, e.nudged = to, nudges{}
	if steps, _ := e.doc.Steps(); e.doc.Hash() != before {
		e.nudged = nudges{from, to, e.doc.Hash(), steps}
	}
}

func (e *Editor) copySelection() {
	if f, ok := e.chosenFixture(); ok {
		e.clipboard = edit.CopyFixture(e.level(), edit.Fitted(f, e.footprint(f)))
		e.say("Copied the " + string(f.Kind))
		return
	}
	if e.selection.Empty() {
		e.say("Select something first")
		return
	}
	e.clipboard = edit.Copy(e.level(), e.selection)
	e.say(fmt.Sprintf("Copied %d×%d tiles", e.selection.Width, e.selection.Height))
}

func (e *Editor) cutSelection() {
	e.copySelection()
	if _, ok := e.chosenFixture(); ok || !e.selection.Empty() {
		e.remove()
	}
}

// remove deletes the selection, or else the chosen platform, saw or fixture.
func (e *Editor) remove() {
	if _, ok := e.chosenMover(); ok {
		e.do(edit.RemoveMover(e.chosen.kind, e.chosen.index))
	} else if _, ok := e.chosenFixture(); ok {
		e.do(edit.RemoveFixture(e.fixture - 1))
	} else if !e.selection.Empty() {
		e.do(edit.Clear(e.selection))
	} else {
		return
	}
	e.selection, e.chosen, e.fixture = edit.Area{}, moverRef{}, 0
	e.stage.Sound.Cue(sound.EditorErase)
}

// paste hangs the clipboard on the mouse until a click puts it down.
func (e *Editor) paste() {
	clip := e.clipboard
	if clip == nil {
		e.say("Nothing has been copied")
		return
	}
	e.useTool(selectTool)
	g := &gesture{floating: true, frame: &edit.Area{}, finish: func() { e.stage.Sound.Cue(sound.EditorPlace) }}
	g.move = func(to domain.Cell) {
		*g.frame = edit.Area{Col: to.Col - clip.Width/2, Row: to.Row - clip.Height/2, Width: clip.Width, Height: clip.Height}
		e.preview(edit.Paste(clip, g.frame.Corner()))
	}
	e.selection = edit.Area{}
	e.begin(g, press{cell: e.cursor()})
}
