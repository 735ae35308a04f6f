// Package options is the options screen and, beneath it, the rebinding of
// controls. Every change takes effect and is saved at once.
package options

import (
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

const (
	listWidth = 356
	rowHeight = 24
)

// The tabs run across the top, over a panel with the list and one that explains its selection.
var (
	tabArea   = canvas.XYWH(ui.Content.Min.X, ui.Content.Min.Y-4, ui.Content.Dx(), ui.RowHeight+2)
	listPanel = image.Rect(ui.Content.Min.X, tabArea.Max.Y+ui.Padding, ui.Content.Min.X+listWidth, ui.Content.Max.Y)
	sidePanel = image.Rect(listPanel.Max.X+ui.Padding, listPanel.Min.Y, ui.Content.Max.X, ui.Content.Max.Y)
)

// page is one tab.
type page struct {
	title string
	items func(s *stage.Stage) []menu.Item
	// preview draws in the lower part of the side panel.
	preview func(s *stage.Stage, area image.Rectangle)
}

type screen struct {
	pages []page
	tabs  menu.Tabs
	list  menu.List
	// pads is the connected models that the list was made for.
	pads []input.Model
}

// New returns the options screen. It pops itself when the player goes back.
func New(s *stage.Stage) stage.Scene {
	o := &screen{
		pages: []page{
			{"General", generalItems, drawFileNote},
			{"Controls", controlItems, new(stickPreview).draw},
			{"Ghosts", ghostItems, new(ghostPreview).draw},
			{"Accessibility", accessibilityItems, drawAssistNote},
		},
		tabs: menu.Tabs{Area: tabArea},
		list: menu.List{Area: listPanel.Inset(4), RowHeight: rowHeight},
	}
	for _, p := range o.pages {
		o.tabs.Labels = append(o.tabs.Labels, p.title)
	}
	o.Resume(s)
	return o
}

// Resume makes the list again, since a screen above may have changed what it says.
func (o *screen) Resume(s *stage.Stage) {
	o.pads = connectedPads(s.Input)
	o.list.Items = o.pages[o.tabs.Selected].items(s)
}

func (o *screen) Update(s *stage.Stage) {
	switch {
	case menu.SelectOrBack.Back(s):
		s.Pop()
	case o.tabs.Update(s):
		o.list.Selected = 0
		o.Resume(s)
	default:
		if !slices.Equal(o.pads, connectedPads(s.Input)) {
			o.Resume(s)
		}
		o.list.Update(s)
	}
}

func (o *screen) Draw(s *stage.Stage) {
	s.UI.Backdrop(s.Ticks)
	s.UI.Header("Options", "")
	o.tabs.Draw(s)
	s.UI.Panel(listPanel)
	o.list.Draw(s)

	const hintHeight = 100
	s.UI.Panel(sidePanel)
	side, item := sidePanel.Inset(ui.Padding+4), o.list.Current()
	s.UI.Label(canvas.XYWH(side.Min.X, side.Min.Y, side.Dx(), canvas.CapHeight), item.Label, ui.Accent, canvas.Left)
	s.Canvas.Paragraph(item.Hint, side.Min.X, side.Min.Y+canvas.LineHeight+6, side.Dx(), canvas.TextStyle{Color: ui.Ink})
	side.Min.Y += hintHeight
	s.Canvas.Rect(side.Min.X, side.Min.Y-ui.Padding, side.Dx(), 1, ui.Raised)
	o.pages[o.tabs.Selected].preview(s, side)
	menu.SelectOrBack.Draw(s)
}
