package league

import (
	"cmp"
	"context"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
)

// adoptRules brings every level's boards under the game's rules. Each level changes
// whole or not at all, so a start that is cut short carries on at the next.
func (l *League) adoptRules(ctx context.Context) error {
	var levels []database.Level
	err := l.db.WriteAlone(ctx, func(t *database.Tx) error {
		for _, c := range l.shipped {
			if _, found := t.Level(c.key); !found {
				t.AddLevel(c.key, c.title, c.rules)
			}
		}
		levels = t.Levels()
		return nil
	})
	for _, level := range levels {
		if err == nil && l.mayDiffer(level) {
			err = l.db.WriteAlone(ctx, func(t *database.Tx) error { return l.retimeLevel(ctx, t, level.ID) })
		}
	}
	return err
}

// mayDiffer spares the opening of levels whose maps never change.
func (l *League) mayDiffer(level database.Level) bool {
	if kind, _ := level.Key.Split(); kind == protocol.Published {
		return !strings.HasPrefix(level.Rules, l.tuningID)
	}
	c := l.contestOf(nil, level)
	return c.rules != level.Rules || c.title != level.Title
}

// contestOf is what a row stands for today. One that the game no longer has gets a contest with no level.
func (l *League) contestOf(t *database.Tx, level database.Level) (c *contest) {
	switch kind, name := level.Key.Split(); kind {
	case protocol.Published:
		c, _ = l.publishedContest(t, level)
	case protocol.Daily:
		date, _ := daily.ParseDate(name)
		c, _ = l.daily(date)
	default:
		c = l.byKey[level.Key]
	}
	return cmp.Or(c, &contest{key: level.Key, title: level.Title, rules: "gone"})
}

func (l *League) retimeLevel(ctx context.Context, t *database.Tx, id database.LevelID) error {
	level, found := t.LevelNumbered(id)
	c := l.contestOf(t, level)
	if !found || c.rules == level.Rules && c.title == level.Title {
		return nil // another node came first
	}
	runs, archived := t.RunsOf(id), 0
	for _, number := range runs {
		run, _ := t.Run(number)
		made := cmp.Or(run.Original, run.Code)
		p, err := l.retry(c, made)
		if run.Archived = err != nil; run.Archived {
			archived++
		} else {
			run.Ticks, run.Shape, run.Code, run.Original = p.ticks, p.timing.Shape(), p.code, made
		}
		if run.Original == run.Code {
			run.Original = ""
		}
		if t.Retime(run); ctx.Err() != nil {
			return ctx.Err()
		}
	}
	t.SetRules(id, c.title, c.rules)
	t.Rate(id, 0)
	if len(runs) > 0 && l.options.Retimed != nil && !t.Failed() {
		l.options.Retimed(level.Key, len(runs), archived)
	}
	return nil
}

// retry plays a stored run's commands under today's rules.
func (l *League) retry(c *contest, stored string) (proof, error) {
	if c.itinerary != nil {
		m, err := replays.DecodeMarathon(marathonFile(stored))
		if err != nil {
			return proof{}, err
		}
		return l.carryMarathon(c, m)
	}
	// Only the commands matter, so the map that they were made on need not be one that was ever released.
	lenient := replays.Shipped{Tunings: l.game.Shipped.Tunings, Level: func(string) (*domain.Course, string) { return c.Course, c.BuiltIn }}
	shared, err := lenient.ReadClaim(stored)
	if err != nil || c.Course == nil {
		return proof{}, errNoLongerFinishes
	}
	made := shared.Run
	made.Result.Finished, made.Result.Times[0] = true, made.Result.Ticks
	return l.carryRun(c, replays.Retry(made, c.Course, l.game.Rules.Standard).Plain())
}
