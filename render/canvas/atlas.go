package canvas

import (
	"fmt"
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/replays/pace"
)

const (
	// Pictures fill one column, and a long visit to many worlds begins a second. Some phones have no texture past 4096 pixels.
	atlasWidth     = 2048 // of a column
	atlasColumns   = 2
	atlasMaxHeight = 4096
	atlasStep      = 256 // the texture grows by this many rows
	gutter         = 1   // clear pixels between sprites, for rotated edges
)

// Sprite is a picture in a canvas's atlas. The zero Sprite draws nothing.
type Sprite struct {
	x, y int
	// W and H are the size in pixels.
	W, H int
}

// Sub returns the part of s at (x, y) of size w by h.
func (s Sprite) Sub(x, y, w, h int) Sprite {
	part := XYWH(s.x+x, s.y+y, w, h).Intersect(s.area())
	return Sprite{x: part.Min.X, y: part.Min.Y, W: part.Dx(), H: part.Dy()}
}

func (s Sprite) area() image.Rectangle { return XYWH(s.x, s.y, s.W, s.H) }

// Add copies img into the atlas for the life of the canvas. It panics once the
// atlas, 4096 by 4096 pixels, is full: pictures that come and go, such as
// thumbnails, should share a few sprites through Replace.
func (c *Canvas) Add(img image.Image) Sprite {
	s := c.atlas.reserve(img.Bounds().Dx(), img.Bounds().Dy())
	c.atlas.write(s, img)
	return s
}

// Reserve is Add for room that Replace will fill.
func (c *Canvas) Reserve(w, h int) Sprite { return c.atlas.reserve(w, h) }

// Replace overwrites s with the top left of img, clearing what img does not
// cover. Earlier uses of s in the present batch show the new picture too.
func (c *Canvas) Replace(s Sprite, img image.Image) { c.atlas.write(s, img) }

// atlas packs pictures onto shelves and uploads them when they are first needed.
type atlas struct {
	texture *ebiten.Image
	shelves []shelf
	column  int           // that new shelves go in
	height  int           // of that column
	pending []*image.RGBA // each with its place in the atlas as its bounds
}

type shelf struct{ x, y, height, used int }

func (a *atlas) reserve(w, h int) Sprite {
	var best *shelf
	for i := range a.shelves {
		s := &a.shelves[i]
		fits := s.used+w <= atlasWidth && h <= s.height && s.height <= 2*h+8
		if fits && (best == nil || s.height < best.height) {
			best = s
		}
	}
	if best == nil {
		if a.height+h > atlasMaxHeight && a.column+1 < atlasColumns {
			a.column, a.height = a.column+1, 0
		}
		if a.column*gutter+w > atlasWidth || a.height+h > atlasMaxHeight {
			panic(fmt.Sprintf("canvas: no room in the atlas for %dx%d pixels", w, h))
		}
		a.shelves = append(a.shelves, shelf{x: a.column * atlasWidth, y: a.height, height: h, used: a.column * gutter})
		a.height += h + gutter
		best = &a.shelves[len(a.shelves)-1]
	}
	s := Sprite{x: best.x + best.used, y: best.y, W: w, H: h}
	best.used += w + gutter
	return s
}

func (a *atlas) write(s Sprite, img image.Image) {
	if s.area().Empty() {
		return
	}
	pace.Yield() // pictures are made when they are first drawn, and a new world has many
	pixels := image.NewRGBA(s.area())
	draw.Draw(pixels, pixels.Rect, img, img.Bounds().Min, draw.Src)
	a.pending = append(a.pending, pixels)
}

// upload returns the texture with every pending picture in it.
func (a *atlas) upload() *ebiten.Image {
	if len(a.pending) == 0 {
		return a.texture
	}
	a.grow()
	for _, pixels := range a.pending {
		a.texture.SubImage(pixels.Rect).(*ebiten.Image).WritePixels(pixels.Pix)
	}
	a.pending = nil
	return a.texture
}

// grow makes the texture only as large as its contents, which keeps start-up quick.
func (a *atlas) grow() {
	size := image.Pt(atlasWidth, min((a.height+atlasStep-1)/atlasStep*atlasStep, atlasMaxHeight))
	if a.column > 0 {
		size = image.Pt((a.column+1)*atlasWidth, atlasMaxHeight)
	}
	old := a.texture
	if old != nil && old.Bounds().Max == size {
		return
	}
	a.texture = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	if old != nil {
		a.texture.DrawImage(old, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
		old.Deallocate()
	}
}
