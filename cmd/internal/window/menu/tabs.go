package menu

import (
	"image"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
)

// capRoom is kept at each end of a strip of tabs for the control that turns that way.
const capRoom = 26

// Tabs is a strip of pages, turned with the tab actions or a click.
type Tabs struct {
	// Area is about ui.RowHeight tall.
	Area     image.Rectangle
	Labels   []string
	Selected int
}

// Update reports whether another tab was selected.
func (t *Tabs) Update(s *stage.Stage) bool {
	return t.turn(s, Direction(s.Input.Pressed, input.MenuPreviousTab, input.MenuNextTab))
}

// turn moves by step, or to wherever the mouse clicked.
func (t *Tabs) turn(s *stage.Stage, step int) bool {
	if len(t.Labels) == 0 {
		return false
	}
	mouse, strip, target := s.Input.Mouse(), t.strip(), t.Area
	if mouse.Finger { // only a heading is ever above
		target.Min.Y, target.Max.Y = target.Min.Y-ui.RowHeight, target.Max.Y+fingerReach/2
	}
	if mouse.Left.Pressed && mouse.At.In(target) {
		switch {
		case mouse.At.X < strip.Min.X:
			step = -1
		case mouse.At.X >= strip.Max.X:
			step = 1
		default:
			step = (mouse.At.X-strip.Min.X)*len(t.Labels)/strip.Dx() - t.Selected
		}
	}
	before := t.Selected
	if t.Selected = wrap(before+step, len(t.Labels)); t.Selected == before {
		return false
	}
	s.Sound.Cue(sound.MenuMove)
	return true
}

func (t *Tabs) strip() image.Rectangle {
	return image.Rect(t.Area.Min.X+capRoom, t.Area.Min.Y, t.Area.Max.X-capRoom, t.Area.Max.Y)
}

// Draw draws the tabs between the controls that turn them.
func (t *Tabs) Draw(s *stage.Stage) {
	s.UI.Tabs(t.strip(), t.Labels, t.Selected)
	previous, next := Cap(s, input.MenuPreviousTab), Cap(s, input.MenuNextTab)
	if max(previous.Width(), next.Width()) >= capRoom { // a raw pad's "Button 4", or the touch screen
		previous.Label, next.Label = "◀", "▶"
	}
	s.UI.Cap(previous, t.Area.Min.X, ui.TextY(t.Area))
	s.UI.Cap(next, t.Area.Max.X-next.Width(), ui.TextY(t.Area))
}
