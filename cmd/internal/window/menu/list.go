package menu

import (
	"cmp"
	"image"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/sound"
	"github.com/ghostline-game/ghostline/render/ui"
)

const scrollBarWidth = 9

// List is a scrolling column of items. Its fields may be changed at any time.
// A tick costs the same however many items it has.
type List struct {
	Area image.Rectangle
	// RowHeight is ui.RowHeight if 0. Rows grow for a finger.
	RowHeight int
	Tiles     Tiles
	Items     []Item
	// Selected is the index of the selected item. The list scrolls to show it.
	Selected int
	// Unfocused hides the selection, while another list on the screen has the input.
	Unfocused bool
	// DrawRow, if set, draws more on each row that shows. With empty labels, a
	// long table need only format the rows in view.
	DrawRow func(index int, area image.Rectangle, selected bool)

	first    int // the index of the top row in view
	revealed int // the selection that the view last scrolled to
	drag     drag
	finger   bool // the touch screen is in use
}

// Current returns the selected item, or the zero Item if the list is empty.
func (l *List) Current() Item {
	l.settle()
	if len(l.Items) == 0 {
		return Item{}
	}
	return l.Items[l.Selected]
}

// Centre scrolls the selected item to the middle.
func (l *List) Centre() { l.first, l.revealed = l.Selected-l.shown()/2, l.Selected }

// Update moves the selection and uses items. It leaves Back to the scene.
func (l *List) Update(s *stage.Stage) {
	l.finger = s.Input.Touching()
	l.settle()
	if len(l.Items) == 0 {
		return
	}
	if l.tiled() {
		l.updateTiles(s)
		return
	}
	before := l.Selected
	l.navigate(s.Input)
	l.point(s.Input.Mouse())
	if l.Selected != before {
		s.Sound.Cue(sound.MenuMove)
	}
	l.settle()
	if !l.useMouse(s) {
		l.useButtons(s)
	}
}

func (l *List) navigate(in *input.Devices) {
	if step := Direction(in.Repeated, input.MenuUp, input.MenuDown); step != 0 {
		next, ok := l.selectable(l.Selected+step, step)
		// Only a fresh press wraps round, so holding a direction stops at the end.
		if !ok && Direction(in.Pressed, input.MenuUp, input.MenuDown) != 0 {
			next, ok = l.selectable(wrap(min(step, 0), len(l.Items)), step)
		}
		if ok {
			l.Selected = next
		}
	}
	l.Selected += Direction(in.Repeated, input.MenuPageUp, input.MenuPageDown) * l.shown()
}

// Direction returns -1 if only the first action is active, and 1 if only the second.
func Direction(active func(input.Action) bool, less, more input.Action) int {
	step := 0
	if active(less) {
		step--
	}
	if active(more) {
		step++
	}
	return step
}

// selectable finds the first item that is not a heading, going from index by step.
func (l *List) selectable(index, step int) (int, bool) {
	for ; index >= 0 && index < len(l.Items); index += step {
		if l.Items[index].kind != ui.HeadingRow {
			return index, true
		}
	}
	return 0, false
}

// settle keeps the selection on an item and the view within the list.
func (l *List) settle() {
	l.Selected = clamp(l.Selected, 0, len(l.Items)-1)
	if next, ok := l.selectable(l.Selected, 1); ok {
		l.Selected = next
	} else {
		l.Selected, _ = l.selectable(l.Selected, -1)
	}
	if l.Selected != l.revealed {
		l.revealed = l.Selected
		// A row of margin shows what comes next, and the heading above the first item.
		margin := min(1, (l.shown()-1)/2)
		l.first = clamp(l.first, l.Selected+margin+1-l.shown(), l.Selected-margin)
	}
	l.first = clamp(l.first, 0, len(l.Items)-l.shown())
}

func (l *List) useButtons(s *stage.Stage) {
	item := l.Items[l.Selected]
	active := s.Input.Pressed
	if item.kind == ui.SliderRow {
		active = s.Input.Repeated
	}
	step := Direction(active, input.MenuLeft, input.MenuRight)
	switch {
	case s.Input.Pressed(input.MenuConfirm) && item.kind != ui.SliderRow:
		use(s, item, 1)
	case step != 0 && item.kind != ui.PlainRow:
		use(s, item, step)
	}
}

// use presses a button, or moves another kind of item by step.
func use(s *stage.Stage, item Item, step int) {
	switch {
	case item.Disabled:
		s.Sound.Cue(sound.Error)
	case item.kind == ui.PlainRow:
		s.Sound.Cue(sound.Confirm)
		call(item.Do)
	case item.adjust(step):
		changed(s, item)
	}
}

// changed sounds last, so that a volume slider is heard at its new volume.
func changed(s *stage.Stage, item Item) {
	call(item.Do)
	s.Sound.Cue(sound.MenuMove)
}

func call(do func()) {
	if do != nil {
		do()
	}
}

func (l *List) rowHeight() int {
	height := cmp.Or(l.RowHeight, ui.RowHeight)
	if l.finger {
		rows := clamp(len(l.Items), 1, l.Area.Dy()/leastFingerRow)
		return max(height, min(l.Area.Dy()/rows, fingerRow))
	}
	return height
}

// shown is the number of whole rows that fit.
func (l *List) shown() int { return max(l.Area.Dy()/l.rowHeight(), 1) }

func (l *List) scrolls() bool { return len(l.Items) > l.shown() }

func (l *List) scroll() ui.Scroll {
	return ui.Scroll{First: l.first, Shown: l.shown(), Total: len(l.Items)}
}

func (l *List) scrollTrack() image.Rectangle {
	return canvas.XYWH(l.Area.Max.X-scrollBarWidth, l.Area.Min.Y, scrollBarWidth, l.shown()*l.rowHeight())
}

// RowArea returns where an item is drawn, which is outside Area if it is out of view.
func (l *List) RowArea(index int) image.Rectangle {
	width := l.Area.Dx()
	if l.scrolls() {
		width -= scrollBarWidth
	}
	return canvas.XYWH(l.Area.Min.X, l.Area.Min.Y+(index-l.first)*l.rowHeight(), width, l.rowHeight())
}

// Draw draws the rows in view, and a scroll bar if there are more.
func (l *List) Draw(s *stage.Stage) {
	l.finger = s.Input.Touching()
	l.settle()
	if l.tiled() {
		l.drawTiles(s)
		return
	}
	for i := l.first; i < min(l.first+l.shown(), len(l.Items)); i++ {
		selected := i == l.Selected && !l.Unfocused
		s.UI.Row(l.RowArea(i), l.Items[i].row(selected))
		if l.DrawRow != nil {
			l.DrawRow(i, l.RowArea(i), selected)
		}
	}
	if l.scrolls() {
		s.UI.ScrollBar(l.scrollTrack(), l.scroll(), l.drag.of == dragThumb)
	}
}
