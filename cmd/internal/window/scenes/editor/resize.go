package editor

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/ghostline-game/ghostline/cmd/internal/window/menu"
	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/domain/edit"
)

// edgeReach is how near in screen pixels the mouse must be to take hold of an edge.
const edgeReach = 14

// edgesAt says which edges of the map a drag from a point would move: -1 for
// the left or top, 1 for the right or bottom. Beyond an edge counts as on it.
func (e *Editor) edgesAt(at image.Point) image.Point {
	side := func(at, least, most int) int {
		switch {
		case at >= most-edgeReach && most-at <= at-least:
			return 1
		case at < least+edgeReach:
			return -1
		}
		return 0
	}
	r := e.view.areaOf(edit.Bounds(e.level()))
	return image.Pt(side(at.X, r.Min.X, r.Max.X), side(at.Y, r.Min.Y, r.Max.Y))
}

func (e *Editor) resize(p press) *gesture {
	edges, bounds := e.edgesAt(e.mouse()), edit.Bounds(e.level())
	if p.right || edges == (image.Point{}) {
		return nil
	}
	stretch := func(size, edge, by, limit int) (first, length int) {
		length = max(1, min(size+edge*by, limit))
		if edge < 0 {
			first = size - length
		}
		return first, length
	}
	frame := &edit.Area{}
	return &gesture{
		frame: frame, scrolls: true,
		move: func(to domain.Cell) {
			by := edit.Offset(p.cell, to)
			frame.Col, frame.Width = stretch(bounds.Width, edges.X, by.Col, domain.MaxWidth)
			frame.Row, frame.Height = stretch(bounds.Height, edges.Y, by.Row, domain.MaxHeight)
		},
		finish: func() { e.do(edit.Resize(*frame)) },
	}
}

func sizeText(a edit.Area) string { return fmt.Sprintf("%d×%d", a.Width, a.Height) }

// askSize resizes by numbers. The bottom left stays, as that is where ground and start usually are.
func (e *Editor) askSize() {
	l := e.level()
	e.askEdit(menu.Entry{
		Title: "Map size", Text: fmt.Sprintf("%d x %d", l.Width, l.Height),
		Hint: "Width and height in tiles. The map grows to the right and upward.",
	}, func(text string) (edit.Edit, error) {
		parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" xX×*,", r) })
		if len(parts) == 2 {
			width, widthErr := strconv.Atoi(parts[0])
			height, heightErr := strconv.Atoi(parts[1])
			if widthErr == nil && heightErr == nil {
				return edit.Resize(edit.Area{Row: l.Height - height, Width: width, Height: height}), nil
			}
		}
		return edit.Edit{}, errors.New("type two numbers, such as 80 x 24")
	})
}
