package marathon

import (
	"context"
	"image"
	"slices"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/online"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/share"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/viewer"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
)

const columnWidth, pictureHeight = 212, 104

var (
	pageTabs    = canvas.XYWH(ui.Margin, ui.HeaderHeight-2, ui.Content.Dx(), ui.RowHeight)
	pagePicture = canvas.XYWH(ui.Margin, pageTabs.Max.Y+7, columnWidth, pictureHeight)
	pageList    = image.Rect(ui.Margin, pagePicture.Max.Y+6, pagePicture.Max.X, ui.Content.Max.Y+2)
	pageTable   = canvas.XYWH(pagePicture.Max.X+10, pagePicture.Min.Y, ui.Content.Max.X-pagePicture.Max.X-10, tableHead+9*tableRow+6)
	pageHint    = image.Rect(pageTable.Min.X+2, pageTable.Max.Y+4, pageTable.Max.X, ui.Bar.Min.Y-2)
)

// Page lists the marathons, with a tab for each itinerary.
type Page struct {
	viewer viewer.Config
	feed   stage.Feed[[]sheet]
	sheets []sheet
	tabs   menu.Tabs
	list   menu.List
	table  table
	// board is the marathons in the list, which they end.
	board []records.Marathon
}

// sheet is what one tab shows.
type sheet struct {
	library.MarathonListing
	// bests is the player's record on each level, as if they had been run in a row.
	bests records.Marathon
	// left is the marathon that is under way, if any, and stuck says why one cannot go on.
	left  *replays.Unfinished
	stuck error
}

// NewPage opens the list of marathons.
func NewPage(s *stage.Stage, watch viewer.Config) *Page {
	p := &Page{viewer: watch, tabs: menu.Tabs{Area: pageTabs}, list: menu.List{Area: pageList}, table: table{area: pageTable}}
	for _, it := range campaign.Marathons() {
		p.tabs.Labels, p.sheets = append(p.tabs.Labels, it.Name), append(p.sheets, sheet{MarathonListing: library.MarathonListing{Itinerary: it}})
	}
	p.feed.Show = func(sheets []sheet) {
		was := p.sheet().left
		p.sheets = sheets
		if now := p.sheet().left; now != nil && (was == nil || was.SoFar().Time() != now.SoFar().Time()) {
			p.list.Selected = 0
		}
		// The page opens on a marathon that is under way.
		if at := slices.IndexFunc(sheets, func(one sheet) bool { return one.left != nil }); at >= 0 && !p.feed.Shown() && p.tabs.Selected == 0 {
			p.tabs.Selected = at
		}
		p.fill(s)
	}
	p.Resume(s)
	p.fill(s)
	return p
}

// Resume looks again, since the assists may have changed.
func (p *Page) Resume(s *stage.Stage) {
	assisted := s.Settings.Assists.On()
	p.feed.Stop()
	p.feed.Ask = func(ctx context.Context, l *library.Library) ([]sheet, error) { return readSheets(ctx, l, assisted) }
	s.Sound.Music("title")
}

// Leave drops any question to the library.
func (p *Page) Leave(*stage.Stage) { p.feed.Stop() }

func readSheets(ctx context.Context, l *library.Library, assisted bool) (sheets []sheet, err error) {
	levels, err := campaign.Levels()
	bests, ctx := map[string]records.MarathonLevel{}, library.ListOnce(ctx)
	for _, level := range levels {
		listing := l.Listing(ctx, level)
		bests[level.BuiltIn] = records.MarathonLevel{BuiltIn: level.BuiltIn, Name: listing.Name, Ticks: listing.Record(assisted).Best.Time}
	}
	for _, it := range campaign.Marathons() {
		var one sheet
		one.MarathonListing, err = l.Marathons(ctx, it)
		one.left, one.stuck = l.UnfinishedMarathon(it)
		for _, stop := range it.Stops {
			one.bests.Levels = append(one.bests.Levels, bests[stop.BuiltIn])
		}
		sheets = append(sheets, one)
	}
	return sheets, err
}

func (p *Page) sheet() *sheet { return &p.sheets[p.tabs.Selected] }

func (p *Page) fill(s *stage.Stage) {
	it := p.sheet().Itinerary
	p.board = slices.Concat(p.sheet().Solo, p.sheet().Assisted, p.sheet().Friends)
	slices.SortStableFunc(p.board, records.FastestMarathonFirst)
	p.list.Items = p.startItems(s)
	if s.Server() != "" {
		p.list.Items = append(p.list.Items, menu.Button("Online board", func() { s.Push(online.NewBoard(s, boardLinks(p.viewer), protocol.Marathon.Key(it.ID))) }).
			WithHint("Everyone's marathons on your server, to race or watch."))
	}
	if len(p.board) > 0 {
		p.list.Items = append(p.list.Items, menu.Heading("Leaderboard"))
	}
	for _, m := range p.board {
		label := describe.When(m.Saved, time.Now())
		switch {
		case m.Outdated:
			label = nameOf(m) + " (old levels)"
		case len(m.Flags) > 0:
			label = nameOf(m) + " (" + m.Flags[0] + ")"
		case m.Category == records.Imported:
			label = m.Player
		}
		p.list.Items = append(p.list.Items, menu.Item{Label: label, Value: m.Time.String(), Hint: details(m), Do: func() { Offer(s, it, p.viewer, m, "") }})
	}
	p.list.Selected = min(p.list.Selected, len(p.list.Items)-1)
	p.choose(s)
}

