package replays

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

func explainType(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s cannot be a JSON %.40s", strings.TrimSpace("the value "+wrong.Field), wrong.Value)
	}
	return err
}

// maxFragmentSize bounds what encoding/json may build from one field.
const maxFragmentSize = 4 << 20

// parseField decodes a required field, and refuses unknown keys within it.
func parseField[T any](object members, name string, into *T) error {
	text, found := object[name]
	switch {
	case !found:
		return fmt.Errorf("%q is missing", name)
	case len(text) > maxFragmentSize:
		return fmt.Errorf("%s: it takes %d bytes; the limit is %d MB", name, len(text), maxFragmentSize>>20)
	case !json.Valid(text):
		return fmt.Errorf("%s: not valid JSON", name)
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return fmt.Errorf("%s: %w", name, explainType(err))
	}
	return nil
}

// maxWordSize is more than any key, number, kind, argument or hash takes, even in escapes.
const maxWordSize = 256

// unquote returns the text of a short JSON string, without spaces around it.
func unquote(field []byte) (string, bool) {
	var text string
	isText := len(field) <= maxWordSize && bytes.HasPrefix(field, []byte(`"`)) && json.Unmarshal(field, &text) == nil
	return strings.TrimSpace(text), isText
}

// parseHashes reads an optional list of hexadecimal strings.
func parseHashes[T ~uint32 | ~uint64](object members, name string, limit int) ([]T, error) {
	list, found := object[name]
	if !found || string(list) == "null" {
		return nil, nil
	}
	items, isList := enclosed(list, '[', ']')
	count := bytes.Count(items, []byte(",")) + 1
	switch {
	case !isList:
		return nil, fmt.Errorf("%s: it must be a list of hashes", name)
	case count > limit:
		return nil, fmt.Errorf("%s: there are %d hashes; the limit is %d", name, count, limit)
	case len(skipSpace(items)) == 0:
		return nil, nil
	}
	hashes := make([]T, 0, count)
	for item := range bytes.SplitSeq(items, []byte(",")) {
		digits, _ := enclosed(trimSpace(item), '"', '"')
		hash, err := strconv.ParseUint(string(digits[:min(len(digits), maxWordSize)]), 16, 64)
		if err != nil || len(digits) > maxWordSize || uint64(T(hash)) != hash {
			return nil, fmt.Errorf("%s: entry %d is not a hash in hexadecimal", name, len(hashes)+1)
		}
		hashes = append(hashes, T(hash))
	}
	return hashes, nil
}

// enclosed returns what lies between a first and a last byte.
func enclosed(text []byte, first, last byte) (inside []byte, ok bool) {
	if len(text) < 2 || text[0] != first || text[len(text)-1] != last {
		return nil, false
	}
	return text[1 : len(text)-1], true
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
