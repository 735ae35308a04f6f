package library

import (
	"context"
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays/records"
)

// Standing derives the player's standing on a level from their runs.
func (l *Library) Standing(ctx context.Context, t campaign.Track, assisted bool) (records.Standing, error) {
	return l.StandingBefore(ctx, t, records.Run{Category: records.OwnCategory(assisted)})
}

// StandingBefore is the standing that a run which has just been saved is set
// against. Saving comes first because this can take seconds.
func (l *Library) StandingBefore(ctx context.Context, t campaign.Track, run records.Run) (records.Standing, error) {
	category := records.OwnCategory(run.Category == records.Assisted)
	others := slices.DeleteFunc(l.finishes(ctx, category, t), func(other records.Run) bool { return other.Path == run.Path })
	s := records.Standing{Category: category, Medals: l.Medals(t), Attempts: l.attempts(category, t)}.With(others...)
	s.OldBest = l.oldBest(ctx, category, t, s.Record)
	return s, ctx.Err()
}

// record is the Record of a Standing. Of the runs made under today's rules it reads only a few.
func (l *Library) record(ctx context.Context, category records.Category, t campaign.Track) (r records.Record) {
	for _, f := range l.foldersOf(ctx, category, t) {
		for _, run := range l.highlights(ctx, f) {
			if run.Counts(category) && run.Level == t.ID {
				r.Add(run)
			}
		}
	}
	return r
}

// oldBest is nil unless it is faster than the present best, or there is none.
func (l *Library) oldBest(ctx context.Context, category records.Category, t campaign.Track, record records.Record) *records.OldBest {
	beaten := func(time domain.Tick) bool { return record.Best.Finished() && (time == 0 || record.Best.Time <= time) }
	if old := record.Broken; old.Finished() && !beaten(old.Time) {
		replay, _ := l.Load(old) // without a ghost, the time still stands
		return &records.OldBest{Was: old.Time, Ghost: replay}
	}
	for _, f := range l.editedAway(ctx, category, t) {
		var before records.Record
		for _, run := range l.highlights(ctx, f) {
			if run.Counts(category) && f.level() == run.Level.String() {
				before.Add(run)
			}
		}
		replay, err := l.Load(before.Best)
		if err != nil {
			continue
		}
		old := &records.OldBest{Was: before.Best.Time, Edited: true}
		if replay = l.Rules.Retry(replay, t.Course); replay.Result.Finished {
			old.Now, old.Ghost = replay.Result.Time(), replay
		}
		if beaten(old.Now) {
			break
		}
		return old
	}
	return nil
}

// editedAway lists the folders of the other versions of a level's file, the last played first.
func (l *Library) editedAway(ctx context.Context, category records.Category, t campaign.Track) []folder {
	versions := slices.DeleteFunc(slices.Clone(l.folders(ctx, category)), func(f folder) bool {
		return t.Path == "" || f.lineage() != lineageOf(t) || f.level() == t.ID.String()
	})
	lastPlayed := map[string]string{}
	for _, f := range versions {
		for _, name := range l.files(f) {
			if _, dated := parseFileName(name); dated {
				lastPlayed[f.name] = name // names sort by date
			}
		}
	}
	slices.SortFunc(versions, func(a, b folder) int { return strings.Compare(lastPlayed[b.name], lastPlayed[a.name]) })
	return versions
}
