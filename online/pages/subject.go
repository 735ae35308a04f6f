package pages

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/online/league"
	"github.com/ghostline-game/ghostline/online/pages/picture"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/render/scenery"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/records"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// subject is whatever has boards, as far as that never changes.
type subject struct {
	// Key has a published level's short name, and not its identity.
	Key   protocol.Level
	Title string
	// World is the name of its theme, and Place is a built-in level's number, as 2-7.
	World, Place string
	// Code opens it in the game. A marathon has none, and has a number of Stops instead.
	Code  string
	Stops int
	// Map is the size of its map's picture.
	Map    image.Point
	Signs  []string
	Shards int

	medals func() domain.Medals
	// level is what its pictures show. A published one is unpacked each time, since it can be large.
	level func() (*domain.Level, error)
}

func newSubject(key protocol.Level, level *domain.Level, code string) *subject {
	medals := level.Medals
	return &subject{
		Key: key, Title: safe.Text(level.Name), World: safe.Capital(scenery.ThemeNamed(level.Theme).String()), Code: code, Map: picture.MapSize(level),
		Shards: strings.Count(string(level.Tiles), string(domain.Shard)),
		medals: func() domain.Medals { return medals }, level: func() (*domain.Level, error) { return level, nil },
	}
}

// shippedSubjects lists the built-in levels in campaign order, and then the marathons.
func shippedSubjects(game league.Game) (subjects []*subject) {
	world, place := 0, 0
	for i, stop := range game.Levels {
		code, _ := game.Shipped.LevelCode(stop.Course, stop.BuiltIn) // a built-in level's only names it
		s := newSubject(protocol.Level(stop.BuiltIn), stop.Course.Level(), code)
		if place++; i == 0 || s.World != subjects[i-1].World {
			world, place = world+1, 1
		}
		s.Place, s.medals = fmt.Sprint(world, "-", place), sync.OnceValue(func() domain.Medals { return shippedMedals(stop) })
		subjects = append(subjects, s)
	}
	for _, it := range game.Marathons {
		m := &subject{Key: protocol.Marathon.Key(it.ID), Title: it.Name + " marathon", medals: func() domain.Medals { return domain.Medals{} }}
		m.Stops, m.level = len(it.Stops), func() (*domain.Level, error) { return it.Stops[len(it.Stops)*2/3].Course.Level(), nil }
		subjects = append(subjects, m)
	}
	return subjects
}

func shippedMedals(stop replays.Stop) domain.Medals {
	file := func(medal string) ([]byte, error) { return assets.Ghost(stop.BuiltIn, medal) }
	derived, _ := records.PacerTimes(stop.Course, domain.StandardTuning(), file) // without them, it has only its own
	return bots.Medals(stop.Course.Level().Medals, derived)
}

// Medal is the best that a time earns.
func (s *subject) Medal(time domain.Tick) records.Medal { return records.MedalFor(s.medals(), time) }

type target struct {
	records.Medal
	Ticks domain.Tick
}

// Targets are the medals that it has, the best first.
func (s *subject) Targets() (targets []target) {
	for medal := records.Ace; medal > records.NoMedal; medal-- {
		if time := medal.Time(s.medals()); time > 0 {
			targets = append(targets, target{medal, time})
		}
	}
	return targets
}

// find asks the league first, which refuses whatever is hidden or still to come.
func (p *site) find(v *visit, key protocol.Level) (*subject, error) {
	if kind, _ := key.Split(); kind == protocol.Published {
		listing, err := p.league.Level(v.Context(), key)
		if err != nil {
			return nil, err
		}
		return p.published(v, listing)
	}
	top, err := p.league.Page(v.Context(), protocol.PageQuery{Level: key, Rows: 1})
	if err != nil {
		return nil, err
	}
	if at := slices.IndexFunc(p.shipped, func(s *subject) bool { return s.Key == key }); at >= 0 {
		return p.shipped[at], nil
	}
	_, day := top.Level.Split()
	date, err := daily.ParseDate(day)
	if err != nil {
		return nil, errNothing
	}
	course, err := replays.DailyCourse(date)
	if err != nil {
		return nil, err
	}
	code, err := p.league.Game().Shipped.LevelCode(course, "")
	return newSubject(top.Level, course.Level(), code), err
}

func (p *site) published(v *visit, listing protocol.Listing) (*subject, error) {
	const mostSigns = 20
	if s, found := p.shared.Get(listing.Short); found {
		return s, nil
	} else if err := v.afford(workPerPicture); err != nil {
		return nil, err
	}
	unpack := func() (*domain.Level, error) {
		shared, err := p.league.Game().Shipped.ReadClaim(listing.Code)
		if err != nil {
			return nil, protocol.Refuse(protocol.NotFound, "this release cannot open the level")
		}
		return shared.Course.Level(), nil
	}
	level, err := unpack()
	if err != nil {
		return nil, err
	}
	s := newSubject(protocol.Published.Key(listing.Short), level, listing.Code)
	for _, sign := range level.Signs[:min(len(level.Signs), mostSigns)] {
		s.Signs = append(s.Signs, safe.Text(strings.Join(strings.Fields(sign.Text), " ")))
	}
	s.level = unpack
	p.shared.Add(listing.Short, s)
	return s, nil
}
