package replays

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/bits"
)

// bitWriter packs numbers of any width, the highest bit first.
type bitWriter struct {
	data []byte
	used int // bits
}

func (w *bitWriter) bits(value uint64, width int) {
	for width > 0 {
		if w.used%8 == 0 {
			w.data = append(w.data, 0)
		}
		free := 8 - w.used%8
		taken := min(free, width)
		width -= taken
		w.data[w.used/8] |= byte(value>>width&(1<<taken-1)) << (free - taken)
		w.used += taken
	}
}

func (w *bitWriter) flag(value bool) bool {
	if value {
		w.bits(1, 1)
	} else {
		w.bits(0, 1)
	}
	return value
}

// number writes an exponential Golomb code: order+1 bits for a value below 1<<order,
// and two more each time that the range doubles.
func (w *bitWriter) number(value, order int) {
	shifted := uint64(value) + 1<<order
	w.bits(shifted, 2*bits.Len64(shifted)-1-order)
}

func (w *bitWriter) bytes(data []byte) {
	w.number(len(data), lengthOrder)
	for _, b := range data {
		w.bits(uint64(b), 8)
	}
}

const lengthOrder = 3

// bitReader reads what a bitWriter wrote. After its first error it returns zeros.
type bitReader struct {
	data []byte
	used int
	err  error
}

func (r *bitReader) fail(err error) { r.err = cmp.Or(r.err, err) }

func (r *bitReader) left() int { return 8*len(r.data) - r.used }

func (r *bitReader) bits(width int) (value uint64) {
	if width > r.left() {
		r.fail(io.ErrUnexpectedEOF)
	}
	for ; width > 0 && r.err == nil; width-- {
		value = value<<1 | uint64(r.data[r.used/8]>>(7-r.used%8)&1)
		r.used++
	}
	return value
}

func (r *bitReader) flag() bool { return r.bits(1) == 1 }

// number refuses a value above a limit.
func (r *bitReader) number(order, limit int) int {
	const widest = 32
	width := order
	for r.err == nil && width < widest && !r.flag() {
		width++
	}
	value := (1<<width | r.bits(width)) - 1<<order
	if value > uint64(limit) {
		r.fail(fmt.Errorf("%d is past the limit of %d", value, limit))
	}
	if r.err != nil {
		return 0
	}
	return int(value)
}

func (r *bitReader) bytes() []byte {
	data := make([]byte, r.number(lengthOrder, r.left()/8))
	for i := range data {
		data[i] = byte(r.bits(8))
	}
	return data
}

// close returns the first error, or one for more than padding that was not read.
func (r *bitReader) close() error {
	if r.left() >= 8 {
		r.fail(errors.New("more data follows its end"))
	}
	return r.err
}
