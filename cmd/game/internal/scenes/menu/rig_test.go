package menu

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ghostline-game/ghostline/cmd/game/internal/scenes/stage"
	"github.com/ghostline-game/ghostline/cmd/game/internal/store"
	"github.com/ghostline-game/ghostline/input"
	"github.com/ghostline-game/ghostline/render/sound"
)

// rig is a stage with a list as its scene, fed made-up hardware.
type rig struct {
	*stage.Stage
	list     *List
	hardware input.Snapshot
}

// newRig shows ten rows of 20 pixels.
func newRig(items ...Item) *rig {
	r := &rig{
		Stage: stage.New(store.DefaultSettings(), nil, &sound.Player{}),
		list:  &List{Area: image.Rect(0, 0, 300, 200), RowHeight: 20, Items: items},
	}
	r.hardware.Pads = []input.PadState{{Model: input.Model{Layout: input.StandardPad}}}
	r.Push(r.list)
	r.tick(1)
	return r
}

func (r *rig) tick(n int) {
	for range n {
		r.Input.Feed(&r.hardware)
		r.Step()
	}
}

func (r *rig) hold(sw *input.Switch, ticks int) {
	*sw = input.Switch{Down: true, Struck: true}
	r.tick(1)
	sw.Struck = false
	r.tick(ticks - 1)
}

func (r *rig) release(sw *input.Switch) {
	*sw = input.Switch{}
	r.tick(1)
}

func (r *rig) tap(keys ...ebiten.Key) {
	for _, key := range keys {
		r.hold(&r.hardware.Keys[key], 1)
		r.release(&r.hardware.Keys[key])
	}
}

func (r *rig) tapPad(buttons ...ebiten.StandardGamepadButton) {
	for _, button := range buttons {
		for _, down := range []bool{true, false} {
			r.hardware.Pads[0].Buttons[button] = down
			r.tick(1)
		}
	}
}

func (r *rig) typeText(text string) {
	r.hardware.Typed = []rune(text)
	r.tick(1)
	r.hardware.Typed = nil
}

// drag presses the left button at the first point and lets go at the last.
func (r *rig) drag(from image.Point, through ...image.Point) {
	button := &r.hardware.MouseButtons[ebiten.MouseButtonLeft]
	r.hardware.Cursor = from
	r.hold(button, 1)
	for _, r.hardware.Cursor = range through {
		r.tick(1)
	}
	r.release(button)
}

type tabScene struct{ Tabs }

func (t *tabScene) Update(s *stage.Stage) { t.Tabs.Update(s) }
