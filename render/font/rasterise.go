package font

import (
	"image/color"
	"sync"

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
