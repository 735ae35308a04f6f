package menu

import (
	"image"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/ui"
)

// A row for a finger is from leastFingerRow to fingerRow pixels tall, which on a phone
// is 5 to 6 mm. A finger may miss the outside of a list by fingerReach.
const leastFingerRow, fingerRow, fingerReach = 26, 34, 8

// RowHeight is the height of a row for the device in use.
func RowHeight(s *stage.Stage) int {
	if s.Input.Touching() {
		return fingerRow
	}
	return ui.RowHeight
}

// Aim returns where the pointer is, or the nearest point of an area if it is a finger that just missed it.
func Aim(mouse input.Mouse, area image.Rectangle) image.Point {
	if !mouse.Finger || !mouse.At.In(area.Inset(-fingerReach)) {
		return mouse.At
	}
	return image.Pt(clamp(mouse.At.X, area.Min.X, area.Max.X-1), clamp(mouse.At.Y, area.Min.Y, area.Max.Y-1))
}
