package levelselect

import (
	"cmp"
	"context"
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/plural"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/online"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
)

const (
	sharedRows = 4 * columns * rows
	// maxShared is how far a list can be scrolled. Search finds the rest.
	maxShared = 10 * sharedRows
	yoursTab  = 4
)

var searchArea = canvas.XYWH(ui.Content.Max.X-cardWidth, 10, cardWidth, 21)

// shared is the levels that players have published on the server.
type shared struct {
	links  nav.Links
	tabs   menu.Tabs
	search string
	// searching says that the selection is on the search box, which is above the top row.
	searching bool
	grid      grid

	fetch       online.Fetch
	cards       []*sharedCard
	shown, more bool
	// passed counts the server's rows so far. A level that is published meanwhile makes one come twice.
	passed int
}

// sharedCard fetches its level, for the picture, once it comes into view.
type sharedCard struct {
	online.Published
	fetch online.Fetch
}

// NewShared is the screen of the server's published levels.
func NewShared(to nav.Links) stage.Scene {
	return &shared{links: to, tabs: menu.Tabs{Area: tabsArea, Labels: []string{"New", "Popular", "Easiest", "Hardest", "Yours"}}}
}

func (sc *shared) refresh(s *stage.Stage) {
	server := s.Online.Client
	first, end := sc.grid.inView(len(sc.cards))
	for _, c := range sc.cards[first:end] {
		if level := c.Level; c.Track.Course == nil && c.fetch.Due(s) {
			online.Ask(s, &c.fetch, func(ctx context.Context) (online.Published, error) { return online.ReadLevel(ctx, server, level) },
				func(p online.Published) { c.Published = p })
		}
	}
	q := protocol.LevelQuery{
		Order: [...]protocol.Order{protocol.Newest, protocol.Popular, protocol.Easiest, protocol.Hardest, protocol.Newest}[sc.tabs.Selected], Search: sc.search, Rows: sharedRows,
	}
	if sc.tabs.Selected == yoursTab {
		if q.Author = s.Online.Player.ID; q.Author == 0 {
			sc.shown = true
			return
		}
	}
	if sc.fetch.Due(s) {
		q.Rows = min(max(q.Rows, len(sc.cards)), protocol.MaxRows)
	} else if q.Skip = sc.passed; !sc.more || sc.fetch.Busy() || sc.fetch.Problem != nil || end+columns < len(sc.cards) {
		return
	}
	online.Ask(s, &sc.fetch, func(ctx context.Context) (protocol.Listings, error) { return server.Levels(ctx, q) }, func(list protocol.Listings) {
		known := map[protocol.Level]campaign.Track{}
		for _, c := range sc.cards {
			known[c.Level] = c.Track
		}
		if q.Skip == 0 {
			sc.dropCards()
		}
		listings := list.Levels[:min(len(list.Levels), q.Rows)]
		for _, listing := range listings {
			if track, listed := known[listing.Level]; !listed || q.Skip == 0 {
				c := &sharedCard{Published: online.Listed(listing)}
				c.Track, sc.cards = track, append(sc.cards, c)
			}
		}
		sc.passed = q.Skip + len(listings)
		sc.shown, sc.more = true, list.More && len(listings) > 0 && sc.passed < maxShared
		sc.grid.show(sc.grid.selected, len(sc.cards))
	})
}

func (sc *shared) dropCards() {
	for _, c := range sc.cards {
		c.fetch.Stop()
	}
	sc.cards = nil
}

// Leave empties the screen, as another list also needs.
func (sc *shared) Leave(*stage.Stage) {
	sc.fetch.Stop()
	sc.dropCards()
	sc.grid, sc.shown, sc.more = grid{}, false, false
}

func (sc *shared) onSearch() bool { return sc.searching || len(sc.cards) == 0 }

func (sc *shared) bar() menu.Bar {
	if sc.onSearch() {
		return menu.Bar{{Action: input.MenuConfirm, Text: "Search"}, menu.Back}
	}
	return menu.Bar{{Action: input.MenuConfirm, Text: "Play"}, {Action: input.MenuDetails, Text: "Board and link"}, menu.Back}
}

