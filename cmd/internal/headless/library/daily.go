package library

import (
	"context"
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain/daily"
	"github.com/ghostline-game/ghostline/replays/records"
)

const dailyLineage = campaign.DailyWord + "."

// Calendar is the player's progress on the dailies.
type Calendar struct {
	// Kept are the days whose daily was finished on the day itself, if only with assists or rewinding.
	Kept   []daily.Date
	Streak daily.Streak
	// Played has a listing for each day that was asked for and has a run.
	Played map[daily.Date]Listing
}

// Calendar works out the streak as it stands today, and lists the dailies played from one day to another.
func (l *Library) Calendar(ctx context.Context, today, from, to daily.Date) (Calendar, error) {
	c := Calendar{Played: map[daily.Date]Listing{}}
	for _, category := range []records.Category{records.Solo, records.Assisted, records.Practice} {
		for _, f := range l.folders(category) {
			day, isDaily := strings.CutPrefix(f.lineage(), dailyLineage)
			date, err := daily.ParseDate(day)
			if !isDaily || err != nil || ctx.Err() != nil {
				continue
			}
			if !slices.Contains(c.Kept, date) && l.finishedOn(ctx, f, date) {
				c.Kept = append(c.Kept, date)
			}
			if _, listed := c.Played[date]; !listed && date >= from && date <= to {
				if t, err := campaign.Daily(date); err == nil {
					c.Played[date] = l.Listing(ctx, t)
				}
			}
		}
	}
	c.Streak = daily.StreakOf(c.Kept, today)
	return c, ctx.Err()
}

// finishedOn reports whether a folder has a finish of a day's daily that was saved on that day.
func (l *Library) finishedOn(ctx context.Context, f folder, date daily.Date) bool {
	names := l.files(f)
	defer l.index(f).save(names)
	for _, name := range names {
		if parsed, ok := parseFileName(name); ok && daily.DateAt(parsed.saved.Unix()) == date && ctx.Err() == nil {
			if run := l.examine(f, name); run.Own && run.Finished() && run.Level == campaign.DailyID(date) {
				return true
			}
		}
	}
	return false
}
