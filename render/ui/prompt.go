package ui

import (
	"image"

	"github.com/ghostline-game/ghostline/render/canvas"
)

// CapHeight is the height of a key or button cap.
const CapHeight = 13

// Cap is the picture of a key or a pad's button.
type Cap struct {
	// Label is what is printed on it. Directions and shapes, such as "Left" or
	// "Triangle", are drawn as symbols.
	Label string
	// Pad makes it a round button instead of a key.
	Pad bool
}

var capSymbols = map[string]string{
	"Left": "←", "Right": "→", "Up": "↑", "Down": "↓",
	"Cross": "×", "Circle": "○", "Square": "□", "Triangle": "△",
}

func (k Cap) face() string {
	if symbol, ok := capSymbols[k.Label]; ok {
		return symbol
	}
	return k.Label
}

// Width returns the width of the cap.
func (k Cap) Width() int {
	width := canvas.TextWidth(k.face())
	if k.Pad && width > 7 { // round ends need more room than a circle does
		return width + 11
	}
	if k.Pad {
		return CapHeight
	}
	return max(width+8, CapHeight)
}

// Cap draws a cap from x, lined up with text drawn at y, and returns its width.
func (p *Painter) Cap(k Cap, x, y int) int {
	r := canvas.XYWH(x, y-3, k.Width(), CapHeight)
	ink := Night
	if k.Pad {
		ink = Bright
		p.pill(r, Dim)
		p.pill(r.Inset(1), Raised)
	} else {
		p.rounded(r.Add(image.Pt(0, 1)), Faint)
		p.rounded(canvas.XYWH(x, r.Min.Y+1, r.Dx(), CapHeight-2), Ink)
	}
	p.c.Text(k.face(), x+(r.Dx()-canvas.TextWidth(k.face()))/2, y, ink)
	return r.Dx()
}

// pill fills r with its ends rounded off.
func (p *Painter) pill(r image.Rectangle, fill canvas.Color) {
	for row, inset := range [...]int{4, 2, 1, 1, 0} {
		p.c.Rect(r.Min.X+inset, r.Min.Y+row, r.Dx()-2*inset, r.Dy()-2*row, fill)
	}
}

// Prompt tells the player what a control does.
type Prompt struct {
	Cap  Cap
	Text string
}

const capGap = 5

// Width returns the width of the prompt.
func (q Prompt) Width() int { return q.Cap.Width() + capGap + canvas.TextWidth(q.Text) }

// Prompt draws a cap and its text from x, with the text at y, and returns their width.
func (p *Painter) Prompt(q Prompt, x, y int, ink canvas.Color) int {
	width := p.Cap(q.Cap, x, y) + capGap
	return width + p.c.Text(q.Text, x+width, y, ink)
}

// Bar is where the prompt bar is.
var Bar = image.Rect(0, canvas.Height-BarHeight, canvas.Width, canvas.Height)

// barSpacing returns where the first prompt starts and the gap between prompts,
// both of which shrink when the bar is crowded.
func barSpacing(prompts []Prompt) (start, gap int) {
	spare := Bar.Dx()
	for _, q := range prompts {
		spare -= q.Width()
	}
	even := max(spare/(len(prompts)+1), 3)
	return min(even, Margin), min(even, 16)
}

// PromptAt returns which prompt of the bar is at a point, or -1.
func PromptAt(prompts []Prompt, at image.Point) int {
	if !at.In(Bar) {
		return -1
	}
	x, gap := barSpacing(prompts)
	for i, q := range prompts {
		if at.X >= x-gap/2 && at.X < x+q.Width()+gap/2 {
			return i
		}
		x += q.Width() + gap
	}
	return -1
}

// PromptBar draws prompts along the bottom of the screen. The one at index lit
// is highlighted; -1 means none.
func (p *Painter) PromptBar(prompts []Prompt, lit int) {
	p.c.Fill(Bar, Night)
	p.c.Rect(0, Bar.Min.Y, Bar.Dx(), 1, Raised)
	x, gap := barSpacing(prompts)
	for i, q := range prompts {
		ink := Ink
		if i == lit {
			ink = Accent
		}
		x += p.Prompt(q, x, TextY(Bar), ink) + gap
	}
}
