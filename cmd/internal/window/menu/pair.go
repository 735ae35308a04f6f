package menu

import "github.com/ghostline-game/ghostline/cmd/internal/window/stage"

// Pair is a page's list of actions and the table beside it, of which one has the input.
type Pair struct{ Actions, Table *List }

// Focus gives the input to the table, if it has rows, or else to the actions. It reports whether that is a change.
func (p Pair) Focus(table bool) bool {
	table = table && len(p.Table.Items) > 0
	changed := table != p.Actions.Unfocused
	p.Actions.Unfocused, p.Table.Unfocused = table, !table
	return changed
}

// Update gives the input to the list that has it, or that the mouse is over.
func (p Pair) Update(s *stage.Stage) {
	if mouse := s.Input.Mouse(); (mouse.Moved || mouse.Left.Pressed || mouse.Wheel != 0) && (mouse.At.In(p.Table.Area) || mouse.At.In(p.Actions.Area)) {
		p.Focus(mouse.At.In(p.Table.Area))
	}
	if p.Focus(p.Actions.Unfocused); p.Table.Unfocused {
		p.Actions.Update(s)
	} else {
		p.Table.Update(s)
	}
}
