package online

import (
	"context"
	"fmt"
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/scenes/nav"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

// Rank is the row of a result's menu that shows the player's place, once it is known, and opens the board.
type Rank struct {
	fetch Fetch
	page  *protocol.Page
	// age counts the Updates since the place was known.
	age   int
	label string // of the row, once it is in the menu
	// offered says that the record has been offered afresh to a board that lacked it.
	offered bool
}

// Update keeps the row before a menu's last. Call it once the run is saved. For a visitor it is the way to join.
// There is no row without a server to use, nor for a level that is not known to be published there.
func (r *Rank) Update(s *stage.Stage, list *menu.List, to nav.Links, level protocol.Level) {
	if r.fetch.Moved(s) {
		r.page, r.age, r.offered = nil, 0, false
	}
	if !s.Sending() && r.fetch.Due(s) {
		server, q := s.Online.Client, protocol.PageQuery{Level: level, View: protocol.Around, Rows: 1}
		if !s.Online.SignedUp() {
			q.View = protocol.Top
		}
		Ask(s, &r.fetch, func(ctx context.Context) (protocol.Page, error) { return readPage(ctx, server, q) }, func(page protocol.Page) {
			if r.page = &page; s.Online.Problem != nil {
				s.SendNow() // the server is back
			}
			r.offerAfresh(s, level)
		})
	}
	kind, _ := level.Split()
	if r.label == "" && (s.Server() == "" && !canJoinBoards(s) || kind == protocol.Published && r.page == nil && level != s.Online.Published) {
		return
	}
	at := slices.IndexFunc(list.Items, func(item menu.Item) bool { return item.Label == r.label })
	if at < 0 {
		at = len(list.Items) - 1
		list.Items = slices.Insert(list.Items, at, menu.Button("", func() {
			if r.label == joinLabel {
				joinBoards(s, "Not now")
				return
			}
			b := newBoard(s, to, level)
			if r.placed(s) {
				b.tabs.Selected = 1
			}
			s.Push(b)
		}))
		if list.Selected >= at {
			list.Selected++
		}
	}
	if r.placed(s) {
		r.age++
	}
	r.label = r.words(s, level)
	list.Items[at].Label = r.label
}

// offerAfresh serves a level that was published after the record was first offered, or withdrawn and published again.
func (r *Rank) offerAfresh(s *stage.Stage, level protocol.Level) {
	if kind, _ := level.Split(); kind == protocol.Published && !r.offered && !r.placed(s) && s.SendsRecords() && !s.Online.Fates[level].Held {
		r.offered = true
		forgetLevel(s, level)
	}
}

// Draw slides the place in from the right, as two lines that end at a point, once it is known.
func (r *Rank) Draw(s *stage.Stage, end image.Point) {
	const flight = 12
	if !r.placed(s) {
		return
	}
	rank, late := r.page.Entries[0].Rank, max(0, flight-r.age)
	x := end.X + late*late
	s.Canvas.TextStyled(fmt.Sprintf("#%d", rank), x, end.Y, canvas.TextStyle{Color: rankInk(rank, ui.Accent), Shadow: ui.Night, Scale: 2, Align: canvas.Right})
	s.Canvas.TextStyled(fmt.Sprintf("of %d online", r.page.Total), x, end.Y+19, canvas.TextStyle{Color: ui.Ink, Align: canvas.Right})
}

func (r *Rank) placed(s *stage.Stage) bool {
	return r.page != nil && len(r.page.Entries) > 0 && r.page.Entries[0].PlayerID == s.Online.Player.ID
}

func (r *Rank) words(s *stage.Stage, level protocol.Level) string {
	switch fate := s.Online.Fates[level]; {
	case canJoinBoards(s) && !s.Online.SignedUp():
		return joinLabel
	case s.Sending() && s.Online.Problem == nil && r.page == nil:
		return "Board: sending…"
	case fate.Held:
		return "Board: held for the host"
	case fate.Refusal != nil:
		return "Board: refused"
	case fate.Waiting:
		return "Board: to be sent later"
	case r.placed(s):
		return fmt.Sprintf("Rank %d of %d", r.page.Entries[0].Rank, r.page.Total)
	}
	return "Online board"
}
