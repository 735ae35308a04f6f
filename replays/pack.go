package replays

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/klauspost/compress/flate"
)

// A packed field is its unpacked size as a varint, then raw DEFLATE. The
// compressor is a pinned module, not the toolchain's, so that the same replay
// encodes to the same bytes whichever Go built the program.

const deflateLevel = 7

var deflaters = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, deflateLevel) // fails only for an unknown level
	return w
}}

// pack compresses columns one after another, each with its own Huffman codes.
func pack(columns ...[]byte) []byte {
	size := 0
	for _, column := range columns {
		size += len(column)
	}
	out := bytes.NewBuffer(binary.AppendUvarint(nil, uint64(size)))
	w := deflaters.Get().(*flate.Writer)
	defer deflaters.Put(w)
	w.Reset(out)
	for i, column := range columns {
		_, _ = w.Write(column) // writing to memory cannot fail
		if len(column) >= minOwnCodes && i < len(columns)-1 {
			_ = w.Flush()
		}
	}
	_ = w.Close()
	return out.Bytes()
}

// minOwnCodes is the shortest column that earns back a code table of its own.
const minOwnCodes = 256

var inflaters = sync.Pool{New: func() any { return flate.NewReader(bytes.NewReader(nil)) }}

// unpackedSize is the size that a packed field states, if it is within a limit.
func unpackedSize(packed []byte, limit int) (size int, stream []byte, err error) {
	stated, n := binary.Uvarint(packed)
	switch {
	case n <= 0:
		return 0, nil, errors.New("it has no size")
	case stated > uint64(limit):
		return 0, nil, fmt.Errorf("it unpacks to %d bytes; the limit is %d", stated, limit)
	}
	return int(stated), packed[n:], nil
}

// unpack never inflates more than the stated size.
func unpack(packed []byte, limit int) ([]byte, error) {
	size, stream, err := unpackedSize(packed, limit)
	if err != nil {
		return nil, err
	}
	r, source := inflaters.Get().(io.Reader), bytes.NewReader(stream)
	defer inflaters.Put(r)
	if err := r.(flate.Resetter).Reset(source, nil); err != nil {
		return nil, err
	}
	data := make([]byte, size+1)
	if _, err := io.ReadFull(r, data[:size]); err != nil {
		return nil, fmt.Errorf("it does not unpack: %w", err)
	}
	if n, err := r.Read(data[size:]); n > 0 || !errors.Is(err, io.EOF) || source.Len() > 0 {
		return nil, fmt.Errorf("it does not end at its stated limit of %d bytes", size)
	}
	return data[:size], nil
}
