package render

import (
	"image"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// lane turns the world so that a straight heading points right, which lets wind
// and chasers be drawn once for all four. X is then as [domain.Fixture.Along] has it.
type lane struct {
	*painter
	heading domain.Heading
}

func (l lane) vertical() bool { return l.heading.Aim().Y != 0 }

func (l lane) backwards() bool { return l.heading == domain.Left || l.heading == domain.Up }

func transposed(r image.Rectangle) image.Rectangle {
	return image.Rect(r.Min.Y, r.Min.X, r.Max.Y, r.Max.X)
}

func mirrored(r image.Rectangle) image.Rectangle {
	return image.Rect(-r.Max.X, r.Min.Y, -r.Min.X, r.Max.Y)
}

// into gives a rectangle of the world in the lane's terms.
func (l lane) into(r image.Rectangle) image.Rectangle {
	if l.vertical() {
		r = transposed(r)
	}
	if l.backwards() {
		r = mirrored(r)
	}
	return r
}

// onCanvas gives where a rectangle of the lane is drawn.
func (l lane) onCanvas(r image.Rectangle) image.Rectangle {
	if l.backwards() {
		r = mirrored(r)
	}
	if l.vertical() {
		r = transposed(r)
	}
	return l.zoom.rect(r)
}

// stamp draws a frame of a sprite that faces right, with the middle
// of its leading edge at a point.
func (l lane) stamp(name string, frame int, at image.Point, tint canvas.Color) {
	sprite := l.turned(name, quartersOf(l.heading)).at(frame)
	size := l.into(image.Rect(0, 0, sprite.W, sprite.H)).Size()
	l.canvas.Stretch(sprite, l.onCanvas(canvas.XYWH(at.X-size.X, at.Y-size.Y/2, size.X, size.Y)), tint)
}

// shade blends a rectangle from its back to its front.
func (l lane) shade(r image.Rectangle, back, front canvas.Color) {
	if r.Empty() {
		return
	}
	if l.backwards() {
		back, front = front, back
	}
	if l.vertical() {
		l.canvas.Gradient(l.onCanvas(r), back, front)
	} else {
		l.canvas.GradientAcross(l.onCanvas(r), back, front)
	}
}
