package store

import (
	"context"
	"maps"

	"github.com/ghostline-game/ghostline/domain"
)

// Record is the player's best on a level, either with assists or without.
type Record struct {
	// Best is the zero Run until the level has been finished.
	Best Run
	// AllShards is the shard badge: some finished run took every shard.
	AllShards bool
}

func (r *Record) add(run Run) {
	if !r.Best.Finished() || fastestFirst(run, r.Best) < 0 {
		r.Best = run
	}
	r.AllShards = r.AllShards || run.AllShards
}

// Standing is how the player stands on a level, either with assists or without.
type Standing struct {
	Record
	Segments BestSegments
	// Attempts includes abandoned tries.
	Attempts, Finishes int
	// Medals are the times to beat, with 0 for any that the bots have yet to find.
	Medals domain.Medals
	// Earlier is the best from before the level or the standard Tuning last changed,
	// or nil. It is dropped once the player has finished this version at least as fast.
	Earlier *Retried

	category Category
}

func ownCategory(assisted bool) Category {
	if assisted {
		return Assisted
	}
	return Solo
}

// Standing derives the player's standing on a level from their runs.
func (l *Library) Standing(ctx context.Context, t Track, assisted bool) (Standing, error) {
	return l.standingWithout(ctx, t, assisted, "")
}

// StandingBefore is the standing that a run which has just been saved is set
// against. Saving comes first because this can take seconds.
func (l *Library) StandingBefore(ctx context.Context, t Track, run Run) (Standing, error) {
	return l.standingWithout(ctx, t, run.Category == Assisted, run.Path)
}

func (l *Library) standingWithout(ctx context.Context, t Track, assisted bool, path string) (Standing, error) {
	s := Standing{Segments: BestSegments{}, Medals: l.Medals(t), Attempts: l.attempts(t, assisted), category: ownCategory(assisted)}
	for _, run := range l.finishes(ctx, s.category, t.ID) {
		if run.Path != path {
			s.add(run)
		}
	}
	s.Earlier = l.retryEarlier(t, s.category, s.Best)
	return s, ctx.Err()
}

func (s *Standing) add(run Run) {
	s.Record.add(run)
	s.Segments.add(run)
	s.Finishes++
	s.Attempts = max(s.Attempts, s.Finishes)
}

// With is the standing after one more run, without a trip to the disk. A run
// that does not count towards it changes nothing.
func (s Standing) With(run Run) Standing {
	if !run.counts(s.category) {
		return s
	}
	s.Segments = maps.Clone(s.Segments)
	s.add(run)
	return s
}

// Medal is the best medal earned.
func (s Standing) Medal() Medal { return MedalFor(s.Medals, s.Best.Time) }

// SumOfBest is the best run's time with every segment at its best, or 0.
func (s Standing) SumOfBest() domain.Tick { return s.Segments.Sum(s.Best) }

// record is the Record of a Standing, found without reading every run.
func (l *Library) record(category Category, level domain.LevelID) Record {
	return l.recordOfVersion(category, versionOf(category, level))
}

func (l *Library) recordOfVersion(category Category, version string) (r Record) {
	for _, f := range l.foldersOf(category, version) {
		for _, run := range l.highlights(f) {
			r.add(run)
		}
	}
	return r
}
