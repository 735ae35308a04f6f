package font

import (
	_ "embed"
	"encoding/binary"
	"sort"

	_ "golang.org/x/image/font/gofont/goregular" // others is made from it, so the downloads must carry its terms
)

// others is the Go font's characters as pixels, sorted. Rasterising them as
// needed would add a thirtieth to the browser's download.
//
//go:generate go test -run TestOthers -update
//go:embed others.bin
var others []byte

// stored is one character of others.
type stored struct {
	Rune uint16
	Rows [Height]uint16
}

// other finds r in the Go font.
func other(r rune) (*Glyph, bool) {
	var s stored
	size := binary.Size(s)
	at, found := sort.Find(len(others)/size, func(i int) int { return int(r) - int(binary.LittleEndian.Uint16(others[i*size:])) })
	if !found {
		return nil, false
	}
	_, _ = binary.Decode(others[at*size:], binary.LittleEndian, &s) // there is that much
	g := &Glyph{Rows: s.Rows}
	g.Width = g.inkWidth()
	return g, true
}
