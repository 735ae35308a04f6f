package options

import (
	"image"
	"math"

	"github.com/ghostline-game/ghostline/cmd/internal/window/settings"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/transfer"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

func drawNote(s *stage.Stage, area image.Rectangle, title string, ink canvas.Color, text string) {
	s.Canvas.Text(title, area.Min.X, area.Min.Y+4, ink)
	s.Canvas.PushClip(area)
	s.Canvas.Paragraph(text, area.Min.X, area.Min.Y+canvas.LineHeight+10, area.Dx(), canvas.TextStyle{Color: ui.Dim})
	s.Canvas.Pop()
}

func drawFileNote(s *stage.Stage, area image.Rectangle) {
	switch {
	case s.Home.Fleeting:
		drawNote(s, area, "Nothing is saved", ui.Warn, "This browser refuses to keep saves. Export your progress before you leave the page.")
	case transfer.InBrowser:
		drawNote(s, area, "Your saves", ui.Ink, "They are kept in this browser, and go if you clear the site's data. Export your progress to keep a copy.")
	default:
		drawNote(s, area, "Settings file", ui.Ink, "Changes are saved as you make them, in a file that you can edit:\n"+settings.Path(s.Home))
	}
}

func drawAssistNote(s *stage.Stage, area image.Rectangle) {
	title, ink := "Assists are off", ui.Ink
	if s.Settings.Assists.On() {
		title, ink = "Assists are on", ui.Warn
	}
	drawNote(s, area, title, ink, "Assists are there to be used. Assisted runs are marked and keep their own progress, "+
		"so your other records stay as they are. The comfort options are not assists.")
}

// stickPreview shows where the stick is, and what a run would make of it.
type stickPreview struct{ stick input.Stick }

func (p *stickPreview) draw(s *stage.Stage, area image.Rectangle) {
	const radius = 50
	deadZone := s.Settings.Input.DeadZone
	tiltX, tiltY := s.Input.Tilt()
	x, y := p.stick.Round(tiltX, tiltY, deadZone)
	pace, ink := "Walking", ui.Accent
	switch {
	case len(connectedPads(s.Input)) == 0:
		pace, ink = "Plug in a pad to test its stick", ui.Dim
	case x == 0 && y == 0:
		pace, ink = "In the dead zone", ui.Dim
	case max(x, -x, y, -y) == domain.FullTilt:
		pace = "Running"
	}

	centre := image.Pt(area.Min.X+area.Dx()/2, area.Min.Y+radius+4)
	drawDisc(s.Canvas, centre, radius+1, ui.Edge)
	drawDisc(s.Canvas, centre, radius, ui.Night)
	s.Canvas.Rect(centre.X-radius, centre.Y, 2*radius+1, 1, ui.Raised)
	s.Canvas.Rect(centre.X, centre.Y-radius, 1, 2*radius+1, ui.Raised)
	drawDisc(s.Canvas, centre, radius*deadZone/100+1, ui.Violet)
	drawDisc(s.Canvas, centre, radius*deadZone/100, canvas.Mix(ui.Night, ui.Violet, 0.3))
	// A pad with a square gate reaches further than the circle.
	reach := radius / max(math.Hypot(tiltX, tiltY), 1)
	tip := centre.Add(image.Pt(int(tiltX*reach), int(tiltY*reach)))
	s.Canvas.Line(centre.X, centre.Y, tip.X, tip.Y, ui.Deep)
	drawDisc(s.Canvas, tip, 3, ink)
	s.Canvas.TextStyled(pace, centre.X, centre.Y+radius+12, canvas.TextStyle{Color: ink, Align: canvas.Center})
}

func drawDisc(c *canvas.Canvas, centre image.Point, radius int, fill canvas.Color) {
	for y := -radius; y <= radius; y++ {
		half := int(math.Sqrt(float64(radius*radius + radius - y*y)))
		c.Rect(centre.X-half, centre.Y+y, 2*half+1, 1, fill)
	}
}
