package editor

import (
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
)

// refuseFingers keeps touches from editing, and reports whether the touch screen is in
// use. On opening, and at each tap, it says what the editor needs and offers the way out.
func (e *Editor) refuseFingers(s *stage.Stage) bool {
	if !s.Input.Touching() {
		return false
	}
	if e.endGesture(); !e.toldFingers || s.Input.AnyPressed() {
		e.toldFingers = true
		e.askForMouse("Levels are made with a mouse and a keyboard. Open Ghostline on a computer, or connect them here.")
	}
	return true
}

// refusePad says the same to a pad that opens the editor or tries to draw, and reports whether it did.
func (e *Editor) refusePad(s *stage.Stage) bool {
	opening := !e.updated
	if e.updated = true; !s.Input.Last().IsPad() || !opening && !s.Input.Pressed(input.MenuConfirm) {
		return false
	}
	e.endGesture()
	e.askForMouse("Levels are made with a mouse and a keyboard. A pad can playtest them, and work the File menu.")
	return true
}

func (e *Editor) askForMouse(why string) {
	menu.Ask(e.stage, "The editor needs a mouse", why, menu.Button("Leave the editor", func() { e.whenSafe(e.leave) }), menu.Button("Stay", nil))
}
