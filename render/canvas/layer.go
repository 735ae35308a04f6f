package canvas

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// MaxShrink is the most that a layer is shrunk by. At exactly that, each pixel is the mean of four.
const MaxShrink = 2

// layer is a picture larger than the screen, which is drawn on and then shrunk.
type layer struct {
	image, beneath *ebiten.Image
}

// PushLayer sends drawing to an empty picture of some size, with the origin at its top
// left corner, until PopLayer. Layers do not nest, and each costs two more batches.
func (c *Canvas) PushLayer(size image.Point) {
	c.flush()
	if c.layer.image == nil {
		c.layer.image = ebiten.NewImageWithOptions(image.Rect(0, 0, MaxShrink*Width, MaxShrink*Height), &ebiten.NewImageOptions{Unmanaged: true})
	}
	c.layer.image.Clear()
	c.saved = append(c.saved, c.view)
	c.layer.beneath, c.dst, c.view = c.dst, c.layer.image, view{clip: image.Rectangle{Max: size}}
}

// PopLayer lays the layer over an area, from 1 to MaxShrink times smaller than it was drawn.
func (c *Canvas) PopLayer(area image.Rectangle, shrink float32) {
	c.flush()
	c.Pop()
	c.dst = c.layer.beneath
	whole := texels{0, 0, float32(area.Dx()) * shrink, float32(area.Dy()) * shrink}
	if c.upright(area.Min.X, area.Min.Y, area.Max.X, area.Max.Y, whole, &paint{r: 1, g: 1, b: 1, a: 1}) != nil {
		c.dst.DrawTriangles32(c.vertices, c.indicesOf(1), c.layer.image, &ebiten.DrawTrianglesOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true})
		c.vertices = c.vertices[:0]
	}
}
