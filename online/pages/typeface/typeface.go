// Package typeface writes the game's pixel font as a TrueType file, for browsers.
// An em is ten pixels, so the font is sharp at sizes that are multiples of 10.
package typeface

import (
	"encoding/binary"
	"maps"
	"math/bits"
	"slices"
	"unicode/utf16"

	"github.com/ghostline-game/ghostline/render/font"
)

const (
	pixel   = 128 // in the file's units
	em      = 10 * pixel
	ascent  = 9 * pixel
	descent = 2 * pixel
	// The box that holds every glyph.
	right, top = font.MaxWidth * pixel, (font.Ascent + font.CapHeight) * pixel
)

// spans are the characters in the file, in order. A browser takes the rest from its own fonts.
var spans = [][2]rune{{' ', '~'}, {'¡', '¬'}, {'®', 'ž'}, {'’', '’'}, {'…', '…'}}

// words is 16-bit numbers as a table has them.
func words(values ...int) (data []byte) {
	for _, v := range values {
		data = binary.BigEndian.AppendUint16(data, uint16(v))
	}
	return data
}

// outline has a rectangle for each run of pixels in a row. left is where its ink begins.
func outline(g *font.Glyph) (data []byte, left int) {
	var ends, xs, ys []int
	x, y, ink := 0, 0, uint16(0)
	for i, row := range g.Rows {
		ink |= row
		for high := top - i*pixel; row != 0; {
			from := bits.TrailingZeros16(row)
			to := from + bits.TrailingZeros16(^(row >> from))
			row &^= 1<<to - 1
			// Clockwise from the top left, each point as a step from the last.
			xs, ys = append(xs, from*pixel-x, (to-from)*pixel, 0, (from-to)*pixel), append(ys, high-y, 0, -pixel, 0)
			x, y, ends = from*pixel, high-pixel, append(ends, len(xs)-1)
		}
	}
	if ink == 0 {
		return nil, 0
	}
	const onCurve = 1
	left = bits.TrailingZeros16(ink) * pixel
	return slices.Concat(words(len(ends), left, -descent, bits.Len16(ink)*pixel, top), words(ends...), words(0),
		slices.Repeat([]byte{onCurve}, len(xs)), words(xs...), words(ys...)), left
}

// TrueType is the file.
func TrueType() []byte {
	glyphs, places, metrics := []byte{}, words(0, 0), words(em/2, 0) // the first glyph stands for none, and is blank
	var groups []byte
	for _, span := range spans {
		groups = append(groups, words(0, int(span[0]), 0, int(span[1]), 0, len(metrics)/4)...)
		for r := span[0]; r <= span[1]; r++ {
			data, left := outline(font.Shape(r))
			glyphs = append(glyphs, data...)
			places, metrics = append(places, words(len(glyphs)/2)...), append(metrics, words(font.Shape(r).Advance()*pixel, left)...)
		}
	}
	const mostRuns = font.Height * font.MaxWidth / 2
	count, name := len(metrics)/4, []byte{}
	for _, unit := range utf16.Encode([]rune("Ghostline")) {
		name = append(name, words(int(unit))...)
	}
	zeros := func(n int) []byte { return make([]byte, 2*n) }
	return assemble(map[string][]byte{
		"OS/2": slices.Concat(words(2, em/2, 400, 5), zeros(27), words(0x40, int(spans[0][0]), int(spans[len(spans)-1][1]), ascent, -descent, 0, ascent, descent),
			words(0, 1, 0, 0, 5*pixel, font.CapHeight*pixel, 0, ' ', 1)),
		"cmap": slices.Concat(words(0, 1, 3, 10, 0, 12), words(12, 0, 0, 16+len(groups), 0, 0, 0, len(spans)), groups),
		"glyf": glyphs,
		"head": slices.Concat(words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 1, em), zeros(8), words(0, -descent, right, top, 0, 10, 2, 0, 0)),
		"hhea": slices.Concat(words(1, 0, ascent, -descent, 0, right+pixel, 0, 0, right, 1), zeros(7), words(count)),
		"hmtx": metrics,
		"loca": places,
		"maxp": slices.Concat(words(1, 0, count, 4*mostRuns, mostRuns, 0, 0, 1), zeros(8)),
		"name": slices.Concat(words(0, 1, 18, 3, 1, 0x409, 1, len(name), 0), name),
		"post": slices.Concat(words(3, 0, 0, 0, -pixel, pixel), zeros(10)),
	})
}

// assemble puts a directory before the tables.
func assemble(tables map[string][]byte) []byte {
	power := bits.Len(uint(len(tables))) - 1
	file := words(1, 0, len(tables), 16<<power, power, 16*len(tables)-16<<power)
	start, body := len(file)+16*len(tables), []byte{}
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		padded, sum := slices.Concat(tables[tag], make([]byte, -len(tables[tag])&3)), uint32(0)
		for word := range slices.Chunk(padded, 4) {
			sum += binary.BigEndian.Uint32(word)
		}
		file = append(file, tag...)
		for _, field := range []uint32{sum, uint32(start + len(body)), uint32(len(tables[tag]))} {
			file = binary.BigEndian.AppendUint32(file, field)
		}
		body = append(body, padded...)
	}
	return append(file, body...)
}
