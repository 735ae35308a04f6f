package levelfile

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
)

// Rewrite is Format for a level that came from the original text. It keeps
// every comment, the kind of line end, and the layout of all that is unchanged.
// fileName is the name under which the result will be saved.
func Rewrite(fileName string, original []byte, level *domain.Level) ([]byte, error) {
	r, err := read(fileName, original, (*domain.Level).ValidateDraft)
	if err != nil {
		return nil, err
	}
	if bytes.Equal(Format(r.level), Format(level)) {
		return original, nil
	}
	blocks := splitBlocks(r.doc.Statements)
	blocks[0].patch(topTable(r.level, r.grid.rows), topTable(level, r.grid.rows))
	var added strings.Builder
	before := sections(r.level)
	for i, after := range sections(level) {
		added.WriteString(rewriteSection(blocks, before[i], after))
	}
	var b bytes.Buffer
	for _, block := range blocks {
		for _, s := range block {
			b.WriteString(s.Above + s.Text + s.Beside)
		}
	}
	text := append(b.Bytes(), added.String()+r.doc.Below...)
	if bytes.Contains(original, []byte("\r\n")) {
		text = bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n"))
	}
	if len(text) > MaxBytes {
		return nil, &tomltext.Error{File: fileName, Err: fmt.Errorf("with its comments, %w", errTooLarge)}
	}
	return text, nil
}

// block is a header with its keys, or the keys at the top of the file.
type block []tomltext.Statement

func splitBlocks(statements []tomltext.Statement) []block {
	blocks := []block{nil}
	for _, s := range statements {
		if s.Header {
			blocks = append(blocks, nil)
		}
		blocks[len(blocks)-1] = append(blocks[len(blocks)-1], s)
	}
	return blocks
}

// patch changes, adds and removes the keys that differ between two tables.
func (b block) patch(before, after table) {
	previous := -1
	if b[0].Header {
		previous = 0
	}
	for i, e := range after {
		at := slices.IndexFunc(b, func(s tomltext.Statement) bool { return !s.Header && s.Path[0] == e.key })
		switch {
		case e == before[i]:
		case at < 0 && previous < 0:
			b[0].Above += e.String()
		case at < 0:
			b[previous].Beside += e.String()
		case e.implied:
			drop(&b[at])
		default:
			setValue(&b[at], e.value)
		}
		if at >= 0 {
			previous = at
		}
	}
}

func setValue(s *tomltext.Statement, value string) {
	raiseComments(s)
	_, old, _ := strings.Cut(s.Text, "=")
	s.Text = strings.TrimSuffix(s.Text, strings.TrimLeft(old, " \t")) + value
}

// raiseComments moves the comments within a statement to the lines above it.
func raiseComments(s *tomltext.Statement) {
	for _, comment := range s.Inside {
		s.Above += comment + "\n"
	}
	s.Inside = nil
}

// drop removes a statement, and leaves its comments where it stood.
func drop(s *tomltext.Statement) {
	raiseComments(s)
	if strings.TrimSpace(s.Above) == "" {
		s.Above = ""
	}
	s.Text, s.Beside = "", strings.TrimPrefix(strings.TrimLeft(s.Beside, " \t"), "\n")
}

// rewriteSection patches the blocks of one section, and returns the tables that
// have no place among them and so go at the end of the file.
func rewriteSection(blocks []block, before, after section) string {
	if slices.EqualFunc(before.tables, after.tables, slices.Equal) {
		return ""
	}
	own := slices.DeleteFunc(slices.Clone(blocks[1:]), func(b block) bool { return b[0].Path[0] != after.key })
	if len(own) == 0 {
		// Any tables of this section were written inline, as values of top keys.
		for i := range blocks[0] {
			if blocks[0][i].Path[0] == after.key {
				drop(&blocks[0][i])
			}
		}
		return after.format(after.tables)
	}
	old, fresh := 0, 0
	for _, same := range sameTables(before.tables, after.tables) {
		for ; old < same.before && fresh < same.after; old, fresh = old+1, fresh+1 {
			own[old].patch(before.tables[old], after.tables[fresh])
		}
		for ; old < same.before; old++ {
			for i := range own[old] {
				drop(&own[old][i])
			}
		}
		if text := after.format(after.tables[fresh:same.after]); old < len(own) {
			own[old][0].Above = text + own[old][0].Above
		} else {
			last := own[old-1]
			last[len(last)-1].Beside += text
		}
		old, fresh = same.before+1, same.after+1
	}
	return ""
}

type match struct{ before, after int }

// sameTables pairs, in order, the tables that have not changed. A last pair
// marks the ends of both lists.
func sameTables(before, after []table) []match {
	var matches []match
	next := 0
	for i, t := range after {
		if found := slices.IndexFunc(before[next:], func(old table) bool { return slices.Equal(old, t) }); found >= 0 {
			matches = append(matches, match{next + found, i})
			next += found + 1
		}
	}
	return append(matches, match{len(before), len(after)})
}
