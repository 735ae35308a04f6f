package editor

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
	"github.com/ghostline-game/ghostline/render/sound"
)

// gesture is a drag. Whatever it does to the level is one step of the history.
type gesture struct {
	// move is called with the first cell and then with each new one.
	move func(to domain.Cell)
	// finish, if set, is called at the end, unless Escape cancels.
	finish func()
	// frame, if set, is outlined and its size is shown.
	frame *edit.Area
	// floating follows the mouse with no button held, until a click.
	floating bool
	// scrolls pans the view when the mouse leaves it.
	scrolls bool

	press
	at domain.Cell
}

// press is a click on the map.
type press struct {
	cell  domain.Cell
	right bool
	shift bool
}

func (e *Editor) startGesture() {
	in := e.stage.Input
	mouse := in.Mouse()
	if !mouse.Left.Pressed && !mouse.Right.Pressed || !e.overMap() || e.view.grip != nil {
		return
	}
	p := press{e.cursor(), !mouse.Left.Pressed, in.KeyHeld(ebiten.KeyShift)}
	if in.KeyHeld(ebiten.KeyAlt) {
		e.pick(p)
		return
	}
	if g := tools()[e.tool].press(e, p); g != nil {
		e.begin(g, p)
		e.continueGesture() // A quick click is over within its tick.
	}
}

func (e *Editor) begin(g *gesture, p press) {
	g.press, g.at, e.gesture, e.flash = p, p.cell, g, flash{}
	g.move(p.cell)
}

func (e *Editor) continueGesture() {
	g, in := e.gesture, e.stage.Input
	mouse := in.Mouse()
	if in.KeyPressed(ebiten.KeyEscape) || g.floating && mouse.Right.Pressed {
		e.doc.Cancel()
		e.gesture, e.selection = nil, edit.Area{}
		return
	}
	if to := e.cursor(); to != g.at {
		g.at = to
		g.move(to)
	}
	button := mouse.Left
	if g.right {
		button = mouse.Right
	}
	if g.floating && button.Pressed || !g.floating && (button.Released || !button.Held) {
		g.floating = false
		e.endGesture()
	}
}

// endGesture keeps what a drag has done. A paste that was never put down is dropped.
func (e *Editor) endGesture() {
	g := e.gesture
	if g == nil {
		return
	}
	e.gesture = nil
	if g.floating {
		e.doc.Cancel()
	} else if g.finish != nil {
		g.finish()
	}
	e.doc.Commit()
}

// extend adds an edit to the drag, with a sound if it changed anything.
func (e *Editor) extend(change edit.Edit, cue sound.Cue) {
	before := e.doc.Hash()
	if err := e.doc.Extend(change); err != nil {
		e.say(err.Error())
	} else if e.doc.Hash() != before {
		e.stage.Sound.Cue(cue)
	}
}

// preview replaces all that the drag has done so far with one edit.
func (e *Editor) preview(change edit.Edit) {
	e.doc.Cancel()
	e.extend(change, sound.MenuMove)
}
