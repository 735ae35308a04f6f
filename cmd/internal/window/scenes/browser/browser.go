// Package browser is the list of every saved run, to sort, watch, race, share and delete.
package browser

import (
	"cmp"
	"context"
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/runactions"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/sound"
)

// Scene is the replay browser.
type Scene struct {
	links nav.Links
	feed  stage.Feed[[]*row]
	// all is every run, and shown those of the present tab in the present order.
	all, shown []*row
	marked     map[string]bool // by path
	order      order

	tabs menu.Tabs
	list menu.List
	// stage is for the list's callbacks, which are given none.
	stage *stage.Stage
}

// New returns the browser, with the newest run first.
func New(to nav.Links) *Scene {
	b := &Scene{links: to, marked: map[string]bool{}, order: order{column: dateColumn}}
	b.tabs.Area = tabsArea
	for _, f := range filters {
		b.tabs.Labels = append(b.tabs.Labels, f.label)
	}
	b.list = menu.List{Area: listArea, DrawRow: func(i int, area image.Rectangle, lit bool) { b.drawRow(b.stage, b.shown[i], area, lit) }}
	b.feed.Ask = func(ctx context.Context, l *library.Library) ([]*row, error) {
		runs, err := l.Runs(ctx)
		levels, levelsErr := l.Catalogue(ctx)
		_ = l.Problems() // the list shows them
		return rowsOf(runs, levels), cmp.Or(err, levelsErr)
	}
	b.feed.Show = func(rows []*row) {
		b.all = rows
		b.arrange()
	}
	return b
}

// arrange fills the list. The selection stays on its run, or else in its place,
// and marks stay only on runs that are listed.
func (b *Scene) arrange() {
	was := b.current()
	filter := filters[b.tabs.Selected]
	b.shown = slices.DeleteFunc(slices.Clone(b.all), func(r *row) bool { return !filter.admits(r) })
	slices.SortStableFunc(b.shown, b.order.compare)
	b.list.Items = slices.Repeat([]menu.Item{{Do: func() { b.offer(b.stage) }}}, len(b.shown))
	b.list.Selected = max(0, min(b.list.Selected, len(b.shown)-1))
	marked := map[string]bool{}
	for i, r := range b.shown {
		if was != nil && r.Path == was.Path {
			b.list.Selected = i
		}
		if b.marked[r.Path] {
			marked[r.Path] = true
		}
	}
	b.marked = marked
}

func (b *Scene) current() *row {
	if b.list.Selected >= len(b.shown) {
		return nil
	}
	return b.shown[b.list.Selected]
}

// Update sorts, marks and opens runs.
func (b *Scene) Update(s *stage.Stage) {
	b.stage = s
	b.feed.Update(s)
	bar := b.bar()
	switch {
	case bar.Back(s):
		if len(b.marked) == 0 {
			s.Pop()
		}
		clear(b.marked)
	case b.tabs.Update(s), b.resort(s, bar):
		b.arrange()
		b.list.Selected = 0
	case b.current() == nil:
	case bar.Pressed(s, input.MenuDetails), b.clickedBox(s):
		s.Sound.Cue(sound.MenuMove)
		b.toggle(b.current())
	case bar.Pressed(s, input.MenuDelete):
		runactions.Delete(s, runsOf(b.targets())...)
	default:
		b.list.Update(s)
	}
}

// resort reports whether the player chose another order.
func (b *Scene) resort(s *stage.Stage, bar menu.Bar) bool {
	before, mouse := b.order, s.Input.Mouse()
	switch {
	case s.Input.Pressed(input.MenuLeft):
		b.order = b.order.step(-1)
	case bar.Pressed(s, input.MenuRight):
		b.order = b.order.step(1)
	case mouse.Left.Pressed:
		for c := range columnCount {
			if mouse.At.In(c.cell(headArea)) {
				b.order = order{c, c == before.column && !before.reversed}
			}
		}
	}
	if b.order != before {
		s.Sound.Cue(sound.MenuMove)
	}
	return b.order != before
}

// clickedBox reports whether a row's mark box was clicked, and selects that row.
func (b *Scene) clickedBox(s *stage.Stage) bool {
	mouse := s.Input.Mouse()
	if !mouse.Left.Pressed || !mouse.At.In(listArea) || mouse.At.X >= levelColumn.cell(listArea).Min.X {
		return false
	}
	top := b.list.RowArea(0)
	index := (mouse.At.Y - top.Min.Y) / top.Dy()
	if index < len(b.shown) {
		b.list.Selected = index
	}
	return index < len(b.shown)
}

func (b *Scene) toggle(r *row) {
	if b.marked[r.Path] {
		delete(b.marked, r.Path)
	} else {
		b.marked[r.Path] = true
	}
}

func (b *Scene) bar() menu.Bar {
	open, back := "Watch, race or share", menu.Back
	if len(b.shown) == 0 {
		return menu.Bar{back}
	}
	if len(b.marked) > 0 {
		open, back.Text = "Watch or race the marked", "Clear marks"
	}
	return menu.Bar{
		{Action: input.MenuConfirm, Text: open}, {Action: input.MenuDetails, Text: "Mark"},
		{Action: input.MenuRight, Text: "Sort"}, {Action: input.MenuDelete, Text: "Delete"}, back,
	}
}

// Leave stops reading the library.
func (b *Scene) Leave(*stage.Stage) { b.feed.Stop() }
