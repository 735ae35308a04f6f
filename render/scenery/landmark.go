package scenery

import (
	"image"
	"image/color"
	"sync"

	"github.com/ghostline-game/ghostline/assets"
	"github.com/ghostline-game/ghostline/render/drawing"
	"github.com/ghostline-game/ghostline/render/sheet"
)

// The size of a landmark's picture. Its lowest rows are its skirt, which fades
// into the land or is its reflection in the water.
const (
	LandmarkWidth  = 288
	LandmarkHeight = 264
	landmarkSkirt  = 42
	// LandmarkParts is the most that one has.
	LandmarkParts = 4
)

// PropSize is the width and height of a prop's picture.
const PropSize = 72

var drawings = sync.OnceValue(func() map[string]*drawing.Drawing {
	all, err := drawing.Load(assets.Drawings, "drawings/*.txt")
	if err != nil {
		panic("scenery: the embedded drawings are damaged: " + err.Error())
	}
	return all
})

// Landmark is a large thing in the distance.
type Landmark struct {
	*drawing.Drawing
	// Frame finds the drawing's points in the pictures.
	Frame drawing.Frame
	// Inks are the colours of its paints.
	Inks *Inks
}

// Inks gives each paint a colour in each shade.
type Inks [128][drawing.Shades]color.NRGBA

// inksOf dulls the paints towards a base colour, by so many sixteenths, except for those that shine.
func inksOf(art *sheet.Sheet, tint, base, light, shadow color.NRGBA, dulled int) *Inks {
	inks, paints := new(Inks), art.Palette("paints")
	for letter := range inks {
		c := blend(multiply(paints[letter], tint), base, dulled, 16)
		inks[letter] = [...]color.NRGBA{drawing.Plain: c, drawing.Lit: blend(c, light, 1, 4), drawing.Shaded: blend(c, shadow, 2, 5)}
		if letter >= 'A' && letter <= 'Z' {
			c = blend(paints[letter], base, 1, 5)
			inks[letter] = [...]color.NRGBA{c, blend(c, paints['w'], 1, 4), blend(c, base, 1, 5)}
		}
	}
	return inks
}

func newLandmark(art *sheet.Sheet, name string, c *Colors, litFromRight bool) *Landmark {
	return &Landmark{
		drawings()[name],
		drawing.Frame{Size: image.Pt(LandmarkWidth, LandmarkHeight-landmarkSkirt), Scale: 2, LitFromRight: litFromRight},
		inksOf(art, c.Far, blend(c.Layers[0], c.Layers[1], 2, 3), c.Glint, c.Layers[2], 7),
	}
}

// picture paints one part, whose foot sinks into haze.
func (l *Landmark) picture(part *drawing.Part, haze color.NRGBA, afloat bool) *image.RGBA {
	const misty, bands = 72, 6
	const crag = 3 // rows at the foot that rock leaves ragged, and that are not carried down
	img, pixels, ground := image.NewRGBA(image.Rect(0, 0, LandmarkWidth, LandmarkHeight)), part.Paint(l.Frame), l.Frame.Size.Y
	for y := range LandmarkHeight {
		from, shift, depth := min(y, ground-1-crag), 0, max(0, y-ground+1)
		if afloat && depth > 0 {
			from, shift = ground-depth*3/2, Noise(depth, 0)%5-2
		}
		if depth > 0 && (part.Motion != drawing.Still || afloat && depth%3 == 0) {
			continue
		}
		left := landmarkSkirt - depth
		if !afloat {
			left = min(landmarkSkirt, 3*left)
		}
		// A row is mostly runs of one paint, whose colours repeat with the dither.
		var inks [4]color.RGBA
		var inked [4]drawing.Pixel
		for x := max(0, -shift); x < min(LandmarkWidth, LandmarkWidth-shift); x++ {
			p := pixels[from*LandmarkWidth+x+shift]
			if p.Paint == 0 {
				continue
			}
			if p != inked[x&3] {
				sunk := (max(0, y-ground+misty)*bands*16/misty + dither(x, y)) / 16
				c := blend(l.Inks[p.Paint][p.Shade], haze, min(sunk, bands+3), 2*bands)
				fade := func(v uint8) uint8 { return uint8(int(v) * left / landmarkSkirt) }
				inked[x&3], inks[x&3] = p, color.RGBA{R: fade(c.R), G: fade(c.G), B: fade(c.B), A: fade(0xff)}
			}
			img.SetRGBA(x, y, inks[x&3])
		}
	}
	return img
}

// Prop paints a prop in a world's muted colours. It stands in the middle of the picture's lower edge.
func Prop(art *sheet.Sheet, theme Theme, shape string) (*image.RGBA, []drawing.Effect) {
	palette, d := art.Palette(theme.String()), drawings()[shape]
	inks := inksOf(art, color.NRGBA{R: 0xf0, G: 0xf0, B: 0xf0}, palette['z'], palette['5'], palette['x'], 4)
	img := image.NewRGBA(image.Rect(0, 0, PropSize, PropSize))
	for i, p := range d.Parts[0].Paint(drawing.Frame{Size: img.Rect.Max, Scale: 1}) {
		if p.Paint != 0 {
			img.SetRGBA(i%PropSize, i/PropSize, color.RGBA(inks[p.Paint][p.Shade]))
		}
	}
	return img, d.Effects
}
