package replays

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// jsonHeader is the small fields of a replay as JSON. The lists follow it.
type jsonHeader struct {
	Version int              `json:"version"`
	Build   string           `json:"build"`
	BuiltIn string           `json:"level_id"`
	Level   jsonLevel        `json:"level"`
	Tuning  map[string]int32 `json:"tuning"`
	Seed    jsonSeed         `json:"seed"`
	Runners []jsonRunner     `json:"runners"`
	Result  jsonResult       `json:"result"`
}

// jsonSeed is a number, or a string of digits past 2^53, where many JSON tools
// would round a number and so change the run.
type jsonSeed uint64

func (s jsonSeed) MarshalJSON() ([]byte, error) {
	if s > 1<<53 {
		return fmt.Appendf(nil, `"%d"`, s), nil
	}
	return fmt.Appendf(nil, "%d", s), nil
}

func (s *jsonSeed) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return errors.New("a seed cannot be null")
	}
	return json.Unmarshal(bytes.Trim(text, `"`), (*uint64)(s))
}

type jsonRunner struct {
	Name   string          `json:"name"`
	Driver string          `json:"driver"`
	Marks  []string        `json:"marks"`
	Colors domain.Colorway `json:"colours,omitzero"`
	Trail  domain.Trail    `json:"trail,omitzero"`
}

type jsonResult struct {
	Ticks       domain.Tick   `json:"ticks"`
	Finished    bool          `json:"finished"`
	Times       []domain.Tick `json:"times"`
	Hash        string        `json:"hash"`
	Interrupted bool          `json:"interrupted,omitempty"`
}

// EncodeJSON returns a replay as JSON for people and scripts to edit.
// [DecodeJSON] reads it back without loss.
func EncodeJSON(r *Replay) ([]byte, error) {
	if err := r.Validate(); err != nil {
		return nil, invalid(err)
	}
	result := r.Result
	header, err := safe.JSON(jsonHeader{
		r.Version, r.Build, r.BuiltIn, newJSONLevel(r.Level()), TuningValues(r.Tuning), jsonSeed(r.Seed),
		mapAll(r.Runners, func(r Runner) jsonRunner {
			return jsonRunner{r.Name, r.Driver.String(), r.Marks.Names(), r.Costume.Colors, r.Costume.Trail}
		}),
		jsonResult{result.Ticks, result.Finished, result.Times[:len(r.Runners)], fmt.Sprintf("%016x", result.Hash), result.Interrupted},
	})
	if err != nil {
		return nil, err
	}
	// Indenting would take a level with very many paths past maxFragmentSize.
	var indented bytes.Buffer
	if json.Indent(&indented, header, "", "  ") == nil && indented.Len() <= maxFragmentSize {
		header = indented.Bytes()
	}
	// Room for the longest lines costs nothing until it is used, where growing would copy them all.
	const longestLine = len(`[1295999,3,"interact",-1000,-1000,"release"],`) + 1
	out := make([]byte, 0, len(header)+longestLine*(len(r.Commands)+len(r.Hashes)+len(r.Trace)+3))
	out = append(out, bytes.TrimSpace(header[:len(header)-1])...)
	out = appendLines(append(out, ",\n  \"commands\": "...), r.Commands, appendCommand)
	out = appendLines(append(out, ",\n  \"checkpoints\": "...), r.Hashes, func(out []byte, hash uint32) []byte {
		return fmt.Appendf(out, `"%0*x"`, 2*shortHashSize, hash)
	})
	out = appendLines(append(out, ",\n  \"trace\": "...), r.Trace, func(out []byte, e TraceEntry) []byte {
		return fmt.Appendf(out, `"%016x"`, uint64(e))
	})
	return append(out, "\n}\n"...), nil
}

func appendCommand(out []byte, c domain.Command) []byte {
	number := func(before string, n int) { out = strconv.AppendInt(append(out, before...), int64(n), 10) }
	number("[", int(c.Tick))
	number(",", int(c.Actor))
	out = append(append(out, `,"`...), c.Kind.String()...)
	number(`",`, int(c.X))
	number(",", int(c.Y))
	return append(append(append(out, `,"`...), c.Arg.String()...), `"]`...)
}

// appendLines writes a list with an item on each line, which suits editors and diffs.
func appendLines[T any](out []byte, items []T, appendItem func([]byte, T) []byte) []byte {
	out = append(out, '[')
	for _, item := range items {
		out = append(appendItem(append(out, '\n'), item), ',')
	}
	return append(bytes.TrimSuffix(out, []byte(",")), ']')
}

