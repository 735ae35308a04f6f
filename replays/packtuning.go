package replays

import (
	"fmt"
	"maps"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

var tunings = cache[*domain.Tuning]{limit: maxTuningSize, parse: parseTuning}

// TuningValues names the values of a Tuning. It leaves out zeros, which is what absence means. A release that
// adds a value therefore still writes an old replay as it was.
func TuningValues(t domain.Tuning) map[string]int32 {
	named := map[string]int32{}
	for _, v := range t.Values() {
		if *v.Value != 0 {
			named[v.Name] = *v.Value
		}
	}
	return named
}

// TuningOf is the inverse of TuningValues.
func TuningOf(named map[string]int32) (*domain.Tuning, error) {
	t, named := new(domain.Tuning), maps.Clone(named)
	for _, v := range t.Values() {
		*v.Value = named[v.Name]
		delete(named, v.Name)
	}
	if len(named) > 0 {
		return nil, fmt.Errorf("%w: this build has no tuning value %.40q", ErrNewer, slices.Min(slices.Collect(maps.Keys(named))))
	}
	return t, t.Validate()
}

// packTuning keeps names and values apart, since each compresses better alone.
func packTuning(t domain.Tuning) []byte {
	named := TuningValues(t)
	names, values := newWriter(), newWriter()
	names.list(2)
	names.list(len(named))
	values.list(len(named))
	for _, name := range slices.Sorted(maps.Keys(named)) {
		names.text(name)
		values.number(int(named[name]))
	}
	return pack(names.buffer.Bytes(), values.buffer.Bytes())
}

func parseTuning(data []byte) (*domain.Tuning, error) {
	r := newReader(data)
	r.field = "names"
	r.tuple(2)
	names := make([]string, r.list(maxTuningValues))
	for i := range names {
		names[i] = r.text()
	}
	r.field = "values"
	r.tuple(len(names))
	named := make(map[string]int32, len(names))
	for _, name := range names {
		named[name] = int32(r.number())
	}
	if err := r.close(); err != nil {
		return nil, err
	}
	return TuningOf(named)
}
