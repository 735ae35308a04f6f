package pages

import (
	"fmt"
	"slices"

	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/online/server"
)

func (p *site) players(v *visit) error {
	const rows, mostHolders = 60, 10
	var body struct {
		Sought, From, Next string
		Players            []protocol.Player
		Holders            []holder
	}
	body.Sought, body.From = v.text("name"), v.text("from")
	shelves, err := p.shelves(v)
	if err != nil {
		return err
	}
	if body.Players, err = p.league.Players(v.Context(), body.Sought, body.From, rows+1); err != nil {
		return err
	}
	if len(body.Players) == 1 && body.Sought != "" && body.From == "" {
		return v.redirect(fmt.Sprint("players/", body.Players[0].ID))
	} else if len(body.Players) > rows {
		body.Players, body.Next = body.Players[:rows], link("players", "name", body.Sought, "from", body.Players[rows].Name)
	}
	body.Holders = holders(shelves, mostHolders)
	return show(v, "players", head{Title: "Players", Description: "Everyone who races here.", Section: "players"}, body)
}

// placeGroup is a player's places on one kind of board.
type placeGroup struct {
	Name   string
	Places []protocol.Place
}

// groupPlaces puts built-in levels and marathons in campaign order, and leaves the rest with the latest first.
func (p *site) groupPlaces(places []protocol.Place) []placeGroup {
	kinds := []protocol.Kind{protocol.BuiltIn, protocol.Marathon, protocol.Daily, protocol.Published}
	groups := []placeGroup{{Name: "Campaign"}, {Name: "Marathons"}, {Name: "Dailies"}, {Name: "Shared levels"}, {Name: "With tools"}}
	order := func(place protocol.Place) int {
		return slices.IndexFunc(p.shipped, func(s *subject) bool { return s.Key == place.Level })
	}
	slices.SortStableFunc(places, func(a, b protocol.Place) int { return order(a) - order(b) })
	for _, place := range places {
		kind, _ := place.Level.Split()
		at := slices.Index(kinds, kind)
		if place.Board == protocol.Tools {
			at = len(kinds)
		}
		groups[at].Places = append(groups[at].Places, place)
	}
	return slices.DeleteFunc(groups, func(g placeGroup) bool { return len(g.Places) == 0 })
}

func (p *site) player(v *visit) error {
	const cards = 6
	if err := v.afford(2 * server.WorkPerScan); err != nil {
		return err
	}
	profile, err := p.league.Profile(v.Context(), protocol.PlayerID(v.id("player")))
	if err != nil {
		return err
	}
	body := struct {
		protocol.Profile
		Groups                  []placeGroup
		Levels                  protocol.Listings
		Times, Records, TopTens int
	}{Profile: profile, Groups: p.groupPlaces(profile.Places)}
	if body.Levels, err = p.league.Levels(v.Context(), protocol.LevelQuery{Author: profile.ID, Rows: cards}); err != nil {
		return err
	}
	for _, place := range profile.Places {
		if place.Board == protocol.People {
			body.Times++
			if place.Entry.Rank <= 10 {
				body.TopTens++
			}
			if place.Entry.Rank == 1 {
				body.Records++
			}
		}
	}
	least := ""
	if profile.More {
		least = "at least "
	}
	about := fmt.Sprintf("A Ghostline player with %s%s and %s.", least, count(body.Times, "time"), count(body.Records, "first place"))
	return show(v, "player", head{Title: profile.Name, Description: about, Section: "players"}, body)
}

// run is the page of one run, with its code to copy.
func (p *site) run(v *visit) error {
	if err := v.afford(server.WorkPerScan); err != nil {
		return err
	}
	place, err := p.league.Run(v.Context(), protocol.RunID(v.id("run")))
	if protocol.ReasonOf(err) == protocol.NotFound {
		return protocol.Refuse(protocol.NotFound, "no board here has this run")
	} else if err != nil {
		return err
	}
	title := fmt.Sprintf("%v on %s", place.Entry.Ticks, place.Title)
	return show(v, "run", head{Title: title, Description: "Race " + place.Entry.Player + "'s ghost in Ghostline.", Picture: place.Level}, place)
}
