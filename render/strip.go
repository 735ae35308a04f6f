package render

import (
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/scenery"
)

// StripHeight is the height of a progress strip in pixels.
const StripHeight = 9

// Pin is a runner's place on a progress strip.
type Pin struct {
	// Share is how much of the course is behind them, from 0 to 1.
	Share float32
	Color canvas.Color
}

// StripArea is the place for a strip of some width: at the middle of an area's foot.
func StripArea(area image.Rectangle, width int) image.Rectangle {
	return canvas.XYWH(area.Min.X+(area.Dx()-width)/2, area.Max.Y-StripHeight-1, width, StripHeight)
}

// DrawStrip draws the course as a line from start to goal, with a notch for each checkpoint's
// share and a pin for each runner. Pins are in order of importance: the first is the
// viewer's own, and after the first few they are faint lines that add up where the field is dense.
func (a *Art) DrawStrip(area image.Rectangle, checkpoints []float32, pins []Pin) {
	const inset, foremost, solid = 5, 8, 6 // so many faint lines make a solid one
	c, left, y, length := a.canvas, area.Min.X+inset, area.Min.Y+StripHeight/2, area.Dx()-2*inset-4
	xOf := func(share float32) int { return left + round(clamp(share, 0, 1)*float32(length)) }
	a.plate(area, canvas.Alpha(ink, 0.6))
	c.Rect(left, y, length, 1, canvas.Mix(slate, silver, 0.35))
	for _, share := range checkpoints {
		c.Rect(xOf(share), y-1, 1, 3, silver)
	}
	for i := range 6 { // the chequered flag
		c.Rect(left+length+i%3*2, y-2+i/3*2, 2, 2, [...]canvas.Color{white, slate}[i%2])
	}
	var lines [canvas.Width]uint8
	for i, pin := range slices.Backward(pins) {
		x := xOf(pin.Share)
		switch {
		case i >= foremost:
			if drawn := &lines[scenery.Wrap(x, len(lines))]; *drawn < solid {
				*drawn++
				c.Rect(x, y-2, 1, 5, canvas.Alpha(pin.Color, 0.4))
			}
		case i > 0:
			a.plate(canvas.XYWH(x-2, y-3, 5, 7), ink)
			c.Rect(x-1, y-2, 3, 5, pin.Color)
		default: // narrow, so that a rival who is level shows on both sides
			c.Rect(x, y-4, 1, 9, white)
			for _, edge := range [...]int{y - 4, y + 3} {
				c.Rect(x-2, edge, 5, 2, pin.Color)
				c.Rect(x, edge, 1, 2, white)
			}
		}
	}
}
