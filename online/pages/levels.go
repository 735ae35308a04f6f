package pages

import (
	"fmt"
	"strings"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/online/server"
)

const (
	levelsOnAPage = 12
	maxPages      = 100_000
)

// tab is one of a row of links, of which one is the page itself.
type tab struct {
	Name, Link string
	Current    bool
}

func (p *site) levels(v *visit) error {
	orders, names := []protocol.Order{protocol.Newest, protocol.Popular, protocol.Easiest, protocol.Hardest}, []string{"New", "Popular", "Easiest", "Hardest"}
	page := max(int(v.number("page", maxPages)), 1)
	q := protocol.LevelQuery{
		Order: choice(v, "order", orders...), Search: v.text("search"), Difficulty: int(v.number("difficulty", bots.Hardest)),
		Author: protocol.PlayerID(v.number("author", maxID)), Skip: (page - 1) * levelsOnAPage, Rows: levelsOnAPage,
	}
	if err := v.afford(server.WorkPerScan); err != nil {
		return err
	}
	list, err := p.league.Levels(v.Context(), q)
	if err != nil {
		return err
	}
	to := func(order protocol.Order, page int) string {
		return link("levels", "order", unless(order, orders[0]), "search", q.Search, "difficulty", unless(q.Difficulty, 0), "author", unless(q.Author, 0), "page", unless(page, 1))
	}
	body := struct {
		protocol.Listings
		Query          protocol.LevelQuery
		Orders         []tab
		Difficulties   []int
		Narrowed       bool
		Previous, Next string
	}{Listings: list, Query: q, Narrowed: q.Search != "" || q.Difficulty != 0 || q.Author != 0 || page > 1}
	for i, order := range orders {
		body.Orders = append(body.Orders, tab{names[i], to(order, 1), order == q.Order})
	}
	for i := range bots.Hardest {
		body.Difficulties = append(body.Difficulties, i+1)
	}
	if page > 1 {
		body.Previous = to(q.Order, page-1)
	}
	if list.More {
		body.Next = to(q.Order, page+1)
	}
	return show(v, "levels", head{Title: "Shared levels", Description: "Levels that players have made, finished and published here.", Section: "levels"}, body)
}

// level is where a short link leads.
func (p *site) level(v *visit) error {
	listing, err := p.league.Level(v.Context(), protocol.Published.Key(strings.ToLower(v.PathValue("short"))))
	if protocol.ReasonOf(err) == protocol.NotFound {
		return protocol.Refuse(protocol.NotFound, "no level has this link. It may be mistyped, or the level may have been withdrawn")
	} else if err != nil {
		return err
	}
	s, err := p.published(v, listing)
	if err != nil {
		return err
	}
	b, err := p.readBoard(v, s)
	if err != nil {
		return err
	}
	return show(v, "level", head{listing.Name, fmt.Sprintf("A Ghostline level by %s. %s", listing.Author, b.summary()), "levels", s.Key}, struct {
		Times *board
		protocol.Listing
	}{b, listing})
}
