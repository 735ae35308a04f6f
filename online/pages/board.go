package pages

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/online/server"
)

// manyRows is the longer page that a visitor can ask for.
const manyRows = 50

// board is one page of one of a subject's boards. It takes the same few queries, however many entries there are.
type board struct {
	Of *subject
	protocol.Page
	Path string
	// People and Tools are the first entries of the two boards.
	People, Tools protocol.Page
	// Leader is the first entry of the board that shows, if it has one.
	Leader []protocol.Entry
	// Sought is the name that was asked for, and Found is its player if they have an entry.
	Sought string
	Found  protocol.PlayerID
	// These are links, or empty where there is no such page.
	First, Previous, Next, Longer string
}

func (p *site) readBoard(v *visit, s *subject) (b *board, err error) {
	q := protocol.PageQuery{
		Level: s.Key, Board: choice(v, "board", protocol.People, protocol.Tools), Rows: cmp.Or(int(v.number("rows", protocol.MaxRows)), protocol.DefaultRows),
		After: protocol.RunID(v.number("after", maxID)), Before: protocol.RunID(v.number("before", maxID)),
	}
	b = &board{Of: s, Path: boardPath(s.Key), Sought: v.text("name")}
	if err := v.afford(server.WorkPerRow * (q.Rows + protocol.DefaultRows)); err != nil {
		return nil, err
	}
	read := func(q protocol.PageQuery) (page protocol.Page) {
		if err == nil {
			q.Level = s.Key
			page, err = p.league.Page(v.Context(), q)
		}
		return page
	}
	if b.Sought != "" {
		player, lookErr := p.league.FindPlayer(v.Context(), b.Sought)
		if lookErr != nil && protocol.ReasonOf(lookErr) != protocol.NotFound {
			return nil, lookErr
		}
		if b.Page = read(protocol.PageQuery{Board: q.Board, Rows: q.Rows, View: protocol.Around, Player: player.ID}); len(b.Entries) > 0 {
			b.Found = player.ID
		}
	} else if q.After != 0 || q.Before != 0 {
		b.Page = read(q)
	}
	// Going back never gives a short first page, and going past the end gives the top.
	atTop := len(b.Entries) == 0 || q.Before != 0 && len(b.Entries) < q.Rows
	if atTop {
		b.Page = read(protocol.PageQuery{Board: q.Board, Rows: q.Rows})
	}
	b.People, b.Tools = read(protocol.PageQuery{Rows: 1}), read(protocol.PageQuery{Board: protocol.Tools, Rows: 1})
	if err != nil || len(b.Entries) == 0 {
		return b, err
	}
	to := func(rows int, pairs ...string) string {
		return link(b.Path, append(pairs, "board", unless(q.Board, protocol.People), "rows", unless(rows, protocol.DefaultRows))...) + "#times"
	}
	first, last := b.Entries[0].Run, b.Entries[len(b.Entries)-1].Run
	if b.Leader = b.People.Entries; q.Board == protocol.Tools {
		b.Leader = b.Tools.Entries
	}
	if len(b.Leader) > 0 && b.Leader[0].Run != first {
		b.First, b.Previous = to(q.Rows), to(q.Rows, "before", fmt.Sprint(first))
	}
	if atTop && b.Total > q.Rows || !atTop && len(read(protocol.PageQuery{Board: q.Board, Rows: 1, After: last}).Entries) > 0 {
		b.Next = to(q.Rows, "after", fmt.Sprint(last))
	}
	if q.Rows < manyRows && b.Total > q.Rows {
		b.Longer = to(manyRows, "after", unless(q.After, 0), "before", unless(q.Before, 0), "name", b.Sought)
	}
	return b, err
}

// summary is for the preview of a link.
func (b *board) summary() string {
	if len(b.People.Entries) == 0 {
		return "Nobody has set a time yet."
	}
	best := b.People.Entries[0]
	return fmt.Sprintf("The time to beat is %v, by %s.", best.Ticks, best.Player)
}

// shippedBoard is the page of a built-in level or a marathon. Other keys lead to their own pages.
func (p *site) shippedBoard(v *visit) error {
	s, err := p.find(v, protocol.Level(strings.ToLower(v.PathValue("level"))))
	if err != nil {
		return err
	} else if kind, _ := s.Key.Split(); kind == protocol.Daily || kind == protocol.Published {
		return v.redirect(boardPath(s.Key))
	}
	b, err := p.readBoard(v, s)
	if err != nil {
		return err
	}
	return show(v, "board", head{s.Title, b.summary(), "boards", s.Key}, struct {
		Times         *board
		Before, After *subject
	}{b, p.beside(v, s, -1), p.beside(v, s, 1)})
}

// beside is the level or marathon a step along the campaign, or nil if there is none to show.
func (p *site) beside(v *visit, s *subject, step int) *subject {
	at := slices.Index(p.shipped, s) + step
	if at < 0 || at == len(p.shipped) {
		return nil
	}
	other, _ := p.find(v, p.shipped[at].Key)
	return other
}
