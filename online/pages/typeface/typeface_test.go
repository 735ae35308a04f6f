package typeface

import (
	"image"
	"testing"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/ghostline-game/ghostline/render/font"
)

func TestAnotherReaderDrawsEveryCharacterAsTheGameDoes(t *testing.T) {
	parsed, err := opentype.Parse(TrueType())
	if err != nil {
		t.Fatal(err)
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: 10, DPI: 72})
	if err != nil {
		t.Fatal(err)
	}
	for _, span := range spans {
		for r := span[0]; r <= span[1]; r++ {
			drawn, got := image.NewAlpha(image.Rect(0, 0, 16, font.Height)), font.Glyph{}
			pen := xfont.Drawer{Dst: drawn, Src: image.Opaque, Face: face, Dot: fixed.P(0, font.Ascent+font.CapHeight)}
			pen.DrawString(string(r))
			for i, alpha := range drawn.Pix {
				got.Rows[i/16] |= uint16(alpha>>7) << (i % 16)
			}
			if got.Width = pen.Dot.X.Round() - font.Spacing; got != *font.Shape(r) {
				t.Errorf("%q: got %v, want %v", r, got, *font.Shape(r))
			}
		}
	}
}
