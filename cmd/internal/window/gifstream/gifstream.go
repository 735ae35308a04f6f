// Package gifstream writes an animated GIF a frame at a time.
//
// The standard encoder wants every frame at once, which for a minute of play is
// hundreds of megabytes. This one keeps two frames, stores only the pixels that
// changed, and gives each frame the palette that suits them, with no dithering.
package gifstream

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"math/bits"
	"slices"

	"github.com/ghostline-game/ghostline/replays/pace"
)

// Bytes of the format, from the GIF89a specification.
const (
	loopForever    = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	graphicControl = "\x21\xf9\x04\x05" // keep the frame before; one index is clear
	imageSeparator = 0x2c
	hasColorTable  = 0x80
	eightBitColor  = 0x70
	trailer        = 0x3b
	maxBlock       = 255
)

// Encoder writes a GIF that loops for ever.
type Encoder struct {
	out        io.Writer
	size       image.Point
	last, next []color // the frame before, and the one being added
	swatches   []int32 // of the pixels that differ between them
	frames     int

	palette palette
	pixels  []uint8 // entries of the palette
	packer  lzw.Writer
	waiting []byte // made, but not yet written
}

// NewEncoder returns an encoder of frames of the given size.
func NewEncoder(w io.Writer, size image.Point) *Encoder {
	area := size.X * size.Y
	e := &Encoder{out: w, size: size, next: make([]color, area), last: slices.Repeat([]color{noColor}, area), swatches: make([]int32, area)}
	e.waiting = append(appendPoint([]byte("GIF89a"), size), eightBitColor, 0, 0)
	e.waiting = append(e.waiting, loopForever...)
	return e
}

// Add appends an opaque frame that shows for the given hundredths of a second.
// Browsers slow down any frame shorter than 2.
func (e *Encoder) Add(frame *image.RGBA, centiseconds int) error {
	if frame.Rect.Size() != e.size {
		return fmt.Errorf("a frame of %v pixels does not fit a clip of %v", frame.Rect.Size(), e.size)
	}
	changed := e.compare(frame)
	e.palette.choose()
	e.index(changed)
	depth := max(bits.Len(uint(len(e.palette.colors)-1)), 2)
	e.waiting = e.describe(e.waiting, changed, depth, centiseconds)
	var packed bytes.Buffer
	e.packer.Reset(&packed, lzw.LSB, depth)
	for row := range slices.Chunk(e.pixels, e.size.X) {
		pace.Yield()
		_, _ = e.packer.Write(row) // writing to memory cannot fail
	}
	_ = e.packer.Close()
	for block := range slices.Chunk(packed.Bytes(), maxBlock) {
		e.waiting = append(append(e.waiting, byte(len(block))), block...)
	}
	e.last, e.next = e.next, e.last
	e.frames++
	return e.flush(0)
}

// flush writes what is waiting, and the byte that ends it.
func (e *Encoder) flush(end byte) error {
	_, err := e.out.Write(append(e.waiting, end))
	e.waiting = e.waiting[:0]
	return err
}

// Close ends the GIF. It does not close the writer.
func (e *Encoder) Close() error {
	if e.frames == 0 {
		return errors.New("a GIF needs at least one frame")
	}
	return e.flush(trailer)
}

// compare reads a frame, counts the colours of the pixels that changed, and
// returns the rectangle around them, which is never empty.
func (e *Encoder) compare(frame *image.RGBA) image.Rectangle {
	e.palette.reset()
	var changed image.Rectangle
	for y := range e.size.Y {
		pace.Yield()
		row, first, end := frame.Pix[y*frame.Stride:], e.size.X, 0
		for x := range e.size.X {
			i, c := y*e.size.X+x, rgb(row[4*x], row[4*x+1], row[4*x+2])
			if e.next[i] = c; c != e.last[i] {
				e.swatches[i] = e.palette.count(c)
				first, end = min(first, x), x+1
			}
		}
		if end > 0 {
			changed = changed.Union(image.Rect(first, y, end, y+1))
		}
	}
	if changed.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return changed
}

// index turns an area of the frame into entries of the palette. An unchanged pixel
// is written as clear unless its own entry continues a run, which packs 5% smaller.
func (e *Encoder) index(area image.Rectangle) {
	e.pixels = e.pixels[:0]
	run, written := noColor, uint8(clearIndex)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		pace.Yield()
		for i := y*e.size.X + area.Min.X; i < y*e.size.X+area.Max.X; i++ {
			c := e.next[i]
			if c != e.last[i] {
				written = e.palette.swatches[e.swatches[i]].entry
			} else if written != clearIndex && c != run && e.palette.entry(c) != written {
				written = clearIndex
			}
			run, e.pixels = c, append(e.pixels, written)
		}
	}
}

// describe appends all that comes before a frame's pixels.
func (e *Encoder) describe(h []byte, area image.Rectangle, depth, centiseconds int) []byte {
	h = binary.LittleEndian.AppendUint16(append(h, graphicControl...), uint16(centiseconds))
	h = append(h, clearIndex, 0, imageSeparator)
	h = append(appendPoint(appendPoint(h, area.Min), area.Size()), hasColorTable|byte(depth-1))
	for _, c := range e.palette.colors {
		h = append(h, c.channel(0), c.channel(1), c.channel(2))
	}
	h = append(h, make([]byte, 3*(1<<depth-len(e.palette.colors)))...)
	return append(h, byte(depth))
}

func appendPoint(b []byte, p image.Point) []byte {
	return binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(b, uint16(p.X)), uint16(p.Y))
}
