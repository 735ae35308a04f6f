package replays

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/cespare/xxhash/v2"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// The reasons for which a file is refused. Errors wrap one and add the detail.
var (
	ErrNotReplay = errors.New("not a Ghostline replay")
	ErrDamaged   = errors.New("the file is damaged")
	ErrNewer     = errors.New("made by a newer version of Ghostline")
	ErrInvalid   = errors.New("invalid replay") // intact, but malformed or past a limit
)

func invalid(err error) error {
	if errors.Is(err, ErrNewer) {
		return err
	}
	return fmt.Errorf("%w: %w", ErrInvalid, err)
}

// Load reads a replay file. Its errors are *fs.PathError values, which name the file.
func Load(path string) (*Replay, error) {
	data, err := safe.ReadFile(path, MaxFileSize)
	if err != nil {
		return nil, err
	}
	r, err := Decode(data)
	return r, safe.InFile(path, err)
}

// Decode reads and validates a replay, without simulating it. Replays of one
// level that are decoded around the same time share one Course. The result
// does not refer to data.
func Decode(data []byte) (*Replay, error) { return DecodeOn(nil, data) }

// DecodeOn is Decode for a caller who may already have the Course. A replay of a level with
// its identity is given that Course, with its name and look, and no second one is built.
func DecodeOn(known *domain.Course, data []byte) (*Replay, error) {
	if err := checkEnvelope(data, filekind.Replay); err != nil {
		return nil, err
	}
	r, replay := newReader(data), new(Replay)
	fields := r.length(r.decoder.DecodeMapLen, MaxFileSize)
	replay.Version = r.key(magic).number()
	if err := cmp.Or(r.err, validateVersion(replay.Version)); err != nil {
		return nil, invalid(err)
	}
	r.expect(fields, fileFields)
	r.setup(replay, known)
	r.run(replay)
	r.key("checksum").expect(len(r.bytes()), checksumSize)
	if err := r.close(); err != nil {
		return nil, invalid(err)
	}
	if err := replay.validateRun(); err != nil {
		return nil, invalid(err)
	}
	return replay, nil
}

// checkEnvelope checks what is common to all versions of a replay or a marathon.
func checkEnvelope(data []byte, wanted filekind.Kind) error {
	end := len(data) - checksumSize
	switch {
	case len(data) > MaxFileSize:
		return invalid(safe.TooLarge(MaxFileSize))
	case filekind.IsMarathon(data) != (wanted == filekind.Marathon) && !filekind.Of(data).Vague():
	case end > 0 && binary.BigEndian.Uint64(data[end:]) == xxhash.Sum64(data[:end]):
		return nil
	case len(data) == 0:
		return fmt.Errorf("%w: it is empty", ErrDamaged)
	}
	switch kind := filekind.Of(data); {
	case kind == wanted || kind.Vague() && bytes.Contains(data, []byte("\xa8checksum\xc4\x08")):
		return fmt.Errorf("%w: its checksum does not match, so it was cut short or changed", ErrDamaged)
	case kind == filekind.Binary:
		return fmt.Errorf("%w, or one damaged beyond recognition", ErrNotReplay)
	default:
		return fmt.Errorf("%w: %w", ErrNotReplay, kind.Not(wanted))
	}
}

func (r *reader) setup(replay *Replay, known *domain.Course) {
	replay.Build = r.key("build").text()
	replay.BuiltIn = r.key("level_id").text()
	level := r.key("level").bytes()
	tuning, err := tunings.get(r.key("tuning").bytes())
	if r.fail(err); r.err != nil {
		return
	}
	replay.Tuning = *tuning
	// The Tuning goes first, since it can tell that a strange level is a newer one.
	r.field = "level"
	replay.Course, err = courseOf(level, known)
	r.fail(err)
	replay.Seed = r.key("seed").word()
	replay.Runners = r.key("runners").runners()
	if known != nil && replay.Course == known {
		replay.MoveTo(known, replay.BuiltIn)
	}
}

func (r *reader) run(replay *Replay) {
	var err error
	r.key("commands").tuple(2)
	replay.Commands, err = unpackCommands(r.number(), r.bytes())
	r.fail(err)
	replay.Result = r.key("result").result(len(replay.Runners))
	replay.Hashes, err = unpackHashes(r.key("checkpoints").bytes())
	r.fail(err)
	r.key("trace").tuple(2)
	replay.Trace, err = unpackTrace(r.bytes(), r.bytes())
	r.fail(err)
}

func (r *reader) runners() []Runner {
	runners := make([]Runner, r.list(domain.MaxRunners))
	for i := range runners {
		fields := r.list(runnerFields + 2)
		if fields != runnerFields+2 {
			r.expect(fields, runnerFields)
		}
		name, driver := r.text(), r.text()
		marks := make([]string, r.list(len(markNames)))
		for m := range marks {
			marks[m] = r.text()
		}
		var err error
		runners[i], err = parseRunner(name, driver, marks)
		if r.fail(err); fields > runnerFields {
			runners[i].Costume = domain.Costume{Colors: domain.Colorway(r.octet()), Trail: domain.Trail(r.octet())}
		}
	}
	return runners
}

func (r *reader) result(runners int) (result Result) {
	r.tuple(5)
	result.Ticks, result.Finished = r.tick(), r.flag()
	r.tuple(runners)
	for i := range runners {
		result.Times[i] = r.tick()
	}
	result.Hash, result.Interrupted = r.word(), r.flag()
	return result
}
