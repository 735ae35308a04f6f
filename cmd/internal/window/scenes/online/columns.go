package online

import (
	"image"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

// A page has a card, its actions and a hint down the left, and a table at the right.
var (
	cardArea    = canvas.XYWH(ui.Margin, ui.HeaderHeight+3, 192, 86)
	actionsArea = canvas.XYWH(ui.Margin, cardArea.Max.Y+5, cardArea.Dx(), 9*ui.RowHeight+3)
	hintArea    = image.Rect(ui.Margin+4, actionsArea.Max.Y+7, actionsArea.Max.X, ui.Bar.Min.Y)
	tableArea   = image.Rect(cardArea.Max.X+8, cardArea.Min.Y, ui.Content.Max.X, ui.Content.Max.Y+2)
)

// columns are a page's two lists, of which one has the input.
type columns struct {
	actions, table menu.List
}

// focus gives the input to the table or to the actions, and reports whether that is a change.
func (c *columns) focus(table bool) bool {
	table = table && len(c.table.Items) > 0
	changed := table != c.actions.Unfocused
	c.actions.Unfocused, c.table.Unfocused = table, !table
	return changed
}

// update gives the input to the list that has it, or that the mouse is over.
func (c *columns) update(s *stage.Stage) {
	if mouse := s.Input.Mouse(); (mouse.Moved || mouse.Left.Pressed || mouse.Wheel != 0) && (mouse.At.In(c.table.Area) || mouse.At.In(actionsArea)) {
		c.focus(mouse.At.In(c.table.Area))
	}
	if c.focus(c.actions.Unfocused); c.table.Unfocused {
		c.actions.Update(s)
	} else {
		c.table.Update(s)
	}
}

func (c *columns) drawActions(s *stage.Stage, hint string) {
	c.actions.Draw(s)
	s.Canvas.Rect(hintArea.Min.X, hintArea.Min.Y-5, hintArea.Dx()-ui.Padding, 1, ui.Raised)
	s.UI.Lines(hint, hintArea, ui.Dim)
}

// rankInk is a medal's colour for the first three places.
func rankInk(rank int, otherwise canvas.Color) canvas.Color {
	if rank >= 1 && rank <= 3 {
		return [...]ui.Icon{ui.Gold, ui.Silver, ui.Bronze}[rank-1].Color()
	}
	return otherwise
}
