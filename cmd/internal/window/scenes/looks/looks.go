// Package looks is the screen on which the player chooses a colourway and a
// trail, and sees what the others take. It changes only the settings.
package looks

import (
	"fmt"
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/records"
	"github.com/ghostline-game/ghostline/replays/safe"
)

var (
	tabArea   = canvas.XYWH(ui.Content.Min.X, ui.Content.Min.Y-4, 272, ui.RowHeight+2)
	listPanel = image.Rect(tabArea.Min.X, tabArea.Max.Y+ui.Padding, tabArea.Max.X, ui.Content.Max.Y)
	trackArea = image.Rect(tabArea.Max.X+ui.Padding, tabArea.Min.Y, ui.Content.Max.X, tabArea.Min.Y+176)
	cardPanel = image.Rect(trackArea.Min.X, trackArea.Max.Y+ui.Padding, ui.Content.Max.X, ui.Content.Max.Y)
)

var bar = menu.Bar{{Action: input.MenuConfirm, Text: "Wear"}, menu.Back}

type screen struct {
	tabs menu.Tabs
	list menu.List
	// rows are the present tab's. The first is the zero Reward: what everyone starts with.
	rows   []records.Reward
	tally  records.Tally
	loaded bool
	cancel func()
	track  track
}

// New returns the screen. It pops itself when the player goes back.
func New(s *stage.Stage) stage.Scene {
	l := &screen{
		tabs:  menu.Tabs{Area: tabArea, Labels: []string{"Colours", "Trails"}},
		list:  menu.List{Area: listPanel.Inset(4), RowHeight: 19},
		track: newTrack(s.Art, trackArea),
	}
	l.list.DrawRow = func(i int, area image.Rectangle, _ bool) { l.drawRow(s, l.rows[i], area) }
	l.cancel = stage.Search(s, s.Library.Tally, func(tally records.Tally, err error) {
		l.tally, l.loaded = tally, err == nil
		l.fill(s)
	})
	l.turn(s)
	return l
}

func (l *screen) Leave(*stage.Stage) { l.cancel() }

func (l *screen) onTrails() bool { return l.tabs.Selected == 1 }

// turn lists the present tab, with what is worn selected.
func (l *screen) turn(s *stage.Stage) {
	l.rows = append([]records.Reward{{}}, slices.DeleteFunc(records.Rewards(), func(r records.Reward) bool {
		return r.Costume.Trail != domain.NoTrail != l.onTrails()
	})...)
	l.list.Selected = slices.IndexFunc(l.rows, func(r records.Reward) bool { return l.worn(s, r) })
	l.fill(s)
}

func (l *screen) fill(s *stage.Stage) {
	l.list.Items = nil
	for _, r := range l.rows {
		item := menu.Button(l.name(r), func() {
			s.Settings.Costume = l.tried(s, r)
			s.ApplySettings()
			l.fill(s)
		})
		item.Disabled = !l.open(s, r)
		l.list.Items = append(l.list.Items, item)
	}
}

func (l *screen) name(r records.Reward) string {
	if l.onTrails() {
		return safe.Capital(r.Costume.Trail.String())
	}
	return safe.Capital(r.Costume.Colors.String())
}

// tried is the player's costume with a row's part.
func (l *screen) tried(s *stage.Stage, r records.Reward) domain.Costume {
	if l.onTrails() {
		return domain.Costume{Colors: s.Settings.Costume.Colors, Trail: r.Costume.Trail}
	}
	return domain.Costume{Colors: r.Costume.Colors, Trail: s.Settings.Costume.Trail}
}

func (l *screen) worn(s *stage.Stage, r records.Reward) bool {
	return l.tried(s, r) == s.Settings.Costume
}

// open reports whether a row may be chosen. What is worn may always be.
func (l *screen) open(s *stage.Stage, r records.Reward) bool {
	return r.Earned(l.tally) || l.worn(s, r)
}

func (l *screen) Update(s *stage.Stage) {
	switch {
	case bar.Back(s):
		s.Pop()
	case l.tabs.Update(s):
		l.turn(s)
	default:
		l.list.Update(s)
	}
	l.track.update(l.tried(s, l.rows[l.list.Selected]))
}

func (l *screen) Draw(s *stage.Stage) {
	s.UI.Backdrop(s.Ticks)
	note := ""
	if l.loaded {
		note = fmt.Sprintf("%d of %d earned", len(l.tally.EarnedSince(records.Tally{})), len(records.Rewards()))
	}
	s.UI.Header("Looks", note)
	l.tabs.Draw(s)
	s.UI.Panel(listPanel)
	l.list.Draw(s)
	l.track.draw()
	s.Canvas.Outline(trackArea, ui.Edge)
	l.drawCard(s, l.rows[l.list.Selected])
	bar.Draw(s)
}

// drawRow adds a sample, and how the player stands with it.
func (l *screen) drawRow(s *stage.Stage, r records.Reward, area image.Rectangle) {
	text, y := ui.RowText(area), ui.TextY(area)
	if sample := image.Rect(area.Min.X+96, area.Min.Y, area.Min.X+176, area.Max.Y); l.onTrails() {
		s.Canvas.PushClip(sample)
		s.Art.DrawModel(render.Model{Costume: l.tried(s, r), Gait: render.Running, Scale: 1}, image.Pt(sample.Max.X-12, y+17), s.Ticks)
		s.Canvas.Pop()
	} else {
		s.Canvas.PushClip(sample)
		s.Art.DrawModel(render.Model{Costume: r.Costume, Scale: 1}, image.Pt(sample.Max.X-12, y+17), 0)
		s.Canvas.Pop()
	}
	switch {
	case l.worn(s, r):
		s.UI.Label(text, "Worn", ui.Accent, canvas.Right)
	case !l.loaded:
	case r.Earned(l.tally):
		s.UI.Label(text, "Yours", ui.Good, canvas.Right)
	default:
		s.UI.Icon(describe.DemandIcon(r), text.Max.X-ui.IconSize, y-3)
		text.Max.X -= ui.IconSize + 4
		s.UI.Label(text, fmt.Sprintf("%d/%d", r.Progress(l.tally), r.Levels), ui.Dim, canvas.Right)
	}
}

// drawCard shows the selected row large, with what it takes.
func (l *screen) drawCard(s *stage.Stage, r records.Reward) {
	s.UI.Panel(cardPanel)
	x, y, width := cardPanel.Min.X+96, cardPanel.Min.Y+12, cardPanel.Dx()-108
	s.Art.DrawModel(render.Model{Costume: l.tried(s, r), Scale: 3}, image.Pt(x-48, cardPanel.Max.Y-12), s.Ticks)
	s.UI.Heading(l.name(r), x, y, canvas.Left)
	if r.Levels == 0 {
		s.Canvas.Text("Yours from the start", x, y+25, ui.Ink)
	} else {
		s.UI.Icon(describe.DemandIcon(r), x, y+22)
		s.Canvas.Text(describe.Demand(r), x+ui.IconSize+5, y+25, ui.Ink)
		s.UI.Progress(canvas.XYWH(x, y+41, width, 5), float32(r.Progress(l.tally))/float32(r.Levels))
	}
	note := "Your ghost wears it too, and friends see it in the runs that you share."
	if !l.open(s, r) {
		note = fmt.Sprintf("%d to go. Built-in levels count, with assists or without.", r.Levels-r.Progress(l.tally))
	}
	s.Canvas.Paragraph(note, x, y+55, width, canvas.TextStyle{Color: ui.Dim})
}
