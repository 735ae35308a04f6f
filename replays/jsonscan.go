package replays

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile/filekind"
	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
	"github.com/ghostline-game/ghostline/replays/safe"
)

const (
	maxUTF16Size    = 64 << 20 // bytes of a file that has to be decoded
	maxFragmentSize = 4 << 20  // bounds what encoding/json may build from one field
	maxWordSize     = 256      // more than any key, number, kind, argument or hash takes, even in escapes
)

// jsonText decodes a file that holds one list for each command and a bounded
// number of others. Counting brackets refuses too many commands in a fraction
// of the time that parsing them would take.
func jsonText(data []byte, otherLists int) ([]byte, error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	switch {
	case len(data) > MaxJSONSize:
		return nil, safe.TooLarge(MaxJSONSize)
	case len(bytes.TrimSpace(data)) == 0:
		return nil, errors.New("the file is empty")
	case bytes.Count(data, []byte("[")) > domain.MaxCommands+otherLists:
		return nil, fmt.Errorf("there are too many commands; the limit is %d", domain.MaxCommands)
	case data[0] < utf8.RuneSelf:
		return data, nil
	case len(data) > maxUTF16Size:
		return nil, fmt.Errorf("%w unless it is UTF-8", safe.TooLarge(maxUTF16Size))
	}
	return tomltext.Decode(data)
}

// otherKind explains the refusal of a file that is plainly not of the kind wanted.
func otherKind(data []byte, refusal error, wanted filekind.Kind) error {
	if refusal == nil {
		return nil
	}
	if kind := filekind.Of(data); kind != wanted && (!kind.Vague() || kind == filekind.Binary) {
		return kind.Not(wanted)
	}
	return nil
}

// span is a JSON value within the text of its file. Files reach 200 MB, so they
// are read in place, and encoding/json builds only their small parts.
type span struct {
	file       []byte
	start, end int
}

func (s span) text() []byte { return s.file[s.start:s.end] }
func (s span) line() int    { return bytes.Count(s.file[:s.start], []byte("\n")) + 1 }

// scanner reads the values within a span.
type scanner struct {
	*jsontext.Decoder
	within span
}

// scan leaves repeated keys to its caller, since remembering them all takes memory.
func (s span) scan() *scanner {
	return &scanner{jsontext.NewDecoder(bytes.NewBuffer(s.text()), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)), s}
}

// last is the bytes that were read last.
func (s *scanner) last(size int) span {
	end := s.within.start + int(s.InputOffset())
	return span{s.within.file, end - size, end}
}

func (s *scanner) next() (span, error) {
	value, err := s.ReadValue()
	return s.last(len(value)), err
}

// skip reads a bracket or a brace if it comes next.
func (s *scanner) skip(mark jsontext.Kind) bool {
	if s.PeekKind() != mark {
		return false
	}
	_, err := s.ReadToken()
	return err == nil
}

// close refuses anything after the outermost value.
func (s *scanner) close() error {
	if _, err := s.ReadToken(); !errors.Is(err, io.EOF) {
		return fmt.Errorf("line %d: not valid JSON: more follows its end", s.last(0).line())
	}
	return nil
}

// explain gives a mistake of syntax its line and its likely cause. It passes other errors on.
func (s *scanner) explain(err error) error {
	syntax, found := errors.AsType[*jsontext.SyntacticError](err)
	if !found {
		return err
	}
	at, cause := span{file: s.within.file, start: s.within.start + int(syntax.ByteOffset)}, syntax.Err
	if entry, err := strconv.Atoi(syntax.JSONPointer.Parent().LastToken()); err == nil && errors.Is(cause, io.ErrUnexpectedEOF) {
		return fmt.Errorf("line %d: entry %d: the list is cut short", at.line(), entry+1)
	}
	switch r, size := utf8.DecodeRune(at.file[at.start:]); {
	case size > 1 || r == '`':
		cause = tomltext.Stray(r)
	case r == ']' && bytes.HasSuffix(bytes.TrimSpace(at.file[:at.start]), []byte(",")):
		cause = errors.New("a list cannot have a comma after its last item")
	case r == ',' && bytes.HasPrefix(bytes.TrimSpace(at.file[at.start+1:]), []byte("}")):
		cause = errors.New("an object cannot have a comma after its last key")
	case r == '/' || r == '#':
		cause = errors.New("it cannot have comments")
	}
	return fmt.Errorf("line %d: not valid JSON: %w", at.line(), cause)
}

