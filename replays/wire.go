package replays

import (
	"bytes"
	"errors"
	"fmt"
	"math"

	"github.com/vmihailenco/msgpack/v5"
)

// writer builds msgpack in memory, which cannot fail.
type writer struct {
	buffer  bytes.Buffer
	encoder *msgpack.Encoder
}

func newWriter() *writer {
	w := new(writer)
	w.encoder = msgpack.NewEncoder(&w.buffer)
	return w
}

func (w *writer) fields(count int)     { _ = w.encoder.EncodeMapLen(count) }
func (w *writer) list(count int)       { _ = w.encoder.EncodeArrayLen(count) }
func (w *writer) text(text string)     { _ = w.encoder.EncodeString(text) }
func (w *writer) flag(value bool)      { _ = w.encoder.EncodeBool(value) }
func (w *writer) number(value int)     { _ = w.encoder.EncodeInt(int64(value)) }
func (w *writer) word(value uint64)    { _ = w.encoder.EncodeUint(value) }
func (w *writer) key(k string) *writer { w.text(k); return w }

func (w *writer) bytes(data []byte) {
	_ = w.encoder.EncodeBytesLen(len(data))
	w.buffer.Write(data)
}

// reader reads msgpack of a known shape. It never lets the library allocate or
// recurse on a length from the data. After its first error it returns zeros.
type reader struct {
	data    []byte
	rest    bytes.Reader
	decoder *msgpack.Decoder
	field   string // the latest key, for messages
	err     error
}

func newReader(data []byte) *reader {
	r := &reader{data: data}
	r.rest.Reset(data)
	r.decoder = msgpack.NewDecoder(&r.rest)
	return r
}

func (r *reader) fail(err error) {
	if r.err == nil && err != nil {
		r.err = fmt.Errorf("%s: %w", r.field, err)
	}
}

// read is one call of the decoder.
func read[T any](r *reader, decode func() (T, error)) (value T) {
	if r.err != nil {
		return value
	}
	decoded, err := decode()
	if r.fail(err); err != nil {
		return value
	}
	return decoded
}

// length reads how many items follow. Each takes at least a byte.
func (r *reader) length(decode func() (int, error), limit int) int {
	switch n := read(r, decode); {
	case n > limit:
		r.fail(fmt.Errorf("a length of %d; the limit is %d", n, limit))
	case n < 0 || n > r.rest.Len():
		r.fail(errors.New("a length that runs past the end"))
	default:
		return n
	}
	return 0
}

func (r *reader) list(limit int) int { return r.length(r.decoder.DecodeArrayLen, limit) }

// tuple reads the start of a list of a fixed length.
func (r *reader) tuple(count int) { r.expect(r.list(count), count) }

func (r *reader) expect(got, want int) {
	if got != want {
		r.fail(fmt.Errorf("%d items where %d belong", got, want))
	}
}

// key reads the name of the next field. Fields have a fixed order.
func (r *reader) key(name string) *reader {
	if r.field = name; string(r.bytes()) != name {
		r.fail(errors.New("it is missing"))
	}
	return r
}

// bytes returns a slice of the data, not a copy.
func (r *reader) bytes() []byte {
	n := r.length(r.decoder.DecodeBytesLen, MaxFileSize)
	rest := r.data[len(r.data)-r.rest.Len():]
	r.rest.Reset(rest[n:])
	return rest[:n]
}

func (r *reader) text() string { return string(r.bytes()) }
func (r *reader) flag() bool   { return read(r, r.decoder.DecodeBool) }
func (r *reader) word() uint64 { return read(r, r.decoder.DecodeUint64) }

// number reads an integer that fits 32 bits, where the library would wrap.
func (r *reader) number() int {
	n := read(r, r.decoder.DecodeInt64)
	if n < math.MinInt32 || n > math.MaxInt32 {
		r.fail(fmt.Errorf("%d is past the limit of 32 bits", n))
		return 0
	}
	return int(n)
}

// octet reads an integer from 0 to 255.
func (r *reader) octet() uint8 {
	n := r.number()
	if n < 0 || n > math.MaxUint8 {
		r.fail(fmt.Errorf("%d is past the limit of 0 to 255", n))
	}
	return uint8(n)
}

// close returns the first error, or one for bytes that were not read.
func (r *reader) close() error {
	if r.rest.Len() > 0 {
		r.fail(errors.New("more data follows it"))
	}
	return r.err
}
