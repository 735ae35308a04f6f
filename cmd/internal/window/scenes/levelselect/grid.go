package levelselect

import (
	"image"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/canvas"
	"github.com/ghostline-game/ghostline/render/ui"
)

const (
	columns, rows         = 3, 3
	cardWidth, cardHeight = 192, 85
	cardGap               = 8
	rowGap                = 4
	gridTop               = 67
)

// grid is the selection among a tab's cards, which scroll by rows.
type grid struct {
	selected int
	top      int // the first row in view
}

// update moves the selection. It returns -1 or 1 if a fresh press would leave by a side.
func (g *grid) update(in *input.Devices, count int) (over int) {
	at, last := g.selected, count-1
	atLeft, atRight := at%columns == 0, at%columns == columns-1 || at >= last
	switch {
	case atLeft && in.Pressed(input.MenuLeft):
		return -1
	case atRight && in.Pressed(input.MenuRight):
		return 1
	case !atLeft && in.Repeated(input.MenuLeft):
		at--
	case !atRight && in.Repeated(input.MenuRight):
		at++
	case at >= columns && in.Repeated(input.MenuUp):
		at -= columns
	case at/columns < last/columns && in.Repeated(input.MenuDown):
		at += columns
	case in.Repeated(input.MenuPageUp):
		at -= columns * rows
	case in.Repeated(input.MenuPageDown):
		at += columns * rows
	}
	g.show(at, count)
	g.point(in.Mouse(), count)
	return 0
}

// point scrolls and selects with the mouse. One that lies still selects nothing.
func (g *grid) point(mouse input.Mouse, count int) {
	top, track := g.top-mouse.Wheel+mouse.Swiped(ui.Content, cardHeight), scrollTrack()
	if mouse.Left.Held && mouse.At.In(track) {
		top = (mouse.At.Y-track.Min.Y)*rowsOf(count)/track.Dy() - rows/2
	}
	if top = max(0, min(top, rowsOf(count)-rows)); top != g.top {
		g.show(g.selected+(top-g.top)*columns, count)
		g.top = top
	} else if !mouse.Moved && !mouse.Left.Pressed {
		return
	}
	for first, end := g.inView(count); first < end; first++ {
		if mouse.At.In(g.area(first)) {
			g.selected = first
		}
	}
}

// enter comes into a tab by a side, in the same row of the screen.
func (g *grid) enter(direction, count int) {
	at := (g.selected/columns - g.top) * columns
	if direction < 0 {
		at += columns - 1
	}
	g.top = 0
	g.show(at, count)
}

// show selects a card and scrolls to it.
func (g *grid) show(index, count int) {
	g.selected = max(0, min(index, count-1))
	row := g.selected / columns
	g.top = max(0, row-rows+1, min(g.top, row, rowsOf(count)-rows))
}

func rowsOf(count int) int { return (count + columns - 1) / columns }

func (g *grid) inView(count int) (first, end int) {
	return g.top * columns, min((g.top+rows)*columns, count)
}

func (g *grid) area(index int) image.Rectangle {
	return canvas.XYWH(ui.Margin+index%columns*(cardWidth+cardGap), gridTop+(index/columns-g.top)*(cardHeight+rowGap), cardWidth, cardHeight)
}

func scrollTrack() image.Rectangle {
	return canvas.XYWH(ui.Content.Max.X+4, gridTop, 12, rows*(cardHeight+rowGap)-rowGap)
}

func (g *grid) drawScrollBar(s *stage.Stage, count int) {
	if total := rowsOf(count); total > rows {
		s.UI.ScrollBar(scrollTrack(), ui.Scroll{First: g.top, Shown: rows, Total: total}, false)
	}
}
