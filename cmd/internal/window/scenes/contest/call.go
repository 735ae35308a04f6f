// Package contest draws what a match shows over its world, on the couch or online: the
// calls, the places, the table after a round, and the podium. It takes plain values and keeps nothing.
package contest

import (
	"image"
	"strconv"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

// GoTicks is how long [DrawGo] should stay up.
const GoTicks = 30

// DrawCountdown counts down to a start under a caption, on a screen of so many panes.
func DrawCountdown(s *stage.Stage, panes int, caption string, left domain.Tick) {
	card := callCard(s, panes, caption, 64)
	shout(s, caption, canvas.Width/2, card.Min.Y+8, 1, ui.Ink)
	shout(s, seconds(left), canvas.Width/2, card.Min.Y+21, 5, ui.Bright)
}

// DrawGo takes the countdown's place.
func DrawGo(s *stage.Stage, panes int) {
	shout(s, "Go!", canvas.Width/2, callCard(s, panes, "", 64).Min.Y+18, 4, ui.Accent)
}

// DrawClosing names a round's winner, and counts down the time that the others have left.
func DrawClosing(s *stage.Stage, panes int, winner Row, left domain.Tick) {
	caption := winner.Name + " wins the round"
	card := callCard(s, panes, caption, 36)
	shout(s, caption, canvas.Width/2, card.Min.Y+6, 1, winner.color(s))
	shout(s, seconds(left), canvas.Width/2, card.Min.Y+17, 2, ui.Warn)
}

// callCard draws a card where it hides the least: where the panes meet, or
// under the clock of a single one.
func callCard(s *stage.Stage, panes int, caption string, height int) image.Rectangle {
	top, width := 36, max(76, canvas.TextWidth(caption)+2*ui.Padding)
	switch {
	case panes == 2: // just above the lower pane's clock
		top = canvas.Height/2 - height + 2
	case panes > 2:
		top = (canvas.Height - height) / 2
	}
	card := canvas.XYWH((canvas.Width-width)/2, top, width, height)
	s.UI.Card(card, false)
	return card
}

func seconds(t domain.Tick) string {
	return strconv.Itoa(int(t+domain.TicksPerSecond-1) / domain.TicksPerSecond)
}

func shout(s *stage.Stage, text string, x, y, scale int, ink canvas.Color) {
	s.Canvas.TextStyled(text, x, y, canvas.TextStyle{Color: ink, Shadow: ui.Night, Scale: scale, Align: canvas.Center})
}

// places are by place, less one.
var places = [domain.MaxRunners]struct {
	name string
	ink  canvas.Color
}{{"1st", ui.Gold.Color()}, {"2nd", ui.Silver.Color()}, {"3rd", ui.Bronze.Color()}, {"4th", ui.Dim}}

// DrawPlace shows a runner's place at the top of their pane, between the cooldowns and
// the clock, where no thumb is. Place 0 shows nothing.
func DrawPlace(s *stage.Stage, pane image.Rectangle, place int) {
	if place > 0 {
		p := places[place-1]
		at := PlaceArea(pane).Min
		s.Canvas.TextStyled(p.name, at.X+2, at.Y+8, canvas.TextStyle{Color: p.ink, Outline: ui.Night, Scale: 2})
	}
}

// PlaceArea is what [DrawPlace] covers, for tags to avoid.
func PlaceArea(pane image.Rectangle) image.Rectangle {
	return canvas.XYWH(pane.Min.X+72, pane.Min.Y, 40, 26)
}
