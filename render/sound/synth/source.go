package synth

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// eachLine hands the words of every line that says something to read, and puts
// the file and line in front of its first error.
func eachLine(file, text string, read func(words []string) error) error {
	for i, line := range strings.Split(text, "\n") {
		words := strings.Fields(line)
		// A comment starts at a word, since # is also the sharp in F#4.
		for n, word := range words {
			if word[0] == '#' {
				words = words[:n]
				break
			}
		}
		if len(words) == 0 {
			continue
		}
		if err := read(words); err != nil {
			return fmt.Errorf("%s:%d: %w", file, i+1, err)
		}
	}
	return nil
}

// setting is a named number with its allowed range.
type setting struct {
	value     *float64
	low, high float64
}

func (s setting) set(name, text string) error {
	v, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(v) || v < s.low || v > s.high {
		return fmt.Errorf("%s must be a number from %g to %g, not %q", name, s.low, s.high, text)
	}
	*s.value = v
	return nil
}

// applySettings reads words of the form name=value.
func applySettings(settings map[string]setting, words []string) error {
	for _, word := range words {
		name, text, _ := strings.Cut(word, "=")
		s, ok := settings[name]
		if !ok {
			return fmt.Errorf("unknown setting %q", name)
		}
		if err := s.set(name, text); err != nil {
			return err
		}
	}
	return nil
}

// middleC is the pitch of C4 in hertz.
const middleC = 261.6255653

// parseNote returns how many semitones a name such as F#3 or Bb5 lies above C4.
func parseNote(name string) (float64, error) {
	if len(name) >= 2 {
		degree := strings.IndexByte("C D EF G A B", name[0])
		shift, known := map[string]int{"": 0, "#": 1, "b": -1}[name[1:len(name)-1]]
		octave := strings.IndexByte("012345678", name[len(name)-1])
		if degree >= 0 && known && octave >= 0 {
			return float64((octave-4)*12 + degree + shift), nil
		}
	}
	return 0, fmt.Errorf("%q is not a note such as C4, F#3 or Bb5", name)
}

// interval is the ratio of two pitches that lie so many semitones apart.
func interval(semitones float64) float64 { return math.Exp2(semitones / 12) }
