package levelfile

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
)

var (
	topKeys   = []string{"name", "author", "theme", "light", "weather", "landmark", "seed", "map"}
	rootKeys  = append(slices.Clone(topKeys), "platform", "saw", "sign", "piece", "medals")
	medalKeys = []string{"ace", "gold", "silver", "bronze"}
)

// medalFields are in the order of medalKeys.
func medalFields(m *domain.Medals) []*domain.Tick {
	return []*domain.Tick{&m.Ace, &m.Gold, &m.Silver, &m.Bronze}
}

// optional reads a key of a table into a field, if the key is there.
func optional[T any](r *reader, table *tomltext.Value, key string, field *T, read func(*tomltext.Value) (T, error)) {
	if v := table.Get(key); v != nil {
		var err error
		*field, err = read(v)
		r.note(err)
	}
}

func (r *reader) readRoot() {
	root, l := r.doc.Root, r.level
	r.note(root.Only(rootKeys...))
	optional(r, root, "name", &l.Name, textWithin(domain.MaxNameLength))
	optional(r, root, "author", &l.Author, textWithin(domain.MaxNameLength))
	optional(r, root, "theme", &l.Theme, (*tomltext.Value).Text)
	l.Theme = strings.ToLower(l.Theme)
	for _, part := range l.Look.Parts() {
		optional(r, root, part.Key, part.Value, (*tomltext.Value).Text)
		*part.Value = strings.ToLower(*part.Value)
	}
	optional(r, root, "seed", &l.Seed, (*tomltext.Value).Uint64)
	for _, table := range r.tables("platform") {
		l.Platforms = append(l.Platforms, r.mover(table, DefaultWidth, "path", "width", "speed", "wait", "wire"))
	}
	for _, table := range r.tables("saw") {
		l.Saws = append(l.Saws, r.mover(table, 0, "path", "speed", "wait", "wire"))
	}
	for _, table := range r.tables("sign") {
		var sign domain.Sign
		r.checkKeys(table, []string{"at", "text"}, 2)
		optional(r, table, "at", &sign.At, cell)
		optional(r, table, "text", &sign.Text, textWithin(domain.MaxSignLength))
		l.Signs = append(l.Signs, sign)
	}
	r.readFixtures()
	if table := root.Get("medals"); table != nil {
		r.checkKeys(table, medalKeys, 0)
		for i, field := range medalFields(&l.Medals) {
			optional(r, table, medalKeys[i], field, seconds)
		}
	}
	if v := root.Get("map"); v != nil {
		r.note(r.readGrid(v))
	} else if r.mistake == nil {
		r.note(root.Mistake(errors.New("the level has no map; add map = ''' and its rows, then '''")))
	}
}

func (r *reader) tables(key string) []*tomltext.Value {
	v := r.doc.Root.Get(key)
	if v == nil {
		return nil
	}
	tables, err := v.List()
	r.note(err)
	// One past the limit is enough for the level's own check to refuse it.
	return tables[:min(len(tables), max(domain.MaxPieces, domain.MaxFixtures)+1)]
}

// checkKeys notes a key that the table should not have, or else the lack of one
// of the first few, which are required.
func (r *reader) checkKeys(table *tomltext.Value, known []string, required int) {
	for _, key := range topKeys {
		if v := table.Get(key); v != nil {
			r.note(v.Mistake(fmt.Errorf("%q is not a key of a %s table; move it above the first [table]", key, table.Key)))
		}
	}
	if err := table.Only(known...); err != nil {
		r.note(err)
		return
	}
	for _, key := range known[:required] {
		if table.Get(key) == nil {
			r.note(table.Mistake(fmt.Errorf("this %s needs the key %q", table.Key, key)))
		}
	}
}

func (r *reader) mover(table *tomltext.Value, width int, known ...string) domain.Mover {
	m := domain.Mover{Width: width, Speed: DefaultSpeed}
	r.checkKeys(table, known, 1)
	optional(r, table, "path", &m.Path, cells)
	optional(r, table, "width", &m.Width, (*tomltext.Value).Int)
	optional(r, table, "speed", &m.Speed, (*tomltext.Value).Int)
	optional(r, table, "wait", &m.Waits, waitsOf(len(m.Path)))
	optional(r, table, "wire", &m.Wire, wire)
	return m
}

// textWithin joins letters and accents that were stored apart, if the text is too long otherwise.
func textWithin(limit int) func(*tomltext.Value) (string, error) {
	return func(v *tomltext.Value) (string, error) {
		text, err := v.Text()
		if utf8.RuneCountInString(text) > limit {
			text = norm.NFC.String(text)
		}
		return text, err
	}
}

func cell(v *tomltext.Value) (domain.Cell, error) {
	if pair, _ := v.List(); len(pair) == 2 {
		col, colErr := pair[0].Int()
		row, rowErr := pair[1].Int()
		if colErr == nil && rowErr == nil {
			return domain.Cell{Col: col, Row: row}, nil
		}
	}
	return domain.Cell{}, v.MustBe("a column and a row in whole tiles, such as [3, 5]")
}

func cells(v *tomltext.Value) ([]domain.Cell, error) {
	const shape = "a list of [column, row] points in whole tiles, such as [[6, 1], [11, 1]]"
	points, err := v.List()
	if err != nil {
		return nil, v.MustBe(shape)
	}
	path := make([]domain.Cell, len(points))
	for i, point := range points {
		if path[i], err = cell(point); err != nil {
			return nil, point.MustBe(shape)
		}
	}
	return path, nil
}

func seconds(v *tomltext.Value) (domain.Tick, error) {
	number, err := v.Number()
	ticks, ok := Seconds(number)
	if err != nil || !ok {
		return 0, v.MustBe("a number of seconds up to 6 hours, such as 4.5, without quotes")
	}
	return ticks, nil
}

// Seconds converts a medal's time to the nearest tick, and reports whether it
// is one that a level may have.
func Seconds(seconds float64) (domain.Tick, bool) {
	ticks := math.Round(seconds * domain.TicksPerSecond)
	if seconds == 0 || ticks >= 1 && ticks <= float64(domain.MaxTicks) {
		return domain.Tick(ticks), true
	}
	return 0, false
}
