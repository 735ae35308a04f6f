package store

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
	case r.Tuning != unassisted(r.Tuning) || r.Marks() != 0:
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
	Player    string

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
}

// Finished reports whether the run is verified to reach the goal. The zero Run is not.
func (r Run) Finished() bool { return r.Time > 0 && r.Problem == "" }

// Describe verifies a run that was made here and sums it up.
func Describe(r *replays.Replay) (Run, error) {
	run := claims(r)
	summary, err := replays.Summarize(r)
	if err != nil {
		return run, err
	}
	winner, shards := summary.Runners[run.Winner], r.Course.Shards()
	run.Splits, run.Deaths, run.AllShards = winner.Splits, len(winner.Deaths), shards > 0 && winner.Shards == shards
	return run, nil
}

// claims is what a replay says of itself.
func claims(r *replays.Replay) Run {
	return Run{
		Category: categoryOf(r, !retuned(r.Tuning)), Level: r.Level().ID(), LevelName: r.Level().Name, Player: r.Player(),
		Time: r.Result.Time(), Ticks: r.Result.Ticks,
		Winner: domain.Actor(slices.Index(r.Result.Times[:], r.Result.Time())),
		Flags:  flagsOf(r, customTuning), Fingerprint: fingerprint(r),
	}
}

const customTuning = "custom tuning"

// asEarlierStandard is for a run whose Tuning was the standard one of another release.
func (r *Run) asEarlierStandard(replay *replays.Replay) {
	r.Category, r.Flags = categoryOf(replay, true), flagsOf(replay, "earlier tuning")
}

// Aids names whatever makes a run's time unlike a standard one's.
func Aids(r *replays.Replay) []string { return aidsOf(r, customTuning) }

func aidsOf(r *replays.Replay, otherTuning string) (aids []string) {
	add := func(aid string, applies bool) {
		if applies {
			aids = append(aids, aid)
		}
	}
	add(otherTuning, retuned(r.Tuning))
	add("invincible", r.Tuning.Invincible != 0)
	add("endless dashes", r.Tuning.EndlessDashes != 0)
	add("other seed", r.Seed != r.Level().Seed)
	add("slowed", r.Marks()&replays.SlowMotion != 0)
	add("rewound", r.Marks()&replays.Rewound != 0)
	add("taken over", r.Marks()&replays.TakenOver != 0)
	return aids
}

// flagsOf is a run's aids, and who ran it unless that was one person.
func flagsOf(r *replays.Replay, otherTuning string) []string {
	flags := aidsOf(r, otherTuning)
	if len(r.Runners) > 1 {
		return append(flags, "versus")
	}
	if driver := r.Runners[0].Driver; driver != replays.Person {
		return append(flags, driver.String())
	}
	return flags
}

func fingerprint(r *replays.Replay) uint64 {
	data := binary.LittleEndian.AppendUint64([]byte(r.Player()), r.Result.Hash)
	for _, hash := range r.Hashes {
		data = binary.LittleEndian.AppendUint32(data, hash)
	}
	return xxhash.Sum64(data)
}

// fastestFirst orders finished runs. Of equal times, the one set first leads.
func fastestFirst(a, b Run) int { return cmp.Or(cmp.Compare(a.Time, b.Time), a.Saved.Compare(b.Saved)) }

func newestFirst(a, b Run) int { return cmp.Or(b.Saved.Compare(a.Saved), cmp.Compare(b.Path, a.Path)) }
