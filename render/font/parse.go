package font

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// parse reads the format that assets/font.txt describes.
func parse(source string) (map[rune]*Glyph, error) {
	p := parser{glyphs: make(map[rune]*Glyph, 512)}
	number := 0
	for line := range strings.Lines(source) {
		number++
		if err := p.line(strings.Fields(line)); err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
	}
	return p.glyphs, nil
}

type parser struct {
	glyphs map[rune]*Glyph
	block  []Glyph // the glyphs whose rows are being read
	row    int
}

func (p *parser) line(fields []string) error {
	switch {
	case len(fields) == 0:
		p.block = nil
		return nil
	case fields[0] == "//":
		return nil
	case fields[0] == "same":
		return p.aliases(fields[1:])
	case p.block == nil:
		return p.header(fields)
	}
	return p.pictures(fields)
}

func (p *parser) aliases(pairs []string) error {
	for _, pair := range pairs {
		runes := []rune(pair)
		if len(runes) != 2 || p.glyphs[runes[1]] == nil {
			return fmt.Errorf("%q is not a character followed by one already drawn", pair)
		}
		p.glyphs[runes[0]] = p.glyphs[runes[1]]
	}
	return nil
}

func (p *parser) header(names []string) error {
	p.block, p.row = make([]Glyph, len(names)), Ascent
	for i, name := range names {
		r, size := utf8.DecodeRuneInString(name)
		if size != len(name) {
			code, err := strconv.ParseInt(strings.TrimPrefix(name, "U+"), 16, 32)
			if err != nil {
				return fmt.Errorf("%q is neither one character nor a code such as U+0301", name)
			}
			r = rune(code)
		}
		p.glyphs[r] = &p.block[i]
	}
	return nil
}

func (p *parser) pictures(pictures []string) error {
	if len(pictures) != len(p.block) {
		return fmt.Errorf("%d pictures for %d characters", len(pictures), len(p.block))
	}
	if p.row == Height {
		return fmt.Errorf("more than %d rows", CapHeight+Descent)
	}
	for i, picture := range pictures {
		g := &p.block[i]
		if p.row == Ascent {
			g.Width = min(len(picture), MaxWidth)
		}
		if len(picture) != g.Width {
			return fmt.Errorf("picture %d is %d pixels wide, not %d", i+1, len(picture), g.Width)
		}
		for x, pixel := range picture {
			if pixel == '#' {
				g.Rows[p.row] |= 1 << x
			}
		}
	}
	p.row++
	return nil
}
