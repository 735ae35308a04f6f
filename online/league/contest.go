package league

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"
	"sync"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

// contest is the server's own copy of whatever has boards: a level, or a marathon.
type contest struct {
	key   protocol.Level
	title string
	// rules changes whenever a run on it could go differently.
	rules string

	replays.Stop                    // of a level
	itinerary    *replays.Itinerary // of a marathon
	bots         func() []botRun    // all of a built-in level, or racer of a recent daily
}

func (c *contest) kind() protocol.Kind {
	kind, _ := c.key.Split()
	return kind
}

// catalogue is the contests that need no database.
type catalogue struct {
	tuningID string
	shipped  []*contest
	byKey    map[protocol.Level]*contest
	byCourse map[*domain.Course]*contest
	outdated []string // releases
}

func newCatalogue(game Game) catalogue {
	c := catalogue{
		tuningID: replays.TuningID(game.Rules.Standard), outdated: game.outdatedReleases(),
		byKey: map[protocol.Level]*contest{}, byCourse: map[*domain.Course]*contest{},
	}
	for _, stop := range game.Levels {
		level := c.newContest(protocol.Level(stop.BuiltIn), stop)
		level.bots = sync.OnceValue(func() []botRun { return shippedBots(stop.BuiltIn) })
		c.shipped, c.byCourse[stop.Course] = append(c.shipped, level), level
	}
	for _, it := range game.Marathons {
		c.shipped = append(c.shipped, &contest{key: protocol.Marathon.Key(it.ID), title: it.Name + " marathon", rules: c.rulesOf(it.Stops...), itinerary: &it})
	}
	for _, each := range c.shipped {
		c.byKey[each.key] = each
	}
	return c
}

func (c *catalogue) newContest(key protocol.Level, stop replays.Stop) *contest {
	return &contest{key: key, title: stop.Course.Level().Name, rules: c.rulesOf(stop), Stop: stop}
}

func (c *catalogue) rulesOf(stops ...replays.Stop) string {
	var identities []byte
	for _, stop := range stops {
		identities = append(identities, replays.IdentityOf(stop.Course).String()...)
	}
	return fmt.Sprintf("%s %.12x", c.tuningID, sha256.Sum256(identities))
}

// daily is the contest of any day, even one to come.
func (c *catalogue) daily(date daily.Date) (*contest, error) {
	course, err := replays.DailyCourse(date)
	if err != nil {
		return nil, protocol.Refuse(protocol.NotFound, "%v", err)
	}
	return c.newContest(protocol.Daily.Key(date.String()), replays.Stop{Course: course}), nil
}

func (l *League) dailySoFar(date daily.Date) (*contest, error) {
	if today := l.Today(); date > today {
		return nil, protocol.Refuse(protocol.TooEarly, "the daily of %v has not begun: by the server's clock it is %v in UTC", date, today)
	}
	return l.daily(date)
}

// wellFormed is false of a text that no level has for its key, and that a database might refuse.
func wellFormed(key protocol.Level) bool {
	return len(key) <= 64 && strings.Trim(string(key), "abcdefghijklmnopqrstuvwxyz0123456789:-") == ""
}

func noLevel(key protocol.Level) error {
	return protocol.Refuse(protocol.NotFound, "this server has no level %.70q", key)
}

// named finds a contest by its key, in which "daily" is today's. For a published level, which is in the database, it gives nil.
func (l *League) named(key protocol.Level) (*contest, error) {
	if c, found := l.byKey[key]; found {
		return c, nil
	}
	switch kind, name := key.Split(); {
	case key == protocol.Level(protocol.Daily):
		return l.daily(l.Today())
	case kind == protocol.Daily:
		if date, err := daily.ParseDate(name); err == nil {
			return l.dailySoFar(date)
		}
	case kind == protocol.Published && wellFormed(key):
		return nil, nil
	}
	return nil, noLevel(key)
}

// shippedVersion finds the game's own copy of a built-in level as it is today or was in a release.
func (l *League) shippedVersion(course *domain.Course) (c *contest, own *domain.Course) {
	if c = l.byCourse[course]; c != nil {
		return c, course
	}
	own, builtIn := l.game.Shipped.Level(replays.IdentityOf(course).String())
	return l.byKey[protocol.Level(builtIn)], own
}

// contestOn finds where a run on some course belongs, and the server's own copy of that version of the level.
func (l *League) contestOn(ctx context.Context, course *domain.Course) (c *contest, own *domain.Course, err error) {
	if c, own = l.shippedVersion(course); c != nil {
		return c, own, nil
	}
	if date, isDaily := replays.DailyOf(course); isDaily {
		if c, err = l.dailySoFar(date); err == nil && date >= l.Today()-1 {
			c.bots = l.racerOfDaily(c)
		}
	} else {
		err = l.db.Glance(ctx, func(t *database.Tx) (err error) {
			level, found := t.Level(protocol.Published.Key(replays.IdentityOf(course).String()))
			if !found || level.Hidden {
				return protocol.Refuse(protocol.Ineligible, "the run's level has no board here: it is not a built-in level, a daily or one published on this server, or its map was changed")
			}
			c, err = l.publishedContest(t, level)
			return err
		})
	}
	if err != nil {
		return nil, nil, err
	}
	return c, c.Course, nil
}

func (l *League) publishedContest(t *database.Tx, level database.Level) (*contest, error) {
	listing, _ := t.Listing(level.ID)
	shared, err := l.game.Shipped.ReadClaim(listing.Code)
	if err != nil {
		return nil, noLevel(level.Key)
	}
	c := l.newContest(level.Key, replays.Stop{Course: shared.Course})
	c.title = level.Title
	return c, nil
}
