package scenery

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/sheet"
	"github.com/ghostline-game/ghostline/replays/pace"
)

// The size of the screen that backdrops are composed for. Layers repeat across.
const (
	Width  = 640
	Height = 360
)

// The most that a backdrop has, so that one can take another's room in an atlas.
const (
	MostClouds  = 8
	CloudWidth  = 300
	CloudHeight = 60
	OrbSize     = 120
	SkyWidth    = 32
)

// LayerHeight is the most that the i-th layer has in any world.
func LayerHeight(i int) (most int) {
	for _, w := range worlds {
		most = max(most, w.layers[i].height)
	}
	return most
}

// Backdrop is what lies behind a level: its colours and places, and the means to paint it.
type Backdrop struct {
	Theme Theme
	// Look has the theme's own for whatever the level left out.
	Look domain.Look
	Light
	Colors
	// Landmark is nil if there is none.
	Landmark *Landmark
	// Shift is a number of the level's own, by which its layers and clouds are moved along.
	Shift int
}

// NewBackdrop works out the backdrop of a look in a theme.
func NewBackdrop(art *sheet.Sheet, theme Theme, look domain.Look) *Backdrop {
	own, place := worlds[theme].look, slices.Index(domain.Landmarks(), look.Landmark)+1
	for i, part := range look.Parts() {
		if !slices.Contains(part.Names, *part.Value) {
			*part.Value = *own.Parts()[i].Value
		}
	}
	b := &Backdrop{Theme: theme, Look: look, Light: lights[look.Light], Colors: colorsOf(art, theme, look.Light), Shift: place * 197}
	if place%2 == 1 {
		b.OrbAt.X = Width - b.OrbAt.X
	}
	if look.Landmark != "" {
		b.Landmark = newLandmark(art, look.Landmark, &b.Colors, b.OrbAt.X > Width/2)
	}
	return b
}

// Pictures are a backdrop's, at one size.
type Pictures struct {
	// Sky is a strip as tall as the screen, to be repeated across.
	Sky *image.RGBA
	// Orb is the sun or the moon, or nil.
	Orb *image.RGBA
	// Clouds drift in front of the orb.
	Clouds []*image.RGBA
	// Layers run from far to near. Each ends at the bottom of the screen.
	Layers []*image.RGBA
	// Parts are the landmark's.
	Parts []*image.RGBA
}

// CloudTop is the row of the screen at which the i-th cloud drifts.
func (b *Backdrop) CloudTop(i int) int { return b.clouds.top + i*b.clouds.step }

// Paint makes the pictures, so many times smaller than life.
func (b *Backdrop) Paint(shrink int) Pictures {
	p := Pictures{Sky: skyStrip(b.Sky, shrink), Orb: Shrunk(b.orbImage(&b.Colors), shrink)}
	for i := range b.clouds.count {
		pace.Yield()
		p.Clouds = append(p.Clouds, Shrunk(b.cloudImage(&b.Colors, i), shrink))
	}
	haze, light := b.Sky[len(b.Sky)-1], b.Lamp
	if worlds[b.Theme].sunlit {
		light = b.Glint
	}
	if b.Theme == Summit && b.Stars == 0 { // by day its snow is white, not golden
		light = b.Orb
	}
	layers := silhouettes[b.Theme]()
	if shrink > 1 { // in a thumbnail the nearest would hide the landmark
		layers = layers[:len(layers)-1]
	}
	for i, s := range layers {
		pace.Yield()
		p.Layers = append(p.Layers, s.sampled(shrink).image(b.Layers[i], haze, light))
		haze = b.Layers[i]
	}
	for i := 0; b.Landmark != nil && i < len(b.Landmark.Parts); i++ {
		pace.Yield()
		p.Parts = append(p.Parts, Shrunk(b.Landmark.picture(&b.Landmark.Parts[i], b.Layers[0], b.Theme == Harbour), shrink))
	}
	return p
}

// layerPlan says how to paint one layer.
type layerPlan struct {
	height int
	paint  func(*silhouette)
}

// silhouettes are each world's layers, which every light colours anew.
var silhouettes = func() (all [Themes]func() []*silhouette) {
	for theme := range all {
		all[theme] = sync.OnceValue(func() (layers []*silhouette) {
			for i, plan := range worlds[theme].layers {
				layers = append(layers, newSilhouette(Width, plan.height, uint64(theme)<<8|uint64(i)))
				plan.paint(layers[i])
				pace.Yield()
			}
			return layers
		})
	}
	return all
}()

// Shrunk averages each square of so many pixels.
func Shrunk(img *image.RGBA, by int) *image.RGBA {
	if img == nil || by == 1 {
		return img
	}
	small := image.NewRGBA(image.Rectangle{Max: img.Rect.Max.Div(by)})
	area := uint32(by * by)
	for y := range small.Rect.Dy() {
		for x := range small.Rect.Dx() {
			var r, g, b, a uint32
			for down := range by {
				for row := img.Pix[img.PixOffset(x*by, y*by+down):][:4*by]; len(row) >= 4; row = row[4:] {
					r, g, b, a = r+uint32(row[0]), g+uint32(row[1]), b+uint32(row[2]), a+uint32(row[3])
				}
			}
			if a > 0 {
				small.SetRGBA(x, y, color.RGBA{R: uint8(r / area), G: uint8(g / area), B: uint8(b / area), A: uint8(a / area)})
			}
		}
	}
	return small
}

// skyStrip spreads the colours from the top down to the horizon, in dithered bands.
func skyStrip(colors []color.NRGBA, shrink int) *image.RGBA {
	const width, horizon, between = SkyWidth, 250, 3
	img := image.NewRGBA(image.Rect(0, 0, width, Height/shrink))
	last := (len(colors) - 1) * between
	for y := range Height / shrink {
		at := y * shrink * last * 32 / horizon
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

// sampled keeps one pixel in so many, each way.
func (s *silhouette) sampled(by int) *silhouette {
	if by == 1 {
		return s
	}
	small := newSilhouette(s.w/by, s.h/by, 0)
	for i := range small.pixels {
		small.pixels[i] = s.pixels[(i/small.w*by+by-1)*s.w+i%small.w*by]
	}
	return small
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
