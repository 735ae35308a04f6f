package tools

import (
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
)

// stateEncoder writes a State as JSON. It walks the types, so that a field
// added to the simulation is in the trace without anyone remembering to add it.
type stateEncoder struct {
	fields []fieldEncoder // of State
	buffer []byte
}

type valueEncoder func(out []byte, v reflect.Value) []byte

type fieldEncoder struct {
	key    string // quoted, with its colon
	index  []int
	encode valueEncoder
}

func newStateEncoder() *stateEncoder {
	return &stateEncoder{fields: fieldEncoders(reflect.TypeFor[domain.State]())}
}

// line is valid until the next call.
func (e *stateEncoder) line(s *domain.State) []byte {
	state, parts := reflect.ValueOf(s).Elem(), s.PartHashes()
	out := appendFields(append(e.buffer[:0], '{'), state, e.fields[:1]) // the tick leads
	out = appendHex(append(out, `,"hash":`...), parts.Sum(s.Tick))
	out = appendFields(append(out, ','), state, e.fields[1:])
	out = append(out, `,"parts":{`...)
	for part := range domain.NumParts {
		out = append(appendHex(fmt.Appendf(out, `"%v":`, part), parts[part]), ',')
	}
	out = append(out[:len(out)-1], "}}\n"...)
	e.buffer = out
	return out
}

var wordStart = regexp.MustCompile(`([a-z])([A-Z])`)

func keyOf(field string) string {
	switch field {
	case "Runners":
		return "actors"
	case "Health":
		return "hp"
	}
	return strings.ToLower(wordStart.ReplaceAllString(field, "${1}_$2"))
}

func fieldEncoders(t reflect.Type) (fields []fieldEncoder) {
	for _, f := range reflect.VisibleFields(t) {
		if !f.Anonymous {
			fields = append(fields, fieldEncoder{`"` + keyOf(f.Name) + `":`, f.Index, encoderOf(f.Type)})
		}
	}
	return fields
}

func appendFields(out []byte, v reflect.Value, fields []fieldEncoder) []byte {
	for i, f := range fields {
		if i > 0 {
			out = append(out, ',')
		}
		out = f.encode(append(out, f.key...), v.FieldByIndex(f.index))
	}
	return out
}

func encoderOf(t reflect.Type) valueEncoder {
	switch t.Kind() {
	case reflect.Struct:
		fields := fieldEncoders(t)
		return func(out []byte, v reflect.Value) []byte {
			return append(appendFields(append(out, '{'), v, fields), '}')
		}
	case reflect.Slice, reflect.Array:
		return listEncoder(encoderOf(t.Elem()))
	}
	return appendScalar
}

func listEncoder(item valueEncoder) valueEncoder {
	return func(out []byte, v reflect.Value) []byte {
		out = append(out, '[')
		for i := range v.Len() {
			if i > 0 {
				out = append(out, ',')
			}
			out = item(out, v.Index(i))
		}
		return append(out, ']')
	}
}

func appendScalar(out []byte, v reflect.Value) []byte {
	switch {
	case v.CanInt():
		return strconv.AppendInt(out, v.Int(), 10)
	case v.Kind() == reflect.Bool:
		return strconv.AppendBool(out, v.Bool())
	case v.Kind() == reflect.Uint64:
		return appendHex(out, v.Uint())
	case v.Type() == reflect.TypeFor[domain.Tile]():
		return strconv.AppendQuote(out, domain.Tile(v.Uint()).String())
	}
	return strconv.AppendUint(out, v.Uint(), 10)
}

// appendHex writes 64 bits as a string, since many JSON readers round large numbers.
func appendHex(out []byte, word uint64) []byte { return fmt.Appendf(out, `"%016x"`, word) }
