package input

import (
	"image"
	"math"
)

// The size of the picture, which is render/canvas's.
const pictureWidth, pictureHeight = 640, 360

// maxSurface is the most pixels on a side of the surface, however thin the window.
const maxSurface = 1600

// Lengths here are in points: a page's pixels, of which a phone has about 6 to a
// millimetre whichever way it is held.
const (
	// thumbReach is by how much a thumb may miss a button of play, and edgeReach any other.
	thumbReach, edgeReach = 34, 4
	// tapSlop is how far a finger may roll and still tap.
	tapSlop = 10

	stickRadius, stickInset, stickRise = 56, 78, 84
	smallRadius                        = 24
	// smallRoom is the margin in which a small button fits beside the picture.
	smallRoom = 2*smallRadius + 4
	// padRoom is the margin below the picture in which menus get buttons of their own.
	padRoom = 186
)

// surface is the whole window in the picture's pixels, with the picture in its middle.
type surface struct {
	area image.Rectangle
	// point is the pixels in a point.
	point float64
}

func newSurface(width, height int) surface {
	w, h := float64(max(width, 1)), float64(max(height, 1))
	point := max(pictureWidth/w, pictureHeight/h)
	margin := image.Pt(int(min(w*point, maxSurface)-pictureWidth)/2, int(min(h*point, maxSurface)-pictureHeight)/2)
	const largest = 1.9 // beyond which the two thumbs' controls would meet
	return surface{image.Rectangle{Min: margin.Mul(-1), Max: margin.Add(image.Pt(pictureWidth, pictureHeight))}, min(point, largest)}
}

func (s surface) px(points int) int { return int(math.Round(float64(points) * s.point)) }

// Fit takes the window's size in points, and returns [Devices.Surface].
func (d *Devices) Fit(width, height int) image.Rectangle {
	if s := newSurface(width, height); s != d.touch.surface {
		d.touch.surface = s
		d.OfferTouch(d.touch.offer)
	}
	return d.Surface()
}

// Surface is the area to draw on, in the picture's pixels. With a touch screen it takes
// in the bars beside the picture, so that thumbs and their controls hide less of it.
func (d *Devices) Surface() image.Rectangle {
	if d.touch.device == nil {
		return image.Rect(0, 0, pictureWidth, pictureHeight)
	}
	return d.touch.surface.area
}

// TouchButton is a round button on the screen.
type TouchButton struct {
	Action Action
	Label  string
	Centre image.Point
	Radius int
	// Down is whether a finger is on it.
	Down bool
	kind buttonKind
}

type buttonKind uint8

const (
	// A thumbButton is easy to hit, and a thumb can slide from one to the next.
	thumbButton buttonKind = iota
	// A heldButton needs a finger to land on it.
	heldButton
	// A tapButton acts only when the finger also lifts from it.
	tapButton
)

// Area is the square around the button.
func (b TouchButton) Area() image.Rectangle { return around(b.Centre, b.Radius) }

func around(centre image.Point, radius int) image.Rectangle {
	return image.Rectangle{Min: centre, Max: centre}.Inset(-radius)
}

// gap is how far a point is outside the button, and is negative inside.
func (b TouchButton) gap(at image.Point) float64 { return length(at.Sub(b.Centre)) - float64(b.Radius) }

func length(way image.Point) float64 { return math.Hypot(float64(way.X), float64(way.Y)) }

// floor is the line that thumbs' controls stand on: the bottom of the window, or
// above it on a tall phone, whose bottom corners a thumb must fold to reach.
func (s surface) floor() int {
	const tallest, lift = 250, 40
	return s.area.Max.Y - max(0, min(s.area.Max.Y-pictureHeight-s.px(tallest), s.px(lift)))
}

func (s surface) stickHome() image.Point {
	return image.Pt(s.area.Min.X+s.px(stickInset), s.floor()-s.px(stickRise))
}

