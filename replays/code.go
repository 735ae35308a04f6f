package replays

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/daily"
)

// CodeVersion is the format of the codes that this build writes, and the newest that it reads.
const CodeVersion = 1

// Shared is what a code holds: a level, and perhaps a run of it.
type Shared struct {
	Course  *domain.Course
	BuiltIn string // the id of the built-in level that Course is a version of, if any
	Run     *Replay
}

// Shipped is what both ends of a code have, so that it need only be named.
type Shipped struct {
	// Tunings are the standard ones, of today and of every release.
	Tunings []domain.Tuning
	// Level finds a version of a built-in level by the start of its identity.
	Level func(identityPrefix string) (course *domain.Course, builtIn string)
}

// nameBits is how much of an identity names a level or a Tuning. The reader only
// chooses among its own, and the run's final hash checks the choice.
const nameBits = 32

func shortName(identity string) uint64 {
	name, _ := strconv.ParseUint(identity[:nameBits/4], 16, 64) // identities are hexadecimal
	return name
}

func (r *bitReader) name() string { return fmt.Sprintf("%0*x", nameBits/4, r.bits(nameBits)) }

// LevelCode is the code of a level.
func (s Shipped) LevelCode(course *domain.Course, builtIn string) (string, error) {
	w := s.beginCode(course, builtIn, IsRestyledDaily(course))
	w.flag(false)
	return spellCode(w.data)
}

// RunCode is the code of a run. It leaves out what a reader works out by playing
// the run, so one that does not verify is refused with its [*Divergence].
func (s Shipped) RunCode(r *Replay) (string, error) {
	if err := r.Validate(); err != nil {
		return "", invalid(err)
	}
	if len(r.Commands) > MaxCodeLength {
		return "", ErrCodeTooLong
	}
	if err := Verify(r); err != nil {
		return "", err
	}
	if r.Result.Interrupted {
		return "", errors.New("the report of a crash can only be sent as a file")
	}
	return s.ClaimCode(r)
}

// ClaimCode is RunCode for a valid run that the caller has simulated. It checks nothing.
func (s Shipped) ClaimCode(r *Replay) (string, error) {
	w := s.beginCode(r.Course, r.BuiltIn, false)
	w.flag(true)
	s.writeTuning(w, r.Tuning)
	if w.flag(r.Seed != r.Level().Seed) {
		w.bits(r.Seed, 64)
	}
	w.number(len(r.Runners)-1, 0)
	for _, runner := range r.Runners {
		w.bytes([]byte(runner.Name))
		w.number(int(runner.Driver), 0)
		w.number(int(runner.Marks), 0)
	}
	w.number(int(r.Result.Ticks), ticksOrder)
	w.bits(r.Result.Hash, 64)
	w.commands(0, r.Commands)
	if slices.ContainsFunc(r.Runners, Runner.costumed) {
		for _, runner := range r.Runners {
			w.bits(uint64(runner.Costume.Colors)<<8|uint64(runner.Costume.Trail), costumeBits)
		}
	}
	return spellCode(w.data)
}

const ticksOrder, dayOrder, costumeBits = 11, 10, 16

// beginCode names a level where it can. A daily that is restyled is carried whole.
func (s Shipped) beginCode(course *domain.Course, builtIn string, restyled bool) *bitWriter {
	w, id := new(bitWriter), IdentityOf(course)
	w.bits(CodeVersion, 8)
	var known *domain.Course
	if builtIn != "" {
		known, _ = s.Level(id.String())
	}
	switch date, isDaily := DailyOf(course); {
	case w.flag(known != nil):
		w.bits(shortName(id.String()), nameBits)
	case isDaily && !restyled:
		w.bytes(nil)
		w.number(int(date-daily.First), dayOrder)
		w.bits(shortName(id.String()), nameBits)
	default:
		w.bytes(packLevel(course.Level()))
	}
	return w
}

func (s Shipped) writeTuning(w *bitWriter, t domain.Tuning) {
	if w.flag(slices.Contains(s.Tunings, Unassisted(t))) {
		w.bits(shortName(shippedID(Unassisted(t))), nameBits)
		w.flag(t.Invincible != 0)
		w.flag(t.EndlessDashes != 0)
	} else {
		w.bytes(packTuning(t))
	}
}

// ReadCode finds a code or a link in a text, and opens it. A run is played to its
// end, which gives back its hashes and proves it. That stops with the context.
func (s Shipped) ReadCode(ctx context.Context, text string) (Shared, error) {
	shared, err := s.ReadClaim(text)
	if err == nil && shared.Run != nil {
		shared.Run, err = playOut(ctx, shared.Run)
	}
	return shared, err
}

