// Package ui draws the parts that menus are made of, in one look: dark, with a
// spectral cyan accent.
//
// It only draws the plain values that it is given, and says where things are
// for the mouse. It keeps no menu state and reads no input.
package ui

import (
	"image"

	"github.com/ghostline-game/ghostline/render/canvas"
)

// The palette.
var (
	Night  = canvas.RGB(0x090b1a) // behind everything
	Slate  = canvas.RGB(0x131830) // panels
	Raised = canvas.RGB(0x212a4d) // buttons and tracks on a panel
	Edge   = canvas.RGB(0x36446f) // borders

	Bright = canvas.RGB(0xf2fbff) // selected text and headings
	Ink    = canvas.RGB(0xc0cde8) // ordinary text
	Dim    = canvas.RGB(0x8493bd) // secondary text
	Faint  = canvas.RGB(0x56628a) // disabled text

	Accent = canvas.RGB(0x5ff2e8)
	Deep   = canvas.RGB(0x17607a) // the accent in shadow
	Violet = canvas.RGB(0x8f7bff)
	Good   = canvas.RGB(0x7df29a)
	Warn   = canvas.RGB(0xffcb5c)
	Bad    = canvas.RGB(0xff7583)
)

// Layout measures in pixels.
const (
	Margin       = 24 // between a page's content and the sides of the screen
	Padding      = 8  // inside a panel or row
	RowHeight    = 17
	HeaderHeight = 44
	BarHeight    = 21
)

// Screen is the whole screen, and Content the part of a page between its
// header and the prompt bar.
var (
	Screen  = image.Rect(0, 0, canvas.Width, canvas.Height)
	Content = image.Rect(Margin, HeaderHeight+Padding, canvas.Width-Margin, canvas.Height-BarHeight-Padding)
)

// Painter draws on one canvas. It adds its icons to the atlas when they are first used.
type Painter struct {
	c     *canvas.Canvas
	icons [iconCount][sizeCount]canvas.Sprite
	logo  canvas.Sprite
	rays  canvas.Sprite
	lines []string // reused for wrapping
}

// New returns a Painter for c.
func New(c *canvas.Canvas) *Painter { return &Painter{c: c} }

// Centered returns a w by h rectangle in the middle of r.
func Centered(r image.Rectangle, w, h int) image.Rectangle {
	return canvas.XYWH(r.Min.X+(r.Dx()-w)/2, r.Min.Y+(r.Dy()-h)/2, w, h)
}

// TextY returns the y that centres one line of text in r.
func TextY(r image.Rectangle) int { return r.Min.Y + (r.Dy()-canvas.CapHeight)/2 }

// Label draws one line centred vertically in r, cut short if it is too wide,
// and returns its width.
func (p *Painter) Label(r image.Rectangle, text string, ink canvas.Color, align canvas.Align) int {
	x := r.Min.X
	switch align {
	case canvas.Center:
		x += r.Dx() / 2
	case canvas.Right:
		x = r.Max.X
	}
	return p.c.TextStyled(text, x, TextY(r), canvas.TextStyle{Color: ink, Align: align, MaxWidth: max(r.Dx(), 1)})
}

// FitsLarge reports whether r has room for a line at twice the size.
func FitsLarge(r image.Rectangle, text string) bool { return 2*canvas.TextWidth(text) <= r.Dx()-4 }

// LargeLabel draws one line in the middle of r, at twice the size if that fits.
func (p *Painter) LargeLabel(r image.Rectangle, text string, ink canvas.Color) {
	if !FitsLarge(r, text) {
		p.Label(r, text, ink, canvas.Center)
		return
	}
	p.symbol(text, r.Min.Add(r.Size().Div(2)), 2, ink)
}

// sides returns r with its left and right sides moved inward.
func sides(r image.Rectangle, left, right int) image.Rectangle {
	r.Min.X += left
	r.Max.X -= right
	return r
}

// rounded fills r but for its four corner pixels.
func (p *Painter) rounded(r image.Rectangle, fill canvas.Color) {
	p.c.Rect(r.Min.X+1, r.Min.Y, r.Dx()-2, 1, fill)
	p.c.Rect(r.Min.X, r.Min.Y+1, r.Dx(), r.Dy()-2, fill)
	p.c.Rect(r.Min.X+1, r.Max.Y-1, r.Dx()-2, 1, fill)
}

// box is a rounded rectangle with a border.
func (p *Painter) box(r image.Rectangle, fill, edge canvas.Color) {
	p.rounded(r, edge)
	p.c.Fill(r.Inset(1), fill)
}
