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
	bubbleWidth   = 280
	bubbleLine    = 15
	bubblePadding = 6
	tailSize      = 3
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

// box is where the bubble goes, above (-1) or below (1) a point.
func (b *bubble) box(tip image.Point, side int) image.Rectangle {
	size := b.size.Add(image.Pt(2*bubblePadding, bubblePadding))
	return canvas.XYWH(tip.X-size.X/2, tip.Y+side*tailSize+min(side, 0)*size.Y, size.X, size.Y)
}

// drawBubble draws the composed bubble in a box of the screen, with a tail
// towards the pixel column tailX on its upper (1) or lower (-1) side. It thins
// out over the runner.
func (v *View) drawBubble(w *domain.World, h HUD, box image.Rectangle, tailX, side int, strength float32) {
	a, b := v.art, &v.bubble
	if len(b.words) == 0 {
		return
	}
	if v.ToScreen(w.Runners[v.Actor].Box().Centre()).In(box.Inset(-4)) {
		strength = min(strength, 0.35)
	}
	rim := canvas.Alpha(canvas.Mix(slate, silver, 0.35), strength)
	a.plate(box, canvas.Alpha(ink, 0.9*strength))
	a.canvas.Outline(box.Inset(1), rim)
	if tailX > box.Min.X+tailSize && tailX < box.Max.X-tailSize {
		tip := image.Pt(tailX, box.Min.Y-tailSize)
		if side < 0 {
			tip.Y = box.Max.Y + tailSize
		}
		for i := 1; i <= tailSize+1; i++ {
			a.canvas.Rect(tip.X-i, tip.Y+side*i-max(side, 0), 2*i, 1, rim)
		}
	}
	for _, word := range b.words {
		at := box.Min.Add(word.at).Add(image.Pt(bubblePadding, bubblePadding+1))
		if word.cap && strength > 0.3 { // a cap cannot fade
			a.painter.Cap(ui.Cap{Label: word.text, Pad: h.Pad}, at.X, at.Y)
		} else if !word.cap {
			a.canvas.Text(word.text, at.X, at.Y, canvas.Alpha(white, strength))
		}
	}
}
