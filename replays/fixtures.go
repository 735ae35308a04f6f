package replays

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

// Fixtures are stored by the names of their kinds and properties, so a build can
// tell one that a later release has added.

var fixtureKinds = domain.FixtureKinds()

func fixtureKind(name string) (*domain.FixtureInfo, error) {
	if info := fixtureKinds.Of(domain.FixtureKind(name)); info != nil {
		return info, nil
	}
	return nil, fmt.Errorf("%w: this build has no piece %.40q", ErrNewer, name)
}

func noProperty(info *domain.FixtureInfo, name string) error {
	return fmt.Errorf("%w: this build's %s has no property %.40q", ErrNewer, info.Kind, name)
}

// fixtures writes each as its kind, its place, and the properties that are not at their defaults.
func (w *writer) fixtures(fixtures []domain.Fixture) {
	w.list(len(fixtures))
	for _, f := range fixtures {
		changed := fixtureKinds.Of(f.Kind).Changed(f)
		w.list(3)
		w.text(string(f.Kind))
		w.cell(f.At)
		w.fields(len(changed))
		for _, p := range changed {
			w.key(p.Name).number(p.Get(f))
		}
	}
}

func (r *reader) fixtures() (fixtures []domain.Fixture) {
	const mostProperties = 64
	for range r.list(domain.MaxFixtures) {
		r.tuple(3)
		info, err := fixtureKind(r.text())
		if r.fail(err); r.err != nil {
			return nil
		}
		f := info.New(r.cell())
		for range r.length(r.decoder.DecodeMapLen, mostProperties) {
			name := r.text()
			p := info.Property(name)
			if p == nil {
				r.fail(noProperty(info, name))
				return nil
			}
			if p.Set(&f, r.number()); p.Type == domain.Choice && p.Get(f) > p.Max {
				r.fail(fmt.Errorf("%w: %s", ErrNewer, p.Fault(p.Get(f))))
			}
		}
		fixtures = append(fixtures, f)
	}
	return fixtures
}

// jsonFixture has the keys of a [[piece]] in a level file, with times in ticks.
type jsonFixture domain.Fixture

func jsonKey(p domain.Property) string {
	if p.Type == domain.Duration {
		return p.Name + "_ticks"
	}
	return p.Name
}

func (j jsonFixture) MarshalJSON() ([]byte, error) {
	out := fmt.Appendf(nil, `{"kind":%q,"at":[%d,%d]`, j.Kind, j.At.Col, j.At.Row)
	for _, p := range fixtureKinds.Of(j.Kind).Properties {
		if value := p.Get(domain.Fixture(j)); p.Type == domain.Choice {
			out = fmt.Appendf(out, `,%q:%q`, jsonKey(p), p.Choices[value-p.Min])
		} else {
			out = fmt.Appendf(out, `,%q:%d`, jsonKey(p), value)
		}
	}
	return append(out, '}'), nil
}

func (j *jsonFixture) UnmarshalJSON(text []byte) error {
	var fields map[string]json.RawMessage
	var kind string
	var at jsonCell
	if json.Unmarshal(text, &fields) != nil || json.Unmarshal(fields["kind"], &kind) != nil || json.Unmarshal(fields["at"], &at) != nil {
		return errors.New(`a piece is an object with a "kind", and "at": [column, row]`)
	}
	info, err := fixtureKind(kind)
	if err != nil {
		return err
	}
	f := info.New(at.cell())
	for _, p := range info.Properties {
		if text, found := fields[jsonKey(p)]; found {
			value, err := jsonProperty(text, p)
			if err != nil {
				return err
			}
			p.Set(&f, value)
			delete(fields, jsonKey(p))
		}
	}
	delete(fields, "kind")
	if delete(fields, "at"); len(fields) > 0 {
		return noProperty(info, slices.Min(slices.Collect(maps.Keys(fields))))
	}
	*j = jsonFixture(f)
	return nil
}

func jsonProperty(text []byte, p domain.Property) (int, error) {
	if p.Type == domain.Choice {
		n, err := jsonChoice(text, p.Name, p.Choices)
		return p.Min + n, err
	}
	var value int32
	if json.Unmarshal(text, &value) != nil {
		return 0, fmt.Errorf("a piece's %s must be a whole number within 32 bits", jsonKey(p))
	}
	return int(value), nil
}

func jsonChoice(text []byte, what string, names []string) (int, error) {
	var name string
	if json.Unmarshal(text, &name) != nil {
		return 0, fmt.Errorf("a %s must be a name in quotes", what)
	}
	if n := slices.Index(names, name); n >= 0 {
		return n, nil
	}
	return 0, fmt.Errorf("%w: this build has no %s %.40q", ErrNewer, what, name)
}

// jsonWire is a wire by its name.
type jsonWire domain.Wire

func (w jsonWire) MarshalJSON() ([]byte, error) { return json.Marshal(domain.Wire(w).String()) }

func (w *jsonWire) UnmarshalJSON(text []byte) error {
	n, err := jsonChoice(text, "wire", domain.WireNames())
	*w = jsonWire(n)
	return err
}
