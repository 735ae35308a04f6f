package sheet

import (
	"encoding/hex"
	"errors"
	"fmt"
	"image/color"
	"io/fs"
	"slices"
	"strings"
)

// Load reads every file that matches pattern. An error names the file and line.
func Load(files fs.FS, pattern string) (*Sheet, error) {
	paths, err := fs.Glob(files, pattern)
	if err != nil {
		return nil, err
	}
	s := &Sheet{map[string][]Grid{}, map[string]*Palette{}, map[string][]color.NRGBA{}}
	for _, path := range paths {
		text, err := fs.ReadFile(files, path)
		if err != nil {
			return nil, err
		}
		p := parser{sheet: s, lines: strings.Split(string(text), "\n")}
		if err := p.parse(); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, p.read, err)
		}
	}
	return s, nil
}

type parser struct {
	sheet *Sheet
	lines []string
	read  int // how many lines have been consumed
}

// next returns the words of the next line; there are none at the end.
func (p *parser) next() []string {
	if p.read == len(p.lines) {
		return nil
	}
	p.read++
	return strings.Fields(p.lines[p.read-1])
}

func (p *parser) parse() error {
	for p.read < len(p.lines) {
		words := p.next()
		var err error
		switch {
		case len(words) == 0 || words[0][0] == '#':
		case len(words) > 1 && words[0] == "sprite":
			err = p.sprite(words[1], words[2:])
		case len(words) > 2 && words[0] == "palette":
			err = p.palette(words[1], words[2:])
		case len(words) > 2 && words[0] == "ramp":
			err = p.ramp(words[1], words[2:])
		default:
			err = errors.New(`expected "sprite NAME", "palette NAME k=rrggbb ..." or "ramp NAME rrggbb ..."`)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *parser) sprite(name string, options []string) error {
	outline := slices.Equal(options, []string{"outline"})
	if len(options) > 0 && !outline {
		return errors.New(`only "outline" may follow a sprite's name`)
	}
	if _, taken := p.sheet.sprites[name]; taken {
		return fmt.Errorf("sprite %q is defined twice", name)
	}
	frames, err := p.frames()
	if err != nil {
		return fmt.Errorf("sprite %q: %w", name, err)
	}
	if outline {
		for i := range frames {
			frames[i] = frames[i].Outlined()
		}
	}
	p.sheet.sprites[name] = frames
	return nil
}

// frames reads grids that stand side by side, down to a blank line.
func (p *parser) frames() ([]Grid, error) {
	row := p.next()
	if len(row) == 0 {
		return nil, errors.New("it has no rows")
	}
	frames, width := make([]Grid, len(row)), len(row[0])
	for ; len(row) > 0; row = p.next() {
		if len(row) != len(frames) {
			return nil, fmt.Errorf("this row has %d frames, and the first has %d", len(row), len(frames))
		}
		for i, letters := range row {
			if len(letters) != width {
				return nil, fmt.Errorf("frame %d is %d wide in this row, not %d", i+1, len(letters), width)
			}
			frames[i] = Grid{width, frames[i].H + 1, append(frames[i].Letters, letters...)}
		}
	}
	return frames, nil
}

func (p *parser) palette(name string, entries []string) error {
	if p.sheet.palettes[name] == nil {
		p.sheet.palettes[name] = &Palette{}
	}
	for _, entry := range entries {
		letter, digits, _ := strings.Cut(entry, "=")
		if len(letter) != 1 {
			return fmt.Errorf("%q is not a letter and a colour, such as k=140f22", entry)
		}
		c, err := parseColor(digits)
		if err != nil {
			return err
		}
		p.sheet.palettes[name][letter[0]] = c
	}
	return nil
}

func (p *parser) ramp(name string, entries []string) error {
	for _, digits := range entries {
		c, err := parseColor(digits)
		if err != nil {
			return err
		}
		p.sheet.ramps[name] = append(p.sheet.ramps[name], c)
	}
	return nil
}

func parseColor(digits string) (color.NRGBA, error) {
	rgb, err := hex.DecodeString(digits)
	if err != nil || len(rgb) != 3 {
		return color.NRGBA{}, fmt.Errorf("%q is not a colour of six hex digits", digits)
	}
	return color.NRGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}, nil
}
