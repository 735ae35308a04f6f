package windowtest

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// Hold presses keys from the next tick until Release. Modifiers must name a
// side, as ebiten.KeyControlLeft does.
func (g *Game) Hold(keys ...ebiten.Key) {
	for _, key := range keys {
		g.session.PressKey(key)
	}
}

// Release lets keys go from the next tick.
func (g *Game) Release(keys ...ebiten.Key) {
	for _, key := range keys {
		g.session.ReleaseKey(key)
	}
}

// Tap presses each key in turn, for one tick down and one up.
func (g *Game) Tap(keys ...ebiten.Key) {
	g.t.Helper()
	for _, key := range keys {
		g.Chord(key)
	}
}

// Chord taps keys together, as in Ctrl+Z.
func (g *Game) Chord(keys ...ebiten.Key) {
	g.t.Helper()
	g.Hold(keys...)
	g.Tick(1)
	g.Release(keys...)
	g.Tick(1)
}

// Type enters text in one tick. It presses no keys.
func (g *Game) Type(text string) {
	g.t.Helper()
	for _, r := range text {
		g.session.TypeRune(r)
	}
	g.Tick(1)
}

// MoveMouse puts the cursor on a pixel of the screen and runs a tick.
func (g *Game) MoveMouse(to image.Point) {
	g.t.Helper()
	g.session.MoveCursor((float64(to.X)+0.5)/g.density, (float64(to.Y)+0.5)/g.density)
	g.Tick(1)
}

// HoldMouse presses a mouse button from the next tick until ReleaseMouse.
func (g *Game) HoldMouse(button ebiten.MouseButton) { g.session.PressMouseButton(button) }

// ReleaseMouse lets a mouse button go from the next tick.
func (g *Game) ReleaseMouse(button ebiten.MouseButton) { g.session.ReleaseMouseButton(button) }

// Drag presses a mouse button at the first point, moves through the others a
// tick apart, and lets go.
func (g *Game) Drag(button ebiten.MouseButton, from image.Point, through ...image.Point) {
	g.t.Helper()
	g.MoveMouse(from)
	g.HoldMouse(button)
	g.Tick(1)
	for _, at := range through {
		g.MoveMouse(at)
	}
	g.ReleaseMouse(button)
	g.Tick(1)
}

// Click clicks the left button at a point.
func (g *Game) Click(at image.Point) {
	g.t.Helper()
	g.Drag(ebiten.MouseButtonLeft, at)
}

// ClickText waits for the text to show and clicks its middle.
func (g *Game) ClickText(text string) {
	g.t.Helper()
	area := g.WaitFor(text)
	g.Click(area.Min.Add(area.Size().Div(2)))
}

// Wheel rolls the wheel, away from the player if notches is positive, and runs a tick.
func (g *Game) Wheel(notches int) {
	g.t.Helper()
	g.session.ScrollWheel(0, float64(notches))
	g.Tick(1)
}
