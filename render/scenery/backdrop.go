package scenery

import (
	"image"
	"image/color"
	"math/rand/v2"

	"github.com/ghostline-game/ghostline/render/sheet"
	"github.com/ghostline-game/ghostline/replays/pace"
)

// The size of the screen that backdrops are composed for. Layers repeat across.
const (
	Width  = 640
	Height = 360
)

// Backdrop is what lies behind a level.
type Backdrop struct {
	// Sky is a strip as tall as the screen, to be repeated across.
	Sky *image.RGBA
	// Orb is the sun or the moon, centred at OrbAt on the screen.
	Orb   *image.RGBA
	OrbAt image.Point
	// Clouds drift in front of the orb, each lower than the last, from CloudTop down.
	Clouds   []*image.RGBA
	CloudTop int
	// Layers run from far to near. Each ends at the bottom of the screen.
	Layers []*image.RGBA
}

// layerPlan says how to paint one layer.
type layerPlan struct {
	height int
	paint  func(*silhouette)
}

// NewBackdrop paints the backdrop of a theme.
func NewBackdrop(art *sheet.Sheet, theme Theme) *Backdrop {
	sky, tones, lights := art.Ramp(theme.String()+".sky"), art.Ramp(theme.String()+".scenery"), art.Ramp(theme.String()+".light")
	b := &Backdrop{Sky: skyStrip(sky)}
	worlds[theme].adornSky(b, art)
	haze := sky[len(sky)-1]
	for i, plan := range worlds[theme].layers {
		s := newSilhouette(Width, plan.height, uint64(theme)<<8|uint64(i))
		plan.paint(s)
		pace.Yield()
		b.Layers = append(b.Layers, s.image(tones[i], haze, lights[0]))
		haze = tones[i]
	}
	return b
}

// skyStrip spreads the colours from the top down to the horizon, in dithered bands.
func skyStrip(colors []color.NRGBA) *image.RGBA {
	const width, horizon, between = 32, 250, 3
	img := image.NewRGBA(image.Rect(0, 0, width, Height))
	last := (len(colors) - 1) * between
	for y := range Height {
		at := y * last * 32 / horizon
		for x := range width {
			band := min(last, (at+dither(x, y))/32)
			c := blend(colors[band/between], colors[min(band/between+1, len(colors)-1)], band%between, between)
			img.SetRGBA(x, y, color.RGBA(c))
		}
	}
	return img
}

// The tones of a silhouette.
const (
	empty byte = iota
	body
	lit    // an edge or face that catches the sky
	shaded // one that does not
	lamp   // a window, a furnace or snow
	ember  // a dimmer lamp
	tones
)

// silhouette is a picture in a few tones that wraps around from right to left.
type silhouette struct {
	w, h   int
	pixels []byte
	random *rand.Rand
}

func newSilhouette(w, h int, seed uint64) *silhouette {
	return &silhouette{w, h, make([]byte, w*h), rand.New(rand.NewPCG(seed, 7))}
}

// between returns a seeded number from low to high.
func (s *silhouette) between(low, high int) int { return low + int(s.random.Uint32()>>1)%(high-low+1) }

// image colours the silhouette. Its foot sinks into haze, which sets it off
// from the layer in front.
func (s *silhouette) image(base, haze, light color.NRGBA) *image.RGBA {
	const bands = 8
	var inks [bands + 1][tones][4]byte
	shadow := blend(base, color.NRGBA{R: 8, G: 6, B: 24}, 1, 7)
	for tone, c := range [...]color.NRGBA{body: base, lit: blend(base, haze, 2, 5), shaded: shadow, lamp: blend(base, light, 2, 3), ember: blend(base, light, 1, 4)} {
		for band := 0; band <= bands && tone != int(empty); band++ {
			ink := blend(c, blend(base, haze, 1, 2), band, bands+2)
			inks[band][tone] = [4]byte{ink.R, ink.G, ink.B, ink.A}
		}
	}
	img := image.NewRGBA(image.Rect(0, 0, s.w, s.h))
	for y := range s.h {
		sunk := max(0, (3*y-s.h)*bands*8/s.h)
		var row [4]*[tones][4]byte
		for x := range row {
			row[x] = &inks[min(bands, (sunk+dither(x, y)/2)/16)]
		}
		out := img.Pix[y*img.Stride:]
		for x, tone := range s.pixels[y*s.w : (y+1)*s.w] {
			*(*[4]byte)(out[4*x:]) = row[x&3][tone]
		}
	}
	return img
}
