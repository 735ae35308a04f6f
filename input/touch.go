package input

import (
	"image"
	"slices"
)

// Touch is one thing that a finger did.
type Touch struct {
	// Finger tells apart the fingers that are down at one time.
	Finger int
	Phase  TouchPhase
	// At is in the picture's pixels, and may be outside the picture.
	At image.Point
}

// TouchPhase is what a finger did.
type TouchPhase uint8

// The phases. A touch is cancelled when the system takes it for a gesture of its own.
const (
	TouchBegan TouchPhase = iota
	TouchMoved
	TouchEnded
	TouchCancelled
)

// TouchOffer is what a scene wants of the touch screen. The zero value is a menu,
// where a finger is the pointer.
type TouchOffer struct {
	// Playing puts up the stick, and the buttons for jump, dash, attack and pause.
	Playing bool
	// Back says that there is a screen to go back to.
	Back bool
	// Watching gives the buttons of menus the viewer's actions.
	Watching bool
	// Seated keeps them up while somebody else uses a key or a pad.
	Seated bool
	// Frost, Interact, Item, NextItem and Restart add those buttons, and Practice adds restart and rewind.
	Frost, Interact, Item, NextItem, Restart, Practice bool
}

// touchScreen turns fingers into the controls of one Device, and into the pointer.
type touchScreen struct {
	// device is nil until there is known to be a touch screen.
	device  *Device
	surface surface
	offer   TouchOffer
	buttons []TouchButton
	fingers []finger
	pointer fingerPointer
	// struck is the actions that went down in this Update.
	struck [actionCount]bool
}

// finger keeps the job that it was given on landing until it lifts. So a thumb
// that is still down at the finish chooses nothing in the menu that follows.
type finger struct {
	id  int
	job fingerJob
	// button is the one under a finger that presses, or the zero value for none.
	button TouchButton
	stick  thumbStick
}

type fingerJob uint8

const (
	resting fingerJob = iota
	steering
	pressing
	pointing
)

// Touching reports whether the touch screen is the device in use.
func (d *Devices) Touching() bool { return d.last.IsTouch() }

// OfferTouch says which touch controls there are from now on.
func (d *Devices) OfferTouch(offer TouchOffer) {
	t := &d.touch
	if offer.Playing && !t.offer.Playing {
		t.forget(pointing)
	}
	if t.offer = offer; t.device != nil {
		t.buttons = t.surface.buttons(t.buttons[:0], offer)
	}
}

// readTouches starts a phone with its touch screen in use, and finds any other at its first touch.
func (d *Devices) readTouches(s *Snapshot) {
	t := &d.touch
	if t.device == nil {
		if !s.TouchFirst && len(s.Touches) == 0 {
			return
		}
		t.device = &Device{model: Model{Layout: TouchScreen}, scheme: DefaultScheme(TouchScreen), connected: true}
		d.known, d.connected, d.last = append(d.known, t.device), append(d.connected, t.device), t.device
		d.OfferTouch(t.offer)
	}
	t.struck = [actionCount]bool{}
	for _, touch := range s.Touches {
		if t.follow(touch); touch.Phase == TouchBegan {
			d.last = t.device
		}
	}
	if d.focusLost { // a hidden page is not told of lifts
		t.fingers, t.struck, t.pointer = t.fingers[:0], [actionCount]bool{}, fingerPointer{}
	}
	down := t.held()
	for a := range actionCount {
		state := &t.device.controls[touchControl(a)]
		state.set(Switch{Down: down[a], Struck: t.struck[a] || down[a] && !state.Down}, 0, d.updates)
	}
	if !d.Touching() {
		t.pointer.taps = nil // or they would click at the next touch, on whatever screen that is
	} else if !d.mouse.Moved && !d.mouse.clicked() {
		t.pointer.drive(&d.mouse)
	}
}

func (t *touchScreen) held() (down [actionCount]bool) {
	for _, f := range t.fingers {
		switch {
		case f.job == steering && t.offer.Playing:
			f.stick.hold(&down)
		case f.job == pressing && f.button.Radius > 0 && f.button.kind != tapButton && t.live(f.button):
			down[f.button.Action] = true
		}
	}
	return down
}

