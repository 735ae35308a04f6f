package levelfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
)

// gridText is the map as it was typed.
type gridText struct {
	rows []string
	line int // of the first row
	step int // lines from one row to the next: 0 if escapes put them on one line
}

func (g gridText) lineOf(row int) int { return g.line + row*g.step }

// glyphTiles gives each byte's tile, or 0.
var glyphTiles = func() (tiles [256]domain.Tile) {
	for _, info := range domain.Tiles() {
		tiles[info.Tile] = info.Tile
		tiles[bytes.ToLower([]byte{byte(info.Tile)})[0]] = info.Tile
	}
	tiles[' '] = domain.Air
	return tiles
}()

func (r *reader) readGrid(v *tomltext.Value) error {
	text, err := v.Text()
	if err != nil {
		return v.MustBe("rows of glyphs between two lines of '''")
	}
	r.grid = splitGrid(text, r.typed(v), v.Line)
	l, at := r.level, *v
	if len(r.grid.rows) > domain.MaxHeight {
		at.Line = r.grid.lineOf(domain.MaxHeight)
		return at.Mistake(fmt.Errorf("the map has too many rows; the limit is %dx%d tiles", domain.MaxWidth, domain.MaxHeight))
	}
	for i, row := range r.grid.rows {
		if err := rowFault(row, i); err != nil {
			at.Line = r.grid.lineOf(i)
			return at.Mistake(r.grid.blame(err))
		}
		l.Width = max(l.Width, len(row))
	}
	l.Height = len(r.grid.rows)
	l.Tiles = make([]domain.Tile, l.Width*l.Height)
	for i, row := range r.grid.rows {
		tiles := l.Tiles[i*l.Width:][:l.Width]
		for col := range tiles {
			tiles[col] = domain.Air
			if col < len(row) {
				tiles[col] = glyphTiles[row[col]]
			}
		}
	}
	return nil
}

// typed is the text of the statement that gave a value.
func (r *reader) typed(v *tomltext.Value) string {
	for _, s := range r.doc.Statements {
		if s.Value == v {
			return s.Text
		}
	}
	return ""
}

// splitGrid drops blank lines above and below, and spaces at the end of each row.
func splitGrid(text, typed string, line int) gridText {
	g := gridText{line: line}
	text, breaks := strings.TrimRight(text, " \n"), strings.Count(text, "\n")
	blank := strings.LastIndexByte(text[:len(text)-len(strings.TrimLeft(text, " \n"))], '\n') + 1
	// TOML drops a line end that follows the opening quotes.
	if dropped := strings.Count(typed, "\n") - breaks; dropped >= 0 {
		g.line, g.step = line+min(dropped, 1)+strings.Count(text[:blank], "\n"), 1
	}
	for row := range strings.Lines(text[blank:]) {
		if g.rows = append(g.rows, strings.TrimRight(row, " \n")); len(g.rows) > domain.MaxHeight {
			break
		}
	}
	return g
}

func rowFault(text string, row int) error {
	for col, glyph := range text {
		var cause error
		switch {
		case glyph == '\t':
			cause = errors.New("a tab in the map; use a dot or a space for air")
		case glyph >= rune(len(glyphTiles)) || glyphTiles[glyph] == 0:
			cause = fmt.Errorf("unknown glyph %q in the map", glyph)
		default:
			continue
		}
		return fmt.Errorf("%w (column %d, row %d)", cause, col, row)
	}
	if len(text) > domain.MaxWidth {
		return fmt.Errorf("a row of the map has %d tiles; the limit is %dx%d", len(text), domain.MaxWidth, domain.MaxHeight)
	}
	return nil
}

// formatGrid writes the map, with air as dots so that empty edges survive. A row
// that still means what a typed row meant is written as it was typed.
func formatGrid(l *domain.Level, typed []string) string {
	rows, widest := make([]string, l.Height), 0
	for i := range rows {
		tiles := l.Tiles[i*l.Width:][:l.Width]
		rows[i] = string(tiles)
		edge := i == 0 || i == l.Height-1
		if i < len(typed) && means(typed[i], tiles) && (typed[i] != "" || !edge) {
			rows[i] = typed[i]
		}
		widest = max(widest, len(rows[i]))
	}
	if widest < l.Width {
		rows[0] = string(l.Tiles[:l.Width])
	}
	return "'''\n" + strings.Join(rows, "\n") + "\n'''"
}

func means(typed string, tiles []domain.Tile) bool {
	for col, tile := range tiles {
		if col < len(typed) && glyphTiles[typed[col]] != tile || col >= len(typed) && tile != domain.Air {
			return false
		}
	}
	return len(typed) <= len(tiles)
}
