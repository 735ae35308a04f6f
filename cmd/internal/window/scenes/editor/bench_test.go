package editor

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/domain"
	"github.com/ghostline-game/ghostline/render"
	"github.com/ghostline-game/ghostline/render/canvas"
)

// largestRig edits the largest map, with ground all over it.
func largestRig(b *testing.B) *rig {
	var rows bytes.Buffer
	for row := range domain.MaxHeight {
		pattern := [...]string{"................", "................", "..........==....", "...^............", "######..########", "######..########"}[row%6]
		rows.WriteString(strings.Repeat(pattern, domain.MaxWidth/len(pattern)) + "\n")
	}
	text := rows.Bytes()
	text[3*(domain.MaxWidth+1)], text[len(text)-3*(domain.MaxWidth+1)-2] = 'S', 'G'
	return newRig(b, "map = '''\n"+string(text)+"'''")
}

// BenchmarkBrushTick is an Update in the middle of a stroke, starting the retry included.
func BenchmarkBrushTick(b *testing.B) {
	r := largestRig(b)
	r.point(at(5, 1))
	r.HoldMouse(ebiten.MouseButtonLeft)
	for i := 0; b.Loop(); i++ {
		r.doc.Cancel() // so that there is always air to paint on
		r.point(at(6+i%13, 1+i%2*6))
	}
}

// BenchmarkStroke is the three Updates of a whole stroke, with its journal entry.
func BenchmarkStroke(b *testing.B) {
	r := largestRig(b)
	for i := 0; b.Loop(); i++ {
		r.piece = domain.Tile("#*"[i%2])
		r.drag(at(5, 1), at(25, 14))
	}
}

// BenchmarkUndo is the Update that undoes or redoes a fill of half the map.
func BenchmarkUndo(b *testing.B) {
	r := largestRig(b)
	r.Tap(ebiten.KeyF)
	r.drag(at(5, 1))
	for i := 0; b.Loop(); i++ {
		[]func(){r.undo, r.redo}[i%2]()
		r.Tick(1)
	}
}

// BenchmarkDraw builds a frame's quads just after an edit. It does not send them
// to the graphics card.
func BenchmarkDraw(b *testing.B) {
	screen := ebiten.NewImage(canvas.Width, canvas.Height)
	for _, zoom := range []render.Zoom{0, -2, render.MinZoom} {
		b.Run(fmt.Sprint("zoom=", zoom), func(b *testing.B) {
			r := largestRig(b)
			r.drag(at(5, 1))
			r.view.Zoom = zoom
			for i := 0; b.Loop(); i++ {
				[]func() string{r.doc.Undo, r.doc.Redo}[i%2]()
				r.stage.Canvas.Begin(screen)
				r.Draw(r.stage)
			}
		})
	}
}