// maxLevelLists is more than the brackets that the largest header can hold.
const maxLevelLists = domain.MaxPieces*(domain.MaxPathPoints+2) + domain.MaxFixtures + domain.MaxSigns*(domain.MaxSignLength+1) + 1024

// DecodeJSON reads and validates a replay as JSON, without simulating it.
// Commands may be in any order.
func DecodeJSON(data []byte) (*Replay, error) {
	r, err := decodeJSON(data)
	if other := otherKind(data, err, filekind.ReplayJSON); other != nil {
		return nil, fmt.Errorf("%w: %w", ErrNotReplay, other)
	}
	return r, err
}

func decodeJSON(data []byte) (*Replay, error) {
	text, err := jsonText(data, maxLevelLists)
	if err != nil {
		return nil, err
	}
	object, err := splitObject(text)
	if err != nil {
		return nil, err
	}
	r := new(Replay)
	if err := object.parseHeader(r); err != nil {
		return nil, invalid(err)
	}
	if err := object.parseLists(r); err != nil {
		return nil, invalid(err)
	}
	if err := r.validateRun(); err != nil {
		return nil, invalid(err)
	}
	return r, nil
}

var jsonKeys = []string{"version", "build", "level_id", "level", "tuning", "seed", "runners", "result", "commands", "checkpoints", "trace"}

func (m members) parseHeader(r *Replay) error {
	// The version goes first, since it can tell that a strange key is a newer one.
	if err := parseField(m, "version", &r.Version); err != nil {
		return err
	}
	var h jsonHeader
	if err := cmp.Or(validateVersion(r.Version), m.checkOthers(),
		parseField(m, "build", &r.Build), parseField(m, "level_id", &r.BuiltIn), parseField(m, "seed", (*jsonSeed)(&r.Seed)),
		parseField(m, "level", &h.Level), parseField(m, "tuning", &h.Tuning),
		parseField(m, "runners", &h.Runners), parseField(m, "result", &h.Result),
	); err != nil {
		return err
	}
	return h.fill(r)
}

// checkOthers refuses a key that converting would silently lose.
func (m members) checkOthers() error {
	for _, key := range slices.Sorted(maps.Keys(m)) {
		if !slices.Contains(jsonKeys, key) {
			return tomltext.UnknownKey(key, jsonKeys)
		}
	}
	return nil
}

func (h *jsonHeader) fill(r *Replay) error {
	tuning, err := TuningOf(h.Tuning)
	if err != nil {
		return err
	}
	r.Tuning = *tuning
	if r.Course, err = h.Level.course(); err != nil {
		return fmt.Errorf("level: %w", err)
	}
	if err := validateRunnerCount(len(h.Runners)); err != nil {
		return err
	}
	for _, j := range h.Runners {
		runner, err := parseRunner(j.Name, j.Driver, j.Marks)
		if err != nil {
			return err
		}
		runner.Costume = domain.Costume{Colors: j.Colors, Trail: j.Trail}
		r.Runners = append(r.Runners, runner)
	}
	j := h.Result
	hash, err := strconv.ParseUint(j.Hash, 16, 64)
	switch {
	case err != nil:
		return errors.New("result: the hash is not 64 bits in hexadecimal")
	case len(j.Times) != len(r.Runners):
		return fmt.Errorf("result: there are %d times for %d runners", len(j.Times), len(r.Runners))
	}
	r.Result = Result{Ticks: j.Ticks, Finished: j.Finished, Hash: hash, Interrupted: j.Interrupted}
	copy(r.Result.Times[:], j.Times)
	return cmp.Or(validateHeader(r), validateResult(r))
}

func (m members) parseLists(r *Replay) (err error) {
	list, found := m["commands"]
	if !found {
		return errors.New(`"commands" is missing`)
	}
	if r.Hashes, err = parseHashes[uint32](m, "checkpoints", int(domain.MaxTicks/HashEvery)); err != nil {
		return err
	}
	if r.Trace, err = parseHashes[TraceEntry](m, "trace", int(domain.MaxTicks)+1); err != nil {
		return err
	}
	if r.Commands, err = list.commands(); err != nil {
		return fmt.Errorf("commands: %w", err)
	}
	return nil
}