func (p *Page) startItems(s *stage.Stage) []menu.Item {
	it, left := p.sheet().Itinerary, p.sheet().left
	afresh := menu.Button("Start", func() { start(s, it, p.viewer, records.Marathon{}, s.Push) }).
		WithHint("Restarts stay on the clock. You can leave, and continue later.")
	switch {
	case p.sheet().stuck != nil:
		return []menu.Item{afresh, {Label: "Continue", Disabled: true, Hint: "It cannot go on: " + p.sheet().stuck.Error() + "."}}
	case left != nil:
		afresh.Label = "Start over"
		return []menu.Item{{Label: "Continue", Value: left.SoFar().Time().String(), Hint: howFar(it, left), Do: func() { carryOnWith(s, it, p.viewer) }}, afresh}
	}
	return []menu.Item{afresh}
}

// choose puts the selected marathon in the table, or else the best, or else the levels' own records.
func (p *Page) choose(s *stage.Stage) {
	best := p.sheet().Best(s.Settings.Assists.On())
	t := &p.table
	t.title, t.shown, t.against = "Your best marathon", best, records.Marathon{}
	switch at := p.list.Selected - len(p.list.Items) + len(p.board); {
	case at >= 0 && at < len(p.board) && p.board[at].Path != best.Path:
		t.title, t.shown, t.against = "Against your best", p.board[at], best
		if !best.Finished() {
			t.title = "Splits"
		}
	case !best.Finished():
		t.title, t.shown = "Your record on each level", p.sheet().bests
	}
}

// Update takes the player's input.
func (p *Page) Update(s *stage.Stage) {
	p.feed.Update(s)
	if p.table.prompts().Back(s) {
		s.Pop()
		return
	}
	if p.tabs.Update(s) {
		p.list.Selected, p.table.first = 0, 0
		p.fill(s)
	}
	p.list.Update(s)
	p.choose(s)
	p.table.update(s)
}

// Draw draws the page.
func (p *Page) Draw(s *stage.Stage) {
	s.UI.Backdrop(s.Ticks)
	s.UI.Header("Marathon", "Level after level, on one clock")
	p.tabs.Draw(s)
	assisted := s.Settings.Assists.On()
	title, best, ink := "Your best", p.sheet().Best(assisted), ui.Accent
	if assisted {
		title, ink = "Your best with assists", ui.Violet
	}
	if old := p.sheet().OldBest(assisted); !best.Finished() && old.Finished() {
		title, best, ink = "Your best before the update", old, ui.Warn
	}
	drawPicture(s, p.sheet().Itinerary, pagePicture, title, best.Time, ink)
	p.list.Draw(s)
	if len(p.board) == 0 && p.feed.Shown() {
		s.Canvas.Paragraph("Finish once, and you will have a ghost to race. Drop a friend's marathon on this window to race theirs.",
			pageList.Min.X+14, pageList.Min.Y+len(p.list.Items)*menu.RowHeight(s)+10, pageList.Dx()-20, canvas.TextStyle{Color: ui.Dim})
	}
	p.table.draw(s)
	s.UI.Label(pageHint, p.list.Current().Hint, ui.Dim, canvas.Left)
	p.table.prompts().Draw(s)
}

// drawPicture draws a time over the last level of an itinerary.
func drawPicture(s *stage.Stage, it replays.Itinerary, area image.Rectangle, title string, time domain.Tick, ink canvas.Color) {
	s.UI.Panel(area)
	area = area.Inset(1)
	level := it.Stops[len(it.Stops)-1].Course.Level()
	s.Art.DrawThumbnail(level, area, s.Ticks)
	s.Canvas.Gradient(image.Rect(area.Min.X, area.Max.Y-70, area.Max.X, area.Max.Y-36), canvas.Alpha(ui.Night, 0), canvas.Alpha(ui.Night, 0.75))
	s.Canvas.Fill(image.Rect(area.Min.X, area.Max.Y-36, area.Max.X, area.Max.Y), canvas.Alpha(ui.Night, 0.75))
	if time == 0 {
		ink = ui.Dim
	}
	s.Canvas.TextStyled(title, area.Min.X+9, area.Max.Y-43, canvas.TextStyle{Color: ui.Bright, Outline: ui.Night})
	s.Canvas.TextStyled(describe.Time(time), area.Min.X+9, area.Max.Y-30, canvas.TextStyle{Color: ink, Shadow: ui.Night, Scale: 3})
}

// Offer asks what to do with a saved marathon, after some news of it.
func Offer(s *stage.Stage, it replays.Itinerary, watch viewer.Config, saved records.Marathon, news string) {
	open := func(then func(*replays.Marathon)) func() {
		return func() {
			stillThere := s.Bookmark()
			stage.Search(s, func(context.Context) (*replays.Marathon, error) { return s.Library.LoadMarathon(saved, it) }, func(m *replays.Marathon, err error) {
				if err != nil {
					s.WarnOf("Cannot ", err)
				} else if stillThere() {
					then(m)
				}
			})
		}
	}
	remove := func() { s.Write("", func() error { return s.Library.DeleteMarathon(saved) }) }
	menu.Ask(s, nameOf(saved)+"  "+saved.Time.String(), news+details(saved),
		menu.Button("Race", func() { start(s, it, watch, saved, s.Push) }),
		menu.Button("Watch", open(func(m *replays.Marathon) { s.Push(viewer.OfMarathon(watch, m)) })),
		menu.Button("Share", open(func(m *replays.Marathon) { share.Marathon(s, m, saved.Category != records.Imported) })),
		menu.Button("Delete", func() {
			menu.Confirm(s, "Delete this marathon?", "It will be gone for good. The runs of its levels stay.", "Delete", remove)
		}))
}
