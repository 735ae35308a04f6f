package levelfile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
)

// orNewer ends the refusal of a name that is like none that this build knows.
const orNewer = "if the level is from a later release, update the game"

var fixtureKinds = domain.FixtureKinds()

func (r *reader) readFixtures() {
	var kinds []string
	for _, info := range fixtureKinds {
		kinds = append(kinds, string(info.Kind))
	}
	for _, table := range r.tables("piece") {
		if table.Get("kind") == nil {
			r.checkKeys(table, slices.Concat([]string{"kind", "at"}, propertyNames(fixtureKinds...)), 1)
			continue
		}
		n, err := choice(table.Get("kind"), kinds)
		if r.note(err); err == nil {
			r.level.Fixtures = append(r.level.Fixtures, r.fixture(table, &fixtureKinds[n]))
		}
	}
}

func (r *reader) fixture(table *tomltext.Value, info *domain.FixtureInfo) domain.Fixture {
	known := append([]string{"kind", "at"}, propertyNames(*info)...)
	fields, _ := table.Fields() // it has a kind, so it is a table
	for _, v := range fields {
		switch {
		case slices.Contains(known, v.Key) || slices.Contains(topKeys, v.Key):
		case slices.Contains(propertyNames(fixtureKinds...), v.Key):
			r.note(v.Mistake(fmt.Errorf("this %s has no %s; its keys are %s", info.Kind, v.Key, strings.Join(known, ", "))))
		case tomltext.Nearest(v.Key, known) == "":
			r.note(v.Mistake(fmt.Errorf("%w; %s", tomltext.UnknownKey(v.Key, known), orNewer)))
		}
	}
	r.checkKeys(table, known, 2)
	f := info.New(domain.Cell{})
	optional(r, table, "at", &f.At, cell)
	for _, p := range info.Properties {
		if v := table.Get(p.Name); v != nil {
			value, err := property(v, p)
			r.note(err)
			p.Set(&f, value)
		}
	}
	return f
}

// propertyNames lists the properties of some kinds, each once.
func propertyNames(kinds ...domain.FixtureInfo) (names []string) {
	for _, info := range kinds {
		for _, p := range info.Properties {
			if !slices.Contains(names, p.Name) {
				names = append(names, p.Name)
			}
		}
	}
	return names
}

func property(v *tomltext.Value, p domain.Property) (int, error) {
	switch p.Type {
	case domain.Choice:
		n, err := choice(v, p.Choices)
		return p.Min + n, err
	case domain.Duration:
		ticks, err := delay(v)
		return int(ticks), err
	}
	return v.Int()
}

// choice finds a name in a list, in any letter case.
func choice(v *tomltext.Value, names []string) (int, error) {
	text, err := v.Text()
	if err != nil {
		return 0, v.MustBe(fmt.Sprintf("a name in quotes, such as %q", names[len(names)/2]))
	}
	text = strings.ToLower(text)
	if n := slices.Index(names, text); n >= 0 {
		return n, nil
	}
	return 0, v.Mistake(fmt.Errorf("unknown %s %.40q; %s", v.Key, text, hint(text, names, "%q", "here it can be "+strings.Join(names, ", ")+"; "+orNewer)))
}

func wire(v *tomltext.Value) (domain.Wire, error) {
	n, err := choice(v, domain.WireNames())
	return domain.Wire(n), err
}

func delay(v *tomltext.Value) (domain.Tick, error) {
	ticks, err := seconds(v)
	if err != nil || ticks > domain.MaxDelay {
		return 0, v.MustBe(fmt.Sprintf("a number of seconds from 0 to %s, such as 1.5, without quotes", FormatSeconds(domain.MaxDelay)))
	}
	return ticks, nil
}

// waitsOf reads a wait for each point of a path, or one number for its two ends.
func waitsOf(points int) func(*tomltext.Value) ([]domain.Tick, error) {
	return func(v *tomltext.Value) (waits []domain.Tick, err error) {
		items, err := v.List()
		if err != nil {
			waits = make([]domain.Tick, max(points, 1))
			waits[0], err = delay(v)
			waits[len(waits)-1] = waits[0]
		}
		for _, item := range items {
			wait, err := delay(item)
			if err != nil {
				return nil, err
			}
			waits = append(waits, wait)
		}
		if len(waits) == points && slices.Max(append(waits, 0)) == 0 {
			waits = nil
		}
		return waits, err
	}
}

func formatWaits(m domain.Mover) string {
	if !m.Pauses() {
		return "0"
	}
	texts, onlyEnds := make([]string, len(m.Waits)), m.Waits[0] == m.Waits[len(m.Waits)-1]
	for i, wait := range m.Waits {
		texts[i], onlyEnds = FormatSeconds(wait), onlyEnds && (wait == 0 || i == 0 || i == len(texts)-1)
	}
	if onlyEnds {
		return texts[0]
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

// fixtureTables gives every table the keys of all kinds, so that a rewrite can
// turn any piece into any other.
func fixtureTables(fixtures []domain.Fixture) (tables []tomltext.Table) {
	names := propertyNames(fixtureKinds...)
	slices.SortStableFunc(names, func(a, b string) int { return sizeFirst(a) - sizeFirst(b) })
	for _, f := range fixtures {
		table := tomltext.Table{entry("kind", tomltext.Quote(string(f.Kind)), false), entry("at", formatCell(f.At), false)}
		for _, name := range names {
			table = append(table, propertyEntry(name, fixtureKinds.Of(f.Kind).Property(name), f))
		}
		tables = append(tables, table)
	}
	return tables
}

func sizeFirst(name string) int {
	if name == domain.WidthProperty || name == domain.HeightProperty {
		return 0
	}
	return 1
}

// propertyEntry states a choice even at its default, since it says what the piece does.
func propertyEntry(name string, p *domain.Property, f domain.Fixture) tomltext.Entry {
	if p == nil {
		return entry(name, "", true)
	}
	value := p.Get(f)
	e := tomltext.Entry{Key: name, Value: strconv.Itoa(value), Presence: tomltext.Always}
	switch {
	case p.Type == domain.Choice:
		e.Value = tomltext.Quote(p.Choices[value-p.Min])
	case value == p.Default:
		e.Presence = tomltext.Implied
	case p.Type == domain.Duration:
		e.Value = FormatSeconds(domain.Tick(value))
	}
	return e
}
