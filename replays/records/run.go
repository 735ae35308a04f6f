package records

import (
	"cmp"
	"encoding/binary"
	"slices"
	"time"

	"github.com/cespare/xxhash/v2"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/replays"
)

// Category says what a run counts for. Its value names its folder.
type Category string

// The categories.
const (
	// Solo runs set records: finished here by one person, with the standard
	// Tuning and the level's own seed, and with no aid.
	Solo Category = "solo"
	// Assisted runs are like Solo ones but for invincibility, endless dashes or
	// a slower speed. They keep their own progress.
	Assisted Category = "assisted"
	// Practice is any other run made here alone, finished or not.
	Practice Category = "practice"
	Versus   Category = "versus"
	Imported Category = "imported"
	Report   Category = "reports"
)

// categoryOf says what a run that was made here counts for, given whether its
// Tuning, assists aside, was the standard one when it was made.
func categoryOf(r *replays.Replay, standard bool) Category {
	switch {
	case len(r.Runners) > 1:
		return Versus
	case !standard, !r.Result.Finished, r.Runners[0].Driver != replays.Person, r.Seed != r.Level().Seed,
		r.Marks()&^replays.SlowMotion != 0:
		return Practice
	case r.Tuning != replays.Unassisted(r.Tuning) || r.Marks() != 0:
		return Assisted
	}
	return Solo
}

// Run is what is known of a replay without opening it. Where there are several
// runners, the time, splits and deaths are the winner's.
type Run struct {
	// Path is the file, and is empty for a run that is not in the library.
	Path     string
	Saved    time.Time
	Category Category
	// Problem says why the file is damaged or does not verify. Such a run counts for nothing.
	Problem string

	Level     domain.LevelID
	LevelName string
	// Daily says that the level is the daily that the run's folder names. Only the library sets it.
	Daily  bool
	Player string

	// Time is 0 if nobody finished, and Ticks is the length of the replay.
	Time, Ticks domain.Tick
	Winner      domain.Actor
	Splits      []replays.Split
	Deaths      int
	AllShards   bool

	// Flags name whatever sets the run apart from a standard one, such as "rewound".
	Flags []string
	// Fingerprint is the same for copies of one run.
	Fingerprint uint64
	// Own says that one person ran all of it alone. Such a finish completes a level, whatever its aids.
	Own bool
	// Earned is the medal that the run won in the release that it was made in.
	Earned Medal
	// Original is set for a run that has been retried under today's rules. It is the run as it was made.
	Original *Run
}

// Finished reports whether the run is verified to reach the goal. The zero Run is not.
func (r Run) Finished() bool { return r.Time > 0 && r.Problem == "" }

// Counts reports whether the run is, or once was, a finish in a category. That goes
// by what the replay holds, so a file gains nothing by being moved to another folder.
func (r Run) Counts(category Category) bool {
	return r.Category == category && (r.Finished() || r.Original != nil)
}

// Describe verifies a run and sums it up.
func (rules Rules) Describe(r *replays.Replay) (Run, error) {
	run := rules.Claims(r)
	summary, err := replays.Summarize(r)
	if err != nil {
		return run, err
	}
	winner, shards := summary.Runners[run.Winner], r.Course.Shards()
	run.Splits, run.Deaths, run.AllShards = winner.Splits, len(winner.Deaths), shards > 0 && winner.Shards == shards
	run.Earned = rules.releasedMedal(run, r)
	return run, nil
}

// Claims is what a replay says of itself.
func (rules Rules) Claims(r *replays.Replay) Run {
	return Run{
		Category: categoryOf(r, rules.IsStandard(r.Tuning)), Level: replays.IdentityOf(r.Course), LevelName: r.Level().Name, Player: r.Player(),
		Time: r.Result.Time(), Ticks: r.Result.Ticks,
		Own:    len(r.Runners) == 1 && r.Runners[0].Driver == replays.Person && r.Marks()&replays.TakenOver == 0,
		Winner: domain.Actor(slices.Index(r.Result.Times[:], r.Result.Time())),
		Flags:  rules.flags(r), Fingerprint: Fingerprint(r),
	}
}

// Carry is Describe for a run as it goes today on a course: its own, or a later
// version of it. Only a finish under a standard Tuning is carried over.
func (rules Rules) Carry(r *replays.Replay, course *domain.Course) (Run, error) {
	original, err := rules.Describe(r)
	if err != nil || !original.Finished() || !rules.IsStandard(r.Tuning) {
		return original, err
	}
	retried := rules.Retry(r, course)
	if retried == r {
		return original, nil
	}
	run, err := rules.Describe(retried)
	if !slices.Contains(original.Flags, EarlierRules) {
		original.Flags = append(original.Flags, EarlierRules)
	}
	run.Category, run.Earned, run.Original = original.Category, original.Earned, &original
	run.AllShards = run.Finished() && run.AllShards
	return run, err
}

// EarlierRules is the flag of a run whose level or Tuning was the standard one of another release.
const EarlierRules = "earlier rules"

// Aids names whatever makes a run's time unlike a standard one's.
func (rules Rules) Aids(r *replays.Replay) (aids []string) {
	add := func(aid string, applies bool) {
		if applies {
			aids = append(aids, aid)
		}
	}
	standard := rules.IsStandard(r.Tuning)
	add("custom tuning", !standard)
	add(EarlierRules, standard && r.Tuning != rules.Today(r.Tuning))
	add("invincible", r.Tuning.Invincible != 0)
	add("endless dashes", r.Tuning.EndlessDashes != 0)
	add("other seed", r.Seed != r.Level().Seed)
	add("slowed", r.Marks()&replays.SlowMotion != 0)
	add("rewound", r.Marks()&replays.Rewound != 0)
	add("taken over", r.Marks()&replays.TakenOver != 0)
	return aids
}

// flags is a run's aids, and who ran it unless that was one person.
func (rules Rules) flags(r *replays.Replay) []string {
	flags := rules.Aids(r)
	if len(r.Runners) > 1 {
		return append(flags, "versus")
	}
	if driver := r.Runners[0].Driver; driver != replays.Person {
		return append(flags, driver.String())
	}
	return flags
}

// Fingerprint is the same for copies of one run.
func Fingerprint(r *replays.Replay) uint64 {
	data := binary.LittleEndian.AppendUint64([]byte(r.Player()), r.Result.Hash)
	for _, hash := range r.Hashes {
		data = binary.LittleEndian.AppendUint32(data, hash)
	}
	return xxhash.Sum64(data)
}

// FastestFirst orders finished runs. Of equal times, the one set first leads.
func FastestFirst(a, b Run) int { return cmp.Or(cmp.Compare(a.Time, b.Time), a.Saved.Compare(b.Saved)) }

// NewestFirst orders saved runs.
func NewestFirst(a, b Run) int { return cmp.Or(b.Saved.Compare(a.Saved), cmp.Compare(b.Path, a.Path)) }
