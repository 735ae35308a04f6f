package replays

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

const jsonSpace = " \t\r\n"

func skipSpace(text []byte) []byte { return bytes.TrimLeft(text, jsonSpace) }

// fragment is a json.RawMessage that stays a slice of the text that
// json.Unmarshal was given, so that a large file is held once.
type fragment []byte

func (f *fragment) UnmarshalJSON(data []byte) error {
	*f = data
	return nil
}

// lineOf is the line on which a slice of text begins.
func lineOf(text, slice []byte) int { return lineAt(text, cap(text)-cap(slice)) }

func lineAt(text []byte, offset int) int {
	return bytes.Count(text[:offset], []byte("\n")) + 1
}

// unmarshal is json.Unmarshal with errors for people.
func unmarshal[T any](text []byte, into *T) error {
	if len(skipSpace(text)) == 0 {
		return errors.New("the file is empty")
	}
	err := json.Unmarshal(text, into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		at := max(0, min(int(syntax.Offset), len(text))-1)
		if text[at] == ']' && bytes.HasSuffix(bytes.TrimSpace(text[:at]), []byte(",")) {
			err = errors.New("a list cannot have a comma after its last item")
		}
		return fmt.Errorf("line %d: not valid JSON: %w", lineAt(text, at), err)
	}
	return explainType(err)
}

func explainType(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s cannot be a JSON %.40s", strings.TrimSpace("the value "+wrong.Field), wrong.Value)
	}
	return err
}

// maxFragmentSize bounds what encoding/json may build from one field.
const maxFragmentSize = 4 << 20

// parseField decodes a required field, and refuses unknown keys within it.
func parseField[T any](name string, f fragment, into *T) error {
	switch {
	case f == nil:
		return fmt.Errorf("%q is missing", name)
	case len(f) > maxFragmentSize:
		return fmt.Errorf("%s: it takes %d bytes; the limit is %d MB", name, len(f), maxFragmentSize>>20)
	}
	decoder := json.NewDecoder(bytes.NewReader(f))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return fmt.Errorf("%s: %w", name, explainType(err))
	}
	return nil
}

// unquote returns the text of a JSON string, without spaces around it.
func unquote(field []byte) (string, bool) {
	text, err := strconv.Unquote(string(field))
	return strings.TrimSpace(text), err == nil
}

// parseHashes reads a list of hexadecimal strings, which is valid JSON or absent.
func parseHashes[T ~uint32 | ~uint64](name string, list fragment, limit int) ([]T, error) {
	items := bytes.Trim(list, jsonSpace+"[]")
	if len(items) == 0 || string(list) == "null" {
		return nil, nil
	}
	count := bytes.Count(items, []byte(",")) + 1
	if count > limit {
		return nil, fmt.Errorf("%s: there are %d hashes; the limit is %d", name, count, limit)
	}
	hashes := make([]T, 0, count)
	for item := range bytes.SplitSeq(items, []byte(",")) {
		text, _ := unquote(bytes.TrimSpace(item))
		hash, err := strconv.ParseUint(text, 16, 64)
		if err != nil || uint64(T(hash)) != hash {
			return nil, fmt.Errorf("%s: entry %d is not a hash in hexadecimal", name, len(hashes)+1)
		}
		hashes = append(hashes, T(hash))
	}
	return hashes, nil
}

// appendLines writes a list with an item on each line, which suits editors and diffs.
func appendLines[T any](out []byte, items []T, appendItem func([]byte, T) []byte) []byte {
	out = append(out, '[')
	for i, item := range items {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendItem(append(out, '\n'), item)
	}
	return append(out, ']')
}
