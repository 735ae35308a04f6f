package viewer

import (
	"fmt"
	"image"
	"slices"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
	"github.com/ghostline-game/ghostline/replays/race"
)

var (
	track = image.Rect(178, deckArea.Min.Y+15, timeArea.Min.X-8, deckArea.Min.Y+19)
	// grip is where the mouse can take hold of the track.
	grip = image.Rect(track.Min.X-8, deckArea.Min.Y, track.Max.X+8, deckArea.Max.Y)
)

// markRoom is the pixels that a mark keeps to itself.
const markRoom = 4

// mark is a moment worth finding again.
type mark struct {
	tick  domain.Tick
	sign  string
	ink   canvas.Color
	title string
}

// timeline is the bar to drag, marked with what happens to the followed entrant.
type timeline struct {
	race     *race.Race
	length   domain.Tick
	dragging bool
	marked   *race.Entrant // whose the marks are
	marks    []mark
}

func (t *timeline) xOf(tick domain.Tick) int {
	return track.Min.X + int(int64(tick)*int64(track.Dx())/int64(max(t.length, 1)))
}

func (t *timeline) tickAt(x int) domain.Tick {
	along, width := int64(max(0, min(x-track.Min.X, track.Dx()))), int64(track.Dx())
	return domain.Tick((along*int64(t.length) + width/2) / width)
}

// markAt is the mark that the mouse points to, or nil.
func (t *timeline) markAt(at image.Point) *mark {
	for i, m := range t.currentMarks() {
		if x := t.xOf(m.tick); at.In(image.Rect(x-markRoom, grip.Min.Y, x+markRoom+1, track.Min.Y-2)) {
			return &t.marks[i]
		}
	}
	return nil
}

// update scrubs while the track is held. A click on a mark goes to its very tick.
func (t *timeline) update(mouse input.Mouse, clock *transport) {
	grabbed := mouse.Left.Pressed && mouse.At.In(grip)
	sliding := mouse.Sliding(grip.Inset(-markRoom))
	t.dragging = grabbed || sliding || t.dragging && mouse.Left.Held
	if m := t.markAt(mouse.At); grabbed && m != nil {
		clock.seek(m.tick)
	} else if grabbed || sliding || t.dragging && mouse.Moved {
		clock.seek(t.tickAt(mouse.At.X))
	}
}

// currentMarks lists the most important first, and leaves out any that would cover them.
func (t *timeline) currentMarks() []mark {
	e := t.race.Followed
	if t.marked == e {
		return t.marks
	}
	t.marked, t.marks = e, t.marks[:0]
	add := func(m mark) {
		m.tick -= e.Skip()
		x := t.xOf(m.tick)
		if m.tick >= 0 && !slices.ContainsFunc(t.marks, func(o mark) bool { return max(t.xOf(o.tick)-x, x-t.xOf(o.tick)) < markRoom }) {
			t.marks = append(t.marks, m)
		}
	}
	for _, other := range slices.Concat([]*race.Entrant{e}, t.race.Entrants) {
		if other.Divergence() != nil {
			add(mark{other.End() - other.Skip() + e.Skip(), "⚠", ui.Bad, other.Name + " diverges"})
		}
	}
	if e.StatusAt(e.End()) == race.Finished {
		add(mark{e.Time, "★", ui.Warn, "Finish"})
	}
	for i, split := range e.Splits {
		add(mark{split.Tick, "⚑", ui.Good, fmt.Sprint("Split ", i+1)})
	}
	for _, death := range e.Deaths {
		add(mark{death.Tick, "☠", ui.Bad, "Death"})
	}
	return t.marks
}

func (t *timeline) draw(s *stage.Stage, now domain.Tick) {
	c, e, head := s.Canvas, t.race.Followed, t.xOf(now)
	c.Fill(track, ui.Edge)
	c.GradientAcross(image.Rect(track.Min.X, track.Min.Y, head, track.Max.Y), ui.Violet, ui.Accent)
	if e.Divergence() != nil { // what can no longer be trusted
		for x := t.xOf(e.End() - e.Skip()); x < t.xOf(e.Replay.Result.Ticks-e.Skip()); x += 4 {
			c.Rect(x, track.Min.Y, 2, track.Dy(), ui.Bad)
		}
	}
	for _, m := range slices.Backward(t.currentMarks()) {
		x := t.xOf(m.tick)
		c.Rect(x, track.Min.Y-1, 1, track.Dy()+1, m.ink)
		c.TextStyled(m.sign, x+1, track.Min.Y-11, canvas.TextStyle{Color: m.ink, Outline: ui.Slate, Align: canvas.Center})
	}
	c.Rect(head-2, track.Min.Y-3, 5, track.Dy()+6, ui.Night)
	c.Rect(head-1, track.Min.Y-2, 3, track.Dy()+4, ui.Bright)

	if at := s.Input.Mouse().At; at.In(grip) && !t.dragging {
		text := t.tickAt(at.X).String()
		if m := t.markAt(at); m != nil {
			text = fmt.Sprintf("%s at %v", m.title, m.tick)
		}
		tip := drawTip(s, at.X, canvas.TextWidth(text))
		c.Text(text, tip.X, tip.Y, ui.Bright)
	}
}
