package replays

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/levelfile/tomltext"
	"github.com/ghostline-game/ghostline/replays/safe"
)

// JSON files reach 200 MB, and one past a limit must be refused within a second
// and without a second copy. So their outline is scanned here, in slices of the
// one text, and encoding/json sees only the small parts.

const (
	maxUTF16Size = 64 << 20 // bytes of a file that has to be decoded
	maxMembers   = 64
)

// jsonText decodes a file that holds one list for each command and a bounded
// number of others. Counting brackets refuses too many commands in a fraction
// of the time that parsing them would take.
func jsonText(data []byte, otherLists int) ([]byte, error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	switch {
	case len(data) > MaxJSONSize:
		return nil, safe.TooLarge(MaxJSONSize)
	case len(skipSpace(data)) == 0:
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

func isSpace(b byte) bool { return b == ' ' || b == '\n' || b == '\r' || b == '\t' }

func skipSpace(text []byte) []byte {
	for len(text) > 0 && isSpace(text[0]) {
		text = text[1:]
	}
	return text
}

func trimSpace(text []byte) []byte {
	for len(text) > 0 && isSpace(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return skipSpace(text)
}

// cutMark skips spaces, and then a mark and the spaces after it if it is next.
func cutMark(text []byte, mark byte) (rest []byte, found bool) {
	if text = skipSpace(text); len(text) == 0 || text[0] != mark {
		return text, false
	}
	return skipSpace(text[1:]), true
}

// cutValue splits text at the first colon, comma or closing bracket that is in
// no string, list or object. It does not check what comes before.
func cutValue(text []byte) (value, rest []byte) {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch b := text[i]; {
		case b == '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case b|0x20 == '{': // or [
			depth++
		case depth > 0:
			if b|0x20 == '}' {
				depth--
			}
		case b == ':' || b == ',' || b|0x20 == '}':
			return trimSpace(text[:i]), text[i:]
		}
	}
	return text, text[len(text):]
}

// members is the unchecked values of a JSON object, by lower-case key.
type members map[string][]byte

func splitObject(text []byte) (members, error) {
	object := members{}
	rest, more := cutMark(text, '{')
	if !more {
		return nil, fmt.Errorf("%w: it is not a JSON object", ErrNotReplay)
	}
	for more = !bytes.HasPrefix(rest, []byte("}")); more; rest, more = cutMark(rest, ',') {
		quoted, after := cutValue(rest)
		key, isKey := unquote(quoted)
		after, hasValue := cutMark(after, ':')
		switch key = strings.ToLower(key); {
		case !isKey || !hasValue:
			return nil, notJSON(text, rest, errors.New("a key and a colon must come next"))
		case object[key] != nil:
			return nil, fmt.Errorf("line %d: %.40q is there twice", lineOf(text, rest), key)
		case len(object) == maxMembers:
			return nil, fmt.Errorf("line %d: the limit is %d keys", lineOf(text, rest), maxMembers)
		}
		object[key], rest = cutValue(after)
	}
	if rest, closed := cutMark(rest, '}'); !closed || len(rest) > 0 {
		return nil, notJSON(text, rest, errors.New("the object does not go on or end properly"))
	}
	return object, nil
}

// lineOf is the line on which a slice of text begins.
func lineOf(text, slice []byte) int {
	return bytes.Count(text[:cap(text)-cap(slice)], []byte("\n")) + 1
}

func notJSON(text, at []byte, cause error) error {
	return fmt.Errorf("line %d: not valid JSON: %w", lineOf(text, at), cause)
}

// syntaxFirst replaces a refusal with the text's first syntax error, which says
// more, if the text is short enough to search for one quickly.
func syntaxFirst(text []byte, refusal error) error {
	if len(text) == 0 || len(text) > 2*maxFragmentSize {
		return refusal
	}
	syntax, found := errors.AsType[*json.SyntaxError](json.Unmarshal(text, new(struct{})))
	if !found {
		return refusal
	}
	at := max(0, min(int(syntax.Offset), len(text))-1)
	var cause error = syntax
	if r, size := utf8.DecodeRune(text[at:]); size > 1 {
		cause = tomltext.Stray(r)
	} else if r == ']' && bytes.HasSuffix(trimSpace(text[:at]), []byte(",")) {
		cause = errors.New("a list cannot have a comma after its last item")
	}
	return notJSON(text, text[at:], cause)
}
