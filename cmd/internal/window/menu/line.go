package menu

import (
	"slices"
	"unicode"
)

// line is text being edited. What lies between the anchor and the caret is selected.
type line struct {
	text          []rune
	anchor, caret int
}

func (l *line) selection() (from, to int) { return min(l.anchor, l.caret), max(l.anchor, l.caret) }

func (l *line) selectAll() { l.anchor, l.caret = 0, len(l.text) }

// move puts the caret somewhere, and either extends the selection to there or drops it.
func (l *line) move(to int, extend bool) {
	if l.caret = clamp(to, 0, len(l.text)); !extend {
		l.anchor = l.caret
	}
}

// replace puts letters in the place of the selection.
func (l *line) replace(letters ...rune) {
	from, to := l.selection()
	l.text = slices.Replace(l.text, from, to, letters...)
	l.move(from+len(letters), false)
}

// erase removes the selection, or if there is none, the text from the caret to a place.
func (l *line) erase(to int) {
	if l.anchor == l.caret {
		l.move(to, true)
	}
	l.replace()
}

// wordEdge is the far end of the next word from the caret, leftwards (-1) or rightwards (1).
func (l *line) wordEdge(direction int) int {
	at, ahead := l.caret, min(direction, 0)
	for _, inWord := range []bool{false, true} {
		for i := at + ahead; i >= 0 && i < len(l.text) && unicode.In(l.text[i], unicode.L, unicode.N, unicode.M) == inWord; i += direction {
			at += direction
		}
	}
	return at
}
