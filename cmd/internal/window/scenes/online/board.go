package online

import (
	"context"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/online/client"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/replays/safe"
)

const (
	pageRows = 30
	// maxEntries is how far down the top can be scrolled.
	maxEntries = 1000
	// fieldSize is how many entries are watched together.
	fieldSize = 10
)

var views = [...]protocol.View{protocol.Top, protocol.Around, protocol.Following}

// The buttons of an entry.
const (
	raceButton = iota
	watchButton
	moreButton
)

// board is a level's or a marathon's times on the server.
type board struct {
	links nav.Links
	level protocol.Level
	tools bool
	tabs  menu.Tabs
	columns
	button int // of the selected entry

	// subject has a Track once the level is known.
	subject      Published
	subjectFetch Fetch
	medals       domain.Medals

	followed      []protocol.Player
	followedFetch Fetch

	fetch Fetch
	protocol.Page
	shown, ended bool
	// steered is set once the player has chosen a column or a row.
	steered bool
}

// NewBoard is the screen of the boards of a level or a marathon.
func NewBoard(s *stage.Stage, to nav.Links, level protocol.Level) stage.Scene {
	return newBoard(s, to, level)
}

func newBoard(s *stage.Stage, to nav.Links, level protocol.Level) *board {
	b := &board{links: to, level: level, tabs: menu.Tabs{Area: tabsArea, Labels: []string{"Top", "Around you", "Following"}}}
	b.subject.Track = trackOf(level)
	if track := b.subject.Track; track.Course != nil && b.kind() != protocol.Marathon {
		stage.Search(s, func(context.Context) (domain.Medals, error) { return s.Library.Medals(track), nil }, func(m domain.Medals, _ error) { b.medals = m })
	}
	b.actions = menu.List{Area: actionsArea, Items: b.actionItems(s)}
	b.table = menu.List{Area: rowsArea, Unfocused: true, DrawRow: b.rowDrawer(s)}
	return b
}

// trackOf is the level that stands for a board, if this game has it. A marathon's is its last.
func trackOf(level protocol.Level) (track campaign.Track) {
	switch kind, name := level.Split(); kind {
	case protocol.Marathon:
		if it, found := campaign.Marathon(name); found {
			track = campaign.NewTrack(it.Stops[len(it.Stops)-1].Course)
		}
	case protocol.BuiltIn, protocol.Daily:
		track, _ = campaign.Named(string(level)) // a later release may have more
	}
	return track
}

func (b *board) kind() protocol.Kind {
	kind, _ := b.level.Split()
	return kind
}

func (b *board) query() protocol.PageQuery {
	q := protocol.PageQuery{Level: b.level, Board: protocol.People, View: views[b.tabs.Selected], Rows: pageRows}
	if b.tools {
		q.Board = protocol.Tools
	}
	if q.View == protocol.Following {
		q.Rows = protocol.MaxRows
	}
	return q
}

// needsPlayer reports whether the view is seen from a player, and there is none.
func (b *board) needsPlayer(s *stage.Stage) bool { return b.tabs.Selected > 0 && !s.Online.SignedUp() }

func readPage(ctx context.Context, server client.Client, q protocol.PageQuery) (protocol.Page, error) {
	page, err := server.Page(ctx, q)
	page.Title, page.Entries = Plain(page.Title), page.Entries[:min(len(page.Entries), q.Rows)]
	for i := range page.Entries {
		page.Entries[i].Player = safe.Cut(page.Entries[i].Player, protocol.MaxNameLength)
	}
	return page, err
}

func (b *board) refresh(s *stage.Stage) {
	server, q := s.Online.Client, b.query()
	if s.Online.SignedUp() && b.followedFetch.Due(s) {
		Ask(s, &b.followedFetch, server.Follows, func(players []protocol.Player) { b.followed = players[:min(len(players), protocol.MaxFollows)] })
	}
	if b.kind() == protocol.Published && b.subject.Track.Course == nil && b.subjectFetch.Due(s) {
		Ask(s, &b.subjectFetch, func(ctx context.Context) (Published, error) { return ReadLevel(ctx, server, q.Level) }, func(p Published) {
			b.subject, s.Online.Published = p, p.Level
		})
	}
	switch {
	case b.needsPlayer(s):
	case b.fetch.Due(s):
		q.Rows = min(max(q.Rows, len(b.Entries)), protocol.MaxRows)
		Ask(s, &b.fetch, func(ctx context.Context) (protocol.Page, error) { return readPage(ctx, server, q) },
			func(page protocol.Page) { b.show(s, page, q.Rows) })
	case b.shown && !b.ended && !b.fetch.Busy() && b.fetch.Problem == nil && b.table.RowArea(len(b.Entries)-pageRows/3).Min.Y < rowsArea.Max.Y:
		b.extend(s, q)
	}
}

// extend asks for the entries behind the last. If that one's player has been deleted, the board is read afresh.
func (b *board) extend(s *stage.Stage, q protocol.PageQuery) {
	server := s.Online.Client
	q.After = b.Entries[len(b.Entries)-1].Run
	Ask(s, &b.fetch, func(ctx context.Context) (*protocol.Page, error) {
		more, err := readPage(ctx, server, q)
		if protocol.ReasonOf(err) == protocol.NotFound {
			return nil, nil
		}
		return &more, err
	}, func(more *protocol.Page) {
		if more == nil {
			b.fetch.Stop()
			return
		}
		b.Entries = append(b.Entries, more.Entries...)
		b.fill(s, len(more.Entries) < q.Rows)
	})
}

