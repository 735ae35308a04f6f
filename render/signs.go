package render

import (
	"image"
	"strings"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/font"
	"github.com/ghostline-game/ghostline/render/ui"
)

const (
	// A sign speaks to a runner within this many pixels, across and down.
	signReachX, signReachY = 5 * tileSize, 4 * tileSize

	bubbleWidth   = 220
	bubbleLine    = 15
	bubblePadding = 6
)

// word is a run of text or the cap of a control, and its place in a bubble.
type word struct {
	text string
	cap  bool
	at   image.Point
}

// bubble is a text laid out in lines. Its storage is reused.
type bubble struct {
	words []word
	size  image.Point
	pen   image.Point
}

// compose wraps text, with a cap for each placeholder that h has a label for.
func (b *bubble) compose(text string, h HUD) {
	*b = bubble{words: b.words[:0]}
	for line := range strings.Lines(text) {
		for field := range strings.FieldsSeq(line) {
			b.addField(field, h)
			b.pen.X += 4
		}
		b.pen = image.Pt(0, b.pen.Y+bubbleLine)
	}
}

// addField adds text without spaces, which stays on one line if it can.
func (b *bubble) addField(field string, h HUD) {
	for first := true; field != ""; first = false {
		w, rest := nextWord(field, h)
		width := canvas.TextWidth(w.text) + 1
		if w.cap {
			width = ui.Cap{Label: w.text, Pad: h.Pad}.Width() + 1
		}
		if limit := bubbleWidth + tileSize; b.pen.X > 0 && (first && b.pen.X+width > bubbleWidth || b.pen.X+width > limit) {
			b.pen = image.Pt(0, b.pen.Y+bubbleLine)
		}
		w.at, b.pen.X = b.pen, b.pen.X+width
		b.words, b.size = append(b.words, w), image.Pt(max(b.size.X, b.pen.X), b.pen.Y+bubbleLine)
		field = rest
	}
}

// nextWord splits off a placeholder, or the text up to one that fits a line.
func nextWord(field string, h HUD) (w word, rest string) {
	if name, after, closed := strings.Cut(field[1:], "}"); field[0] == '{' && closed {
		if label, known := h.Label(name); known {
			return word{text: label, cap: true}, after
		}
	}
	text := field
	if next := strings.IndexByte(field[1:], '{'); next >= 0 {
		text = field[:next+1]
	}
	if kept, cut := font.Cut(text, bubbleWidth); cut && kept != "" && strings.HasPrefix(text, kept) {
		text = kept
	}
	return word{text: text}, field[len(text):]
}

// drawBubble draws the composed bubble with its tail on a point of the screen.
func (v *View) drawBubble(tip image.Point, h HUD, strength float32) {
	a, b := v.art, &v.bubble
	if len(b.words) == 0 {
		return
	}
	size := b.size.Add(image.Pt(2*bubblePadding, bubblePadding))
	box := keepWithin(canvas.XYWH(tip.X-size.X/2, tip.Y-3-size.Y, size.X, size.Y), v.area.Inset(3))
	a.plate(box, canvas.Alpha(ink, 0.85*strength))
	if box.Max.Y == tip.Y-3 && tip.X > box.Min.X+3 && tip.X < box.Max.X-3 {
		for i := range 3 {
			a.canvas.Rect(tip.X-3+i, box.Max.Y+i, 6-2*i, 1, canvas.Alpha(ink, 0.85*strength))
		}
	}
	for _, w := range b.words {
		at := box.Min.Add(w.at).Add(image.Pt(bubblePadding, bubblePadding+1))
		if w.cap {
			a.painter.Cap(ui.Cap{Label: w.text, Pad: h.Pad}, at.X, at.Y)
		} else {
			a.canvas.Text(w.text, at.X, at.Y, canvas.Alpha(white, strength))
		}
	}
}

// nearestSign returns the sign that speaks to a runner, or nil.
func nearestSign(signs []domain.Sign, runner image.Point) (nearest *domain.Sign, distance int) {
	distance = signReachX
	for i := range signs {
		way := middleOf(signs[i].At).Sub(runner)
		if across := max(way.X, -way.X); across < distance && max(way.Y, -way.Y) < signReachY {
			nearest, distance = &signs[i], across
		}
	}
	return nearest, distance
}

func (v *View) drawSign(w *domain.World, h HUD) {
	const lift = 44 // above the sign, clear of a runner and a prompt
	sign, distance := nearestSign(w.Course().Level().Signs, pointOf(w.Runners[v.Actor].Box().Centre()))
	if sign != nil {
		v.bubble.compose(sign.Text, h)
		v.drawBubble(v.ToScreen(sign.At.Box().Centre()).Sub(image.Pt(0, lift)), h, min(1, 0.4+float32(signReachX-distance)/12))
	}
}

func (v *View) drawPrompt(w *domain.World, h HUD) {
	prompt, found := w.Prompt(v.Actor)
	if !found {
		return
	}
	text := "{interact} Pull"
	if prompt.Locked {
		text = "Needs a key"
	} else if prompt.Tile == domain.Door {
		text = "{interact} Unlock"
	}
	v.bubble.compose(text, h)
	tip := v.ToScreen(domain.Vec{X: prompt.Cell.Box().Centre().X, Y: w.Runners[v.Actor].Y})
	v.drawBubble(tip.Add(image.Pt(v.headShake(), -4)), h, 1)
}
