package library

import (
	"context"
	"maps"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/headless/campaign"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays/records"
)

// Best is the player's record on a level, set without assists.
type Best struct {
	// Track only names the level: it has no Course.
	Track campaign.Track
	Run   records.Run
}

// folderBest is a folder's Best, for as long as it has as many runs and the same latest one.
type folderBest struct {
	Best
	count  int
	latest string
}

// Bests lists the record on every level that has one, the newest first. It opens
// runs only in the folders that have changed since it last looked.
func (l *Library) Bests(ctx context.Context) ([]Best, error) {
	bests := map[domain.LevelID]Best{}
	for _, f := range l.folders(ctx, records.Solo) {
		best := l.bestIn(ctx, f)
		if other, found := bests[best.Track.ID]; best.Run.Finished() && (!found || records.FastestFirst(best.Run, other.Run) < 0) {
			bests[best.Track.ID] = best
		}
	}
	return slices.SortedFunc(maps.Values(bests), func(a, b Best) int { return records.NewestFirst(a.Run, b.Run) }), ctx.Err()
}

func (l *Library) bestIn(ctx context.Context, f folder) Best {
	names := l.files(f)
	if len(names) == 0 || ctx.Err() != nil {
		return Best{}
	}
	now := folderBest{count: len(names), latest: names[len(names)-1]}
	l.mutex.Lock()
	known := l.folderBests[f.name]
	l.mutex.Unlock()
	if known.count == now.count && known.latest == now.latest {
		return known.Best
	}
	t, err := campaign.Level(f.lineage())
	if err != nil {
		var found bool
		if t, found = l.importedTrack(f); !found {
			return Best{}
		}
	}
	if f.version() != newFolder(records.Solo, t, l.Rules.Standard).version() {
		f.onto = t
	}
	var record records.Record
	for _, run := range l.highlights(ctx, f) {
		if run.Counts(records.Solo) && run.Level == t.ID {
			record.Add(run)
		}
	}
	t.Course = nil
	if now.Best = (Best{t, record.Best}); ctx.Err() == nil {
		l.mutex.Lock()
		defer l.mutex.Unlock()
		l.folderBests[f.name] = now
	}
	return now.Best
}