// live lets a finger go on holding a button that has been taken away, until the whole set changes.
func (t *touchScreen) live(b TouchButton) bool {
	return t.offer.Playing == (b.Action.Context() == InPlay)
}

func (t *touchScreen) follow(touch Touch) {
	i := slices.IndexFunc(t.fingers, func(f finger) bool { return f.id == touch.Finger })
	if i >= 0 && (touch.Phase == TouchBegan || touch.Phase == TouchCancelled) {
		if t.fingers[i].job == pointing {
			t.pointer.cancel()
		}
		t.fingers, i = slices.Delete(t.fingers, i, i+1), -1
	}
	if touch.Phase == TouchBegan {
		t.land(touch)
	}
	if i < 0 {
		return
	}
	if t.move(&t.fingers[i], touch.At); touch.Phase == TouchEnded {
		t.lift(&t.fingers[i], touch.At)
		t.fingers = slices.Delete(t.fingers, i, i+1)
	}
}

func (t *touchScreen) land(touch Touch) {
	f := finger{id: touch.Finger, job: pressing, button: t.nearest(touch.At, t.surface.px(thumbReach))}
	onLeft := touch.At.X < pictureWidth/2
	switch {
	case f.button.Radius > 0 && (!onLeft || f.button.gap(touch.At) <= float64(t.surface.px(edgeReach))):
		t.press(f.button)
	case !t.offer.Playing:
		t.forget(pointing)
		f.job = pointing
		t.pointer.land(touch.At, t.surface.px(tapSlop))
	case onLeft:
		t.forget(steering) // the newer one is the thumb, and the older the hand that holds the phone
		f.job, f.stick = steering, newThumbStick(t.surface, touch.At)
	}
	t.fingers = append(t.fingers, f)
}

func (t *touchScreen) move(f *finger, to image.Point) {
	switch {
	case f.job == steering:
		f.stick.move(to)
	case f.job == pointing:
		t.pointer.move(to)
	case f.job == pressing && f.button.kind == thumbButton:
		// A thumb that drifts keeps its button until it is clearly on another.
		next := t.nearest(to, t.surface.px(edgeReach))
		if next.Radius > 0 && next.kind == thumbButton && (f.button.Radius == 0 || next.Action != f.button.Action && next.gap(to) < f.button.gap(to)) {
			f.button = next
			t.press(next)
		}
	}
}

func (t *touchScreen) lift(f *finger, at image.Point) {
	switch {
	case f.job == pointing:
		t.pointer.lift()
	case f.job == steering && t.offer.Playing:
		var down [actionCount]bool
		f.stick.hold(&down)
		for a := Left; a <= Down; a++ { // a flick that began and ended within this Update
			t.struck[a] = t.struck[a] || down[a] && !t.device.controls[touchControl(a)].Down
		}
	case f.job == pressing && f.button.kind == tapButton && t.live(f.button) && f.button.gap(at) <= float64(t.surface.px(edgeReach)):
		t.struck[f.button.Action] = true
	}
}

func (t *touchScreen) press(b TouchButton) {
	t.struck[b.Action] = t.struck[b.Action] || b.kind != tapButton
}

// forget takes a job from the finger that has it.
func (t *touchScreen) forget(job fingerJob) {
	for i := range t.fingers {
		if t.fingers[i].job == job {
			t.fingers[i].job = resting
		}
	}
	if job == pointing {
		t.pointer.cancel()
	}
}

// nearest finds the button that a finger means, or the zero value. Only the
// buttons of play are found from as far away as reach.
func (t *touchScreen) nearest(at image.Point, reach int) (best TouchButton) {
	for _, b := range t.buttons {
		limit := reach
		if b.kind != thumbButton {
			limit = t.surface.px(edgeReach)
		}
		if gap := b.gap(at); gap <= float64(limit) && (best.Radius == 0 || gap < best.gap(at)) {
			best = b
		}
	}
	return best
}
