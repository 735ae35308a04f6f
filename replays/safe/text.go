// Package safe handles what comes from outside: names that are shown in a
// terminal or made part of a file name, and files that may be huge, special or
// half written. It touches only the files that it is asked to.
package safe

import (
	"fmt"
	"path"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text makes any string one line that a terminal only prints. Control codes,
// marks that reorder text and bytes that are not UTF-8 become escapes such as
// \x1b; all else stays as it is.
func Text(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return acts(r) || r == utf8.RuneError }) {
		return s
	}
	var out strings.Builder
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&out, `\x%02x`, s[0])
		case acts(r):
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		default:
			out.WriteRune(r)
		}
		s = s[size:]
	}
	return out.String()
}

// Cut is Text for at most so many characters of s, with an ellipsis if there were more.
func Cut(s string, most int) string {
	for at := range s {
		if most--; most < 0 {
			return Text(s[:at]) + "…"
		}
	}
	return Text(s)
}

// Capital begins a text with a capital letter, in any script. An empty text stays empty.
func Capital(s string) string {
	_, size := utf8.DecodeRuneInString(s)
	return strings.ToUpper(s[:size]) + s[size:]
}

// acts reports whether a terminal may obey a character instead of printing it.
func acts(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// maxPartSize is in bytes, so that three parts fit any file system's limit on a name.
const maxPartSize = 60

// windowsDevice matches the names that Windows reserves, whatever their extension.
var windowsDevice = regexp.MustCompile(`^(con|prn|aux|nul|(com|lpt)\pN)$`)

// FileName makes any string a short part of a file name that is valid on every
// system: lower-case letters and digits of any script, with a hyphen for each
// run of anything else. It is never empty.
func FileName(s string) string {
	words := strings.FieldsFunc(strings.ToLower(s), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark)
	})
	name := strings.Join(words, "-")
	name = strings.TrimRight(strings.ToValidUTF8(name[:min(len(name), maxPartSize)], ""), "-")
	switch {
	case name == "":
		return "unnamed"
	case windowsDevice.MatchString(name):
		return name + "_"
	}
	return name
}

// Portable returns a path with slashes as it is, unless some system would refuse its last
// part, as a file named by hand may have. Then that goes through [FileName].
func Portable(file string) string {
	folder, name := path.Split(file)
	stem := strings.TrimSuffix(name, path.Ext(name))
	first, _, _ := strings.Cut(strings.ToLower(stem), ".")
	refused := func(r rune) bool { return r < ' ' || r == utf8.RuneError || strings.ContainsRune(`<>:"\|?*`, r) }
	if !strings.ContainsFunc(stem, refused) && !windowsDevice.MatchString(strings.TrimSpace(first)) {
		return file
	}
	return folder + FileName(stem) + path.Ext(name)
}
