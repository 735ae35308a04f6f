package font

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Dots ends text that was cut short.
const Dots = "…"

// Compose joins letters with the accents that follow them, which is how macOS
// spells file names. Text that needs no joining is returned without allocating.
func Compose(s string) string {
	if norm.NFC.QuickSpanString(s) == len(s) {
		return s
	}
	return norm.NFC.String(s)
}

// Width returns the width of one line of text in pixels.
func Width(s string) int {
	f, width := builtIn(), 0
	for _, r := range Compose(s) {
		width += f.shape(r).Advance()
	}
	return max(0, width-Spacing)
}

// fit returns the length in bytes of the longest start of s that fits width.
func fit(s string, width int) int {
	f := builtIn()
	for i, r := range s {
		if width -= f.shape(r).Advance(); width < -Spacing {
			return i
		}
	}
	return len(s)
}

// Cut returns s if it fits width, and otherwise as much of it as fits with
// Dots after it, which it does not add.
func Cut(s string, width int) (kept string, cut bool) {
	s = Compose(s)
	if fit(s, width) == len(s) {
		return s, false
	}
	return strings.TrimRight(s[:fit(s, width-Width(Dots)-Spacing)], " "), true
}

// Ellipsis shortens s to fit width, ending it with Dots if anything was lost.
func Ellipsis(s string, width int) string {
	kept, cut := Cut(s, width)
	if cut {
		return kept + Dots
	}
	return kept
}

// Wrap appends the lines of s to dst. It breaks at newlines, then at spaces,
// and inside a word (such as a long path) only when the word is wider than width.
func Wrap(dst []string, s string, width int) []string {
	for paragraph := range strings.SplitSeq(Compose(s), "\n") {
		for {
			end := lineEnd(paragraph, width)
			dst = append(dst, strings.TrimRight(paragraph[:end], " \r"))
			if paragraph = strings.TrimLeft(paragraph[end:], " "); paragraph == "" {
				break
			}
		}
	}
	return dst
}

func lineEnd(s string, width int) int {
	end := fit(s, max(width, MaxWidth)) // at least one glyph, so wrapping ends
	if end == len(s) {
		return end
	}
	if space := strings.LastIndexByte(s[:end+1], ' '); space > 0 {
		return space
	}
	return end
}

// WrapAtMost is Wrap for at most limit lines, the last of which ends in Dots if
// there would have been more.
func WrapAtMost(dst []string, s string, width, limit int) []string {
	last := len(dst) + limit - 1
	dst = Wrap(dst, s, width)
	if len(dst) > last+1 {
		dst[last] = Ellipsis(dst[last]+Dots, width)
		return dst[:last+1]
	}
	return dst
}
