package store

import (
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// Retried is the best run of an earlier version of a level, or under an earlier
// standard Tuning, tried on the present one.
type Retried struct {
	// Was is its time then. Now is its time today, or 0 if it no longer finishes.
	Was, Now domain.Tick
	// Retuned says that it is the Tuning that has changed.
	Retuned bool

	replay *replays.Replay
}

// retryEarlier retries the best of the version that was last finished before
// this one, unless the present best makes that of no interest.
func (l *Library) retryEarlier(t Track, category Category, best Run) *Retried {
	for _, f := range l.earlierVersions(t, category) {
		oldBest := l.recordOfVersion(category, f.version()).Best
		if !oldBest.Finished() {
			continue
		}
		old, err := l.Load(oldBest)
		if err != nil {
			continue
		}
		replay := replays.Retry(old, t.Course, standardLike(old.Tuning)).Plain()
		now := replay.Result.Time()
		if best.Finished() && (now == 0 || best.Time <= now) {
			return nil
		}
		return &Retried{Was: old.Result.Time(), Now: now, Retuned: retuned(old.Tuning), replay: replay}
	}
	return nil
}

// earlierVersions lists the folders of the track's other versions, the last played first.
func (l *Library) earlierVersions(t Track, category Category) []folder {
	if t.BuiltIn == "" && t.Path == "" {
		return nil
	}
	lineage, present := t.lineage(), versionOf(category, t.ID)
	versions := slices.DeleteFunc(l.folders(category), func(f folder) bool { return f.lineage() != lineage || f.version() == present })
	lastPlayed := map[folder]string{}
	for _, f := range versions {
		for _, name := range l.files(f) {
			if _, dated := parseFileName(name); dated {
				lastPlayed[f] = name // names sort by date
			}
		}
	}
	slices.SortFunc(versions, func(a, b folder) int { return strings.Compare(lastPlayed[b], lastPlayed[a]) })
	return versions
}
