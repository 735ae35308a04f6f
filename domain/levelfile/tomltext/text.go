// Package tomltext reads files as people save them, for levels, settings and
// command lists alike. It turns bytes into text, and TOML into a tree whose
// values know their lines, so that a mistake reads "file:line: cause". It does
// no I/O, and callers limit the size of what they pass.
package tomltext

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns a file as UTF-8 with Unix line ends. A byte order mark selects
// UTF-8 or UTF-16, and is dropped.
func Decode(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(encoding.BOMOverride(transform.Nop), data)
	return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), err
}

// Error is a mistake in a file.
type Error struct {
	File string
	Line int // from 1; 0 if the mistake is about the whole file
	Err  error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %v", e.File, e.Err)
	}
	return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Err)
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

// Quote writes valid UTF-8 as a TOML string on one line.
func Quote(text string) string {
	var b strings.Builder
	b.WriteByte('"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			b.WriteString(`\` + string(r))
		case r == '\n':
			b.WriteString(`\n`)
		case unicode.IsControl(r):
			fmt.Fprintf(&b, `\u%04X`, r)
		default:
			b.WriteRune(r)
		}
	}
	b.WriteByte('"')
	return b.String()
}
