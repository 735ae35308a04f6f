package menu

import (
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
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
// the device last used, and each prompt is a button for the mouse.
type Bar []Prompt

// SelectOrBack is the bar of a plain menu.
var SelectOrBack = Bar{{input.MenuConfirm, "Select"}, {input.MenuBack, "Back"}}

// Cap returns the picture of an action's control on the device last used.
func Cap(s *stage.Stage, action input.Action) ui.Cap {
	return ui.Cap{Label: s.Input.Label(action), Pad: s.Input.Last().IsPad()}
}

// Pressed reports whether the action was pressed or its prompt clicked.
func (b Bar) Pressed(s *stage.Stage, action input.Action) bool {
	return s.Input.Pressed(action) || b.clicked(s, action)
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

func (b Bar) clicked(s *stage.Stage, action input.Action) bool {
	mouse := s.Input.Mouse()
	if !mouse.Left.Pressed {
		return false
	}
	i := ui.PromptAt(b.prompts(s, nil), mouse.At)
	return i >= 0 && b[i].Action == action
}

func (b Bar) prompts(s *stage.Stage, dst []ui.Prompt) []ui.Prompt {
	dst = slices.Grow(dst, len(b))
	for _, prompt := range b {
		dst = append(dst, ui.Prompt{Cap: Cap(s, prompt.Action), Text: prompt.Text})
	}
	return dst
}

// Draw draws the bar.
func (b Bar) Draw(s *stage.Stage) {
	prompts := b.prompts(s, make([]ui.Prompt, 0, usualPrompts))
	lit := ui.PromptAt(prompts, s.Input.Mouse().At)
	if lit >= 0 && b[lit].Action == input.MenuConfirm {
		lit = -1 // the mouse selects a row by clicking the row
	}
	s.UI.PromptBar(prompts, lit)
}
