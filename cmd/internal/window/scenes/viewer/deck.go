package viewer

import (
	"image"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

const (
	deckHeight   = 25
	buttonHeight = 17
	// noAction is what the deck reports when no button was used. It is not one of the viewer's.
	noAction = input.MenuConfirm
	// A held button repeats after holdDelay Updates, every holdEvery.
	holdDelay, holdEvery = 20, 3
)

// deckArea is the strip of buttons and timeline above the prompts.
var deckArea = canvas.XYWH(0, ui.Bar.Min.Y-deckHeight, canvas.Width, deckHeight)

func slot(x, width int) image.Rectangle {
	return canvas.XYWH(x, deckArea.Min.Y+(deckHeight-buttonHeight+1)/2, width, buttonHeight)
}

type button struct {
	area    image.Rectangle
	action  input.Action
	face    string
	repeats bool
}

var (
	buttons = [...]button{
		{slot(6, 19), input.ViewerStepBack, "|◀", true},
		{slot(27, 19), input.ViewerReverse, "◀", false},
		{slot(48, 25), input.ViewerPlay, "▶", false},
		{slot(75, 19), input.ViewerStepForward, "▶|", true},
		{slot(102, 15), input.ViewerSlower, "−", false},
		{slot(149, 15), input.ViewerFaster, "+", false},
	}
	speedArea = slot(117, 32)
	timeArea  = slot(canvas.Width-66, 60)
)

// deck is the on-screen transport.
type deck struct {
	timeline timeline
	held     *button // where the mouse's present press began
	heldFor  int
}

// buttonAt finds the button under the pointer, or else one that a finger just missed.
func buttonAt(mouse input.Mouse) *button {
	var near *button
	for i := range buttons {
		if area := buttons[i].area; mouse.At.In(area) {
			return &buttons[i]
		} else if at := menu.Aim(mouse, area); at.In(area) && mouse.At.Y < deckArea.Max.Y && (near == nil || at.X == mouse.At.X) {
			near = &buttons[i]
		}
	}
	return near
}

// update lets the mouse drag the timeline, and returns the action of a button that it used.
func (d *deck) update(mouse input.Mouse, clock *transport) input.Action {
	d.timeline.update(mouse, clock)
	over := buttonAt(mouse)
	if d.heldFor++; mouse.Left.Pressed {
		d.held, d.heldFor = over, 0
	} else if !mouse.Left.Held || over != d.held {
		d.held = nil
	}
	if d.held != nil && (d.heldFor == 0 || d.held.repeats && d.heldFor >= holdDelay && d.heldFor%holdEvery == 0) {
		return d.held.action
	}
	return noAction
}

func (d *deck) draw(s *stage.Stage, clock *transport) {
	s.Canvas.Fill(deckArea, ui.Slate)
	s.Canvas.Rect(0, deckArea.Min.Y, deckArea.Dx(), 1, ui.Edge)
	over := buttonAt(s.Input.Mouse())
	for i := range buttons {
		b := &buttons[i]
		face, fill, ink := b.face, ui.Raised, ui.Ink
		if b.action == input.ViewerPlay && !clock.paused {
			face = "⏸"
		}
		if b.action == input.ViewerReverse && clock.backwards {
			fill, ink = ui.Accent, ui.Night
		} else if b == over {
			fill, ink = ui.Deep, ui.Bright
		}
		s.Canvas.Fill(b.area, fill)
		s.UI.Label(b.area, face, ink, canvas.Center)
	}
	ink := ui.Bright
	if clock.speed != normalSpeed {
		ink = ui.Warn
	}
	s.UI.Label(speedArea, clock.speedLabel(), ink, canvas.Center)
	s.UI.Label(timeArea, clock.tick.String(), ui.Bright, canvas.Center)
	d.timeline.draw(s, clock.tick)
	if over != nil && !d.timeline.dragging {
		prompt := ui.Prompt{Cap: menu.Cap(s, over.action), Text: over.action.Title()}
		tip := drawTip(s, (over.area.Min.X+over.area.Max.X)/2, prompt.Width())
		s.UI.Prompt(prompt, tip.X, tip.Y, ui.Bright)
	}
}

// drawTip draws a small panel above the deck, about x, and returns where its text goes.
func drawTip(s *stage.Stage, x, width int) image.Point {
	const inset, height = 5, 19
	width += 2 * inset
	tip := canvas.XYWH(max(2, min(x-width/2, canvas.Width-2-width)), deckArea.Min.Y-height-3, width, height)
	s.UI.Panel(tip)
	return image.Pt(tip.Min.X+inset, ui.TextY(tip))
}
