package editor

import (
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
)

// refuseFingers keeps touches from editing, and reports whether the touch screen is in
// use. On opening, and at each tap, it says what the editor needs and offers the way out.
func (e *Editor) refuseFingers(s *stage.Stage) bool {
	if !s.Input.Touching() {
		return false
	}
	if e.endGesture(); !e.toldFingers || s.Input.AnyPressed() {
		e.toldFingers = true
		menu.Ask(s, "The editor needs a mouse", "Levels are made with a mouse and a keyboard. Open Ghostline on a computer, or connect them here.",
			menu.Button("Leave the editor", func() { e.whenSafe(e.leave) }), menu.Button("Stay", nil))
	}
	return true
}