// members is the values of a JSON object, by lower-case key.
type members map[string]span

func splitObject(text []byte) (members, error) {
	const maxMembers = 64
	object, s := members{}, span{text, 0, len(text)}.scan()
	if !s.skip('{') {
		_, err := s.next()
		return nil, cmp.Or(s.explain(err), fmt.Errorf("%w: it is not a JSON object", ErrNotReplay))
	}
	for !s.skip('}') {
		name, err := s.next()
		key := strings.ToLower(unquote(name.text()))
		switch _, twice := object[key]; {
		case err != nil:
		case twice:
			err = fmt.Errorf("line %d: %.40q is there twice", name.line(), key)
		case len(object) == maxMembers:
			err = fmt.Errorf("line %d: the limit is %d keys", name.line(), maxMembers)
		default:
			object[key], err = s.next()
		}
		if err != nil {
			return nil, s.explain(err)
		}
	}
	return object, s.close()
}

// unquote returns the text of a short JSON string without spaces around it, or else "?".
func unquote(field []byte) string {
	text, err := jsontext.AppendUnquote(nil, field[:min(len(field), maxWordSize)])
	if err != nil {
		return "?"
	}
	return string(bytes.TrimSpace(text))
}

// parseField decodes a required field, and refuses unknown keys within it.
func parseField[T any](object members, name string, into *T) error {
	value, found := object[name]
	if !found {
		return fmt.Errorf("%q is missing", name)
	} else if size := len(value.text()); size > maxFragmentSize {
		return fmt.Errorf("%s: it takes %d bytes; the limit is %d MB", name, size, maxFragmentSize>>20)
	}
	if !utf8.Valid(value.text()) { // which encoding/json would replace without a word
		return fmt.Errorf("%s: it has text in another encoding; save the file as UTF-8", name)
	}
	err := decodeStrictly(value.text(), into)
	if err != nil {
		err = decodeStrictly(withoutPointZero(value.text()), into)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s: %s cannot be a JSON %.40s", name, strings.TrimSpace("the value "+wrong.Field), wrong.Value)
	} else if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func decodeStrictly[T any](text []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

// withoutPointZero rewrites 60.0 as 60 in valid JSON, since some tools write every number with a point.
func withoutPointZero(text []byte) []byte {
	text = bytes.Clone(text)
	for s := (span{text, 0, len(text)}).scan(); ; {
		token, err := s.ReadToken()
		if err != nil {
			return text
		}
		if end := s.last(0).end; token.Kind() == '0' && bytes.HasSuffix(text[:end], []byte(".0")) {
			copy(text[end-2:], "  ")
		}
	}
}

// parseHashes reads an optional list of hexadecimal strings.
func parseHashes[T ~uint32 | ~uint64](object members, name string, limit int) ([]T, error) {
	list, found := object[name]
	s, count := list.scan(), bytes.Count(list.text(), []byte(","))+1
	switch {
	case !found || s.PeekKind() == 'n':
		return nil, nil
	case !s.skip('['):
		return nil, fmt.Errorf("%s: it must be a list of hashes", name)
	case count > limit:
		return nil, fmt.Errorf("%s: there are %d hashes; the limit is %d", name, count, limit)
	case s.skip(']'):
		return nil, nil
	}
	hashes := make([]T, 0, count)
	for !s.skip(']') {
		item, _ := s.ReadValue() // splitObject has checked the syntax
		hash, err := strconv.ParseUint(string(bytes.Trim(item[:min(len(item), maxWordSize)], `"`)), 16, 64)
		if err != nil || item.Kind() != '"' || len(item) > maxWordSize || uint64(T(hash)) != hash {
			return nil, fmt.Errorf("%s: entry %d is not a hash in hexadecimal", name, len(hashes)+1)
		}
		hashes = append(hashes, T(hash))
	}
	return hashes, nil
}
