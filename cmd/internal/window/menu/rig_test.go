package menu

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/internal/window/stage"
	"github.com/ghostline-game/ghostline/cmd/internal/window/stage/stagetest"
)

// rig is a stage with a list as its scene.
type rig struct {
	*stagetest.Rig
	list *List
}

// newRig shows ten rows of 20 pixels.
func newRig(t testing.TB, items ...Item) *rig {
	r := &rig{stagetest.New(t), &List{Area: image.Rect(0, 0, 300, 200), RowHeight: 20, Items: items}}
	r.Push(r.list)
	r.Tick(1)
	return r
}

// drag presses the left button at the first point and lets go at the last.
func (r *rig) drag(from image.Point, through ...image.Point) {
	r.Hardware.Cursor = from
	release := r.HoldMouse(ebiten.MouseButtonLeft)
	for _, r.Hardware.Cursor = range through {
		r.Tick(1)
	}
	release()
}

type tabScene struct{ Tabs }

func (t *tabScene) Update(s *stage.Stage) { t.Tabs.Update(s) }
