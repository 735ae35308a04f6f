package tomltext

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Bounds that keep the time and memory of any file in proportion to its size.
const (
	maxDepth  = 8
	maxKeys   = 64 // in one table
	maxLines  = 200_000
	maxValues = 500_000
	maxMarks  = 1_000_000 // see checkBulk
)

// Document is a TOML file. Keys match in any letter case.
type Document struct {
	Root *Value
	// Statements are the headers and keys in the order of the file. Their Above,
	// Text and Beside, and then Below, add up to the whole of it.
	Statements []Statement
	Below      string
	lineEnd    string // as it was typed
}

// Statement is a [header] or a key with its value, as it was typed.
type Statement struct {
	Path   []string // the lower-case parts of its own dotted key
	Header bool
	Value  *Value // the table that a header opens, or the value of a key

	Above  string   // whole lines of comments and blanks before it
	Text   string   // from the start of its line to the end of its value; a header's whole line
	Beside string   // the rest of its last line, line end included
	Inside []string // the comments within Text
}

// Parse reads a TOML file. Its error is an [*Error].
func Parse(fileName string, data []byte) (*Document, error) {
	text, err := Decode(data)
	if err != nil {
		return nil, &Error{File: fileName, Err: err}
	}
	if !bytes.HasSuffix(text, []byte("\n")) {
		text = append(text, '\n')
	}
	if line, err := checkBulk(text); err != nil {
		return nil, &Error{File: fileName, Line: line, Err: err}
	}
	b := builder{file: fileName, text: string(text), line: 1}
	b.doc.Root = &Value{Line: 1, file: fileName, kind: unstable.Table}
	b.table, b.doc.lineEnd = b.doc.Root, "\n"
	if bytes.Contains(data, []byte("\r\n")) {
		b.doc.lineEnd = "\r\n"
	}
	parser := unstable.Parser{KeepComments: true}
	parser.Reset(text)
	for parser.NextExpression() {
		if err := b.statement(parser.Expression()); err != nil {
			return nil, &Error{File: fileName, Line: b.line, Err: err}
		}
	}
	if syntax, ok := errors.AsType[*unstable.ParserError](parser.Error()); ok {
		// The highlight is a slice of the text, so its capacity gives its place.
		offset := min(cap(text)-cap(syntax.Highlight), len(text)-1)
		b.seek(offset)
		return nil, &Error{File: fileName, Line: b.line, Err: explain(syntax.Message, text[offset:])}
	}
	b.doc.Below = b.text[b.done:]
	return &b.doc, nil
}

// checkBulk bounds the parser's memory before it runs, since it holds a node for
// each key and value of a statement, however long. Each comes with a mark of
// punctuation; the runs of dots in a map are not such marks.
func checkBulk(text []byte) (line int, err error) {
	line, marks := 1, 0
	for i, b := range text[:len(text)-1] {
		switch next := text[i+1]; {
		case b == '\n':
			line++
		case next == '.' || next == '=' || next == '#' && (b == '.' || b == '='):
		case b == '=':
			marks += 2
		case b == '.' || b == ',' || b == '[' || b == '{':
			marks++
		}
		if line > maxLines {
			return line, fmt.Errorf("the limit is %d lines", maxLines)
		}
		if marks > maxMarks {
			return line, fmt.Errorf("the limit is %d keys and values in a file", maxMarks)
		}
	}
	return line, nil
}

// explain improves on the parser's message for the commonest slips: a curly
// quote or a no-break space, of which it names one byte, a decimal comma, a
// backslash, and text with no quotes.
func explain(message string, rest []byte) error {
	switch r, size := utf8.DecodeRune(rest); {
	case strings.Contains(message, "escape"):
		return errors.New(`between double quotes a \ begins an escape; to keep it as typed, as for slopes in a map, use ''' in place of """`)
	case size > 1 || r == '`':
		return Stray(r)
	case strings.HasPrefix(message, "expected newline") && len(rest) > 1 && r == ',' && unicode.IsDigit(rune(rest[1])):
		return errors.New("a number cannot have a comma; write a fraction with a point, such as 4.5")
	case strings.HasSuffix(message, "at start of value") && unicode.IsLetter(r):
		return errors.New(`text must be in "quotes"`)
	}
	return errors.New(message)
}

// builder grows a Document from the parser's expressions. The library's own
// decoder would lose the lines and the comments.
type builder struct {
	doc          Document
	file, text   string
	table        *Value // of the last header
	offset, line int    // of the last key or value seen
	done         int    // the end of the last statement
	values       int
	comments     []string
}

func (b *builder) seek(offset int) {
	if offset > b.offset {
		b.line += strings.Count(b.text[b.offset:offset], "\n")
		b.offset = offset
	}
}

