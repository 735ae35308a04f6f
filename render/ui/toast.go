package ui

import (
	"image"

	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/font"
)

const (
	toastTextWidth = 380
	toastMaxLines  = 6
)

// Toast is a short message that comes and goes by itself.
type Toast struct {
	Text string
	// Warning marks bad news, by a sign as well as by colour.
	Warning bool
	// Hidden runs from 0, in place, to 1, slid off the right of the screen.
	Hidden float32
	// Offer, if it has a text, goes beneath as something to press or click. Lit highlights it.
	Offer Prompt
	Lit   bool
}

// Toast draws a toast at the right of the screen with its bottom at y, and
// returns its height and where its offer is.
func (p *Painter) Toast(t Toast, y int) (height int, offer image.Rectangle) {
	p.lines = font.WrapAtMost(p.lines[:0], t.Text, toastTextWidth, toastMaxLines)
	textWidth := 0
	for _, line := range p.lines {
		textWidth = max(textWidth, canvas.TextWidth(line))
	}
	const indent, offerHeight = 22, CapHeight + 4
	h := len(p.lines)*canvas.LineHeight + 9
	if t.Offer.Text != "" {
		textWidth, h = max(textWidth, t.Offer.Width()), h+offerHeight
	}
	w := indent + textWidth + Padding
	r := canvas.XYWH(canvas.Width-share(w+Padding, 1-t.Hidden*t.Hidden), y-h, w, h)
	sign, hue := "◆", Accent
	if t.Warning {
		sign, hue = "⚠", Warn
	}
	p.box(r, Slate, canvas.Mix(Edge, hue, 0.6))
	p.c.TextStyled(sign, r.Min.X+indent/2, r.Min.Y+7, canvas.TextStyle{Color: hue, Align: canvas.Center})
	for i, line := range p.lines {
		p.c.Text(line, r.Min.X+indent, r.Min.Y+7+i*canvas.LineHeight, Bright)
	}
	if t.Offer.Text == "" {
		return h, image.Rectangle{}
	}
	ink := Ink
	if t.Lit {
		ink = Accent
	}
	offer = canvas.XYWH(r.Min.X+indent, r.Max.Y-offerHeight-3, t.Offer.Width(), offerHeight)
	p.Prompt(t.Offer, offer.Min.X, TextY(offer), ink)
	return h, offer.Inset(-3)
}
