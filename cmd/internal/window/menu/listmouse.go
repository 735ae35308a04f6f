package menu

import (
	"image"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/ui"
)

const (
	wheelRows = 3
	// knobReach is how far beyond its track's ends a slider can be grabbed.
	knobReach = 6
)

// drag is what the left button is holding.
type drag struct {
	of dragged
	// grip is how far below its top the scroll bar's thumb is held.
	grip int
}

type dragged int

const (
	dragNothing dragged = iota
	dragThumb
	dragSlider
)

// rowAt returns the selectable item at a point.
func (l *List) rowAt(at image.Point) (int, bool) {
	row := (at.Y - l.Area.Min.Y) / l.rowHeight()
	index := l.first + row
	ok := at.In(l.Area) && row < l.shown() && index < len(l.Items) &&
		at.In(l.RowArea(index)) && l.Items[index].kind != ui.HeadingRow
	return index, ok
}

// rowsArea is the part of Area that rows fill.
func (l *List) rowsArea() image.Rectangle {
	return l.RowArea(l.first).Union(l.RowArea(min(l.first+l.shown(), len(l.Items)) - 1))
}

// point scrolls and selects with the pointer. One that lies still selects nothing.
func (l *List) point(mouse input.Mouse) {
	if !mouse.Left.Held || mouse.Left.Pressed {
		l.drag = drag{}
	}
	if mouse.Left.Pressed && !mouse.Finger && l.scrolls() && mouse.At.In(l.scrollTrack()) {
		thumb := l.scroll().Thumb(l.scrollTrack())
		l.drag = drag{of: dragThumb, grip: thumb.Dy() / 2}
		if mouse.At.In(thumb) {
			l.drag.grip = mouse.At.Y - thumb.Min.Y
		}
	}
	switch {
	case l.drag.of == dragThumb:
		track := l.scrollTrack()
		travel := max(track.Dy()-l.scroll().Thumb(track).Dy(), 1)
		l.scrollTo(((mouse.At.Y-l.drag.grip-track.Min.Y)*(len(l.Items)-l.shown()) + travel/2) / travel)
		return
	case l.drag.of == dragSlider:
		return
	case mouse.Swiped(l.Area, l.rowHeight()) != 0:
		l.scrollTo(l.first + mouse.Swiped(l.Area, l.rowHeight()))
		return
	case mouse.Wheel != 0 && mouse.At.In(l.Area):
		l.scrollTo(l.first - mouse.Wheel*min(wheelRows, l.shown()))
	case !mouse.Moved && !mouse.Left.Pressed:
		return
	}
	if index, ok := l.rowAt(Aim(mouse, l.rowsArea())); ok {
		l.Selected, l.revealed = index, index
	}
}

// scrollTo moves the view, and takes the selection along so that it stays in sight.
func (l *List) scrollTo(first int) {
	l.first = clamp(first, 0, len(l.Items)-l.shown())
	last := min(l.first+l.shown(), len(l.Items)) - 1
	if l.Selected < l.first {
		l.Selected, _ = l.selectable(l.first, 1)
	} else if l.Selected > last {
		l.Selected, _ = l.selectable(last, -1)
	}
	l.revealed = l.Selected
}

// useMouse clicks or drags the selected item, and reports whether it did.
func (l *List) useMouse(s *stage.Stage) bool {
	mouse, item, row := s.Input.Mouse(), l.Items[l.Selected], l.RowArea(l.Selected)
	index, over := l.rowAt(Aim(mouse, l.rowsArea()))
	clicked := mouse.Left.Pressed && over && index == l.Selected
	if item.kind != ui.SliderRow || item.Disabled {
		if clicked {
			use(s, item, clickStep(row, mouse))
		}
		return clicked
	}
	track := ui.SliderTrack(row)
	if grip := track.Inset(-knobReach); clicked && Aim(mouse, grip).In(grip) || mouse.Sliding(grip.Inset(-fingerReach)) {
		l.drag.of = dragSlider
	}
	if l.drag.of == dragSlider && item.slideTo(float64(mouse.At.X-track.Min.X)/float64(track.Dx())) {
		changed(s, item)
	}
	return l.drag.of == dragSlider
}

// clickStep is -1 on a choice's left arrow and 1 anywhere else.
func clickStep(row image.Rectangle, mouse input.Mouse) int {
	arrowReach := 14
	if mouse.Finger {
		arrowReach += 2 * fingerReach
	}
	if left := ui.ControlArea(row).Min.X; mouse.At.X >= left-arrowReach && mouse.At.X < left+arrowReach {
		return -1
	}
	return 1
}