func (sc *shared) Update(s *stage.Stage) {
	s.Sound.Music("title")
	bar, mouse := sc.bar(), s.Input.Mouse()
	switch {
	case bar.Back(s) || s.Server() == "":
		s.Pop()
		return
	case mouse.Left.Pressed && mouse.At.In(searchArea), s.Chord(ebiten.KeyF), sc.shown && sc.onSearch() && bar.Pressed(s, input.MenuConfirm):
		sc.askSearch(s)
		return
	case sc.fetch.Moved(s), sc.tabs.Update(s):
		sc.Leave(s)
	}
	sc.refresh(s)
	if sc.move(s); sc.onSearch() {
		return
	}
	c, area := sc.cards[sc.grid.selected], sc.grid.area(sc.grid.selected)
	switch clicked := mouse.Left.Pressed && mouse.At.In(area); {
	case bar.Pressed(s, input.MenuDetails), clicked && menu.Aim(mouse, detailsButton(area)).In(detailsButton(area)):
		s.Sound.Cue(sound.Confirm)
		s.Push(online.NewBoard(s, sc.links, c.Level))
	case clicked, bar.Pressed(s, input.MenuConfirm):
		s.Sound.Cue(sound.Confirm)
		sc.play(s, c.Published)
	}
}

func (sc *shared) play(s *stage.Stage, p online.Published) {
	if p.Track.Course != nil {
		p.Play(s, sc.links)
		return
	}
	server := s.Online.Client
	online.Await(s, "Fetching the level", func(ctx context.Context) (online.Published, error) { return online.ReadLevel(ctx, server, p.Level) },
		func(read online.Published) { sc.play(s, read) })
}

func (sc *shared) move(s *stage.Stage) {
	before, searched, mouse := sc.grid.selected, sc.searching, s.Input.Mouse()
	switch {
	case sc.searching:
		sc.searching = !s.Input.Pressed(input.MenuDown) && (!mouse.Moved || mouse.At.Y < gridTop)
		sc.grid.point(mouse, len(sc.cards))
	case before < columns && s.Input.Pressed(input.MenuUp):
		sc.searching = true
	default:
		sc.grid.update(s.Input, len(sc.cards))
	}
	if before != sc.grid.selected || searched != sc.searching {
		s.Sound.Cue(sound.MenuMove)
	}
}

func (sc *shared) askSearch(s *stage.Stage) {
	s.Sound.Cue(sound.Confirm)
	menu.AskText(s, menu.Entry{Title: "Search", Hint: "Words in a level's name or its author's. Leave it empty to see them all.", Text: sc.search, MaxLength: 60,
		Done: func(text string) {
			sc.search, sc.searching = strings.TrimSpace(text), false
			sc.Leave(s)
		}})
}

func (sc *shared) Draw(s *stage.Stage) {
	s.UI.Backdrop(s.Ticks)
	s.UI.Header("Shared levels", "")
	s.UI.Card(searchArea, sc.shown && sc.onSearch() || s.Input.Mouse().At.In(searchArea))
	ink := ui.Bright
	if sc.search == "" {
		ink = ui.Dim
	}
	s.UI.Label(searchArea.Inset(5), cmp.Or(sc.search, "Search by name or author"), ink, canvas.Left)
	sc.tabs.Draw(s)
	for i, end := sc.grid.inView(len(sc.cards)); i < end; i++ {
		sc.cards[i].draw(s, sc.grid.area(i), i == sc.grid.selected && !sc.searching)
	}
	sc.grid.drawScrollBar(s, len(sc.cards))
	switch {
	case !sc.shown:
		online.DrawWaiting(s, ui.Content, sc.fetch.Problem)
	case len(sc.cards) > 0:
	case sc.search != "":
		s.UI.Notice(ui.Content, "No level here has those words.", ui.Ink)
	default:
		s.UI.Notice(ui.Content, "Nothing is here yet. Make a level in the editor, finish it, and choose File, Publish.", ui.Ink)
	}
	sc.bar().Draw(s)
}

func (c *sharedCard) draw(s *stage.Stage, area image.Rectangle, selected bool) {
	s.UI.Card(area, selected)
	picture, name, ink := pictureArea(area), caption(area), ui.Ink
	if selected {
		ink = ui.Bright
	}
	if s.Canvas.Fill(picture, ui.Night); c.Track.Course != nil {
		s.Art.DrawThumbnail(c.Track.Course.Level(), picture, s.Ticks)
	} else if c.fetch.Problem == nil {
		online.DrawWaiting(s, picture, nil)
	}
	c.DrawByline(s, picture)
	if selected {
		drawTag(s, "Author "+c.Proof.String(), image.Pt(picture.Min.X, picture.Max.Y-tagHeight), ui.Accent)
	}
	if button, mouse := detailsButton(area), s.Input.Mouse().At; selected && mouse.In(area) || s.Input.Touching() {
		s.UI.Button(button, "Board", mouse.In(button))
	}
	name.Max.X -= s.UI.Label(name, plural.Count(c.Players, "runner"), ui.Dim, canvas.Right) + iconGap
	s.UI.Label(name, c.Name, ink, canvas.Left)
}