// ReadClaim is ReadCode without playing the run, for a reader that first decides whether that
// is worth the work. The run has no hashes, and its result has only the ticks and hash that it claims.
func (s Shipped) ReadClaim(text string) (Shared, error) {
	data, err := codeBytes(text)
	if err != nil {
		return Shared{}, err
	}
	r := &bitReader{data: data}
	if version := r.bits(8); version > CodeVersion {
		return Shared{}, fmt.Errorf("%w: the code's format is %d; update the game to open it", ErrNewer, version)
	}
	shared := s.readLevel(r)
	var claimed *Replay
	if r.flag() && r.err == nil {
		claimed = s.readRun(r, shared)
	}
	if err = r.close(); err == nil && claimed != nil {
		err = cmp.Or(validateHeader(claimed), validateCommands(claimed))
	}
	switch {
	case errors.Is(err, ErrNewer):
		return Shared{}, fmt.Errorf("%w; update the game to open it", err)
	case err != nil:
		return Shared{}, fmt.Errorf("invalid code: %w", err)
	}
	shared.Run = claimed
	return shared, nil
}

func (s Shipped) readLevel(r *bitReader) (shared Shared) {
	if !r.flag() {
		var err error
		if packed := r.bytes(); len(packed) > 0 {
			shared.Course, err = courses.get(packed)
		} else {
			shared.Course, err = readDaily(r)
		}
		r.fail(err)
	} else if shared.Course, shared.BuiltIn = s.Level(r.name()); shared.Course == nil {
		r.fail(fmt.Errorf("%w: this build lacks the code's level", ErrNewer))
	}
	return shared
}

// readDaily makes the level of a date. The identity tells if a later generator has taken over that day.
func readDaily(r *bitReader) (*domain.Course, error) {
	date := daily.First + daily.Date(r.number(dayOrder, int(daily.Last-daily.First)))
	course, err := DailyCourse(date)
	if err == nil && !strings.HasPrefix(IdentityOf(course).String(), r.name()) {
		return nil, fmt.Errorf("%w: this build makes another daily for %v", ErrNewer, date)
	}
	return course, err
}

func (s Shipped) readRun(r *bitReader, on Shared) *Replay {
	run := &Replay{Setup: NewSetup(on.Course, on.BuiltIn)}
	if run.Tuning = s.readTuning(r); r.flag() {
		run.Seed = r.bits(64)
	}
	for range 1 + r.number(0, domain.MaxRunners-1) {
		run.Runners = append(run.Runners, Runner{Name: string(r.bytes()), Driver: Driver(r.number(0, int(Script))), Marks: Marks(r.number(0, 1<<len(markNames)-1))})
	}
	run.Result.Ticks = domain.Tick(r.number(ticksOrder, int(domain.MaxTicks)))
	run.Result.Hash = r.bits(64)
	run.Commands = r.commands(0)
	if r.left() >= costumeBits*len(run.Runners) { // more than padding
		for i := range run.Runners {
			run.Runners[i].Costume = domain.Costume{Colors: domain.Colorway(r.bits(8)), Trail: domain.Trail(r.bits(8))}
		}
	}
	run.Version = versionFor(&run.Setup)
	return run
}

func (s Shipped) readTuning(r *bitReader) (t domain.Tuning) {
	if !r.flag() {
		carried, err := tunings.get(r.bytes())
		if r.fail(err); err != nil {
			return t
		}
		return *carried
	}
	name := r.name()
	i := slices.IndexFunc(s.Tunings, func(t domain.Tuning) bool { return shippedID(t) == name })
	if i < 0 {
		r.fail(fmt.Errorf("%w: this build lacks the code's rules", ErrNewer))
		return t
	}
	t = s.Tunings[i]
	t.Invincible, t.EndlessDashes = int32(r.bits(1)), int32(r.bits(1))
	return t
}

// playOut makes a whole replay of a code's commands, if they end as the code says.
// It steps the world itself, since a Recorder would hash every tick for a trace.
func playOut(ctx context.Context, run *Replay) (*Replay, error) {
	w, script := run.NewWorld(), domain.NewScript(run.Commands)
	for w.Tick < run.Result.Ticks {
		if w.Advance(script); w.Tick%HashEvery == 0 {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			run.Hashes = append(run.Hashes, shortHash(w.Hash()))
		}
	}
	if w.Hash() != run.Result.Hash {
		return nil, errors.New("the code's run does not verify: its commands do not end as it says")
	}
	run.Build, run.Result = fitName(Build()), resultAt(w.Tick, w.Runners, run.Result.Hash)
	return run, nil
}
