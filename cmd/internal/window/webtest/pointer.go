package webtest

import (
	"image"
	"maps"
	"slices"

	"github.com/chromedp/cdproto/input"
)

func (tab *Tab) sendMouse(at image.Point, event input.DispatchMouseEventParams) {
	tab.t.Helper()
	event.X, event.Y = tab.OnPage(at)
	event.Modifiers = tab.modifiers
	Call(tab, input.DispatchMouseEvent, event)
	tab.Settle()
}

// Click clicks the left button on one of the game's pixels.
func (tab *Tab) Click(at image.Point) {
	tab.t.Helper()
	tab.sendMouse(at, input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseMoved})
	for _, kind := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
		tab.sendMouse(at, input.DispatchMouseEventParams{Type: kind, Button: input.MouseButtonLeft, ClickCount: 1})
	}
}

// ClickText waits for the text to show and clicks its middle.
func (tab *Tab) ClickText(text string) {
	tab.t.Helper()
	tab.Click(tab.aimAt(text))
}

// Wheel rolls the wheel as Chromium reports it, away from the player if notches is positive.
func (tab *Tab) Wheel(at image.Point, notches float64) {
	tab.t.Helper()
	const nearlyNone = 1e-9 // the protocol needs both amounts, and the library leaves out a zero
	tab.sendMouse(at, input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseWheel, DeltaX: nearlyNone, DeltaY: -100 * notches})
}

// countFrames counts the game's requests for a frame. It makes each when it has finished one.
const countFrames = `{
	const ask = globalThis.askForFrame = requestAnimationFrame.bind(globalThis);
	globalThis.gameFrames = 0;
	globalThis.requestAnimationFrame = (draw) => (gameFrames++, ask(draw));
}`

// aimAt finds a text in a picture that was begun after all input so far. A frame that
// yields lasts for many of the browser's, and the picture before it may have the text elsewhere.
func (tab *Tab) aimAt(text string) image.Point {
	tab.t.Helper()
	tab.Run(`(async () => {
		for (const start = gameFrames; start > 0 && gameFrames < start + 2;) await new Promise(askForFrame);
	})()`)
	area := tab.WaitFor(text)
	return area.Min.Add(area.Size().Div(2))
}

// fingers is the touches on the screen, by number.
type fingers map[int]*input.TouchPoint

// Touch puts a finger on one of the game's pixels, or moves it there. The point
// may be outside the picture. The tab needs a screen with Touch.
func (tab *Tab) Touch(finger int, at image.Point) {
	tab.t.Helper()
	kind := input.DispatchTouchEventTypeTouchMove
	if tab.fingers[finger] == nil {
		kind = input.DispatchTouchEventTypeTouchStart
	}
	x, y := tab.OnPage(at)
	tab.fingers[finger] = &input.TouchPoint{X: x, Y: y, ID: new(float64(finger))}
	Call(tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: slices.Collect(maps.Values(tab.fingers))})
	tab.Settle()
}

// Lift takes a finger off the screen.
func (tab *Tab) Lift(finger int) {
	tab.t.Helper()
	lifted := []*input.TouchPoint{tab.fingers[finger]}
	delete(tab.fingers, finger)
	Call(tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: lifted})
	tab.Settle()
}

// TouchText waits for the text to show and taps its middle with a finger.
func (tab *Tab) TouchText(text string) {
	tab.t.Helper()
	tab.Touch(0, tab.aimAt(text))
	tab.Lift(0)
}

// CancelTouches takes every finger away from the page, as a phone's own gestures do.
func (tab *Tab) CancelTouches() {
	tab.t.Helper()
	clear(tab.fingers)
	Call(tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchCancel, TouchPoints: []*input.TouchPoint{}})
	tab.Settle()
}
