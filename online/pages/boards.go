package pages

import (
	"cmp"
	"slices"

	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/online/server"
)

// tile is a level in a list, with the top of its people's board.
type tile struct {
	protocol.Page
	Label string
}

// shelf is a world's levels, or the marathons.
type shelf struct {
	Name  string
	Tiles []tile
}

// top is false for a level that the host has hidden. Any other failure sticks to the visit.
func (p *site) top(v *visit, key protocol.Level, rows int) (page protocol.Page, shown bool) {
	if v.err != nil {
		return page, false
	}
	page, err := p.league.Page(v.Context(), protocol.PageQuery{Level: key, Rows: rows})
	if protocol.ReasonOf(err) != protocol.NotFound {
		v.fail(err)
	}
	return page, err == nil
}

func (p *site) shelves(v *visit) (shelves []shelf, err error) {
	if err := v.afford(server.WorkPerScan); err != nil {
		return nil, err
	}
	records, err := p.league.Records(v.Context())
	for _, page := range records {
		s := p.shipped[slices.IndexFunc(p.shipped, func(s *subject) bool { return s.Key == page.Level })]
		if name := cmp.Or(s.World, "Marathons"); len(shelves) == 0 || shelves[len(shelves)-1].Name != name {
			shelves = append(shelves, shelf{Name: name})
		}
		last := &shelves[len(shelves)-1]
		last.Tiles = append(last.Tiles, tile{page, s.Place})
	}
	return shelves, err
}

func (p *site) boards(v *visit) error {
	shelves, err := p.shelves(v)
	if err != nil {
		return err
	}
	return show(v, "boards", head{Title: "Boards", Description: "The fastest times on every level and marathon.", Section: "boards"}, shelves)
}

// holder is a player who leads some of the built-in boards.
type holder struct {
	protocol.Player
	Records int
}

// holders lists those with the most records first.
func holders(shelves []shelf, most int) (list []holder) {
	for _, shelf := range shelves {
		for _, tile := range shelf.Tiles {
			for _, e := range tile.Entries {
				at := slices.IndexFunc(list, func(h holder) bool { return h.ID == e.PlayerID })
				if at < 0 {
					at, list = len(list), append(list, holder{Player: protocol.Player{ID: e.PlayerID, Name: e.Player}})
				}
				list[at].Records++
			}
		}
	}
	slices.SortStableFunc(list, func(a, b holder) int { return b.Records - a.Records })
	return list[:min(len(list), most)]
}
