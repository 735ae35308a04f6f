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

func (c *columns) pair() menu.Pair { return menu.Pair{Actions: &c.actions, Table: &c.table} }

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