// buttons is the table from places on the screen to actions.
func (s surface) buttons(dst []TouchButton, offer TouchOffer) []TouchButton {
	add := func(shown bool, a Action, kind buttonKind, centre image.Point, radius int) {
		if shown {
			dst = append(dst, TouchButton{Action: a, Label: touchLabel(a), Centre: centre, Radius: s.px(radius), kind: kind})
		}
	}
	corner := func(left, up int) image.Point { return image.Pt(s.area.Max.X-s.px(left), s.floor()-s.px(up)) }
	first, second, last, outside := s.smallPlaces()
	small := smallRadius
	if s.area.Dy() > s.area.Dx() {
		small += 4 // an upright phone has room to spare
	}
	if !offer.Playing {
		pad := s.area.Max.Y-pictureHeight >= s.px(padRoom)
		actions := [...]Action{MenuUp, MenuDown, MenuLeft, MenuRight, MenuConfirm}
		if offer.Watching {
			actions = [...]Action{ViewerFaster, ViewerSlower, ViewerJumpBack, ViewerJumpAhead, ViewerPlay}
		}
		for i, way := range [...]image.Point{{0, -1}, {0, 1}, {-1, 0}, {1, 0}} {
			add(pad, actions[i], heldButton, s.stickHome().Add(way.Mul(s.px(44))), 26)
		}
		add(pad, actions[4], tapButton, corner(58, 96), 40)
		add(pad && offer.Back, MenuBack, tapButton, corner(134, 148), 33) // clear of Dash, which may still be being tapped
		// Back takes the place of Pause. In that of Restart, a late tap would leave the level.
		add(!pad && outside && offer.Back, MenuBack, tapButton, last, small)
		return dst
	}
	add(true, Jump, thumbButton, corner(54, 62), 40)
	add(true, Dash, thumbButton, corner(136, 50), 33)
	add(true, Attack, thumbButton, corner(44, 140), 29)
	add(offer.Interact, Interact, thumbButton, corner(114, 120), 29)
	add(offer.Frost, Frost, thumbButton, corner(34, 202), 24)
	add(offer.Item, UseItem, heldButton, corner(206, 36), 25)
	add(offer.NextItem, NextItem, heldButton, corner(190, 96), 20)
	add(offer.Practice || offer.Restart, Restart, tapButton, first, small)
	add(offer.Practice, Rewind, heldButton, second, small)
	add(true, Pause, tapButton, last, small)
	return dst
}

// smallPlaces are for the buttons that no thumb should meet by chance: at the top,
// outside the picture if there is room, and else between the parts of the HUD.
func (s surface) smallPlaces() (first, second, last image.Point, outside bool) {
	const hudLeft, hudRight = 92, pictureWidth - 72
	half, step := s.px(smallRoom/2+2), s.px(smallRoom+10)
	switch {
	case -s.area.Min.X >= s.px(smallRoom):
		inset := min(-s.area.Min.X/2, 2*half)
		first = image.Pt(s.area.Min.X+inset, half)
		return first, first.Add(image.Pt(0, step)), image.Pt(s.area.Max.X-inset, half), true
	case -s.area.Min.Y >= s.px(smallRoom+12):
		y := -half - s.px(12)
		return image.Pt(half+s.px(6), y), image.Pt(half+s.px(6)+step, y), image.Pt(pictureWidth-half-s.px(6), y), true
	}
	return image.Pt(hudLeft+half, half), image.Pt(hudLeft+half+step, half), image.Pt(hudRight-half, half), false
}

// TouchControls is what to draw for the touch screen.
type TouchControls struct {
	Buttons []TouchButton
	// Stick has no Radius in menus.
	Stick TouchStick
	// Point is the pixels in a point, for the size of text.
	Point float64
}

// TouchStick is the stick under the left thumb, or where it waits for one.
type TouchStick struct {
	Centre, Knob image.Point
	Radius       int
	// Way is -1, 0 or 1 on each axis.
	Way  image.Point
	Down bool
}

// Area is the square around the stick.
func (s TouchStick) Area() image.Rectangle { return around(s.Centre, s.Radius) }

// TouchControls returns nothing while a key or a pad is in use. Its buttons are valid until the next Update.
func (d *Devices) TouchControls() TouchControls {
	t := &d.touch
	if t.device == nil || !d.Touching() && !t.offer.Seated {
		return TouchControls{}
	}
	controls := TouchControls{Buttons: t.buttons, Point: t.surface.point}
	if home := t.surface.stickHome(); t.offer.Playing {
		controls.Stick = TouchStick{Centre: home, Knob: home, Radius: t.surface.px(stickRadius)}
	}
	for _, f := range t.fingers {
		if s := &controls.Stick; f.job == steering && t.offer.Playing {
			s.Centre, s.Knob, s.Way, s.Down = f.stick.centre(), f.stick.at, f.stick.way, true
		}
	}
	for i, b := range t.buttons {
		t.buttons[i].Down = false
		for _, f := range t.fingers {
			t.buttons[i].Down = t.buttons[i].Down || f.job == pressing && f.button.Radius > 0 && f.button.Action == b.Action
		}
	}
	return controls
}

// Covered is the parts of the picture that thumbs hide during play: the left one's, then the right one's.
func (d *Devices) Covered() (areas [2]image.Rectangle) {
	controls := d.TouchControls()
	if controls.Stick.Radius == 0 {
		return areas
	}
	areas[0] = around(d.touch.surface.stickHome(), controls.Stick.Radius)
	for _, b := range controls.Buttons {
		if b.Action == Jump || b.Action == Dash || b.Action == Attack || b.Action == UseItem {
			areas[1] = areas[1].Union(b.Area())
		}
	}
	return areas
}
