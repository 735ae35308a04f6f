package levelfile

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
)

// Vocabulary is the words that mean something in a level only to the game that shows it.
type Vocabulary struct {
	// Themes begins with the one that stands in for any other name.
	Themes []string
	// Placeholders are the names that a sign may put in braces.
	Placeholders []string
}

// maxWarnings keeps a level with one slip on every line from burying a command's results.
const maxWarnings = 10

// Warnings lists, by line, what a level most likely does not mean as it is read.
// None of it is refused, since stored levels must go on opening as they did. A
// file that [ParseDraft] refuses has no warnings.
func Warnings(fileName string, data []byte, known Vocabulary) (warnings []error) {
	r, err := readText(fileName, data, (*domain.Level).ValidateDraft)
	if err != nil {
		return nil
	}
	var found []*tomltext.Error
	warn := func(line int, cause error) {
		found = append(found, &tomltext.Error{File: fileName, Line: line, Err: cause})
	}
	if theme := r.level.Theme; theme != "" && !slices.Contains(known.Themes, theme) {
		warn(r.doc.Root.Get("theme").Line, fmt.Errorf("unknown theme %q, so it looks like %s; %s",
			theme, known.Themes[0], hint(theme, known.Themes, "%q", "the themes are "+strings.Join(known.Themes, ", "))))
	}
	for _, part := range r.level.Look.Parts() {
		if name := *part.Value; name != "" && !slices.Contains(part.Names, name) {
			warn(r.doc.Root.Get(part.Key).Line, fmt.Errorf("unknown %s %q, so it is left out; %s",
				part.Key, name, hint(name, part.Names, "%q", "it can be "+strings.Join(part.Names, ", "))))
		}
	}
	for i, sign := range r.level.Signs {
		for _, match := range placeholder().FindAllStringSubmatch(sign.Text, -1) {
			if name := strings.ToLower(match[1]); !slices.Contains(known.Placeholders, name) {
				warn(r.lineOf(&domain.LevelError{Section: domain.InSign, Index: i, Key: "text"}), fmt.Errorf("%s is no action, so the sign shows it as typed; %s",
					match[0], hint(strings.TrimSpace(name), known.Placeholders, "{%s}", "actions have names such as {move} and {jump}")))
			}
		}
	}
	for _, loose := range looseWires(r.level) {
		warn(r.lineOf(loose), loose)
	}
	for row := range r.grid.rows {
		if err := r.grid.comment(row); err != nil {
			warn(r.grid.lineOf(row), err)
		}
	}
	if m := r.doc.Root.Get("map"); m != nil {
		if line, joins := joinsRows(r.typed(m)); joins {
			warn(m.Line+line, errors.New(`between double quotes a \ at the end of a row joins it to the next; if it is a slope, use ''' in place of """`))
		}
	}
	if r.grid.indented() {
		warn(r.grid.line, errors.New("the map is indented, which adds columns of air at its left; remove the spaces, or write dots if they are meant"))
	}
	slices.SortStableFunc(found, func(a, b *tomltext.Error) int { return cmp.Compare(a.Line, b.Line) })
	for _, warning := range found[:min(len(found), maxWarnings)] {
		warnings = append(warnings, warning)
	}
	return warnings
}

func hint(typed string, known []string, format, otherwise string) string {
	if nearest := tomltext.Nearest(typed, known); nearest != "" {
		return "did you mean " + fmt.Sprintf(format, nearest) + "?"
	}
	return otherwise
}

var (
	placeholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{([^{}]+)\}`) })
	// prose is a comment mark and then words, up to the end of a row.
	prose = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:^#+| #+|#|//|;) ?(\pL\pL+[^#=.]*\.?)$`)
	})
)

// comment reports a row that seems to end in a comment. Capitals are how pieces
// are usually typed, so they count only where they stick out past the other rows.
func (g gridText) comment(row int) error {
	text := g.rows[row]
	if strings.Trim(text[max(0, len(text)-2):], "#.") == "" { // as most rows end
		return nil
	}
	match := prose().FindStringSubmatch(text)
	if match == nil || strings.Trim(match[1], match[1][:1]+" ") == "" {
		return nil
	}
	sticksOut := !slices.ContainsFunc(slices.Concat(g.rows[:row], g.rows[row+1:]), func(other string) bool { return len(other) >= len(text) })
	if !sticksOut && match[1] == strings.ToUpper(match[1]) {
		return nil
	}
	return fmt.Errorf("%.40q looks like a comment, but in the map it is read as tiles; move it outside the ''' lines", strings.TrimSpace(match[0]))
}

// joinsRows finds, in the map's statement as typed, the first line from 0 that
// TOML joins to the next although its backslash follows other glyphs.
func joinsRows(typed string) (line int, joins bool) {
	_, value, _ := strings.Cut(typed, "=")
	rows, basic := strings.CutPrefix(strings.TrimSpace(value), `"""`)
	for row := range strings.Lines(rows) {
		row = strings.TrimSpace(row)
		if glyphs := strings.TrimRight(row, `\`); basic && glyphs != "" && (len(row)-len(glyphs))%2 == 1 {
			return line, true
		}
		line++
	}
	return 0, false
}

// indented reports whether every row opens with a space, in a map that has dots for air.
func (g gridText) indented() bool {
	return !slices.ContainsFunc(g.rows, func(row string) bool { return row != "" && row[0] != ' ' }) &&
		slices.ContainsFunc(g.rows, func(row string) bool { return strings.Contains(row, ".") })
}

// blame adds to a mistake in the map the first comment there, which is its likely cause.
func (g gridText) blame(mistake error) error {
	for row := range g.rows {
		if comment := g.comment(row); comment != nil {
			return fmt.Errorf("%w; on line %d, %w", mistake, g.lineOf(row), comment)
		}
	}
	return mistake
}
