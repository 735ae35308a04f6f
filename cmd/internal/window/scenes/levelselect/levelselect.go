// Package levelselect is the screen of levels, with a tab for each world, and
// the page of one level with its leaderboard. Every level is open from the start.
// The levels that are shared on a server have a screen of the same cards.
package levelselect

import (
	"context"
	"errors"
	"image"
	"path/filepath"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
)

var tabsArea = image.Rect(ui.Margin, ui.HeaderHeight-2, ui.Content.Max.X, ui.HeaderHeight-2+ui.RowHeight)

// Scene is the level select.
type Scene struct {
	title string
	links nav.Links
	// pick, if set, is all that choosing a level does.
	pick func(*stage.Stage, campaign.Track)

	feed      stage.Feed[library.Catalogue]
	catalogue library.Catalogue
	shelves   []shelf
	tabs      menu.Tabs
	grid      grid
	// steered is set once the player has moved the selection.
	steered bool
	search  medalSearch
}

// New returns the level select.
func New(to nav.Links) *Scene { return newScene(&Scene{title: "Levels", links: to}) }

// NewPicker returns a level select that only passes the chosen level to pick,
// which pops or replaces it if it should go.
func NewPicker(title string, pick func(*stage.Stage, campaign.Track)) *Scene {
	return newScene(&Scene{title: title, pick: pick})
}

func newScene(sc *Scene) *Scene {
	sc.tabs.Area = tabsArea
	sc.feed.Ask = func(ctx context.Context, l *library.Library) (library.Catalogue, error) { return l.Catalogue(ctx) }
	sc.feed.Show = sc.show
	// The campaign can be played at once, before any run has been read. If it cannot be, the feed says why.
	levels, _ := campaign.Levels()
	for _, level := range levels {
		sc.catalogue.Campaign = append(sc.catalogue.Campaign, library.Listing{Track: level, Name: level.Course.Level().Name})
	}
	sc.shelve()
	return sc
}

// Update moves between levels and opens them.
func (sc *Scene) Update(s *stage.Stage) {
	sc.feed.Update(s)
	bar := sc.bar()
	if bar.Back(s) {
		s.Pop()
		return
	}
	if sc.tabs.Update(s) {
		sc.grid, sc.steered = grid{}, true
	}
	sc.move(s)
	c := sc.current()
	if c == nil {
		return
	}
	if c.playable() && sc.pick == nil && sc.feed.Shown() {
		sc.search.want(s, c.listing)
	}
	mouse, area := s.Input.Mouse(), sc.grid.area(sc.grid.selected)
	clicked := mouse.Left.Pressed && mouse.At.In(area)
	switch {
	case sc.pick == nil && c.playable() && (bar.Pressed(s, input.MenuDetails) || clicked && menu.Aim(mouse, detailsButton(area)).In(detailsButton(area))):
		s.Sound.Cue(sound.Confirm)
		s.Push(newPage(s, sc.links, *c))
	case clicked || bar.Pressed(s, input.MenuConfirm):
		sc.open(s, c)
	}
}

// move takes the selection across the grid, and over its sides to the next tab.
func (sc *Scene) move(s *stage.Stage) {
	before := sc.grid.selected
	over := sc.grid.update(s.Input, len(sc.shelf().cards))
	if tab := sc.tabs.Selected + over; over != 0 && tab >= 0 && tab < len(sc.shelves) {
		sc.tabs.Selected = tab
		sc.grid.enter(over, len(sc.shelf().cards))
	} else if sc.grid.selected == before {
		return
	}
	sc.steered = true
	s.Sound.Cue(sound.MenuMove)
}

func (sc *Scene) open(s *stage.Stage, c *card) {
	s.Sound.Cue(sound.Confirm)
	sc.steered = true
	switch {
	case c.listing == nil:
		sc.links.Edit(s, campaign.Track{})
	case c.listing.Problem != nil && sc.pick != nil:
		menu.TellAbout(s, "Not playable", c.listing.Problem.Error(), filepath.Dir(c.listing.Track.Path))
	case c.listing.Problem != nil:
		edit := menu.Button("Open in the editor", func() { sc.links.Edit(s, c.listing.Track) })
		menu.AskAbout(s, "Not playable", c.listing.Problem.Error(), filepath.Dir(c.listing.Track.Path), edit, menu.Button("Back", nil))
	case sc.pick != nil:
		sc.pick(s, c.listing.Track)
	default:
		sc.links.Play(s, c.listing.Track, nil)
	}
}

func (sc *Scene) bar() menu.Bar {
	switch c := sc.current(); {
	case c == nil:
		return menu.Bar{menu.Back}
	case sc.pick != nil || !c.playable():
		return menu.SelectOrBack
	}
	return menu.Bar{{Action: input.MenuConfirm, Text: "Play"}, {Action: input.MenuDetails, Text: "Leaderboard and ghosts"}, menu.Back}
}

// Resume looks again, since a level may have been edited meanwhile.
func (sc *Scene) Resume(*stage.Stage) { sc.feed.Stop() }

// Leave stops the background work.
func (sc *Scene) Leave(*stage.Stage) {
	sc.feed.Stop()
	sc.search.stop()
}

// medalSearch has the bots look for the medals of the level last selected that lacks them.
type medalSearch struct {
	level  domain.LevelID
	cancel func()
}

func (m *medalSearch) want(s *stage.Stage, listing *library.Listing) {
	if listing.Searched || m.level == listing.Track.ID {
		return
	}
	m.stop()
	lib, track := s.Library, listing.Track
	m.level = track.ID
	m.cancel = stage.Search(s, func(ctx context.Context) (domain.Medals, error) { return lib.FindMedals(ctx, track) },
		func(_ domain.Medals, err error) {
			if err != nil && !errors.Is(err, bots.ErrNoRoute) {
				s.WarnOf("No medals were set: ", err)
			}
		})
}

func (m *medalSearch) stop() {
	stage.Cancel(m.cancel)
}
