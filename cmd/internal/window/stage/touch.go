package stage

import (
	"cmp"
	"image"

	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

// Played is a scene in which somebody may be steering a runner. In any other, a finger is the pointer.
type Played interface {
	// Touch returns the touch controls that are of use now, and where on the screen the runner is.
	Touch() (offer input.TouchOffer, runner image.Point)
}

func (s *Stage) touchOffer() (offer input.TouchOffer, runner image.Point) {
	if played, ok := s.Top().(Played); ok {
		offer, runner = played.Touch()
	}
	offer.Back, offer.Watching = len(s.scenes) > 1, s.controls() == input.InViewer
	return offer, runner
}

var touchInks = map[input.Action]canvas.Color{
	input.Jump: ui.Accent, input.Dash: ui.Violet, input.Attack: ui.Bad, input.Frost: ui.Ink,
	input.Interact: ui.Warn, input.UseItem: ui.Good, input.NextItem: ui.Good,
	input.MenuConfirm: ui.Accent, input.ViewerPlay: ui.Accent,
}

// drawTouch draws the touch controls. One that the runner is behind all but vanishes.
func (s *Stage) drawTouch() {
	const runnerRoom, faded = 14, 0.25
	controls := s.Input.TouchControls()
	offer, runner := s.touchOffer()
	opacity := func(area image.Rectangle) float32 {
		if offer.Playing && runner.In(area.Inset(-runnerRoom)) {
			return faded
		}
		return 1
	}
	if stick := controls.Stick; stick.Radius > 0 {
		ring := ui.TouchButton{Centre: stick.Centre, Radius: stick.Radius, Ink: ui.Dim, Down: stick.Down, Opacity: opacity(stick.Area())}
		s.UI.TouchStick(ring, stick.Knob, stick.Way)
	}
	for _, b := range controls.Buttons {
		s.UI.TouchButton(ui.TouchButton{Centre: b.Centre, Radius: b.Radius, Label: b.Label,
			Ink: cmp.Or(touchInks[b.Action], ui.Dim), Down: b.Down, Opacity: opacity(b.Area())})
	}
	s.suggestTurning(controls.Point)
}

// suggestTurning writes in the room above the picture on a phone that is held upright.
func (s *Stage) suggestTurning(point float64) {
	const smallPicture, leastRoom, buttonRoom = 1.3, 180, 110
	room := -s.Input.Surface().Min.Y
	if point < smallPicture || room < leastRoom {
		return
	}
	s.Canvas.TextStyled("Turn your phone for a bigger picture", canvas.Width/2, -buttonRoom-(room-buttonRoom)/2-canvas.CapHeight,
		canvas.TextStyle{Color: ui.Dim, Scale: 3, Align: canvas.Center})
}
