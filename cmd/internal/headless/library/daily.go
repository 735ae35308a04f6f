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

// day is the one whose daily a folder is named for, if any.
func (f folder) day() (daily.Date, bool) {
	day, isDaily := strings.CutPrefix(f.lineage(), dailyLineage)
	date, err := daily.ParseDate(day)
	return date, isDaily && err == nil
}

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
	c, ctx := Calendar{Played: map[daily.Date]Listing{}}, ListOnce(ctx)
	for _, category := range []records.Category{records.Solo, records.Assisted, records.Practice} {
		for _, f := range l.folders(ctx, category) {
			date, isDaily := f.day()
			if !isDaily || ctx.Err() != nil {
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
			if run := l.examine(f, name); run.Own && run.Finished() && run.Daily {
				return true
			}
		}
	}
	return false
}
