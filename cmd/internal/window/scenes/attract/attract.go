// Package attract shows bots running the built-in levels: as races in attract
// mode, and alone behind the title screen. It reads and writes no files.
package attract

import (
	"image"
	"math/rand/v2"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

const invitation, touchInvitation = "Press any key or button", "Tap the screen"

// Scene is attract mode. Any key, button or tap pops it.
type Scene struct{ tour tour }

// New returns attract mode, about to plan one of the first levels, which take the least time.
func New() *Scene {
	const openers = 4
	return &Scene{tour{lineup: closeRace, upcoming: rand.IntN(openers)}}
}

// Prepare plans the first race before the scene is pushed, so that it need not be waited for. Leave ends that.
func (a *Scene) Prepare(s *stage.Stage) { a.tour.plan(s) }

// Update plays a tick, or leaves.
func (a *Scene) Update(s *stage.Stage) {
	// The keys that go to full screen are for watching, not for leaving.
	if s.Input.AnyPressed() && !s.Input.KeyPressed(ebiten.KeyF11) && !s.Input.KeyHeld(ebiten.KeyAlt) {
		s.Pop()
		return
	}
	if a.tour.update(s) {
		a.tour.cast.Speaker, a.tour.cast.Covered = s.Sound, captionArea
		s.PlayTheme(a.tour.cast.Race.Followed.Replay.Level())
	}
}

// Leave ends any planning.
func (a *Scene) Leave(*stage.Stage) { a.tour.stop() }

// Draw draws the race and its caption.
func (a *Scene) Draw(s *stage.Stage) {
	cast := a.tour.cast
	if cast == nil {
		s.UI.Backdrop(s.Ticks)
		s.UI.Logo(canvas.Width/2, 120, s.Ticks)
		s.Canvas.TextStyled("The bots are planning their routes…", canvas.Width/2, 200, canvas.TextStyle{Color: ui.Ink, Align: canvas.Center})
		return
	}
	cast.Draw(s.Canvas)
	if s.Input.Touching() {
		drawCaption(s.Canvas, touchInvitation)
	} else {
		drawCaption(s.Canvas, invitation)
	}
	s.UI.Fade(a.tour.shown())
}

var captionArea = image.Rect(canvas.Width-144, canvas.Height-44-canvas.CapHeight, canvas.Width-8, canvas.Height-8)

func drawCaption(c *canvas.Canvas, caption string) {
	right, bottom := captionArea.Max.X, captionArea.Max.Y-canvas.CapHeight
	style := canvas.TextStyle{Color: ui.Accent, Outline: ui.Night, Align: canvas.Right}
	c.TextStyled(caption, right, bottom, style)
	style.Color, style.Scale = ui.Bright, 2
	c.TextStyled("Bots at play", right, captionArea.Min.Y, style)
	style.Color, style.Scale = ui.Ink, 1
	c.TextStyled("No two races are the same", right, bottom-canvas.LineHeight-2, style)
}
