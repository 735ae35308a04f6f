package tomltext

import (
	"slices"
	"strings"
)

// Rewrite changes a document that means before into one that means after, which
// has the same sections. It keeps every comment, the kind of line end, and the
// layout of all that is unchanged.
func (d *Document) Rewrite(before, after Layout) []byte {
	blocks := splitBlocks(d.Statements)
	blocks[0].patch(before.Top, after.Top)
	var text, added []byte
	for i, section := range after.Sections {
		added = append(added, rewriteSection(blocks, before.Sections[i], section)...)
	}
	for _, s := range slices.Concat(blocks...) {
		text = append(text, s.Above+s.Text+s.Beside...)
	}
	return []byte(strings.ReplaceAll(string(text)+string(added)+d.Below, "\n", d.lineEnd))
}

// block is a header with its keys, or the keys at the top of the file.
type block []Statement

func splitBlocks(statements []Statement) []block {
	blocks := []block{nil}
	if len(statements) == 0 || statements[0].Header {
		blocks[0] = block{{Path: []string{""}}} // a place for new keys
	}
	for _, s := range statements {
		if s.Header {
			blocks = append(blocks, nil)
		}
		blocks[len(blocks)-1] = append(blocks[len(blocks)-1], s)
	}
	return blocks
}

// patch changes, adds and removes the keys that differ between two tables.
func (b block) patch(before, after Table) {
	previous := -1
	if b[0].Header {
		previous = 0
	}
	for i, e := range after {
		at := slices.IndexFunc(b, func(s Statement) bool { return !s.Header && s.Path[0] == e.Key })
		switch {
		case e == before[i] && (at >= 0 || e.Presence != Always):
		case at < 0 && previous < 0:
			b[0].Above += e.String()
		case at < 0:
			b[previous].Beside += e.String()
		case e.Presence == Implied:
			drop(&b[at])
		default:
			setValue(&b[at], e.Value)
		}
		if at >= 0 {
			previous = at
		}
	}
}

func setValue(s *Statement, value string) {
	raiseComments(s)
	_, old, _ := strings.Cut(s.Text, "=")
	s.Text = strings.TrimSuffix(s.Text, strings.TrimLeft(old, " \t")) + value
}

// raiseComments moves the comments within a statement to the lines above it.
func raiseComments(s *Statement) {
	for _, comment := range s.Inside {
		s.Above += comment + "\n"
	}
	s.Inside = nil
}

// drop removes a statement, and leaves its comments where it stood.
func drop(s *Statement) {
	raiseComments(s)
	if strings.TrimSpace(s.Above) == "" {
		s.Above = ""
	}
	s.Text, s.Beside = "", strings.TrimPrefix(strings.TrimLeft(s.Beside, " \t"), "\n")
}

// rewriteSection patches the blocks of one section, and returns the tables that
// have no place among them and so go at the end of the file.
func rewriteSection(blocks []block, before, after Section) string {
	if slices.EqualFunc(before.Tables, after.Tables, slices.Equal) {
		return ""
	}
	key := strings.Trim(after.Header, "[]")
	isOwn := func(s Statement) bool { return s.Path[0] == key }
	own := slices.DeleteFunc(slices.Clone(blocks[1:]), func(b block) bool { return !isOwn(b[0]) })
	if len(own) == 0 || slices.ContainsFunc(blocks[0], isOwn) {
		// The section is new, or was written inline or with dotted keys.
		for _, b := range append(own, blocks[0]) {
			for i := range b {
				if b[0].Header || isOwn(b[i]) {
					drop(&b[i])
				}
			}
		}
		return after.format(after.Tables)
	}
	old, fresh := 0, 0
	for _, same := range sameTables(before.Tables, after.Tables) {
		for ; old < same.before && fresh < same.after; old, fresh = old+1, fresh+1 {
			own[old].patch(before.Tables[old], after.Tables[fresh])
		}
		for ; old < same.before; old++ {
			for i := range own[old] {
				drop(&own[old][i])
			}
		}
		if text := after.format(after.Tables[fresh:same.after]); old < len(own) {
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
func sameTables(before, after []Table) []match {
	var matches []match
	next := 0
	for i, t := range after {
		if found := slices.IndexFunc(before[next:], func(old Table) bool { return slices.Equal(old, t) }); found >= 0 {
			matches = append(matches, match{next + found, i})
			next += found + 1
		}
	}
	return append(matches, match{len(before), len(after)})
}