func (b *builder) lineEnd(offset int) int { return offset + strings.IndexByte(b.text[offset:], '\n') }

func (b *builder) statement(node *unstable.Node) error {
	if node.Kind == unstable.Comment {
		return nil
	}
	path, err := b.path(node)
	if err != nil {
		return err
	}
	s := Statement{Path: path, Header: node.Kind != unstable.KeyValue}
	start, end := strings.LastIndexByte(b.text[:b.offset], '\n')+1, b.lineEnd(b.offset)
	b.comments = nil
	if s.Header {
		s.Value, err = b.header(path, node.Kind)
		b.table = s.Value
	} else {
		s.Value, err = b.assign(b.table, path, node.Value(), 0)
		end = int(node.Raw.Offset + node.Raw.Length)
	}
	if err != nil {
		return err
	}
	next := b.lineEnd(end) + 1
	s.Above, s.Text, s.Beside, s.Inside = b.text[b.done:start], b.text[start:end], b.text[end:next], b.comments
	if s.Header && node.Next() != nil {
		s.Inside = []string{string(node.Next().Data)}
	}
	b.done = next
	b.doc.Statements = append(b.doc.Statements, s)
	return nil
}

func (b *builder) path(node *unstable.Node) ([]string, error) {
	var path []string
	for key := node.Key(); key.Next(); {
		b.seek(int(key.Node().Raw.Offset))
		if len(path) == maxDepth {
			return nil, fmt.Errorf("a key has more than %d parts", maxDepth)
		}
		path = append(path, strings.ToLower(string(key.Node().Data)))
	}
	return path, nil
}

func (b *builder) add(parent *Value, key string, kind unstable.Kind) (*Value, error) {
	switch b.values++; {
	case b.values > maxValues:
		return nil, fmt.Errorf("the limit is %d values in a file", maxValues)
	case parent.isTable() && len(parent.children) == maxKeys:
		return nil, fmt.Errorf("the limit is %d keys in a table", maxKeys)
	}
	if first := parent.Get(key); first != nil {
		return nil, repeated(first)
	}
	v := &Value{Key: key, Line: b.line, file: b.file, kind: kind}
	parent.children = append(parent.children, v)
	return v, nil
}

func repeated(first *Value) error {
	return fmt.Errorf("%.40q is already set on line %d", first.Key, first.Line)
}

// descend finds or makes the table that a dotted key leads to.
func (b *builder) descend(table *Value, path []string) (*Value, error) {
	for _, key := range path {
		next := table.Get(key)
		var err error
		switch {
		case next == nil:
			next, err = b.add(table, key, unstable.Table)
		case next.kind == unstable.ArrayTable:
			next = next.children[len(next.children)-1]
		case next.kind != unstable.Table:
			err = repeated(next)
		}
		if err != nil {
			return nil, err
		}
		table = next
	}
	return table, nil
}

func (b *builder) header(path []string, kind unstable.Kind) (*Value, error) {
	key := path[len(path)-1]
	parent, err := b.descend(b.doc.Root, path[:len(path)-1])
	if err != nil {
		return nil, err
	}
	v := parent.Get(key)
	if v == nil || v.kind != kind || v.headed {
		if v, err = b.add(parent, key, kind); err != nil {
			return nil, err
		}
	}
	if kind == unstable.ArrayTable {
		return b.add(v, key, unstable.Table)
	}
	v.headed = true
	return v, nil
}

func (b *builder) assign(parent *Value, path []string, node *unstable.Node, depth int) (*Value, error) {
	if depth > maxDepth {
		return nil, fmt.Errorf("lists and tables are nested more than %d deep", maxDepth)
	}
	parent, err := b.descend(parent, path[:len(path)-1])
	if err != nil {
		return nil, err
	}
	b.seek(int(node.Raw.Offset))
	v, err := b.add(parent, path[len(path)-1], node.Kind)
	if err != nil {
		return nil, err
	}
	v.data = string(node.Data)
	for child := node.Child(); child != nil && err == nil; child = child.Next() {
		switch child.Kind {
		case unstable.Comment:
			b.keepComments(child)
		case unstable.KeyValue:
			var inner []string
			if inner, err = b.path(child); err == nil {
				_, err = b.assign(v, inner, child.Value(), depth+1)
			}
		default:
			_, err = b.assign(v, path[len(path)-1:], child, depth+1)
		}
	}
	return v, err
}

// keepComments notes a comment and those that the parser hangs beneath it.
func (b *builder) keepComments(first *unstable.Node) {
	b.comments = append(b.comments, string(first.Data))
	for more := first.Child(); more != nil; more = more.Next() {
		b.comments = append(b.comments, string(more.Data))
	}
}
