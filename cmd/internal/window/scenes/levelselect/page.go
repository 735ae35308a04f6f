package levelselect

import (
	"context"
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/accounts"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/describe"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/online"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/options"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/runactions"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/share"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/records"
)

const actionHeight = 15

// The page's left column is a picture, the actions and a hint. Its right one is
// the medals, the standing and the leaderboard.
var (
	pagePicture  = canvas.XYWH(ui.Margin, ui.HeaderHeight+3, cardWidth, 92)
	pageActions  = canvas.XYWH(ui.Margin, pagePicture.Max.Y+5, cardWidth, 10*actionHeight)
	pageHint     = image.Rect(ui.Margin+4, pageActions.Max.Y+10, pageActions.Max.X, ui.Bar.Min.Y)
	pageStanding = image.Rect(pagePicture.Max.X+cardGap, pagePicture.Min.Y, ui.Content.Max.X, pagePicture.Max.Y)
	pageBoard    = image.Rect(pageStanding.Min.X, pageActions.Min.Y+2, pageStanding.Max.X, ui.Content.Max.Y+2)
)

// page is one level in full.
type page struct {
	links nav.Links
	card  card
	feed  stage.Feed[details]
	details

	actions, board menu.List
}

// details is what a page reads from the library.
type details struct {
	listing  library.Listing
	standing records.Standing
	ranks    []library.Ghost
}

// NewPage is the page of a level that level select does not list: its leaderboard and the choice of ghosts.
func NewPage(s *stage.Stage, to nav.Links, listing library.Listing) stage.Scene {
	return newPage(s, to, card{listing: &listing})
}

func newPage(s *stage.Stage, to nav.Links, c card) *page {
	p := &page{links: to, card: c, details: details{listing: *c.listing}}
	p.card.listing = &p.listing
	p.Resume(s)
	p.feed.Show = func(d details) { p.show(s, d) }
	p.actions = menu.List{Area: pageActions, RowHeight: actionHeight, Items: p.actionItems(s)}
	if len(p.actions.Items)*actionHeight > pageActions.Dy() { // a server's rows fit if all stand closer
		p.actions.Area.Min.Y, p.actions.Area.Max.Y, p.actions.RowHeight = pageActions.Min.Y-2, pageActions.Max.Y+4, actionHeight-2
	}
	rowsArea := image.Rect(pageBoard.Min.X+1, pageBoard.Min.Y+ui.RowHeight-1, pageBoard.Max.X-1, pageBoard.Max.Y-1)
	p.board = menu.List{Area: rowsArea, Unfocused: true, DrawRow: func(i int, row image.Rectangle, lit bool) { p.drawRank(s, i, row, lit) }}
	return p
}

func (p *page) show(s *stage.Stage, d details) {
	p.details = d
	p.board.Items = slices.Repeat([]menu.Item{{Do: func() { p.offer(s, p.ranks[p.board.Selected]) }}}, len(d.ranks))
	p.board.Selected = max(0, min(p.board.Selected, len(d.ranks)-1))
	p.actions.Items = p.actionItems(s)
	p.pair().Focus(!p.board.Unfocused)
}

func (p *page) actionItems(s *stage.Stage) []menu.Item {
	track := p.listing.Track
	edit := menu.Item{Label: "Edit a copy", Hint: "Open a copy in the editor. This level stays as it is.", Do: func() {
		if track.Path != "" {
			s.Pop() // this page would be out of date on return
		}
		p.links.Edit(s, track)
	}}
	if track.Path != "" {
		edit.Label, edit.Hint = "Edit", "Changing the name, theme, signs or medals keeps your records."
	}
	items := []menu.Item{
		{Label: "Play", Hint: "Start a run against the ghosts that are switched on.", Do: func() { p.links.Play(s, track, nil) }},
		{Label: "Watch them all race", Hint: "Every run on the leaderboard at once.", Disabled: len(p.ranks) == 0,
			Do: func() { p.links.WatchRuns(s, p.ranks...) }},
		edit,
	}
	items = append(items, options.GhostChoices(s)...)
	if s.Server() == "" {
		return items
	}
	board := menu.Button("Online board", func() { s.Push(online.NewBoard(s, p.links, accounts.Key(track))) }).WithHint("Everyone's times on your server, to race or watch.")
	return append(slices.Insert(items, 1, board), online.AheadToggle(s, "Next rank online"))
}

// offer asks what to do with a run on the leaderboard.
func (p *page) offer(s *stage.Stage, ghost library.Ghost) {
	answers := []menu.Item{
		menu.Button("Race", func() { p.links.RaceRuns(s, p.listing.Track, ghost) }),
		menu.Button("Watch", func() { p.links.WatchRuns(s, ghost) }),
		menu.Button("Share", func() { share.Run(s, ghost) }),
		menu.Button("Coach", func() { p.links.CoachRun(s, ghost) }),
	}
	if ghost.Run.Path != "" {
		answers = append(answers, menu.Button("Delete", func() { runactions.Delete(s, ghost.Run) }))
	}
	menu.Ask(s, rankName(ghost)+"  "+ghost.Run.Time.String(), describe.Details(ghost.Run), answers...)
}

func (p *page) Update(s *stage.Stage) {
	p.feed.Update(s)
	if p.bar().Back(s) {
		s.Pop()
		return
	}
	// Left and right change column, so they must not reach a toggle.
	if right := p.bar().Pressed(s, input.MenuRight); right || p.bar().Pressed(s, input.MenuLeft) {
		if p.pair().Focus(right) {
			s.Sound.Cue(sound.MenuMove)
		}
		return
	}
	p.pair().Update(s)
}

func (p *page) pair() menu.Pair { return menu.Pair{Actions: &p.actions, Table: &p.board} }

func (p *page) bar() menu.Bar {
	switch {
	case len(p.ranks) == 0:
		return menu.SelectOrBack
	case p.board.Unfocused:
		return menu.Bar{{Action: input.MenuConfirm, Text: "Select"}, {Action: input.MenuRight, Text: "Leaderboard"}, menu.Back}
	}
	return menu.Bar{{Action: input.MenuConfirm, Text: "Race, watch or share"}, {Action: input.MenuLeft, Text: "Play and ghosts"}, menu.Back}
}

// Resume looks again, since attempts and assists do not change the library's revision.
func (p *page) Resume(s *stage.Stage) {
	p.feed.Stop()
	track, assisted := p.listing.Track, s.Settings.Assists.On()
	p.feed.Ask = func(ctx context.Context, l *library.Library) (d details, err error) {
		if d.standing, err = l.Standing(ctx, track, assisted); err != nil {
			return d, err
		}
		d.listing = l.Listing(ctx, track)
		d.ranks, err = l.Leaderboard(ctx, track)
		return d, err
	}
}

func (p *page) Leave(*stage.Stage) { p.feed.Stop() }
