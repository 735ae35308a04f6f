// Package records says what a run counts for: bests, medals, badges and segments,
// under today's rules and across changes to them. It touches no files.
//
// A run is its Commands. One made under an earlier standard Tuning, or on an earlier
// version of a built-in level, is retried under today's, and the fastest that
// finishes is the record. What it earned in its own release is never taken away.
package records

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// Rules are what runs are judged by.
type Rules struct {
	// Standard is today's standard Tuning.
	Standard domain.Tuning
	Releases []Release
}

// Release is what one release of the game shipped.
type Release struct {
	Version string
	Tuning  domain.Tuning
	Levels  []ReleasedLevel
}

// ReleasedLevel is a built-in level's id, identity and medal times in a release.
type ReleasedLevel struct {
	BuiltIn, ID string
	Medals      domain.Medals
}

func (r Release) shipped(t domain.Tuning) bool { return r.Tuning == replays.Unassisted(t) }

// Today is today's standard Tuning with another's assists.
func (rules Rules) Today(other domain.Tuning) domain.Tuning {
	t := rules.Standard
	t.Invincible, t.EndlessDashes = other.Invincible, other.EndlessDashes
	return t
}

// IsStandard reports whether a Tuning, assists aside, is the standard one of today or of a release.
func (rules Rules) IsStandard(t domain.Tuning) bool {
	return t == rules.Today(t) || slices.ContainsFunc(rules.Releases, func(r Release) bool { return r.shipped(t) })
}

// WithStandard is the rules, knowing that one more Tuning was once the standard one.
func (rules Rules) WithStandard(t domain.Tuning) Rules {
	rules.Releases = append(slices.Clip(rules.Releases), Release{Tuning: replays.Unassisted(t)})
	return rules
}

// Versions lists the identities under which a built-in level has been released.
func (rules Rules) Versions(builtIn string) (ids []string) {
	for _, release := range rules.Releases {
		for _, level := range release.Levels {
			if level.BuiltIn == builtIn {
				ids = append(ids, level.ID)
			}
		}
	}
	return ids
}

// releasedMedal is what a run earned in the releases that had its level and Tuning. A level that
// none shipped is judged by the times that it had then, once the Tuning has changed.
func (rules Rules) releasedMedal(run Run, r *replays.Replay) (medal Medal) {
	id, builtIn := run.Level.String(), false
	for _, release := range rules.Releases {
		i := slices.IndexFunc(release.Levels, func(l ReleasedLevel) bool { return l.ID == id })
		if builtIn = builtIn || i >= 0; i >= 0 && release.shipped(r.Tuning) {
			medal = max(medal, MedalFor(release.Levels[i].Medals, run.Time))
		}
	}
	if !builtIn && slices.Contains(run.Flags, EarlierRules) {
		return MedalFor(r.Level().Medals, run.Time)
	}
	return medal
}

// Retry is a replay's Commands on a course under today's rules: the replay itself, if nothing differs.
func (rules Rules) Retry(r *replays.Replay, course *domain.Course) *replays.Replay {
	if r.Tuning == rules.Today(r.Tuning) && replays.IdentityOf(r.Course) == replays.IdentityOf(course) {
		return r
	}
	return replays.Retry(r, course, rules.Today(r.Tuning)).Plain()
}
