package records

import (
	"maps"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// Record is the player's best on a level, either with assists or without.
type Record struct {
	// Best is the zero Run until a run finishes under today's rules.
	Best Run
	// AllShardsBest is likewise the fastest finish with every shard.
	AllShardsBest Run
	// Broken is the fastest run of earlier rules that no longer finishes, as it was made.
	Broken Run
	// Finished and AllShards, the shard badge, hold once any run has earned them.
	Finished, AllShards bool

	earned Medal
}

// Add takes in a run that counts.
func (r *Record) Add(run Run) {
	badge := run.AllShards || run.Original != nil && run.Original.AllShards
	r.Finished, r.AllShards, r.earned = true, r.AllShards || badge, max(r.earned, run.Earned)
	if !run.Finished() {
		keepFaster(&r.Broken, *run.Original)
		return
	}
	if keepFaster(&r.Best, run); run.AllShards {
		keepFaster(&r.AllShardsBest, run)
	}
}

func keepFaster(fastest *Run, run Run) {
	if !fastest.Finished() || FastestFirst(run, *fastest) < 0 {
		*fastest = run
	}
}

// Medal is the best medal earned, by today's times or in an earlier release.
func (r Record) Medal(times domain.Medals) Medal { return max(r.earned, MedalFor(times, r.Best.Time)) }

// OldBest is a best from before the level or the rules changed, which the player has yet to match.
type OldBest struct {
	// Was is its time then. Now is its time today, or 0 if it no longer finishes.
	Was, Now domain.Tick
	// Edited says that the player changed the level, and not a release.
	Edited bool
	// Ghost is the run to race, if there is one.
	Ghost *replays.Replay
}

// Standing is how the player stands on a level, either with assists or without.
type Standing struct {
	Record
	Category Category
	Segments BestSegments
	// Attempts includes abandoned tries.
	Attempts, Finishes int
	// Medals are the times to beat, with 0 for any that the bots have yet to find.
	Medals  domain.Medals
	OldBest *OldBest
}

// OwnCategory is where the player's records are, with assists or without.
func OwnCategory(assisted bool) Category {
	if assisted {
		return Assisted
	}
	return Solo
}

// With is the standing after more runs. One that does not count towards it, or has
// yet to be carried over to today's rules, changes nothing.
func (s Standing) With(runs ...Run) Standing {
	segments := BestSegments{}
	maps.Copy(segments, s.Segments)
	for _, run := range runs {
		if run.Counts(s.Category) && !slices.Contains(run.Flags, EarlierRules) {
			s.Add(run)
			segments.add(run)
			s.Finishes++
		}
	}
	s.Segments, s.Attempts = segments, max(s.Attempts, s.Finishes)
	return s
}

// Medal is the best medal earned.
func (s Standing) Medal() Medal { return s.Record.Medal(s.Medals) }

// SumOfBest is the best run's time with every segment at its best, or 0.
func (s Standing) SumOfBest() domain.Tick { return s.Segments.Sum(s.Best) }
