package levelfile

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
)

// Format writes a level that passes ValidateDraft. ParseDraft reads it back
// unchanged, but for the theme and look, which are always read in lower case.
func Format(l *domain.Level) []byte { return []byte(layout(l, nil).String()) }

// Rewrite is Format for a level that came from the original text. It keeps
// every comment, the kind of line end, and the layout of all that is unchanged.
// fileName is the name under which the result will be saved.
func Rewrite(fileName string, original []byte, level *domain.Level) ([]byte, error) {
	r, err := read(fileName, original, (*domain.Level).ValidateDraft)
	if err != nil {
		return nil, err
	}
	if bytes.Equal(Format(r.level), Format(level)) {
		return original, nil
	}
	text := r.doc.Rewrite(layout(r.level, r.grid.rows), layout(level, r.grid.rows))
	if len(text) > MaxBytes {
		return nil, &tomltext.Error{File: fileName, Err: fmt.Errorf("with its comments, %w", errTooLarge)}
	}
	return text, nil
}

// FormatSeconds writes a time as a level file does. [Seconds] gives the same tick back.
func FormatSeconds(t domain.Tick) string {
	return strconv.FormatFloat(float64(t.Centiseconds())/100, 'f', -1, 64)
}

// entry leaves out a key that is implied, because it would only state the default.
func entry(key, value string, implied bool) tomltext.Entry {
	if implied {
		return tomltext.Entry{Key: key, Value: value, Presence: tomltext.Implied}
	}
	return tomltext.Entry{Key: key, Value: value}
}

func layout(l *domain.Level, typedRows []string) tomltext.Layout {
	var signs []tomltext.Table
	for _, sign := range l.Signs {
		signs = append(signs, tomltext.Table{entry("at", formatCell(sign.At), false), entry("text", tomltext.Quote(sign.Text), false)})
	}
	var medals tomltext.Table
	for i, time := range medalFields(&l.Medals) {
		medals = append(medals, entry(medalKeys[i], FormatSeconds(*time), *time == 0))
	}
	return tomltext.Layout{
		Top: tomltext.Table{
			entry("name", tomltext.Quote(l.Name), false),
			entry("author", tomltext.Quote(l.Author), l.Author == ""),
			entry("theme", tomltext.Quote(l.Theme), l.Theme == ""),
			entry("light", tomltext.Quote(l.Look.Light), l.Look.Light == ""),
			entry("weather", tomltext.Quote(l.Look.Weather), l.Look.Weather == ""),
			entry("landmark", tomltext.Quote(l.Look.Landmark), l.Look.Landmark == ""),
			entry("seed", strconv.FormatUint(l.Seed, 10), l.Seed == domain.DefaultSeed),
			entry("map", formatGrid(l, typedRows), false),
		},
		Sections: []tomltext.Section{
			{Header: "[[platform]]", Tables: moverTables(l.Platforms)},
			{Header: "[[saw]]", Tables: moverTables(l.Saws)},
			{Header: "[[sign]]", Tables: signs},
			{Header: "[[piece]]", Tables: fixtureTables(l.Fixtures)},
			{Header: "[medals]", Tables: []tomltext.Table{medals}},
		},
	}
}

func moverTables(movers []domain.Mover) (tables []tomltext.Table) {
	for _, m := range movers {
		points := make([]string, len(m.Path))
		for i, c := range m.Path {
			points[i] = formatCell(c)
		}
		wait := entry("wait", formatWaits(m), !m.Pauses())
		wait.Basis = strconv.Itoa(len(m.Path)) // one number may have been typed as a list, which must be as long as the path
		tables = append(tables, tomltext.Table{
			entry("path", "["+strings.Join(points, ", ")+"]", false),
			entry("width", strconv.Itoa(m.Width), m.Width == 0),
			entry("speed", strconv.Itoa(m.Speed), false),
			wait,
			entry("wire", tomltext.Quote(m.Wire.String()), m.Wire == domain.NoWire),
		})
	}
	return tables
}

func formatCell(c domain.Cell) string { return fmt.Sprintf("[%d, %d]", c.Col, c.Row) }
