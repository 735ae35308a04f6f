package ui

import (
	"image"

	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/font"
)

const streakCount = 22

// Backdrop fills the screen for a page with no world behind it. Faint trails
// drift across it as tick grows.
func (p *Painter) Backdrop(tick int) {
	p.c.Gradient(Screen, Night, canvas.RGB(0x141a3a))
	for i := range streakCount {
		length := 50 + i*53%90
		travelled := i*197 + tick*(2+i%4)/8
		head := travelled % (canvas.Width + length)
		y := HeaderHeight + i*113%(canvas.Height-HeaderHeight)
		hue := canvas.Mix(Accent, Violet, float32(i%3)/2)
		p.c.GradientAcross(canvas.XYWH(head-length, y, length, 1), canvas.Color{}, canvas.Alpha(hue, 0.13))
		p.c.Rect(head, y, 1, 1, canvas.Alpha(hue, 0.3))
	}
}

// Header draws a page's title across the top of the screen, with a note such as
// a count at its right.
func (p *Painter) Header(title, note string) {
	const top = 15
	width := Content.Dx()
	noteWidth := p.c.TextStyled(note, Content.Max.X, top+canvas.CapHeight,
		canvas.TextStyle{Color: Dim, Align: canvas.Right, MaxWidth: width / 2})
	style := headingStyle(canvas.Left)
	style.MaxWidth = width - noteWidth - Padding
	p.c.TextStyled(title, Margin, top, style)
	p.Rule(Margin, HeaderHeight-6, width)
}

// Heading draws large text with the top of its capitals at y, and returns its width.
func (p *Painter) Heading(text string, x, y int, align canvas.Align) int {
	return p.c.TextStyled(text, x, y, headingStyle(align))
}

func headingStyle(align canvas.Align) canvas.TextStyle {
	return canvas.TextStyle{Color: Bright, Shadow: Deep, Scale: 2, Align: align, MaxWidth: Content.Dx()}
}

// Rule draws a dividing line that trails off to the right.
func (p *Painter) Rule(x, y, width int) {
	p.c.GradientAcross(canvas.XYWH(x, y, width, 1), Accent, canvas.Alpha(Violet, 0.1))
}

// Panel draws an opaque card to put content on.
func (p *Painter) Panel(r image.Rectangle) {
	p.rounded(r.Add(image.Pt(0, 2)), canvas.Alpha(Night, 0.6))
	p.box(r, Slate, Edge)
}

// Card is a panel in a grid of choices, which lights up when selected.
func (p *Painter) Card(r image.Rectangle, selected bool) {
	if !selected {
		p.Panel(r)
		return
	}
	p.rounded(r.Inset(-2), canvas.Alpha(Accent, 0.15))
	p.rounded(r.Inset(-1), canvas.Alpha(Accent, 0.35))
	p.box(r, Raised, Accent)
}

// Veil darkens whatever has been drawn, to go behind an overlay.
func (p *Painter) Veil() { p.c.Fill(Screen, canvas.Alpha(Night, 0.72)) }

// The room that a dialog's frame takes around its body.
const (
	dialogInset = 14
	dialogHead  = 40
)

// DialogBody returns where the body of a dialog goes, given the body's size.
func DialogBody(w, h int) image.Rectangle {
	above := image.Rect(0, dialogHead-dialogInset, canvas.Width, canvas.Height-BarHeight)
	return Centered(above, w, h)
}

// Dialog veils the screen and draws a titled panel around body.
func (p *Painter) Dialog(title string, body image.Rectangle) {
	frame := body.Inset(-dialogInset)
	frame.Min.Y = body.Min.Y - dialogHead
	p.Veil()
	p.Panel(frame)
	style, y := headingStyle(canvas.Left), frame.Min.Y+11
	style.MaxWidth = body.Dx()
	if canvas.TextWidth(title)*style.Scale > body.Dx() {
		style.Scale, y = 1, y+canvas.CapHeight
	}
	p.c.TextStyled(title, body.Min.X, y, style)
	p.Rule(body.Min.X, body.Min.Y-8, body.Dx())
}

// Wipe uncovers a new screen as progress runs from 0 to 1: dark bands race off
// to the right, each with a fading trail.
func (p *Painter) Wipe(progress float32) {
	const band, trail, stagger = 12, 160, 260
	const bands = canvas.Height / band
	for i := range bands {
		lag := i*stagger/bands + i*37%5*14
		x := int(progress*(canvas.Width+trail+stagger+60)) - lag
		p.c.GradientAcross(canvas.XYWH(x-trail, i*band, trail, band), canvas.Color{}, Night)
		p.c.Rect(x, i*band, canvas.Width+lag, band, Night)
		if i%3 == 0 {
			p.c.GradientAcross(canvas.XYWH(x-trail, i*band, trail, 1), canvas.Color{}, canvas.Alpha(Accent, 0.5))
		}
	}
}

// Fade is a calmer Wipe, with nothing that moves.
func (p *Painter) Fade(progress float32) { p.c.Fill(Screen, canvas.Alpha(Night, 1-progress)) }

// Lines wraps as much of a text as fits an area.
func (p *Painter) Lines(text string, area image.Rectangle, ink canvas.Color) {
	for i, line := range font.WrapAtMost(nil, text, area.Dx(), area.Dy()/canvas.LineHeight) {
		p.c.Text(line, area.Min.X, area.Min.Y+i*canvas.LineHeight, ink)
	}
}

// Notice says why an area is empty.
func (p *Painter) Notice(area image.Rectangle, text string, ink canvas.Color) {
	box := Centered(area, 280, 84)
	p.LargeIcon(Ghost, box.Min.X+(box.Dx()-LargeIconSize)/2, box.Min.Y)
	p.c.Paragraph(text, box.Min.X, box.Min.Y+50, box.Dx(), canvas.TextStyle{Color: ink, Align: canvas.Center})
}
