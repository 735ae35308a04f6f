package safe

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// JSON encodes a value on one line, with no line end. Beyond what JSON demands,
// it escapes every character that a terminal might obey.
func JSON[T any](value T) ([]byte, error) {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	buffer.Truncate(buffer.Len() - 1)
	out := make([]byte, 0, buffer.Len()+1)
	for _, r := range buffer.String() {
		if acts(r) {
			out = fmt.Appendf(out, `\u%04x`, r)
		} else {
			out = append(out, string(r)...)
		}
	}
	return out, nil
}
