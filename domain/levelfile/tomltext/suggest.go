package tomltext

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// UnknownKey explains that key is none of the known ones, and offers the
// nearest if it looks like a slip of the hand.
func UnknownKey(key string, known []string) error {
	if best := Nearest(key, known); best != "" {
		return fmt.Errorf("unknown key %.40q; did you mean %q?", key, best)
	}
	return fmt.Errorf("unknown key %.40q; the keys here are %s", key, strings.Join(known, ", "))
}

// Nearest is the known name of which key looks like a misspelling, or else "".
func Nearest(key string, known []string) string {
	best, nearest := "", min(len(key)/3+2, 3)
	for _, name := range known {
		if len(key) > len(name)+nearest {
			continue
		}
		if d := levenshtein.ComputeDistance(key, name); d < nearest {
			best, nearest = name, d
		}
	}
	return best
}

// Stray explains a backquote or a character beyond ASCII where the syntax allows none, as chat, word
// processors and web pages leave behind.
func Stray(r rune) error {
	switch {
	case r == '`':
		return errors.New("a backquote; remove any ``` lines that were copied with the text, and use only ' or \" as quotes")
	case unicode.Is(unicode.Zs, r):
		return fmt.Errorf("a no-break or other special space (%U); only a plain space works here", r)
	case unicode.In(r, unicode.Pi, unicode.Pf) || r == '„':
		return fmt.Errorf("unexpected %q (%U); only plain quotes work here", r, r)
	}
	return fmt.Errorf("unexpected %q (%U) outside quotes", r, r)
}
