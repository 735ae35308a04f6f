package render

import (
	"image"
	"math"
	"slices"

	"github.com/ghostline-game/ghostline/domain"
)

const (
	// A sign speaks to a runner within this many pixels, across and down. That
	// is far enough to be read at a run, before reaching what it is about.
	signReachX, signReachY = 14 * tileSize, 6 * tileSize
	// signFade is over how many pixels at the end of its reach a sign fades.
	signFade = tileSize
	// maxSignsShown is how many signs speak at once.
	maxSignsShown = 3
)

// nearSign is a sign that is within reach.
type nearSign struct {
	sign     *domain.Sign
	across   int // pixels from the runner
	strength float32
}

// nearSigns appends the signs that speak to a runner, nearest first.
func nearSigns(dst []nearSign, signs []domain.Sign, runner image.Point) []nearSign {
	for i := range signs {
		way := middleOf(signs[i].At).Sub(runner)
		across := max(way.X, -way.X)
		if spare := min(signReachX-across, signReachY-max(way.Y, -way.Y)); spare > 0 {
			at := 0
			for at < len(dst) && dst[at].across <= across {
				at++
			}
			dst = slices.Insert(dst, at, nearSign{&signs[i], across, min(1, float32(spare)/signFade)})
			dst = dst[:min(len(dst), maxSignsShown)]
		}
	}
	return dst
}

// pieceClutter is the cost of hiding a piece, which outweighs any amount of scenery.
const pieceClutter = 1000

// sweeps appends the areas that saws pass through, if they touch an area.
func sweeps(dst []image.Rectangle, saws []domain.Mover, near image.Rectangle) []image.Rectangle {
	for _, saw := range saws {
		var swept image.Rectangle
		for _, cell := range saw.Path {
			swept = swept.Union(rectOf(cell.Box()).Inset(-tileSize / 4))
		}
		if swept.Overlaps(near) {
			dst = append(dst, swept)
		}
	}
	return dst
}

// clutter is how much it matters that some world pixels are hidden: not at all
// for the inside of rock, a little for air, more for its surface, and most for a piece.
func clutter(level *domain.Level, box image.Rectangle) (cost int) {
	first, last := cellOf(box.Min), cellOf(box.Max.Sub(image.Pt(1, 1)))
	for row := first.Row; row <= last.Row; row++ {
		for column := first.Col; column <= last.Col; column++ {
			switch tile := groundAt(level, column, row); {
			case tiles.Solid(tile):
				if !tiles.Solid(groundAt(level, column, row-1)) {
					cost += 8
				}
			case tiles.Sloped(tile):
				cost += 16
			case tile == domain.Air, tile == domain.Checkpoint:
				cost += 2
			default:
				cost += pieceClutter
			}
		}
	}
	return cost
}

// place finds where in the world the bubble of a sign hides the least, which is
// usually on the rock beneath it, and on which side of the sign that is.
func (b *bubble) place(level *domain.Level, sign domain.Cell) (box image.Rectangle, side int) {
	least, slide := math.MaxInt, max(0, b.size.X/2-tileSize)
	saws := sweeps(make([]image.Rectangle, 0, 16), level.Saws, rectOf(sign.Box()).Inset(-bubbleWidth))
	for i, drop := range [...]int{21, 37, -51, -67} {
		for _, shift := range [...]int{0, -slide / 2, slide / 2, -slide, slide} {
			way := min(1, max(-1, drop))
			option := b.box(middleOf(sign).Add(image.Pt(shift, drop)), way)
			cost := clutter(level, option) + 3*i + max(shift, -shift)/8
			if slices.ContainsFunc(saws, option.Overlaps) {
				cost += pieceClutter
			}
			if cost < least {
				least, box, side = cost, option, way
			}
		}
	}
	return box, side
}

// drawSigns shows what the signs nearby say. Where two would overlap, the nearer is shown.
func (v *View) drawSigns(w *domain.World, h HUD) {
	var near [maxSignsShown + 1]nearSign
	level, shown := w.Course().Level(), make([]image.Rectangle, 0, maxSignsShown)
	for _, s := range nearSigns(near[:0], level.Signs, pointOf(w.Runners[v.Actor].Box().Centre())) {
		box, side, strength := v.layOutSign(level, s, h)
		if strength > 0 && !slices.ContainsFunc(shown, box.Inset(-2).Overlaps) {
			shown = append(shown, box)
			v.drawBubble(w, h, box, v.ToScreen(s.sign.At.Box().Centre()).X, side, strength)
		}
	}
}

// layOutSign composes a sign's bubble, and keeps the whole of it on the screen and out from under thumbs.
// It fades as the sign itself leaves by a side.
func (v *View) layOutSign(level *domain.Level, s nearSign, h HUD) (box image.Rectangle, side int, strength float32) {
	v.bubble.compose(s.sign.Text, h)
	box, side = v.bubble.place(level, s.sign.At)
	x := v.ToScreen(s.sign.At.Box().Centre()).X
	inView := float32(min(x-v.area.Min.X, v.area.Max.X-x)+signFade) / signFade
	box, room := box.Add(v.ToScreen(domain.Vec{})), v.area.Inset(3)
	if left := h.Covered[0]; !left.Empty() && box.Max.Y > left.Min.Y && left.Min.Y < room.Max.Y {
		room.Min.X = max(room.Min.X, left.Max.X)
	}
	if right := h.Covered[1]; !right.Empty() && box.Max.Y > right.Min.Y && right.Min.Y < room.Max.Y {
		room.Max.X = min(room.Max.X, right.Min.X)
	}
	return keepWithin(keepWithin(box, room), v.area.Inset(3)), side, min(s.strength, inView)
}

func (v *View) drawPrompt(w *domain.World, h HUD) {
	if anchor, found := w.AnchorFor(v.Actor); found {
		v.drawAnchorPrompt(w, h, anchor)
		return
	}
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
	tip = tip.Add(image.Pt(v.headShake(), -4))
	v.drawBubble(w, h, keepWithin(v.bubble.box(tip, -1), v.area.Inset(3)), tip.X, -1, 1)
}
