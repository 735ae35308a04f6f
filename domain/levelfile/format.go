package levelfile

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
)

// Format writes a level that passes ValidateDraft. ParseDraft reads it back
// unchanged, but for the theme, which is always read in lower case.
func Format(l *domain.Level) []byte {
	var b strings.Builder
	b.WriteString(topTable(l, nil).String())
	for _, section := range sections(l) {
		b.WriteString(section.format(section.tables))
	}
	return []byte(b.String())
}

// FormatSeconds writes a time as a level file does. [Seconds] gives the same tick back.
func FormatSeconds(t domain.Tick) string {
	return strconv.FormatFloat(float64(t.Centiseconds())/100, 'f', -1, 64)
}

// entry is a key with its value in TOML. One that only states the default is left out.
type entry struct {
	key, value string
	implied    bool
}

func (e entry) String() string {
	if e.implied {
		return ""
	}
	return e.key + " = " + e.value + "\n"
}

// table holds every key of its kind, always in the same order.
type table []entry

func (t table) String() string {
	var b strings.Builder
	for _, e := range t {
		b.WriteString(e.String())
	}
	return b.String()
}

// section is the tables under one key.
type section struct {
	key, header string
	tables      []table
}

func (s section) format(tables []table) string {
	var b strings.Builder
	for _, t := range tables {
		if body := t.String(); body != "" {
			b.WriteString("\n" + s.header + "\n" + body)
		}
	}
	return b.String()
}

func topTable(l *domain.Level, typedRows []string) table {
	return table{
		{"name", tomltext.Quote(l.Name), false},
		{"author", tomltext.Quote(l.Author), l.Author == ""},
		{"theme", tomltext.Quote(l.Theme), l.Theme == ""},
		{"seed", strconv.FormatUint(l.Seed, 10), l.Seed == domain.DefaultSeed},
		{"map", formatGrid(l, typedRows), false},
	}
}

func sections(l *domain.Level) []section {
	var signs []table
	for _, sign := range l.Signs {
		signs = append(signs, table{{"at", formatCell(sign.At), false}, {"text", tomltext.Quote(sign.Text), false}})
	}
	var medals table
	for i, time := range medalFields(&l.Medals) {
		medals = append(medals, entry{medalKeys[i], FormatSeconds(*time), *time == 0})
	}
	return []section{
		{"platform", "[[platform]]", moverTables(l.Platforms)},
		{"saw", "[[saw]]", moverTables(l.Saws)},
		{"sign", "[[sign]]", signs},
		{"medals", "[medals]", []table{medals}},
	}
}

func moverTables(movers []domain.Mover) []table {
	var tables []table
	for _, m := range movers {
		points := make([]string, len(m.Path))
		for i, c := range m.Path {
			points[i] = formatCell(c)
		}
		tables = append(tables, table{
			{"path", "[" + strings.Join(points, ", ") + "]", false},
			{"width", strconv.Itoa(m.Width), m.Width == 0},
			{"speed", strconv.Itoa(m.Speed), false},
		})
	}
	return tables
}

func formatCell(c domain.Cell) string { return fmt.Sprintf("[%d, %d]", c.Col, c.Row) }
