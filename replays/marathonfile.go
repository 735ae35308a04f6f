package replays

import (
	"fmt"

	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
	"github.com/ghostline-game/ghostline/replays/pace"
)

const (
	// MarathonVersion is the newest format of a marathon's file that this build reads, and the one that it writes.
	MarathonVersion = 1
	// MarathonExtension ends the name of a marathon's file, which is at most [MaxFileSize].
	MarathonExtension = ".marathon"

	marathonMagic  = "ghostline-marathon"
	marathonFields = 7
	// maxMarathonLevelSize is the bytes that all the levels of a marathon may unpack to.
	maxMarathonLevelSize = 4 << 20
)

// EncodeMarathon returns the file of a marathon, which holds each level and the Tuning once.
func EncodeMarathon(m *Marathon) ([]byte, error) {
	if err := m.Validate(); err != nil {
		return nil, invalid(err)
	}
	return writeMarathon(m)
}

func writeMarathon(m *Marathon) ([]byte, error) {
	w := newWriter()
	w.fields(marathonFields)
	w.key(marathonMagic).number(MarathonVersion)
	w.key("build").text(m.Last().Build)
	w.key("id").text(m.ID)
	w.key("name").text(m.Name)
	w.key("tuning").bytes(packTuning(m.Last().Tuning))
	w.key("levels").list(len(m.Levels))
	var unpacked levelTotal
	for _, tries := range m.Levels {
		level := packLevel(tries.Finish().Level())
		if err := unpacked.add(level); err != nil {
			return nil, invalid(fmt.Errorf("levels: %w", err))
		}
		w.list(4)
		w.text(tries.Finish().BuiltIn)
		w.bytes(level)
		w.word(tries.Finish().Seed)
		w.list(len(tries))
		for _, try := range tries {
			pace.Yield()
			w.list(5)
			w.runners(try.Runners)
			w.number(len(try.Commands))
			w.bytes(packCommands(try.Commands))
			w.result(try.Result, len(try.Runners))
			w.bytes(packHashes(try.Hashes))
		}
	}
	return w.seal()
}

// DecodeMarathon reads and validates a marathon, without simulating it. It refuses
// a file for the same reasons as [Decode], and stops at the first limit that is passed.
func DecodeMarathon(data []byte) (*Marathon, error) {
	m, err := readMarathon(data)
	if err != nil {
		return nil, err
	}
	if err := m.Validate(); err != nil {
		return nil, invalid(err)
	}
	return m, nil
}

func readMarathon(data []byte) (*Marathon, error) {
	if err := checkEnvelope(data, filekind.Marathon); err != nil {
		return nil, err
	}
	r, m := &marathonReader{reader: newReader(data)}, new(Marathon)
	fields := r.length(r.decoder.DecodeMapLen, MaxFileSize)
	switch version := r.key(marathonMagic).number(); {
	case version > MarathonVersion:
		return nil, fmt.Errorf("%w: its format is %d and this build reads up to %d", ErrNewer, version, MarathonVersion)
	case version < 1:
		r.fail(fmt.Errorf("there is no format %d", version))
	}
	r.expect(fields, marathonFields)
	r.shared.Build = r.key("build").text()
	m.ID, m.Name = r.key("id").text(), r.key("name").text()
	if tuning, err := tunings.get(r.key("tuning").bytes()); err != nil {
		r.fail(err)
	} else {
		r.shared.Tuning = *tuning
	}
	for left := r.key("levels").list(MaxMarathonLevels); left > 0 && r.err == nil; left-- {
		m.Levels = append(m.Levels, r.tries())
	}
	r.key("checksum").expect(len(r.bytes()), checksumSize)
	if err := r.close(); err != nil {
		return nil, invalid(err)
	}
	return m, nil
}

type marathonReader struct {
	*reader
	// shared is what the tries of the present level have in common.
	shared   Replay
	total    MarathonTotal
	unpacked levelTotal
}

func (r *marathonReader) tries() (tries Tries) {
	r.tuple(4)
	r.shared.BuiltIn = r.text()
	r.level(r.bytes())
	r.shared.Seed = r.word()
	for left := r.list(MaxMarathonTries); left > 0 && r.err == nil; left-- {
		tries = append(tries, r.try())
	}
	return tries
}

// levelTotal is the bytes that a marathon's levels unpack to.
type levelTotal int

func (t *levelTotal) add(packed []byte) error {
	size, _, err := unpackedSize(packed, maxLevelSize)
	if *t += levelTotal(size); *t > maxMarathonLevelSize {
		return fmt.Errorf("together they unpack to more than the limit of %d MB", maxMarathonLevelSize>>20)
	}
	return err
}

func (r *marathonReader) level(packed []byte) {
	if r.fail(r.unpacked.add(packed)); r.err != nil {
		return
	}
	var err error
	r.shared.Course, err = courses.get(packed)
	r.fail(err)
}

func (r *marathonReader) try() *Replay {
	pace.Yield()
	try := r.shared
	r.tuple(5)
	try.Runners = r.runners()
	if try.Course != nil {
		try.Version = versionFor(&try.Setup)
	}
	count := r.number()
	r.fail(validateCommandCount(r.total.commands + min(count, 1<<30)))
	if r.err != nil {
		return nil
	}
	var err error
	try.Commands, err = unpackCommands(count, r.bytes())
	r.fail(err)
	try.Result = r.result(len(try.Runners))
	try.Hashes, err = unpackHashes(r.bytes())
	r.fail(err)
	r.fail(r.total.Add(&try))
	return &try
}
