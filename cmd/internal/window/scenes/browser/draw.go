package browser

import (
	"fmt"
	"image"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/records"
)

var (
	tabsArea  = canvas.XYWH(ui.Margin, ui.HeaderHeight-2, ui.Content.Dx(), ui.RowHeight)
	headArea  = canvas.XYWH(ui.Margin+1, tabsArea.Max.Y+8, ui.Content.Dx()-2, ui.RowHeight)
	listArea  = canvas.XYWH(headArea.Min.X, headArea.Max.Y+1, headArea.Dx(), 13*ui.RowHeight)
	panelArea = headArea.Union(listArea).Inset(-1)
	noteArea  = image.Rect(ui.Margin+ui.Padding, panelArea.Max.Y+2, ui.Content.Max.X, ui.Bar.Min.Y)
)

// columnLayout gives each column its title and its offsets from a row's left.
var columnLayout = [columnCount]struct {
	title       string
	left, right int
}{{"Level", 30, 200}, {"Time", 208, 286}, {"Runner", 294, 412}, {"Kind", 420, 502}, {"Date", 510, 580}}

func (c column) cell(row image.Rectangle) image.Rectangle {
	return ui.Column(row, columnLayout[c].left, columnLayout[c].right)
}

// Draw draws the table, and how the selected run went beneath it.
func (b *Scene) Draw(s *stage.Stage) {
	b.stage = s
	s.UI.Backdrop(s.Ticks)
	s.UI.Header("Replays", b.count())
	b.tabs.Draw(s)
	s.UI.Panel(panelArea)
	b.drawHead(s)
	b.list.Draw(s)
	switch r := b.current(); {
	case !b.feed.Shown():
		s.UI.Label(listArea, "Checking runs...", ui.Dim, canvas.Center)
	case r == nil:
		s.UI.Label(listArea, filters[b.tabs.Selected].empty, ui.Dim, canvas.Center)
	default:
		s.UI.Label(noteArea, r.description(), ui.Dim, canvas.Left)
	}
	b.bar().Draw(s)
}

func (b *Scene) count() string {
	switch {
	case len(b.marked) > 0:
		return fmt.Sprintf("%d of %d marked", len(b.marked), len(b.shown))
	case len(b.shown) > 0:
		return plural.Count(len(b.shown), "run")
	}
	return ""
}

func (b *Scene) drawHead(s *stage.Stage) {
	for c := range columnCount {
		title, ink := columnLayout[c].title, ui.Dim
		if s.Input.Mouse().At.In(c.cell(headArea)) {
			ink = ui.Bright
		}
		if c == b.order.column {
			arrow := " ↑"
			if b.order.reversed != (c == dateColumn) {
				arrow = " ↓"
			}
			title, ink = title+arrow, ui.Accent
		}
		s.UI.Label(c.cell(headArea), title, ink, canvas.Left)
	}
	s.Canvas.Rect(headArea.Min.X, headArea.Max.Y, headArea.Dx(), 1, ui.Raised)
}

func (b *Scene) drawRow(s *stage.Stage, r *row, area image.Rectangle, selected bool) {
	ink := ui.Ink
	if selected {
		ink = ui.Bright
	}
	box := canvas.XYWH(area.Min.X+14, ui.TextY(area)-1, 9, 9)
	s.Canvas.Outline(box, ui.Faint)
	if b.marked[r.Path] {
		s.Canvas.Fill(area, canvas.Alpha(ui.Accent, 0.07))
		s.Canvas.Fill(box.Inset(2), ui.Accent)
	}
	label := func(c column, text string, ink canvas.Color) int {
		return s.UI.Label(c.cell(area), text, ink, canvas.Left)
	}
	label(levelColumn, r.title(), ink)
	if r.Time > 0 {
		width := label(timeColumn, r.Time.String(), ink)
		if r.AllShards {
			s.UI.Icon(ui.Shard, timeColumn.cell(area).Min.X+width+4, ui.TextY(area)-3)
		}
	} else if !r.unreadable() {
		label(timeColumn, "Unfinished", ui.Dim)
	}
	label(runnerColumn, r.Player, ink)
	label(kindColumn, r.kind(), r.kindInk())
	label(dateColumn, describe.When(r.Saved, time.Now()), ui.Dim)
}

func (r *row) kindInk() canvas.Color {
	switch {
	case r.Problem != "":
		return ui.Bad
	case r.best:
		return ui.Accent
	case r.Category == records.Imported && len(r.Flags) > 0:
		return ui.Warn
	case r.Category == records.Imported:
		return ui.Violet
	}
	return ui.Dim
}
