package menu

import (
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
)

// usualPrompts is as many prompts as a bar can lay out without allocating.
const usualPrompts = 12

// Prompt says what an action does on the present screen.
type Prompt struct {
	Action input.Action
	Text   string
}

// Bar is the prompts along the bottom of the screen. It shows the controls of
// the device last used, and each prompt is a button for the mouse. For
// a finger it is only buttons.
type Bar []Prompt

// Back is the prompt that leaves a screen.
var Back = Prompt{input.MenuBack, "Back"}

// SelectOrBack is the bar of a plain menu.
var SelectOrBack = Bar{{input.MenuConfirm, "Select"}, Back}

// Cap returns the picture of an action's control on the device last used.
func Cap(s *stage.Stage, action input.Action) ui.Cap { return capOn(s.Input.Last(), action) }

func capOn(device *input.Device, action input.Action) ui.Cap {
	return ui.Cap{Label: device.Label(action), Pad: device.HasButtons()}
}

// Pressed reports whether the action was pressed or its prompt clicked.
func (b Bar) Pressed(s *stage.Stage, action input.Action) bool {
	return s.Input.Pressed(action) || b.Clicked(s, action)
}

// Back reports whether the player asked to go back, by the action, its prompt
// or the right mouse button, and makes the sound for it.
func (b Bar) Back(s *stage.Stage) bool {
	back := b.Pressed(s, input.MenuBack) || s.Input.Mouse().Right.Pressed
	if back {
		s.Sound.Cue(sound.Back)
	}
	return back
}

// Clicked reports whether the action's prompt was clicked or tapped.
func (b Bar) Clicked(s *stage.Stage, action input.Action) bool {
	mouse := s.Input.Mouse()
	if !mouse.Left.Pressed {
		return false
	}
	if mouse.Finger || s.Input.Shown().IsTouch() {
		for prompt, area := range b.buttons {
			area.Min.Y, area.Max.Y = area.Min.Y-fingerReach, area.Max.Y+ui.BarHeight
			if prompt.Action == action && mouse.At.In(area) {
				return true
			}
		}
		return false
	}
	i := ui.PromptAt(b.prompts(s.Input.Shown(), nil), mouse.At)
	return i >= 0 && b[i].Action == action
}

// buttons lays the bar out for a finger, which selects by tapping the thing itself.
func (b Bar) buttons(yield func(Prompt, image.Rectangle) bool) {
	const widest = 150
	shown := slices.DeleteFunc(slices.Clone(b), func(p Prompt) bool { return p.Action >= input.MenuUp && p.Action <= input.MenuConfirm })
	width := min(widest, ui.Bar.Dx()/max(len(shown), 1))
	for i, prompt := range shown {
		if !yield(prompt, canvas.XYWH((ui.Bar.Dx()-width*len(shown))/2+i*width, ui.Bar.Min.Y, width, ui.BarHeight)) {
			return
		}
	}
}

func (b Bar) prompts(device *input.Device, dst []ui.Prompt) []ui.Prompt {
	dst = slices.Grow(dst, len(b))
	for _, prompt := range b {
		dst = append(dst, ui.Prompt{Cap: capOn(device, prompt.Action), Text: prompt.Text})
	}
	return dst
}

// Draw draws the bar.
func (b Bar) Draw(s *stage.Stage) {
	if s.Input.Touching() {
		s.UI.PromptBar(nil, -1)
		for prompt, area := range b.buttons {
			s.UI.Button(area.Inset(1), prompt.Text, s.Input.Mouse().At.In(area))
		}
		return
	}
	prompts := b.prompts(s.Input.Last(), make([]ui.Prompt, 0, usualPrompts))
	lit := ui.PromptAt(prompts, s.Input.Mouse().At)
	if lit >= 0 && slices.Contains([]input.Action{input.MenuConfirm, input.Rewind, input.Forward}, b[lit].Action) {
		lit = -1 // the mouse selects a row by clicking the row, and holds nothing
	}
	s.UI.PromptBar(prompts, lit)
}