// show takes a fresh page. The selection stays on its player, or else starts on the one to beat.
func (b *board) show(s *stage.Stage, page protocol.Page, asked int) {
	was, had := b.selected()
	b.Page = page
	b.fill(s, len(page.Entries) < asked)
	if had {
		b.table.Selected = max(0, b.indexOf(was.PlayerID))
	} else if b.tabs.Selected > 0 {
		b.table.Selected = max(0, b.indexOf(s.Online.Player.ID)-1)
		b.table.Centre()
	}
	if b.shown = true; !b.steered {
		b.pair().Focus(true)
	}
}

func (b *board) fill(s *stage.Stage, short bool) {
	b.ended = b.tabs.Selected > 0 || short || len(b.Entries) >= maxEntries
	b.table.Items = slices.Repeat([]menu.Item{{Do: func() { b.press(s) }}}, len(b.Entries))
}

func (b *board) indexOf(player protocol.PlayerID) int {
	return slices.IndexFunc(b.Entries, func(e protocol.Entry) bool { return e.PlayerID == player })
}

func (b *board) selected() (protocol.Entry, bool) {
	if at := b.table.Selected; at >= 0 && at < len(b.Entries) {
		return b.Entries[at], true
	}
	return protocol.Entry{}, false
}

func (b *board) follows(player protocol.PlayerID) bool {
	return slices.ContainsFunc(b.followed, func(p protocol.Player) bool { return p.ID == player })
}

// turn empties the table for another view.
func (b *board) turn() {
	b.fetch.Stop()
	b.Entries, b.table.Items, b.table.Selected, b.shown = nil, nil, 0, false
}

func (b *board) actionItems(s *stage.Stage) (items []menu.Item) {
	if b.kind() != protocol.Marathon {
		track := b.subject.Track
		items = []menu.Item{
			{Label: "Play", Disabled: track.Course == nil, Do: func() { b.links.Play(s, track, nil) }, Hint: "Start a run against the ghosts that are switched on."},
			{Label: "Watch them race", Disabled: len(b.Entries) == 0, Hint: "Ten of these runs at once, from the selected one down.", Do: func() {
				from := max(0, min(b.table.Selected, len(b.Entries)-fieldSize))
				openRuns(s, b.links, s.Online.Client, true, b.Entries[from:min(from+fieldSize, len(b.Entries))]...)
			}},
			AheadToggle(s, "Race the next rank"),
		}
	}
	items = append(items, menu.Toggle("Tools board", &b.tools, b.turn).WithHint("Bots, scripts and rewinds have a board of their own."))
	if s.Online.SignedUp() {
		items = append(items, menu.Button("Follow by name", func() { askWhomToFollow(s) }).WithHint("Their times show beside yours on every board."))
	} else {
		items = append(items, joinItem(s))
	}
	if b.subject.Short != "" {
		items = append(items, levelItems(s, b.subject.Listing)...)
	}
	return items
}

func (b *board) bar(s *stage.Stage) menu.Bar {
	if !b.actions.Unfocused || s.Input.Touching() { // for a finger, every row has its buttons
		return menu.SelectOrBack
	}
	return menu.Bar{{Action: input.MenuConfirm, Text: buttonLabels[b.button]}, {Action: input.MenuDetails, Text: "Watch"}, menu.Back}
}

func (b *board) Update(s *stage.Stage) {
	if b.bar(s).Back(s) || s.Server() == "" || b.fetch.Moved(s) {
		s.Pop()
		return
	}
	if b.tabs.Update(s) {
		b.turn()
		b.steered = false
	}
	b.refresh(s)
	b.actions.Items = b.actionItems(s)
	entry, found := b.selected()
	switch step := menu.Direction(s.Input.Pressed, input.MenuLeft, input.MenuRight); {
	case step != 0:
		b.sidestep(s, step)
	case found && b.actions.Unfocused && b.bar(s).Pressed(s, input.MenuDetails):
		s.Sound.Cue(sound.Confirm)
		openRuns(s, b.links, s.Online.Client, true, entry)
	default:
		if mouse := s.Input.Mouse(); (mouse.Moved || mouse.Left.Pressed) && mouse.At.In(rowsArea) {
			b.button = buttonAt(mouse.At.X)
		}
		action := b.actions.Selected
		b.pair().Update(s)
		b.steered = b.steered || action != b.actions.Selected
	}
}

// sidestep moves along an entry's buttons, and between them and the actions.
func (b *board) sidestep(s *stage.Stage, step int) {
	if b.steered = true; b.actions.Unfocused && b.button+step >= raceButton {
		b.button = min(b.button+step, moreButton)
	} else {
		b.pair().Focus(step > 0)
		b.button = raceButton
	}
	s.Sound.Cue(sound.MenuMove)
}

func (b *board) press(s *stage.Stage) {
	if entry, _ := b.selected(); b.button == moreButton {
		entryMenu(s, entry, b.follows(entry.PlayerID))
	} else {
		openRuns(s, b.links, s.Online.Client, b.button == watchButton, entry)
	}
}

// Resume asks again, since a follow may have changed, unless that would lose the player's place far down the top.
func (b *board) Resume(s *stage.Stage) {
	s.Sound.Music("title")
	if b.followedFetch.Stop(); len(b.Entries) <= protocol.MaxRows {
		b.fetch.Stop()
	}
}

func (b *board) Leave(*stage.Stage) {
	b.fetch.Stop()
	b.subjectFetch.Stop()
	b.followedFetch.Stop()
}
