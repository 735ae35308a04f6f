// Package scenery composes the pictures that are too many or too large to draw
// as grids: terrain tiles and the layers of each world's backdrop. It builds
// them from a sheet's colours and motifs and from seeded shapes, so they are
// the same on every run. It needs no engine.
package scenery

import (
	"image"
	"image/color"
	"slices"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/sheet"
)

// world is what sets one theme's scenery apart, beyond its colours.
type world struct {
	masonry func(*sheet.Sheet) stoneAt
	ragged  bool // its rock has worn edges
	layers  [4]layerPlan
	sunlit  bool        // the brightest tones of its layers are sand or snow, not lamps
	look    domain.Look // of a level that names none
}

// worlds are in the order of their names.
var worlds = [len(assets.Themes)]world{
	{cobbles, true, groveLayers, false, domain.Look{Light: "sunset", Weather: "fireflies"}},
	{plates, false, foundryLayers, false, domain.Look{Light: "blaze", Weather: "embers"}},
	{crags, true, summitLayers, true, domain.Look{Light: "aurora", Weather: "snow"}},
	{ashlar, true, dunesLayers, true, domain.Look{Light: "noon", Weather: "clear", Landmark: "pyramid"}},
	{planking, false, harbourLayers, false, domain.Look{Light: "moonlight", Weather: "lanterns", Landmark: "lighthouse"}},
}

// Theme is one of the worlds.
type Theme int

// The themes.
const (
	Grove Theme = iota
	Foundry
	Summit
	Dunes
	Harbour
	Themes = len(worlds)
)

// ThemeNamed returns the theme of that name, or Grove if there is none.
func ThemeNamed(name string) Theme {
	return Theme(max(0, slices.Index(assets.Themes[:], name)))
}

// String returns the name that level files and art sources use.
func (t Theme) String() string { return assets.Themes[t] }

// Noise returns a number that looks random but depends only on x and y.
func Noise(x, y int) int {
	h := uint32(x)*0x9e3779b1 + uint32(y)*0x85ebca77 + 0x2545f491
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return int((h ^ h>>15) >> 1)
}

// Wrap returns v modulo n, from 0 to n-1 even for a negative v.
func Wrap(v, n int) int { return (v%n + n) % n }

// dither returns an ordered threshold from 0 to 15.
func dither(x, y int) int {
	return int("\x00\x08\x02\x0a\x0c\x04\x0e\x06\x03\x0b\x01\x09\x0f\x07\x0d\x05"[y&3*4+x&3])
}

// blend returns the colour part/whole of the way from a to b.
func blend(a, b color.NRGBA, part, whole int) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(int(a) + (int(b)-int(a))*part/whole) }
	return color.NRGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: 0xff}
}

// Halo returns a round white light that fades towards its rim in steps.
func Halo(radius int) *image.RGBA {
	const steps = 32
	img := image.NewRGBA(image.Rect(0, 0, 2*radius, 2*radius))
	for y := range 2 * radius {
		for x := range 2 * radius {
			dx, dy := 2*(x-radius)+1, 2*(y-radius)+1
			near := max(0, steps-steps*(dx*dx+dy*dy)/(4*radius*radius))
			v := uint8(255 * near * near * near / (steps * steps * steps))
			img.SetRGBA(x, y, color.RGBA{R: v, G: v, B: v, A: v})
		}
	}
	return img
}

// Ring returns a white ring; a thickness as large as the radius makes a disc.
func Ring(radius, thickness int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, 2*radius, 2*radius))
	hole := max(0, radius-thickness)
	for y := range 2 * radius {
		for x := range 2 * radius {
			dx, dy := 2*(x-radius)+1, 2*(y-radius)+1
			if d := dx*dx + dy*dy; d <= 4*radius*radius && d > 4*hole*hole {
				img.SetRGBA(x, y, color.RGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff})
			}
		}
	}
	return img
}
