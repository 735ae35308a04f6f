package menu

import (
	"image"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

// Tiles is where a short list of buttons lies side by side for a finger, if as rows they would be too thin.
type Tiles struct {
	Area    image.Rectangle
	Columns int
}

func (l *List) tiled() bool { return l.finger && l.Tiles.Columns > 0 }

// tileArea gives each column the width of its longest label, and a share of what is left.
func (l *List) tileArea(index int) image.Rectangle {
	t := l.Tiles
	needs, spare := make([]int, t.Columns), t.Area.Dx()
	for i, item := range l.Items {
		more := max(0, 2*canvas.TextWidth(item.Label)-needs[i%t.Columns])
		needs[i%t.Columns], spare = needs[i%t.Columns]+more, spare-more
	}
	if spare < 0 { // the labels will be small, and each column gives way in proportion
		for i := range needs {
			needs[i] = needs[i] * t.Area.Dx() / (t.Area.Dx() - spare)
		}
		spare = 0
	}
	x, height := t.Area.Min.X, t.Area.Dy()/((len(l.Items)+t.Columns-1)/t.Columns)
	for _, need := range needs[:index%t.Columns] {
		x += need + spare/t.Columns
	}
	return canvas.XYWH(x, t.Area.Min.Y+index/t.Columns*height, needs[index%t.Columns]+spare/t.Columns, height)
}

func (l *List) updateTiles(s *stage.Stage) {
	mouse := s.Input.Mouse()
	l.Selected = clamp(l.Selected+Direction(s.Input.Repeated, input.MenuLeft, input.MenuRight)+
		l.Tiles.Columns*Direction(s.Input.Repeated, input.MenuUp, input.MenuDown), 0, len(l.Items)-1)
	chosen := s.Input.Pressed(input.MenuConfirm)
	for i := range l.Items {
		if mouse.Moved && Aim(mouse, l.Tiles.Area).In(l.tileArea(i)) {
			l.Selected, chosen = i, mouse.Left.Pressed
		}
	}
	if chosen {
		use(s, l.Items[l.Selected], 1)
	}
}

func (l *List) drawTiles(s *stage.Stage) {
	large := true // for all of the labels or none
	for i, item := range l.Items {
		large = large && ui.FitsLarge(l.tileArea(i).Inset(2), item.Label)
	}
	for i, item := range l.Items {
		area, ink := l.tileArea(i).Inset(2), ui.Bright
		if item.Disabled {
			ink = ui.Faint
		}
		s.UI.Button(area, "", i == l.Selected)
		if large {
			s.UI.LargeLabel(area, item.Label, ink)
		} else {
			s.UI.Label(area, item.Label, ink, canvas.Center)
		}
	}
}
