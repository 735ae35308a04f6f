package replays

import (
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/ghostline-game/ghostline/replays/safe"
)

// Version is the newest file format that this build reads and writes.
const Version = 2

// versionFor is the oldest format that holds a setup, which is the one written.
func versionFor(s *Setup) int {
	if s.Level().Plain() && !slices.ContainsFunc(s.Runners, Runner.costumed) {
		return 1
	}
	return 2
}

// Extension ends the name of a replay file.
const Extension = ".replay"

// In every version, a file is one msgpack map whose first key is magic, with
// the version as its value, and whose last 8 bytes are a checksum of the rest.
const (
	magic        = "ghostline"
	checksumSize = 8
	fileFields   = 12
	runnerFields = 3 // and two more for a costume
)

// Encode returns the file of a replay. Equal replays give equal bytes.
func Encode(r *Replay) ([]byte, error) {
	if err := r.Validate(); err != nil {
		return nil, invalid(err)
	}
	w := newWriter()
	w.fields(fileFields)
	w.key(magic).number(r.Version)
	w.key("build").text(r.Build)
	w.key("level_id").text(r.BuiltIn)
	w.key("level").bytes(packLevel(r.Level()))
	w.key("tuning").bytes(packTuning(r.Tuning))
	w.key("seed").word(r.Seed)
	w.key("runners").runners(r.Runners)
	w.key("commands").list(2)
	w.number(len(r.Commands))
	w.bytes(packCommands(r.Commands))
	w.key("result").result(r.Result, len(r.Runners))
	w.key("checkpoints").bytes(packHashes(r.Hashes))
	masks, tags := packTrace(r.Trace)
	w.key("trace").list(2)
	w.bytes(masks)
	w.bytes(tags)
	return w.seal()
}

// seal ends a file with its checksum.
func (w *writer) seal() ([]byte, error) {
	w.key("checksum").bytes(make([]byte, checksumSize))
	data := w.buffer.Bytes()
	if len(data) > MaxFileSize {
		return nil, fmt.Errorf("the replay would take %d bytes; the limit is %d MB", len(data), MaxFileSize>>20)
	}
	body := data[:len(data)-checksumSize]
	return binary.BigEndian.AppendUint64(body, xxhash.Sum64(body)), nil
}

func (w *writer) runners(runners []Runner) {
	w.list(len(runners))
	for _, runner := range runners {
		if runner.costumed() {
			w.list(runnerFields + 2)
		} else {
			w.list(runnerFields)
		}
		w.text(runner.Name)
		w.text(runner.Driver.String())
		marks := runner.Marks.Names()
		w.list(len(marks))
		for _, mark := range marks {
			w.text(mark)
		}
		if runner.costumed() {
			w.number(int(runner.Costume.Colors))
			w.number(int(runner.Costume.Trail))
		}
	}
}

func (w *writer) result(result Result, runners int) {
	w.list(5)
	w.number(int(result.Ticks))
	w.flag(result.Finished)
	w.ticks(result.Times[:runners])
	w.word(result.Hash)
	w.flag(result.Interrupted)
}

// Save writes a replay into a folder that exists. The file is replaced whole or
// not at all.
func Save(path string, r *Replay) error {
	data, err := Encode(r)
	if err != nil {
		return err
	}
	return safe.WriteFile(path, data)
}
