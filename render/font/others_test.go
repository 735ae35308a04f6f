package font

import (
	"encoding/binary"
	"flag"
	"image/color"
	"os"
	"sync"
	"testing"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

const (
	goFontSize = 9.7    // gives the Go font capitals of CapHeight pixels
	inkCover   = 0x5000 // the share of a pixel, out of 0xffff, that makes it ink
)

var goFont = sync.OnceValue(func() xfont.Face {
	parsed, err := opentype.Parse(goregular.TTF)
	if err != nil {
		panic(err)
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: goFontSize, DPI: 72})
	if err != nil {
		panic(err)
	}
	return face
})

var update = flag.Bool("update", false, "write others.bin afresh")

func TestOthersAreTheGoFontsCharacters(t *testing.T) {
	var all []stored
	for r := rune(0x80); r <= 0xffff; r++ {
		want, exists := rasterise(r)
		if exists {
			all = append(all, stored{uint16(r), want.Rows})
		}
		if got, found := other(r); !*update && (found != exists || found && *got != *want) {
			t.Fatalf("%U differs; run: go generate ./render/font", r)
		}
	}
	if *update {
		data, _ := binary.Append(nil, binary.LittleEndian, all)
		if err := os.WriteFile("others.bin", data, 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

// rasterise draws r from the Go font without shades of grey.
func rasterise(r rune) (*Glyph, bool) {
	area, mask, origin, _, ok := goFont().Glyph(fixed.P(0, Ascent+CapHeight), r)
	if !ok {
		return nil, false
	}
	var g Glyph
	for y := max(area.Min.Y, 0); y < min(area.Max.Y, Height); y++ {
		for x := range min(area.Dx(), MaxWidth) {
			cover := color.Alpha16Model.Convert(mask.At(origin.X+x, origin.Y+y-area.Min.Y)).(color.Alpha16)
			if cover.A >= inkCover {
				g.Rows[y] |= 1 << x
			}
		}
	}
	g.Width = g.inkWidth()
	return &g, g.Width > 0
}
