package pages

import (
	"github.com/ghostline-game/ghostline/online/protocol"
)

func (p *site) home(v *visit) error {
	const rows, cards = 5, 3
	var body struct {
		Daily      protocol.Page
		Shelves    []shelf
		Holders    []holder
		Levels     protocol.Listings
		Invitation bool
	}
	var err error
	body.Daily, _ = p.top(v, protocol.Level(protocol.Daily), rows)
	if body.Shelves, err = p.shelves(v); err != nil {
		return err
	}
	if body.Levels, err = p.league.Levels(v.Context(), protocol.LevelQuery{Rows: cards}); err != nil {
		return err
	}
	body.Holders, body.Invitation = holders(body.Shelves, rows), p.league.NeedsInvitation()
	return show(v, "home", head{Description: "Boards, a daily level and players' own levels for Ghostline, a fast platformer about racing ghosts.", Picture: body.Daily.Level}, body)
}
