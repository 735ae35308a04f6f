package ui

import (
	"image"

	"github.com/ghostline-game/ghostline/render/canvas"
)

// RowKind says what a row shows beside its label.
type RowKind int

// The kinds of row.
const (
	PlainRow   RowKind = iota // Value, if any, at the right
	HeadingRow                // the title of the rows below
	ToggleRow                 // a switch, set by On
	SliderRow                 // a track filled to Fraction, then Value
	ChoiceRow                 // Value between two arrows
)

// Row is one line of a list.
type Row struct {
	Kind         RowKind
	Label, Value string
	On           bool
	Fraction     float32
	Selected     bool
	Disabled     bool
}

const (
	labelIndent = 14 // leaves room for the selection's pointer
	valueWidth  = 34 // of the number beside a slider
)

// Row draws a row that fills r.
func (p *Painter) Row(r image.Rectangle, row Row) {
	if row.Kind == HeadingRow {
		width := p.Label(sides(r, 4, 0), row.Label, Violet, canvas.Left)
		p.c.Rect(r.Min.X+width+10, TextY(r)+3, r.Dx()-width-10-Padding, 1, Raised)
		return
	}
	ink, valueInk := Ink, Dim
	if row.Selected {
		p.Selection(r)
		ink, valueInk = Bright, Accent
	}
	if row.Disabled {
		ink, valueInk = Faint, Faint
		if row.Selected {
			ink, valueInk = Dim, Dim
		}
	}
	text := RowText(r)
	text.Max.X = p.control(r, row, valueInk)
	p.Label(text, row.Label, ink, canvas.Left)
}

// control draws the right side of a row and returns where the label must end.
func (p *Painter) control(r image.Rectangle, row Row, ink canvas.Color) int {
	text, control := RowText(r), ControlArea(r)
	switch row.Kind {
	case ToggleRow:
		const room = 46
		p.toggle(sides(text, text.Dx()-room, 0), row.On, ink)
		return text.Max.X - room - Padding
	case SliderRow:
		p.Slider(SliderTrack(r), row.Fraction, row.Selected)
		p.Label(control, row.Value, ink, canvas.Right)
	case ChoiceRow:
		p.Label(control, "◀", ink, canvas.Left)
		p.Label(sides(control, Padding, Padding), row.Value, ink, canvas.Center)
		p.Label(control, "▶", ink, canvas.Right)
	default:
		if row.Value == "" {
			return text.Max.X
		}
		labelRoom := min(canvas.TextWidth(row.Label), text.Dx()/2) + Padding
		return text.Max.X - p.Label(sides(text, labelRoom, 0), row.Value, ink, canvas.Right) - Padding
	}
	return control.Min.X - Padding
}

// Selection draws the highlight behind the selected row.
func (p *Painter) Selection(r image.Rectangle) {
	p.c.GradientAcross(r, canvas.Alpha(Deep, 0.95), canvas.Alpha(Raised, 0.55))
	p.c.Rect(r.Min.X, r.Min.Y, 2, r.Dy(), Accent)
	for column := range 3 {
		p.c.Rect(r.Min.X+6+column, TextY(r)+1+column, 1, 5-2*column, Accent)
	}
}

// RowText returns the part of a row that text may use.
func RowText(row image.Rectangle) image.Rectangle { return sides(row, labelIndent, Padding) }

// ControlArea returns the part of a row that its slider or choice fills.
func ControlArea(row image.Rectangle) image.Rectangle {
	text := RowText(row)
	return sides(text, text.Dx()-min(text.Dx()/2, 140), 0)
}

// SliderTrack returns the span of a row over which its slider moves.
func SliderTrack(row image.Rectangle) image.Rectangle {
	return sides(ControlArea(row), 0, valueWidth)
}

func (p *Painter) toggle(r image.Rectangle, on bool, ink canvas.Color) {
	track := canvas.XYWH(r.Max.X-21, TextY(r)-1, 21, 9)
	word, fill, knob, knobX := "Off", Night, Faint, track.Min.X+2
	if on {
		word, fill, knob, knobX = "On", Deep, Accent, track.Max.X-10
	}
	p.box(track, fill, Edge)
	p.c.Rect(knobX, track.Min.Y+2, 8, 5, knob)
	p.Label(sides(r, 0, track.Dx()+5), word, ink, canvas.Right)
}

// Column is a part of a row, by its offsets from the row's left.
func Column(row image.Rectangle, left, right int) image.Rectangle {
	return image.Rect(row.Min.X+left, row.Min.Y, row.Min.X+right, row.Max.Y)
}
