// Package canvas draws sprites, shapes and text from one atlas, so that a whole
// frame is one draw batch.
//
// Everything is placed in whole pixels. Clipping and the origin are applied on
// the CPU, so split screens and scrolling lists stay in the same batch. Drawing
// allocates nothing once the buffers have grown. A Canvas belongs to one
// goroutine.
package canvas

import (
	_ "embed" // for the shader
	"image"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
)

// The size of the game's screen in pixels.
const (
	Width  = 640
	Height = 360
)

//go:embed sprite.kage
var shaderSource []byte

var shader = sync.OnceValue(func() *ebiten.Shader {
	s, err := ebiten.NewShader(shaderSource)
	if err != nil {
		panic("canvas: sprite.kage: " + err.Error())
	}
	return s
})

// Canvas collects drawing between Begin and End and sends it as one batch.
type Canvas struct {
	atlas  atlas
	white  Sprite
	glyphs glyphCache
	lines  []string // reused by Paragraph

	dst      *ebiten.Image
	layer    layer
	view     view
	saved    []view
	vertices []ebiten.Vertex // four to a quad
	laid     int             // how many of them there were after the latest Lay
	indices  []uint32        // the same for every frame, so only ever extended
}

// view says where drawing lands, in the target's pixels.
type view struct {
	clip   image.Rectangle
	origin image.Point
}

// New returns an empty canvas. It needs no window, and nor does Add.
func New() *Canvas {
	c := &Canvas{}
	pixel := image.NewRGBA(image.Rect(0, 0, 1, 1))
	pixel.Set(0, 0, White)
	c.white = c.Add(pixel)
	c.glyphs.init(&c.atlas)
	return c
}

// XYWH returns the rectangle with the given top left corner and size.
func XYWH(x, y, w, h int) image.Rectangle {
	return image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+w, y+h)}
}

// Begin starts a batch for dst, with the origin at its top left corner.
func (c *Canvas) Begin(dst *ebiten.Image) {
	c.dst = dst
	c.view = view{clip: dst.Bounds(), origin: dst.Bounds().Min}
	c.saved = c.saved[:0]
	c.vertices, c.laid = c.vertices[:0], 0
}

// End draws everything since Begin.
func (c *Canvas) End() {
	c.flush()
	c.dst = nil
}

// Quads returns how many quads wait in the batch.
func (c *Canvas) Quads() int { return len(c.vertices) / 4 }

func (c *Canvas) flush() {
	quads := c.Quads()
	if quads == 0 {
		return
	}
	var options ebiten.DrawTrianglesShaderOptions
	options.Images[0] = c.atlas.upload()
	c.dst.DrawTrianglesShader32(c.vertices, c.indicesOf(quads), shader(), &options)
	c.vertices, c.laid = c.vertices[:0], 0
}

func (c *Canvas) indicesOf(quads int) []uint32 {
	for first := uint32(len(c.indices) / 6 * 4); len(c.indices) < quads*6; first += 4 {
		c.indices = append(c.indices, first, first+1, first+2, first, first+2, first+3)
	}
	return c.indices[:quads*6]
}

// PushClip confines drawing to r, within the present clip, until Pop.
func (c *Canvas) PushClip(r image.Rectangle) {
	c.saved = append(c.saved, c.view)
	c.view.clip = c.view.clip.Intersect(r.Add(c.view.origin))
}

// PushOffset moves all drawing by (dx, dy) until Pop.
func (c *Canvas) PushOffset(dx, dy int) {
	c.saved = append(c.saved, c.view)
	c.view.origin = c.view.origin.Add(image.Pt(dx, dy))
}

// Pop undoes the latest PushClip or PushOffset.
func (c *Canvas) Pop() {
	last := len(c.saved) - 1
	c.view, c.saved = c.saved[last], c.saved[:last]
}

// Bounds returns the area that drawing can reach, in the present coordinates.
func (c *Canvas) Bounds() image.Rectangle { return c.view.clip.Sub(c.view.origin) }
