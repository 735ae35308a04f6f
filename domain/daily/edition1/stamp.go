package edition1

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
)

// stamp is one form of a section, ready to be placed. Its cells count from its own top left.
type stamp struct {
	domain.Level
	entry, exit int // the rows of the floor in its first and last columns
	places      [10]domain.Cell
	wire        domain.Wire
}

// stamp draws a form of the section. Its switches and gates are on the given wire.
func (s *section) stamp(f form, wire domain.Wire) *stamp {
	st := &stamp{Level: domain.Level{Height: len(s.rows)}, wire: wire}
	for row, text := range s.rows {
		st.Width = 0
		for col, glyph := range []byte(text) {
			if f != mild || s.ruler == "" || s.ruler[col] != '+' {
				st.add(domain.Cell{Col: st.Width, Row: row}, glyph, f)
				st.Width++
			}
		}
	}
	st.entry, st.exit = st.floor(0), st.floor(st.Width-1)
	for _, line := range s.machines {
		if line, onlyHard := strings.CutPrefix(line, "hard "); f == hard || !onlyHard {
			st.machine(strings.Fields(line))
		}
	}
	st.wireUp(domain.WiredGate.Info(), nil)
	return st
}

// add appends the tile that a glyph stands for.
func (st *stamp) add(at domain.Cell, glyph byte, f form) {
	const varying, usually, whenHard = "wftavr-om", "......=O#", "WFT^V~..%"
	switch i := strings.IndexByte(varying, glyph); {
	case i >= 0 && f == hard:
		glyph = whenHard[i]
	case i >= 0:
		glyph = usually[i]
	case glyph >= '0' && glyph <= '9':
		st.places[glyph-'0'], glyph = at, '.'
	case glyph == '{':
		st.belt(at, domain.Left)
		glyph = '#'
	case glyph == '}':
		st.belt(at, domain.Right)
		glyph = '#'
	}
	st.Tiles = append(st.Tiles, domain.Tile(glyph))
}

// belt lengthens the conveyor that ends beside a cell, or begins one.
func (st *stamp) belt(at domain.Cell, heading domain.Heading) {
	if n := len(st.Fixtures); n > 0 {
		if last := &st.Fixtures[n-1]; last.Heading == heading && last.Last() == (domain.Cell{Col: at.Col - 1, Row: at.Row}) {
			last.Width++
			return
		}
	}
	belt := domain.Conveyor.Info().New(at)
	belt.Heading = heading
	st.Fixtures = append(st.Fixtures, belt)
}

// floor is the row of the top solid tile in a column.
func (st *stamp) floor(col int) (row int) {
	for row < st.Height-1 && st.At(domain.Cell{Col: col, Row: row}) != domain.Solid {
		row++
	}
	return row
}

// machine reads a line such as "saw 1 2 speed=90" or "wind 3 4 direction=up". The kind is a
// level file's, and so are the properties, but for times, which are in ticks. The digits are
// a path, or the top left and bottom right of an area. A lever has none, since the map
// shows it. A line that begins with "hard" applies only to that form.
func (st *stamp) machine(words []string) {
	var places []domain.Cell
	var settings []string
	for _, word := range words[1:] {
		if len(word) == 1 {
			places = append(places, st.places[word[0]-'0'])
		} else {
			settings = append(settings, word)
		}
	}
	switch kind := domain.FixtureKind(words[0]); kind {
	case "platform":
		st.Platforms = append(st.Platforms, mover(places, settings))
	case "saw":
		st.Saws = append(st.Saws, mover(places, settings))
	case domain.WiredLever:
		st.wireUp(kind.Info(), settings)
	default:
		st.fixture(kind.Info(), places, settings)
	}
}

// wireUp puts each of the map's levers, or each of its gates, on the stamp's wire.
func (st *stamp) wireUp(info *domain.FixtureInfo, settings []string) {
	for i, tile := range st.Tiles {
		if slices.Contains(info.On, tile) && st.Tiles[i-1] != tile && st.Tiles[i-st.Width] != tile {
			st.fixture(info, []domain.Cell{{Col: i % st.Width, Row: i / st.Width}}, settings)
		}
	}
}

func mover(path []domain.Cell, settings []string) domain.Mover {
	m := domain.Mover{Path: path}
	for _, setting := range settings {
		name, text, _ := strings.Cut(setting, "=")
		switch value, _ := strconv.Atoi(text); name {
		case "width":
			m.Width = value
		case "speed":
			m.Speed = value
		}
	}
	return m
}

func (st *stamp) fixture(info *domain.FixtureInfo, places []domain.Cell, settings []string) {
	f := info.New(places[0])
	if len(places) == 2 {
		if f.Width = places[1].Col - f.At.Col + 1; f.Height != 0 {
			f.Height = places[1].Row - f.At.Row + 1
		}
	}
	if f.Wire != domain.NoWire {
		f.Wire = st.wire
	}
	for _, setting := range settings {
		name, text, _ := strings.Cut(setting, "=")
		p := info.Property(name)
		value, _ := strconv.Atoi(text)
		if p.Type == domain.Choice {
			value = p.Min + slices.Index(p.Choices, text)
		}
		p.Set(&f, value)
	}
	st.Fixtures = append(st.Fixtures, f)
}
