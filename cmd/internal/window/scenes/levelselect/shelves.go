package levelselect

import (
	"fmt"
	"slices"
	"time"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/cmd/internal/headless/library"
)

// shelf is the contents of one tab.
type shelf struct {
	cards []card
	// empty is what to say when there are no cards.
	empty string
}

// card is a place in the grid.
type card struct {
	// listing is nil on the card that makes a new level.
	listing *library.Listing
	// number is the place in the campaign, such as "2-4".
	number string
	// place is the level's in its world, or 0.
	place int
}

func (c card) playable() bool { return c.listing != nil && c.listing.Problem == nil }

// sameLevel goes by the file where there is one, since an edit changes a level's identity.
func (c card) sameLevel(other card) bool {
	if c.listing == nil || other.listing == nil {
		return c.listing == other.listing
	}
	a, b := c.listing.Track, other.listing.Track
	return a.Path == b.Path && a.BuiltIn == b.BuiltIn && (a.Path != "" || a.ID == b.ID)
}

func (sc *Scene) shelf() *shelf { return &sc.shelves[sc.tabs.Selected] }

func (sc *Scene) current() *card {
	if cards := sc.shelf().cards; sc.grid.selected < len(cards) {
		return &cards[sc.grid.selected]
	}
	return nil
}

// shelve sorts the catalogue into tabs.
func (sc *Scene) shelve() {
	sc.shelves, sc.tabs.Labels = nil, nil
	add := func(label string, s shelf) {
		sc.shelves, sc.tabs.Labels = append(sc.shelves, s), append(sc.tabs.Labels, label)
	}
	worlds, _ := campaign.Worlds() // the catalogue was made from them
	listings := sc.catalogue.Campaign
	for _, world := range worlds {
		cards := cardsOf(listings[:len(world.Levels)])
		for i, level := range world.Levels {
			cards[i].number, cards[i].place = fmt.Sprintf("%d-%d", level.World, level.Place), level.Place
		}
		add(world.Name, shelf{cards: cards})
		listings = listings[len(world.Levels):]
	}
	own := shelf{cardsOf(sc.catalogue.Own), "Levels that you make in the editor appear here."}
	if sc.pick == nil {
		own.cards = append(own.cards, card{})
	}
	add("Your levels", own)
	add("From friends", shelf{cardsOf(sc.catalogue.Friends),
		"Paste a friend's link or code, or drop their file on this window, to race their run. If it is of a level that you do not have, the level appears here."})
}

func cardsOf(listings []library.Listing) []card {
	cards := make([]card, len(listings))
	for i := range listings {
		cards[i].listing = &listings[i]
	}
	return cards
}

// show takes a new catalogue. The selection starts on the first level still to
// be finished, follows a player who has set bests further on, and else stays put.
func (sc *Scene) show(catalogue library.Catalogue) {
	was, before := sc.current(), sc.newestBest()
	sc.catalogue = catalogue
	sc.shelve()
	sc.grid.show(sc.grid.selected, len(sc.shelf().cards))
	if !sc.feed.Shown() {
		if !sc.steered {
			sc.selectFirst(func(c card) bool { return c.number != "" && c.bestDate().IsZero() })
		}
		return
	}
	if was != nil {
		sc.selectFirst(was.sameLevel)
	}
	newest := sc.newestBest()
	hasNewest := func(c card) bool { return c.bestDate().Equal(newest) }
	if now := sc.current(); newest.After(before) && (now == nil || !hasNewest(*now)) {
		sc.selectFirst(hasNewest)
	}
}

func (sc *Scene) selectFirst(matches func(card) bool) {
	for tab, s := range sc.shelves {
		if at := slices.IndexFunc(s.cards, matches); at >= 0 {
			sc.tabs.Selected = tab
			sc.grid.show(at, len(s.cards))
			return
		}
	}
}

// bestDate is when a best was last set on the level, with assists or without.
func (c card) bestDate() time.Time {
	if c.listing == nil {
		return time.Time{}
	}
	return later(c.listing.Solo.Best.Saved, c.listing.Assisted.Best.Saved)
}

func (sc *Scene) newestBest() (newest time.Time) {
	for _, s := range sc.shelves {
		for _, c := range s.cards {
			newest = later(newest, c.bestDate())
		}
	}
	return newest
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
