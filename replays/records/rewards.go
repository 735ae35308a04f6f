package records

import (
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// Tally counts what the player has achieved over the built-in levels.
type Tally struct {
	// Medals is how many levels have each medal or a better one.
	Medals [Ace + 1]int
	// AllShards is how many have the shard badge.
	AllShards int
	// kept has a bit for each of the Rewards that is earned whatever the counts say.
	kept uint64
}

// Keeping is the tally with a reward that was earned by runs which may be gone.
func (t Tally) Keeping(r Reward) Tally {
	t.kept |= r.bit()
	return t
}

func (r Reward) bit() uint64 { return 1 << (slices.Index(Rewards(), r) + 1) }

// With is the tally after one more level, on which the best of some records counts.
func (t Tally) With(times domain.Medals, records ...Record) Tally {
	medal, badge := NoMedal, false
	for _, r := range records {
		medal, badge = max(medal, r.Medal(times)), badge || r.AllShards
	}
	for ; medal > NoMedal; medal-- {
		t.Medals[medal]++
	}
	if badge {
		t.AllShards++
	}
	return t
}

// Reward is a colourway or a trail, and what earns it.
type Reward struct {
	// Costume has the one part that is earned.
	Costume domain.Costume
	// Medal, or a better one, is needed on so many Levels. NoMedal asks for every shard of them.
	Medal  Medal
	Levels int
}

// Rewards lists them roughly as they come. Each asks for a fixed count and not for
// a share of the levels, so that new levels take nothing away. Never raise a count.
func Rewards() []Reward {
	colors := func(c domain.Colorway) domain.Costume { return domain.Costume{Colors: c} }
	trail := func(t domain.Trail) domain.Costume { return domain.Costume{Trail: t} }
	return []Reward{
		{colors(domain.Moss), Bronze, 2},
		{colors(domain.Rose), NoMedal, 1},
		{trail(domain.Leaves), Bronze, 4},
		{colors(domain.Lagoon), Silver, 5},
		{trail(domain.Bubbles), NoMedal, 4},
		{trail(domain.Sparks), Bronze, 12},
		{colors(domain.Plum), Gold, 4},
		{trail(domain.Ribbon), Ace, 1},
		{colors(domain.BronzeColors), Bronze, 20},
		{colors(domain.Glacier), NoMedal, 9},
		{trail(domain.Snow), Silver, 18},
		{colors(domain.Ember), Gold, 12},
		{trail(domain.Hearts), NoMedal, 16},
		{colors(domain.SilverColors), Silver, 32},
		{trail(domain.Stars), Bronze, 45},
		{trail(domain.Flames), Gold, 24},
		{colors(domain.Midnight), NoMedal, 28},
		{trail(domain.Comet), Ace, 10},
		{colors(domain.GoldColors), Gold, 36},
		{colors(domain.AceColors), Ace, 22},
		{trail(domain.Rainbow), NoMedal, 42},
		{colors(domain.Eclipse), Ace, 40},
	}
}

// Progress is on how many of its Levels the reward's demand is met.
func (r Reward) Progress(t Tally) int {
	if t.kept != 0 && t.kept&r.bit() != 0 {
		return r.Levels
	}
	if r.Medal == NoMedal {
		return min(t.AllShards, r.Levels)
	}
	return min(t.Medals[r.Medal], r.Levels)
}

// Earned reports whether a tally has earned the reward. It always has the zero Reward.
func (r Reward) Earned(t Tally) bool { return r.Progress(t) == r.Levels }

// EarnedSince lists the rewards that the tally has and an earlier one had not.
func (t Tally) EarnedSince(before Tally) []Reward {
	return slices.DeleteFunc(Rewards(), func(r Reward) bool { return r.Earned(before) || !r.Earned(t) })
}

// Nearest is the reward that is the fewest levels away, unless all are earned.
// An ace is far harder than the rest, so each level of it counts as several.
func (t Tally) Nearest() (nearest Reward, found bool) {
	away := func(r Reward) int { return (r.Levels - r.Progress(t)) * [...]int{2, 1, 1, 2, 5}[r.Medal] }
	for _, r := range Rewards() {
		if !r.Earned(t) && (!found || away(r) < away(nearest)) {
			nearest, found = r, true
		}
	}
	return nearest, found
}

// On is a costume with the reward's part in place of its own.
func (r Reward) On(c domain.Costume) domain.Costume {
	if r.Costume.Trail != domain.NoTrail {
		c.Trail = r.Costume.Trail
	} else {
		c.Colors = r.Costume.Colors
	}
	return c
}
