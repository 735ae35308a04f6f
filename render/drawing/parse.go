package drawing

import (
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
)

// Load reads the drawings in every file that matches pattern, by name. An error names the file and line.
func Load(files fs.FS, pattern string) (map[string]*Drawing, error) {
	paths, err := fs.Glob(files, pattern)
	if err != nil {
		return nil, err
	}
	drawings := map[string]*Drawing{}
	for _, path := range paths {
		text, err := fs.ReadFile(files, path)
		if err != nil {
			return nil, err
		}
		var d *Drawing
		for i, line := range strings.Split(string(text), "\n") {
			switch words := strings.Fields(line); {
			case len(words) == 0 || words[0][0] == '#':
			case len(words) == 2 && words[0] == "drawing" && drawings[words[1]] == nil:
				d = &Drawing{Parts: []Part{{Motion: Still}}}
				drawings[words[1]] = d
			case d == nil || words[0] == "drawing":
				err = errors.New(`expected "drawing NAME", with a new name`)
			case len(words[0]) > 1:
				err = d.addPart(words)
			default:
				err = d.addShape(words[0][0], words[1:])
			}
			if err != nil {
				return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
			}
		}
	}
	return drawings, nil
}

func (d *Drawing) addPart(words []string) error {
	motion := Motion(words[0])
	count, known := map[Motion]int{Still: 0, Spin: 3, Slide: 3, Sway: 4}[motion]
	n, rest := numbers(words[1:])
	if !known || len(n) != count || len(rest) > 0 {
		return errors.New(`expected a paint's letter, "still", "spin X Y SECONDS", "slide DX DY SECONDS" or "sway X Y SECONDS DEGREES"`)
	}
	n = append(n, 0, 0, 0, 0)
	d.Parts = append(d.Parts, Part{Motion: motion, X: n[0], Y: n[1], Seconds: n[2], Degrees: n[3]})
	return nil
}

func (d *Drawing) addShape(paint byte, words []string) error {
	s := shape{paint: paint}
	flags := map[string]*bool{"both": &s.both, "on": &s.on, "flat": &s.flat}
	repeats := map[string]*[3]float64{"row": &s.row, "round": &s.round}
	for len(words) > 0 {
		word := words[0]
		s.numbers, words = numbers(words[1:])
		n, last := s.numbers, len(words) == 0
		switch kind, outline := EffectKind(word), outlines[word]; {
		case flags[word] != nil && len(n) == 0:
			*flags[word] = true
		case repeats[word] != nil && len(n) == 3:
			*repeats[word] = [3]float64(n)
		case last && len(n) == 3 && (kind == Shine || kind == Smoke || kind == Beam || kind == Pour):
			d.Effects = append(d.Effects, Effect{kind, paint, n[0], n[1], n[2]})
			return nil
		case last && outline.takes(len(n)):
			s.trace = outline.trace
			part := &d.Parts[len(d.Parts)-1]
			part.shapes = append(part.shapes, s)
			return nil
		default:
			return fmt.Errorf("there is no %q with %d numbers", word, len(n))
		}
	}
	return errors.New("the line has no shape")
}

// numbers reads as many as the words begin with.
func numbers(words []string) (n []float64, rest []string) {
	for len(words) > 0 {
		v, err := strconv.ParseFloat(words[0], 64)
		if err != nil {
			break
		}
		n, words = append(n, v), words[1:]
	}
	return n, words
}
