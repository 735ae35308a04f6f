package league

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/bots"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/online/database"
	"github.com/ghostline-game/ghostline/online/protocol"
	"github.com/ghostline-game/ghostline/replays"
	"github.com/ghostline-game/ghostline/replays/safe"
)

const shortNameLength = 7

// Publish adds a player's level, given the code of their own finish of it, which opens its boards.
func (l *League) Publish(ctx context.Context, player protocol.Player, code string, budget Budget) (listing protocol.Listing, err error) {
	if l.full.Load() {
		return listing, errFull
	}
	p, err := onCore(ctx, l, func() (proof, error) { return l.proveLevel(ctx, player.Name, code, budget) })
	if err != nil {
		return listing, err
	}
	levelCode, err := l.game.Shipped.LevelCode(p.Course, "")
	if err != nil || len(levelCode) > protocol.MaxLevelCode {
		return listing, protocol.Refuse(protocol.TooLarge, "the level's code is past the limit of %d characters", protocol.MaxLevelCode)
	}
	err = l.db.Write(ctx, func(t *database.Tx) error {
		if level, found := t.Level(p.key); found {
			if listing, _ = t.Listing(level.ID); listing.AuthorID != player.ID {
				return protocol.Refuse(protocol.Taken, "another player has already published a level that plays the same")
			} else if level.Hidden {
				return protocol.Refuse(protocol.Forbidden, "the host has hidden this level")
			}
			return nil
		}
		run := l.newRun(player.ID, &p, verdict{unchecked: p.compared()})
		intake := t.Intake(run)
		if err := l.charge(t, intake, player.ID, len(levelCode)+run.Bytes()); err != nil {
			return err
		}
		run.Level = t.AddLevel(p.key, p.title, p.rules).ID
		t.Publish(run.Level, protocol.Listing{
			Short: freeShortName(t), AuthorID: player.ID, Name: p.title, Theme: safe.Text(p.Course.Level().Theme), Published: l.now(), Proof: p.ticks, Code: levelCode,
		})
		intake.Add(run)
		intake.Store()
		t.Settle()
		listing, _ = t.Listing(run.Level)
		return nil
	})
	select {
	case l.published <- struct{}{}:
	default:
	}
	return listing, err
}

func freeShortName(t *database.Tx) string {
	for {
		short := strings.ToLower(rand.Text()[:shortNameLength])
		if _, taken := t.Level(protocol.Published.Key(short)); !taken {
			return short
		}
	}
}

// proveLevel is proveRun on the level that the run carries, with the player as its author.
func (l *League) proveLevel(ctx context.Context, author, code string, budget Budget) (proof, error) {
	run, err := l.readRun(code, budget)
	if err != nil {
		return proof{}, err
	}
	shipped, _ := l.shippedVersion(run.Course)
	switch _, isDaily := replays.DailyOf(run.Course); {
	case shipped != nil || isDaily:
		return proof{}, protocol.Refuse(protocol.Taken, "this level plays the same as one of the game's own")
	case run.Runners[0].Driver != replays.Person || run.Marks()&replays.TakenOver != 0:
		return proof{}, protocol.Refuse(protocol.Ineligible, "the proof must be your own finish, and not a bot's, a script's or one taken over")
	case strings.TrimSpace(run.Level().Name) == "":
		return proof{}, protocol.Refuse(protocol.Ineligible, "give the level a name first")
	}
	level := run.Level().Clone()
	level.Author = author
	if run.Course, err = domain.NewCourse(level); err != nil {
		return proof{}, unreadable(err)
	}
	sign(run, author)
	c := l.newContest(protocol.Published.Key(level.ID().String()), replays.Stop{Course: run.Course})
	c.title = safe.Text(level.Name)
	return l.proveOn(ctx, c, run, budget)
}

func (l *League) listing(t *database.Tx, key protocol.Level) (database.Level, protocol.Listing, error) {
	if c, err := l.named(key); c == nil && err == nil {
		level, _ := t.Level(key)
		if listing, found := t.Listing(level.ID); found && !level.Hidden {
			return level, listing, nil
		}
	}
	return database.Level{}, protocol.Listing{}, protocol.Refuse(protocol.NotFound, "this server has no published level %.70q", key)
}

// Level is a published level, with its code.
func (l *League) Level(ctx context.Context, key protocol.Level) (listing protocol.Listing, err error) {
	err = l.db.Glance(ctx, func(t *database.Tx) (err error) {
		_, listing, err = l.listing(t, key)
		return err
	})
	return listing, err
}

// Withdraw removes a player's own level, with its boards.
func (l *League) Withdraw(ctx context.Context, id protocol.PlayerID, key protocol.Level) error {
	return l.db.Write(ctx, func(t *database.Tx) error {
		level, listing, err := l.listing(t, key)
		if err != nil {
			return err
		} else if listing.AuthorID != id {
			return protocol.Refuse(protocol.Forbidden, "only its author can withdraw a level")
		}
		t.DeleteLevel(level.ID)
		return nil
	})
}

// Levels lists published levels.
func (l *League) Levels(ctx context.Context, q protocol.LevelQuery) (list protocol.Listings, err error) {
	rows, err := checkRows(q.Rows)
	q.Order, q.Rows = cmp.Or(q.Order, protocol.Newest), rows+1
	switch err = cmp.Or(err, checkText("a search", q.Search)); {
	case err != nil:
		return list, err
	case !slices.Contains([]protocol.Order{protocol.Newest, protocol.Popular, protocol.Easiest, protocol.Hardest}, q.Order):
		return list, protocol.Refuse(protocol.Malformed, "order is new, popular, easy or hard")
	case q.Difficulty < 0 || q.Difficulty > bots.Hardest || q.Skip < 0:
		return list, protocol.Refuse(protocol.Malformed, "difficulty is from 1 to %d, and skip is not negative", bots.Hardest)
	}
	err = l.db.Glance(ctx, func(t *database.Tx) error {
		found := t.Listings(q)
		list = protocol.Listings{Levels: found[:min(len(found), rows)], More: len(found) > rows}
		return nil
	})
	return list, err
}
