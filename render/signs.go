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

// bubbleBox is where the composed bubble goes, above (-1) or below (1) a point.
func (v *View) bubbleBox(tip image.Point, side int) image.Rectangle {
	size := v.bubble.size.Add(image.Pt(2*bubblePadding, bubblePadding))
	return canvas.XYWH(tip.X-size.X/2, tip.Y+side*tailSize+min(side, 0)*size.Y, size.X, size.Y)
}

// drawBubble draws the composed bubble with its tail on a point of the screen.
// It thins out over the runner.
func (v *View) drawBubble(w *domain.World, h HUD, tip image.Point, side int) {
	a, b := v.art, &v.bubble
	if len(b.words) == 0 {
		return
	}
	wanted := v.bubbleBox(tip, side)
	box, strength := keepWithin(wanted, v.area.Inset(3)), float32(1)
	if v.ToScreen(w.Runners[v.Actor].Box().Centre()).In(box.Inset(-4)) {
		strength = 0.35
	}
	rim := canvas.Alpha(canvas.Mix(slate, silver, 0.35), strength)
	a.plate(box, canvas.Alpha(ink, 0.9*strength))
	a.canvas.Outline(box.Inset(1), rim)
	if box.Min.Y == wanted.Min.Y && tip.X > box.Min.X+tailSize && tip.X < box.Max.X-tailSize {
		for i := 1; i <= tailSize+1; i++ {
			a.canvas.Rect(tip.X-i, tip.Y+side*i-max(side, 0), 2*i, 1, rim)
		}
	}
	for _, word := range b.words {
		at := box.Min.Add(word.at).Add(image.Pt(bubblePadding, bubblePadding+1))
		if word.cap {
			a.painter.Cap(ui.Cap{Label: word.text, Pad: h.Pad}, at.X, at.Y)
		} else {
			a.canvas.Text(word.text, at.X, at.Y, canvas.Alpha(white, strength))
		}
	}
}

// nearestSign returns the sign that speaks to a runner, or nil.
func nearestSign(signs []domain.Sign, runner image.Point) (nearest *domain.Sign) {
	distance := signReachX
	for i := range signs {
		way := middleOf(signs[i].At).Sub(runner)
		if across := max(way.X, -way.X); across < distance && max(way.Y, -way.Y) < signReachY {
			nearest, distance = &signs[i], across
		}
	}
	return nearest
}

// drawSign writes on the rock beneath a sign if there is enough of it, where
// the words hide nothing, and otherwise well above.
func (v *View) drawSign(w *domain.World, h HUD) {
	level := w.Course().Level()
	sign := nearestSign(level.Signs, pointOf(w.Runners[v.Actor].Box().Centre()))
	if sign == nil {
		return
	}
	v.bubble.compose(sign.Text, h)
	middle := v.ToScreen(sign.At.Box().Centre())
	below := middle.Add(image.Pt(0, tileSize))
	if v.bubbleBox(below, 1).Max.Y < v.area.Max.Y-2 && groundAt(level, sign.At.Col, sign.At.Row+2) == domain.Solid {
		v.drawBubble(w, h, below, 1)
	} else {
		v.drawBubble(w, h, middle.Sub(image.Pt(0, 3*tileSize)), -1)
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
	v.drawBubble(w, h, tip.Add(image.Pt(v.headShake(), -4)), -1)
}
